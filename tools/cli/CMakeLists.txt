file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(clgems_cli ${sources})
target_link_libraries(clgems_cli PRIVATE clgems_harness)
target_compile_definitions(clgems_cli PRIVATE
  "CLGEMS_SYSTEM=\"${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR}\"")
set_target_properties(clgems_cli PROPERTIES OUTPUT_NAME clgems
                                            RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
