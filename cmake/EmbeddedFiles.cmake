# Chooses the kernels and backends that are built into the library, and generates embedded.c.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     cl/*.cl cl/*.h backends/*.ini backends/*.cl)
set(entries "")
set(paths "")
foreach(file IN LISTS files)
  string(APPEND entries "${file}|${PROJECT_SOURCE_DIR}/${file}\n")
  list(APPEND paths "${PROJECT_SOURCE_DIR}/${file}")
endforeach()

set(list "${PROJECT_BINARY_DIR}/embedded.txt")
file(CONFIGURE OUTPUT "${list}" CONTENT "${entries}" @ONLY)
add_custom_command(
  OUTPUT "${PROJECT_BINARY_DIR}/embedded.c"
  COMMAND "${CMAKE_COMMAND}" "-DLIST=${list}" "-DOUTPUT=${PROJECT_BINARY_DIR}/embedded.c"
          -P "${CMAKE_CURRENT_LIST_DIR}/Embed.cmake"
  DEPENDS "${list}" ${paths} "${CMAKE_CURRENT_LIST_DIR}/Embed.cmake"
  COMMENT "Embedding kernels and backends"
  VERBATIM)
