install_pocl_5() {
    from_conda pocl-cpu=5.0
    register "$kit/conda/lib/libpocl.so.2"
}
