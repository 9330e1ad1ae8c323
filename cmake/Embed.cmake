# Run as a script: writes OUTPUT, a C file that holds the files listed in the file LIST.
# Each line of LIST is "name|path", and the library finds a file by its name.
file(STRINGS "${LIST}" entries ENCODING UTF-8)
set(arrays "")
set(table "")
set(number 0)
foreach(entry IN LISTS entries)
  string(REGEX MATCH "^([^|]*)\\|(.*)$" entry "${entry}")
  set(name "${CMAKE_MATCH_1}")
  file(READ "${CMAKE_MATCH_2}" bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND arrays "static const unsigned char file_${number}[] = {${bytes}0};\n")
  string(APPEND table "    {\"${name}\", (const char *)file_${number}, sizeof file_${number} - 1},\n")
  math(EXPR number "${number} + 1")
endforeach()
file(WRITE "${OUTPUT}" "/* Written by cmake/Embed.cmake. */\n#include \"config/embedded.h\"\n\n"
     "${arrays}\nconst clgi_embedded_file clgi_embedded_files[] = {\n${table}    {0, 0, 0},\n};\n")
