install_intel_cpu() {
    from_pip intel-opencl-rt==2026.2.1 intel-cmplr-lib-rt==2026.2.1
    register "$kit/lib/libintelocl.so"
}
