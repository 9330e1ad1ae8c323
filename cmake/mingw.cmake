# A toolchain file, to build for 64-bit Windows on another system with MinGW-w64 on the PATH:
#   cmake -S . -B build/windows --toolchain cmake/mingw.cmake -DCMAKE_PREFIX_PATH=OPENCL_SDK
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)

# So that what is built runs without any of MinGW's DLLs beside it.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_SHARED_LINKER_FLAGS_INIT -static)
