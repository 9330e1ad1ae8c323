include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS clgems EXPORT clgems INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/clgems TYPE INCLUDE)
if(TARGET clgems_cli)
  install(TARGETS clgems_cli)
endif()

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/clgems")
install(EXPORT clgems NAMESPACE clgems:: FILE clgemsTargets.cmake DESTINATION "${package}")
write_basic_package_version_file(clgemsConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/clgemsConfig.cmake "${PROJECT_BINARY_DIR}/clgemsConfigVersion.cmake"
        DESTINATION "${package}")

# Paths are relative to the file, so that the prefix can be chosen at install time, or moved.
file(RELATIVE_PATH PC_INCLUDES "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
     "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
if(APPLE)
  set(PC_OPENCL "-framework OpenCL")
else()
  set(PC_OPENCL "-lOpenCL")
endif()
if(WIN32)
  set(PC_PLATFORM "-ladvapi32 -lshell32")
else()
  set(PC_PLATFORM "-pthread")
endif()
configure_file(cmake/clgems.pc.in clgems.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/clgems.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
