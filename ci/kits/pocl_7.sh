# The newest PoCL.
install_pocl_7() {
    from_conda pocl-cpu=7.1
    register "$kit/conda/lib/libpocl.so.2"
}

on_pocl_7() {
    on_driver pocl_7 "$@"
}
