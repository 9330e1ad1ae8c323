# Host references and workloads, shared by the clgems command and the tests. A client of the
# public API, of the operator table and of the platform.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(clgems_harness STATIC ${sources})
target_include_directories(clgems_harness PUBLIC .. "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(clgems_harness PUBLIC clgems ${math_library})
if(BUILD_SHARED_LIBS) # which hides its own copies of the last two
  file(GLOB table CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/ops/table/*.c")
  target_sources(clgems_harness PRIVATE ${table} ${platform_sources})
  target_link_libraries(clgems_harness PRIVATE ${platform_libraries})
endif()
if(NOT MSVC)
  target_compile_options(clgems_harness PRIVATE -ffp-contract=off)
endif()
