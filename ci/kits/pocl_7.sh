install_pocl_7() {
    from_conda pocl-cpu=7.1
    register "$kit/conda/lib/libpocl.so.2"
}

on_pocl_7() {
    OCL_ICD_VENDORS=$kits/pocl_7/icd POCL_CACHE_DIR=$work/pocl-7 "$@"
}
