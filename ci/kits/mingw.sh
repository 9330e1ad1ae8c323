install_mingw() {
    from_debian bookworm gcc-mingw-w64-x86-64-posix
}
