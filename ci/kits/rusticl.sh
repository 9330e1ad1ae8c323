# Mesa's rusticl, on its software device llvmpipe. Debian 12's own is too old.
install_rusticl() {
    from_debian trixie mesa-opencl-icd
    register libRusticlOpenCL.so.1
    # The paths of its built-in functions and headers are compiled in. Patch them in the binary, with
    # paths of the same length.
    sed -Ei --follow-symlinks 's#/usr/lib/(clc|llvm-19)#build/ci/\1#g' "$kit"/usr/lib/*/libRusticlOpenCL.so.1
    ln -sf "$kit"/usr/lib/{clc,llvm-19} "$work"
}

# The program runs from the repository's root, on the newer C library that the driver needs.
on_rusticl() {
    local libraries=$kits/rusticl/usr/lib/x86_64-linux-gnu
    RUSTICL_ENABLE=llvmpipe on_driver rusticl \
        "$libraries/ld-linux-x86-64.so.2" --library-path "$libraries" "$@"
}
