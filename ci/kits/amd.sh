# clang with AMD's built-in functions, which is what ROCm's OpenCL compiles with.
install_amd() {
    from_conda clang=19 rocm-device-libs=6.4.3
}
