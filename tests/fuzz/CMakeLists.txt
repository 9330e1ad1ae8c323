# The fuzzers run on the mock driver. Where the compiler's flags do not instrument the library for
# libFuzzer (clang -fsanitize=fuzzer-no-link), they are compiled but not linked.
foreach(name arguments settings cache_entry)
  if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
    add_executable(fuzz_${name} ${name}.c)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${name}.c)
  endif()
  target_include_directories(fuzz_${name} PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/cl")
  target_link_libraries(fuzz_${name} PRIVATE clgems_mock)
endforeach()
