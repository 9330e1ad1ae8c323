install_amd() {
    from_conda clang=19 rocm-device-libs=6.4.3
}
