# Running on Oclgrind, which sees races, divergent barriers, bad accesses, uninitialised values and
# misuse of the API. It exits with 0 whatever it sees, so its log decides.
need oclgrind
build_tests release ""
logs=$work/oclgrind
rm -rf "$logs"
mkdir "$logs"

# simulate NAME [OCLGRIND_OPTION...] COMMAND...
simulate() {
    local name=$1
    shift
    CLGEMS_CACHE_DIR=$logs/$name oclgrind --num-threads 1 --data-races --check-api \
        --log "$logs/$name.log" "$@" >"$logs/$name.out" 2>&1 || fail "$(tail -n 40 "$logs/$name.out")"
    grep -q 'Device: Oclgrind' "$logs/$name.out" || fail "$name did not run on Oclgrind"
    [[ ! -s $logs/$name.log ]] || fail "Oclgrind, $name: $(head -n 40 "$logs/$name.log")"
    echo "$name: nothing found"
}

# Oclgrind cannot load some of what LLVM 14 makes of optimised or inlined code, such as a pack of
# narrow lanes as one long integer. Its check of uninitialised values misreads more of it.
as_written=(--build-options "-cl-opt-disable -Dalways_inline=noinline")
values=(--uninitialized "${as_written[@]}")
tiny=(--max-wgsize 16 --local-mem-size 1024 --compute-units 3)
operators=("$work/release/tests/test_operators" --staggered --no-squares)
