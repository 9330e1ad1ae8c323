# MinGW-w64 in the form without POSIX threads, and an OpenCL SDK for it: the system's headers, and
# an import library with the functions of OpenCL 1.2. The compiler runs on the same libraries as the
# system's gcc.
install_mingw() {
    local tools=$kit/usr/bin/x86_64-w64-mingw32
    from_debian bookworm gcc-mingw-w64-x86-64-win32
    ln -s x86_64-w64-mingw32-gcc-win32 "$tools-gcc"
    mkdir -p "$kit"/opencl/{include,lib}
    cp -r /usr/include/CL "$kit/opencl/include"
    { echo EXPORTS && opencl_functions; } >"$kit/opencl/exports.def"
    (cd "$kit/opencl" && "$tools-dlltool" -d exports.def -D OpenCL.dll -l lib/libOpenCL.a)
}

# mingw TOOL ARGUMENT...
mingw() {
    "$kits/mingw/usr/bin/x86_64-w64-mingw32-$1" "${@:2}"
}

# As `build`.
build_for_windows() {
    PATH=$kits/mingw/usr/bin:$PATH build "$@" --toolchain "$PWD/cmake/mingw.cmake" \
        -DCMAKE_PREFIX_PATH="$kits/mingw/opencl"
}
