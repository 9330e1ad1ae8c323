# Host references and workloads, shared by the clgems command and the tests. A client of the
# public API alone.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(clgems_harness STATIC ${sources})
target_include_directories(clgems_harness PUBLIC ..)
target_link_libraries(clgems_harness PUBLIC clgems m)
target_compile_options(clgems_harness PRIVATE -ffp-contract=off)
