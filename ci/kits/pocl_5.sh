# The PoCL of Ubuntu 24.04.
install_pocl_5() {
    from_conda pocl-cpu=5.0
    register "$kit/conda/lib/libpocl.so.2"
}

on_pocl_5() {
    on_driver pocl_5 "$@"
}
