# The extension module. `pip install .` builds it; see pyproject.toml.
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)

file(GLOB sources CONFIGURE_DEPENDS clgems/*.pyx clgems/*.pxd clgems/*.pxi)
add_custom_command(
  OUTPUT _core.c
  COMMAND Python::Interpreter -m cython "${CMAKE_CURRENT_SOURCE_DIR}/clgems/_core.pyx" -o _core.c
  DEPENDS ${sources}
  VERBATIM)
python_add_library(clgems_python MODULE "${CMAKE_CURRENT_BINARY_DIR}/_core.c" WITH_SOABI)
target_link_libraries(clgems_python PRIVATE clgems)
# The generated code answers to Cython's rules, not to the project's.
set_target_properties(clgems_python PROPERTIES OUTPUT_NAME _core COMPILE_OPTIONS -O1)
set_property(DIRECTORY PROPERTY COMPILE_DEFINITIONS "")

install(TARGETS clgems_python DESTINATION clgems)
install(TARGETS clgems_cli DESTINATION "${SKBUILD_SCRIPTS_DIR}")

# What clgems.torch is built with, on the user's machine. That may lack OpenCL's headers.
install(TARGETS clgems ARCHIVE DESTINATION clgems/torch/library)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/clgems" DESTINATION clgems/torch/library)
if(NOT APPLE)
  install(DIRECTORY "${OpenCL_INCLUDE_DIR}/CL" DESTINATION clgems/torch/library
          FILES_MATCHING REGEX "/(cl|cl_platform|cl_version)\\.h$")
endif()
