# ocloc, the offline form of the compiler in Intel's GPU driver.
install_intel_gpu() {
    from_debian bookworm intel-opencl-icd
}
