# A short, seeded round of each fuzzer. CLGEMS_FUZZ_RUNS sets its length.
need_clang
targets="fuzz_arguments fuzz_settings fuzz_cache_entry" build_tests fuzz \
    "-O1 -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all" \
    -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_COMPILER="clang$llvm"

fuzz() {
    local name=$1 log=$work/fuzz/$1.log
    shift
    without_randomisation "$work/fuzz/tests/fuzz/fuzz_$name" -seed=1 -timeout=10 \
        -runs="${CLGEMS_FUZZ_RUNS:-200000}" -artifact_prefix="$work/fuzz/" "$@" 2>"$log" ||
        fail "$(tail -n 60 "$log")"
    echo "$name: $(tail -n 1 "$log")"
}

rm -rf "$work/fuzz/seeds"
mkdir "$work/fuzz/seeds"
for file in backends/*/backend.ini tests/data/*.ini; do
    sed 's/ *#.*//' "$file" >"$work/fuzz/seeds/${file//\//-}"
done
fuzz settings "$work/fuzz/seeds" &
fuzz arguments -max_len=256 -len_control=0
fuzz cache_entry -max_len=256
wait $!
