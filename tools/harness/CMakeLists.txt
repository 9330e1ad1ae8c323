# Host references and workloads, shared by the clgems command and the tests. A client of the
# public API and of the operator table.
file(GLOB sources CONFIGURE_DEPENDS *.c)
if(BUILD_SHARED_LIBS) # which hides its own copy of the table
  file(GLOB table CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/ops/table/*.c")
endif()
add_library(clgems_harness STATIC ${sources} ${table})
target_include_directories(clgems_harness PUBLIC .. "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(clgems_harness PUBLIC clgems m)
target_compile_options(clgems_harness PRIVATE -ffp-contract=off)
