# Every kernel, compiled for GPUs that are not at hand, with their vendor's backend: in the variants
# that the benchmarks use, and in those of the self-test's cases.
need_python
need_kit amd
need_kit intel_gpu
build_tests release ""
dumped=$work/gpu-code
rm -rf "$dumped"

# compiles_cleanly VENDOR KIT TARGET...
compiles_cleanly() {
    local vendor=$1 kit=$kits/$2
    shift 2
    CLGEMS_DUMP_DIR=$dumped/$vendor "$work/release/tests/test_plans" --vendor "$vendor" >/dev/null
    CLGEMS_DUMP_DIR=$dumped/$vendor "$work/release/tests/write_programs" "$vendor"
    has_every_kernel "$dumped/$vendor"
    "$python" tools/gpu_code.py --exceptions "ci/gpu-code/$vendor.toml" "$kit" "$dumped/$vendor" "$@"
}

# finds TEXT NAME PATTERN: the check must be able to fail, whatever exceptions there are. That text is
# put at the start of a kernel's body.
finds() {
    local folder=$dumped/planted-$2 victim vendor kit target
    for vendor in amd:amd:gfx90a intel:intel_gpu:dg2; do
        IFS=: read -r vendor kit target <<<"$vendor"
        victim=$(grep -l -e '-DOUT_T=int .*-DRANK=2 ' "$dumped/$vendor"/map_rows-*.options | sed -n 1p)
        mkdir -p "$folder/$vendor"
        cp "$victim" "$folder/$vendor/map_rows-0.options"
        sed "/^KERNEL void/a $1" "${victim%.options}.cl" >"$folder/$vendor/map_rows-0.cl"
        if "$python" tools/gpu_code.py --exceptions "ci/gpu-code/$vendor.toml" "$kits/$kit" \
            "$folder/$vendor" "$target" 2>"$folder/$vendor.log" || ! grep -q "$3" "$folder/$vendor.log"; then
            fail "the check for $target missed a planted $2: $(<"$folder/$vendor.log")"
        fi
    done
    echo "planted: the $2 was found"
}

compiles_cleanly amd amd gfx90a gfx1030 gfx1100
compiles_cleanly intel intel_gpu tgllp dg2
finds 'int a[999]; for (int i = 0; i < 999; i++) a[i] = in[i + MEMBER]; out[MEMBER] = a[in[0]];' \
    array 'map_rows-0.cl: scratch of'
finds 'out[0] = 1.5f;' warning 'implicit conversion'
