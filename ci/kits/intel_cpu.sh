# Intel's runtime for CPUs. Its wheel does not name the second package, and lists a wrong path.
install_intel_cpu() {
    from_pip intel-opencl-rt==2026.2.1 intel-cmplr-lib-rt==2026.2.1 'tbb==2023.*' 'tcmlib==1.*'
    register "$kit/lib/libintelocl.so"
}

on_intel_cpu() {
    on_driver intel_cpu "$@"
}
