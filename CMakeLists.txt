cmake_minimum_required(VERSION 3.21)

file(STRINGS include/clgems/base.h version REGEX "define CLG_VERSION_")
string(REGEX MATCHALL "[0-9]+" version "${version}")
list(JOIN version . version)
project(clgems VERSION ${version} LANGUAGES C
        DESCRIPTION "PyTorch's operators for any OpenCL device")

option(CLGEMS_BUILD_TOOLS "Build the clgems command and the examples" ${PROJECT_IS_TOP_LEVEL})
option(CLGEMS_BUILD_TESTS "Build the tests, which need cmocka" OFF)
option(CLGEMS_INSTALL "Generate the install rules" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

find_package(OpenCL REQUIRED)
find_package(Threads REQUIRED)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
if(NOT MSVC)
  add_compile_options(
    "$<$<COMPILE_LANGUAGE:C>:-Wall;-Wextra;-Wpedantic;-Wshadow;-Wstrict-prototypes;-Wvla>"
    "$<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes;-Wno-missing-field-initializers>")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
if(WIN32)
  list(REMOVE_ITEM sources "${PROJECT_SOURCE_DIR}/src/platform/posix.c")
  set(platform_libraries advapi32 shell32)
  set(math_library "")
else()
  list(REMOVE_ITEM sources "${PROJECT_SOURCE_DIR}/src/platform/windows.c")
  set(platform_libraries Threads::Threads)
  set(math_library m)
  add_compile_definitions(_XOPEN_SOURCE=700)
endif()

include(cmake/EmbeddedFiles.cmake)
add_library(clgems ${sources} "${PROJECT_BINARY_DIR}/embedded.c")
add_library(clgems::clgems ALIAS clgems)
target_include_directories(clgems PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                                  PRIVATE src cl)
target_link_libraries(clgems PUBLIC OpenCL::OpenCL PRIVATE ${platform_libraries})
set_target_properties(clgems PROPERTIES
  POSITION_INDEPENDENT_CODE ON
  C_VISIBILITY_PRESET hidden
  DEFINE_SYMBOL CLG_BUILDING_SHARED_LIBRARY
  VERSION ${PROJECT_VERSION}
  SOVERSION 0)

if(CLGEMS_BUILD_TOOLS OR CLGEMS_BUILD_TESTS)
  add_subdirectory(tools/harness)
  add_subdirectory(tools/cli)
  add_subdirectory(examples)
endif()
if(CLGEMS_BUILD_PYTHON)
  add_subdirectory(python)
endif()
if(CLGEMS_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(CLGEMS_INSTALL)
  include(cmake/Install.cmake)
endif()
