find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

add_library(clgems_test_support STATIC support.c)
target_link_libraries(clgems_test_support PUBLIC clgems_harness PkgConfig::cmocka Threads::Threads)
# Every cmocka test takes a state, which few need.
target_compile_options(clgems_test_support PUBLIC -Wno-unused-parameter)

file(GLOB programs CONFIGURE_DEPENDS test_*.c)
foreach(program IN LISTS programs)
  get_filename_component(name "${program}" NAME_WE)
  add_executable(${name} "${program}")
  target_link_libraries(${name} PRIVATE clgems_test_support)
endforeach()

# clgems_test(NAME [LABELS ...] [BACKEND name] [COMMAND ...]); the command defaults to test_NAME.
function(clgems_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "BACKEND;COST" "COMMAND;LABELS;ENVIRONMENT")
  if(NOT arg_COMMAND)
    set(arg_COMMAND test_${name})
  endif()
  if(arg_BACKEND)
    list(APPEND arg_ENVIRONMENT CLGEMS_BACKEND=${arg_BACKEND})
  endif()
  add_test(NAME ${name} COMMAND ${arg_COMMAND})
  set_tests_properties(${name} PROPERTIES TIMEOUT 1200 LABELS "${arg_LABELS}" COST "${arg_COST}"
                                          ENVIRONMENT "${arg_ENVIRONMENT}")
endfunction()

foreach(name views arguments memory context programs index_errors)
  clgems_test(${name} LABELS quick)
endforeach()
clgems_test(numerics)
clgems_test(operators COST 100)

# On a CPU, the generic backend runs the kernels as a GPU would: in work-groups, with barriers.
clgems_test(operators_generic BACKEND generic COST 100 COMMAND test_operators 5)
clgems_test(numerics_generic BACKEND generic COMMAND test_numerics)
clgems_test(index_errors_generic BACKEND generic COMMAND test_index_errors)
