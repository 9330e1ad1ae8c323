# Host references and workloads, shared by the clgems command and the tests. A client of the
# public API, of the operator table and of the platform.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(clgems_harness STATIC ${sources})
target_include_directories(clgems_harness PUBLIC .. "${PROJECT_SOURCE_DIR}/src"
                                          PRIVATE "${PROJECT_SOURCE_DIR}/cl")
target_link_libraries(clgems_harness PUBLIC ${math_library})
# A shared library hides the operator table and the platform, so the command gets its own copy.
if(BUILD_SHARED_LIBS)
  target_sources(clgems_harness PRIVATE $<TARGET_OBJECTS:clgems>)
  target_include_directories(clgems_harness PUBLIC "${PROJECT_SOURCE_DIR}/include")
  target_link_libraries(clgems_harness PUBLIC OpenCL::OpenCL ${platform_libraries})
else()
  target_link_libraries(clgems_harness PUBLIC clgems)
endif()
if(NOT MSVC)
  target_compile_options(clgems_harness PRIVATE -ffp-contract=off)
endif()
