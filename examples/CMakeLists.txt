file(GLOB examples CONFIGURE_DEPENDS *.c)
foreach(example IN LISTS examples)
  get_filename_component(name "${example}" NAME_WE)
  add_executable(${name} "${example}")
  target_link_libraries(${name} PRIVATE clgems::clgems ${math_library})
endforeach()

# The language model needs libraries that nothing else does, so it is built only where they are.
# pkg-config would find this machine's, which are of no use to a build for another.
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(llama_libraries QUIET IMPORTED_TARGET
                      jansson>=2.14 libpcre2-8>=10.40 libutf8proc)
  endif()
endif()
if(TARGET PkgConfig::llama_libraries)
  file(GLOB_RECURSE llama_sources CONFIGURE_DEPENDS llama/*.c)
  add_executable(llama ${llama_sources})
  target_include_directories(llama PRIVATE llama)
  target_link_libraries(llama PRIVATE clgems::clgems PkgConfig::llama_libraries ${math_library})
else()
  message(STATUS "Leaving out examples/llama, which needs Jansson, PCRE2 and utf8proc")
endif()
