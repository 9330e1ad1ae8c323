# Every kernel, compiled for GPUs that are not at hand, with their vendor's backend: in the variants
# that the benchmarks use, and in those of the self-test's cases.
need_python
need_kit amd
need_kit intel_gpu
build_tests release ""
dumped=$work/gpu-code
rm -rf "$dumped"

# dump FOLDER VENDOR [WAVE]
dump() {
    CLGEMS_DUMP_DIR=$dumped/$1 "$work/release/tests/test_plans" --vendor "${@:2}" >/dev/null
    CLGEMS_DUMP_DIR=$dumped/$1 "$work/release/tests/write_programs" "${@:2}"
    has_every_kernel "$dumped/$1"
}

# check_amd and check_intel take TARGET=FOLDER...
check_amd() { "$python" tools/gpu_code.py --exceptions ci/gpu-code/amd.toml "$kits/amd" "$@"; }
check_intel() { "$python" tools/gpu_code.py --exceptions ci/gpu-code/intel.toml "$kits/intel_gpu" "$@"; }

# finds VENDOR TARGET FOLDER TEXT PATTERN: with that text at the start of the body of one of the
# folder's kernels, the check must give an error that matches, whatever exceptions there are.
finds() {
    local planted=$dumped/planted victim said
    victim=$(grep -l -e '-DOUT_T=int .*-DIN_T=int .*-DRANK=2 ' "$dumped/$3"/map_rows-*.options | sed -n 1p)
    mkdir -p "$planted"
    cp "$victim" "$planted/map_rows-0.options"
    sed "/^KERNEL void/a $4" "${victim%.options}.cl" >"$planted/map_rows-0.cl"
    said=$("check_$1" "$2=$planted" 2>&1) || true
    [[ $said =~ error:\ $2,\ [^$'\n']*map_rows-0.cl.*$5 ]] || fail "the check for $2 missed a planted fault, $5: $said"
    echo "planted: $2 gave \"$5\""
}

# finds_all VENDOR TARGET FOLDER
finds_all() {
    finds "$@" 'int a[999]; for (int i = 0; i < 999; i++) a[i] = in[i + MEMBER]; out[MEMBER] = a[in[0]];' \
        ': scratch of'
    local i crowded='volatile global long16 *v = (global long16 *)out + MEMBER;'
    for i in {0..19}; do crowded+=" long16 a$i = v[$i];"; done
    for i in {19..0}; do crowded+=" v[$i] = a$i;"; done
    finds "$@" "$crowded" ': spill of'
    finds "$@" 'out[0] = 1.5f;' 'implicit conversion'
}

dump cdna amd 64
dump rdna amd 32
dump intel intel
finds_all amd gfx90a cdna
finds_all intel dg2 intel
check_amd gfx90a="$dumped/cdna" {gfx1030,gfx1100}="$dumped/rdna"
check_intel {tgllp,dg2}="$dumped/intel"
