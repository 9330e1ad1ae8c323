find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
if(BUILD_SHARED_LIBS)
  message(FATAL_ERROR "The tests wrap the library's calls at link time, so they need it static")
endif()

# Every cmocka test takes a state, which few need.
add_compile_options(-Wno-unused-parameter)

add_library(clgems_test_support STATIC support/support.c support/errands.c)
target_include_directories(clgems_test_support PUBLIC support "${PROJECT_SOURCE_DIR}/cl")
target_compile_definitions(clgems_test_support PUBLIC TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(clgems_test_support PUBLIC clgems_harness PkgConfig::cmocka Threads::Threads)

add_library(clgems_mock OBJECT support/mock.c)
target_include_directories(clgems_mock PUBLIC support)
target_link_libraries(clgems_mock PUBLIC clgems)

add_library(clgems_wrapped OBJECT support/wrapped.c)
target_link_libraries(clgems_wrapped PUBLIC clgems)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS support/wrapped.c)
file(STRINGS support/wrapped.c wrappers REGEX "^[A-Z_]+\\(")
foreach(wrapper IN LISTS wrappers)
  string(REGEX MATCH "^(WRAP\\([^,]*, |[A-Z_]+\\()([A-Za-z]+)" wrapper "${wrapper}")
  target_link_options(clgems_wrapped INTERFACE "LINKER:--wrap=${CMAKE_MATCH_2}")
endforeach()

file(GLOB programs CONFIGURE_DEPENDS test_*.c)
foreach(program IN LISTS programs)
  get_filename_component(name "${program}" NAME_WE)
  add_executable(${name} "${program}")
  target_link_libraries(${name} PRIVATE clgems_test_support)
endforeach()
foreach(name cache endurance faults operators random threads)
  target_link_libraries(test_${name} PRIVATE clgems_wrapped)
endforeach()
foreach(name devices drivers plans pool profile retired routes shapes table tensor_cores warm_up)
  target_link_libraries(test_${name} PRIVATE clgems_mock)
endforeach()
add_executable(write_programs write_programs.c)
target_link_libraries(write_programs PRIVATE clgems_mock clgems_harness)
add_subdirectory(fuzz)

# clgems_test(NAME [LABELS ...] [BACKEND name] [COMMAND ...]); the command defaults to test_NAME.
# Tests of a higher COST start first.
function(clgems_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "BACKEND;COST" "COMMAND;LABELS;ENVIRONMENT")
  if(NOT arg_COMMAND)
    set(arg_COMMAND test_${name})
  endif()
  if(arg_BACKEND)
    list(APPEND arg_ENVIRONMENT CLGEMS_BACKEND=${arg_BACKEND})
  endif()
  add_test(NAME ${name} COMMAND ${arg_COMMAND})
  set_tests_properties(${name} PROPERTIES TIMEOUT 3600 LABELS "${arg_LABELS}" COST "${arg_COST}"
                                          ENVIRONMENT "${arg_ENVIRONMENT}")
endfunction()

# Labels: "host" is what the sanitizers run too, and "quick" what `ci/test quick` runs. "wide" is
# left to `ci/test wide`.
foreach(name views arguments family_arguments memory context programs index_errors numerics
             devices drivers plans pool overlap tuning retired threads table launches compiler warm_up
             routes shapes fused transfers print profile tensor_cores)
  clgems_test(${name} LABELS host quick)
endforeach()
clgems_test(cache LABELS host)
clgems_test(random LABELS host quick)
clgems_test(faults COST 70 LABELS host)
clgems_test(endurance COMMAND test_endurance 50000)
clgems_test(long_loops LABELS host)
clgems_test(scale COMMAND test_scale 19)
clgems_test(operators COST 90 LABELS host)
clgems_test(operators_general COST 80 LABELS host COMMAND test_operators --staggered --general)
clgems_test(command LABELS host COST 50
            COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/command.sh" $<TARGET_FILE:clgems_cli>)
clgems_test(own_queue COMMAND own_queue LABELS host quick)
clgems_test(fused_rotary COMMAND fused_rotary LABELS host quick)
clgems_test(speech_step COMMAND speech_step "${PROJECT_SOURCE_DIR}/LICENSE" LABELS host quick)
clgems_test(selftest COMMAND clgems_cli selftest --quick COST 60 LABELS quick)

# On a CPU, the generic backend runs the kernels as a GPU would: in work-groups, with barriers.
clgems_test(operators_generic BACKEND generic COST 100 LABELS host
            COMMAND test_operators --plain-general 1)
clgems_test(numerics_generic BACKEND generic COMMAND test_numerics)
clgems_test(overlap_generic BACKEND generic COMMAND test_overlap)
clgems_test(index_errors_generic BACKEND generic COMMAND test_index_errors)
clgems_test(launches_generic BACKEND generic COMMAND test_launches)

foreach(name index_errors overlap arguments family_arguments threads numerics)
  clgems_test(${name}_small COMMAND test_${name} ENVIRONMENT TEST_SMALL_CALLS=1 LABELS host)
endforeach()

# Every dtype in every form; each pair of dtypes is a test, which then ends well within its time.
foreach(first 0 2 4 6 8)
  clgems_test(all_forms_${first} COST 200 LABELS wide COMMAND test_operators ${first} 2)
  clgems_test(all_forms_generic_${first} BACKEND generic COST 200 LABELS wide
              COMMAND test_operators ${first} 2)
endforeach()

# A backend's launch sizes reach every kernel, so each backend compiles all programs afresh.
file(GLOB backends RELATIVE "${PROJECT_SOURCE_DIR}/backends" "${PROJECT_SOURCE_DIR}/backends/*")
foreach(backend IN LISTS backends)
  clgems_test(selftest_${backend} BACKEND ${backend} LABELS wide
              COMMAND clgems_cli selftest --quick)
endforeach()
clgems_test(selftest_in_groups_of_16 BACKEND metax ENVIRONMENT POCL_MAX_WORK_GROUP_SIZE=16
            LABELS wide COMMAND clgems_cli selftest --quick)

# These change which strategy one engine takes.
clgems_test(take_ascend BACKEND ascend COMMAND clgems_cli selftest --quick --op index_select)
clgems_test(accumulate_kunlunxin BACKEND kunlunxin
            COMMAND clgems_cli selftest --quick --op embedding_dense_backward)
clgems_test(expand_metax BACKEND metax
            COMMAND clgems_cli selftest --quick --op repeat_interleave_tensor)
