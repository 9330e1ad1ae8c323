# Every kernel on Oclgrind, which sees races, divergent barriers, bad accesses, uninitialised
# values and misuse of the API. It exits with 0 whatever it sees, so its log decides.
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

# The check of uninitialised values misreads what LLVM 14 makes of optimised or inlined code.
values=(--uninitialized --build-options "-cl-opt-disable -Dalways_inline=noinline")
tiny=(--max-wgsize 16 --local-mem-size 1024 --compute-units 3)
operators=$work/release/tests/test_operators
{
    simulate usual "${values[@]}" "$operators" 5 1 2 150
    simulate bad_indices "${tiny[@]}" "$work/release/tests/test_index_errors"
    CLGEMS_BACKEND=cpu simulate wide_vectors "$operators" 7 1 2 150
} &
CLGEMS_CHECKED=1 simulate tiny "${tiny[@]}" "${values[@]}" "$operators" 0 1 4 150
# It also takes the odd lanes of any vector of 16 for uninitialised, so here vectors are shorter.
echo 'memory.vector_bytes = 16' >"$logs/short.ini"
CLGEMS_BACKEND=cpu CLGEMS_TUNING=$logs/short.ini simulate contiguous "${values[@]}" "$operators" 2 1 3 150
wait $!

for kernel in cl/*.cl; do
    grep -rqF "KERNEL void $(basename "$kernel" .cl)(" "$logs/tiny" || fail "$kernel was not run"
done

# The check must be able to fail: this backend's atomic sum is a plain one.
mkdir "$logs/racy"
touch "$logs/racy/backend.ini"
echo '#define ADD_GLOBAL_FLOAT(pointer, value) (*(pointer) += (value))' >"$logs/racy/atomics.cl"
if (simulate planted "${tiny[@]}" "$work/release/clgems" selftest --quick --op index_add \
    --backend "$logs/racy") 2>/dev/null || ! grep -q 'data race' "$logs/planted.log"; then
    fail "Oclgrind missed a planted race"
fi
echo "planted: the race was found"
