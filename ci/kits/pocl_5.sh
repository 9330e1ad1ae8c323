install_pocl_5() {
    from_conda pocl-cpu=5.0
    register "$kit/conda/lib/libpocl.so.2"
}

on_pocl_5() {
    OCL_ICD_VENDORS=$kits/pocl_5/icd POCL_CACHE_DIR=$work/pocl-5 "$@"
}
