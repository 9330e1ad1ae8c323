# Another project, as ci/test builds it outside the tree. readme.c is the README's example.
cmake_minimum_required(VERSION 3.21)
project(consumer C CXX)

if(CLGEMS_SOURCE)
  add_subdirectory("${CLGEMS_SOURCE}" clgems)
else()
  find_package(clgems 0.1 REQUIRED)
endif()
add_compile_options(-Wall -Wextra -Wpedantic -Werror)
link_libraries(clgems::clgems)
add_executable(readme readme.c)
add_executable(from_cpp from_cpp.cpp)
# The archive must be position independent, all of it.
add_library(plugin MODULE readme.c)
