install_rusticl() {
    from_debian trixie mesa-opencl-icd
    register libRusticlOpenCL.so.1
}
