install_intel_gpu() {
    from_debian bookworm intel-opencl-icd
}
