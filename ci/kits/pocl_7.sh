install_pocl_7() {
    from_conda pocl-cpu=7.1
    register "$kit/conda/lib/libpocl.so.2"
}
