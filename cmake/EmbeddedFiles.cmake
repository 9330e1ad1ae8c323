# Chooses the kernels, backends and tuning that are built into the library, and writes embedded.c.
set(CLGEMS_BACKENDS "all" CACHE STRING "The backends to embed beside generic: a list, or all")
set(CLGEMS_BACKEND_DIRS "" CACHE STRING "Backend folders from outside the tree to embed too")
set(CLGEMS_TUNING "" CACHE FILEPATH "A tuning file to embed")

set(entries "")
set(paths "")
macro(embed name path)
  string(APPEND entries "${name}|${path}\n")
  list(APPEND paths "${path}")
endmacro()

file(GLOB_RECURSE kernels CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" cl/*.cl cl/*.h)
foreach(kernel IN LISTS kernels)
  embed("${kernel}" "${PROJECT_SOURCE_DIR}/${kernel}")
endforeach()

file(GLOB known CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/backends" backends/*)
string(REPLACE "," ";" wanted "${CLGEMS_BACKENDS}")
if(wanted STREQUAL "all")
  set(wanted ${known})
endif()

# Outside folders come first, so they win ties, and replace a backend of the same name.
set(folders "")
set(names "")
foreach(folder IN LISTS CLGEMS_BACKEND_DIRS)
  get_filename_component(folder "${folder}" ABSOLUTE BASE_DIR "${CMAKE_SOURCE_DIR}")
  get_filename_component(name "${folder}" NAME)
  if(NOT EXISTS "${folder}/backend.ini" OR name STREQUAL "generic")
    message(FATAL_ERROR "CLGEMS_BACKEND_DIRS: ${folder} needs a backend.ini, and a name other than generic")
  endif()
  list(APPEND folders "${folder}")
  list(APPEND names "${name}")
endforeach()
foreach(name IN LISTS wanted ITEMS generic)
  if(name IN_LIST names)
    continue()
  elseif(NOT name IN_LIST known)
    message(FATAL_ERROR "CLGEMS_BACKENDS: unknown backend \"${name}\"; the backends are: ${known}")
  endif()
  list(APPEND folders "${PROJECT_SOURCE_DIR}/backends/${name}")
  list(APPEND names "${name}")
endforeach()
# The kernels of the tree's own backends serve a copy of such a folder too, so they are always there.
file(GLOB kernels CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" backends/*/*/*.cl)
foreach(kernel IN LISTS kernels)
  embed("${kernel}" "${PROJECT_SOURCE_DIR}/${kernel}")
endforeach()
foreach(folder name IN ZIP_LISTS folders names)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/backend.ini" "${folder}/*.cl")
  foreach(file IN LISTS files)
    embed("backends/${name}/${file}" "${folder}/${file}")
  endforeach()
endforeach()

if(CLGEMS_TUNING)
  get_filename_component(tuning "${CLGEMS_TUNING}" ABSOLUTE BASE_DIR "${CMAKE_SOURCE_DIR}")
  if(NOT EXISTS "${tuning}")
    message(FATAL_ERROR "CLGEMS_TUNING: there is no file ${tuning}")
  endif()
  embed("built-in tuning" "${tuning}")
endif()

set(list "${PROJECT_BINARY_DIR}/embedded.txt")
file(CONFIGURE OUTPUT "${list}" CONTENT "${entries}" @ONLY)
add_custom_command(
  OUTPUT "${PROJECT_BINARY_DIR}/embedded.c"
  COMMAND "${CMAKE_COMMAND}" "-DLIST=${list}" "-DOUTPUT=${PROJECT_BINARY_DIR}/embedded.c"
          -P "${CMAKE_CURRENT_LIST_DIR}/Embed.cmake"
  DEPENDS "${list}" ${paths} "${CMAKE_CURRENT_LIST_DIR}/Embed.cmake"
  COMMENT "Embedding kernels and backends"
  VERBATIM)
