# The self-test on other drivers, each with a compiler of its own. They run on the CPU, so the GPUs'
# backends are forced.
build_tests release ""
mkdir -p "$work/drivers"

# passes KIT PATTERN BACKEND COMMAND...: the command succeeds, on a device whose description matches.
passes() {
    local kit=$1 pattern=$2 backend=$3 log=$work/drivers/$1.log
    shift 3
    CLGEMS_BACKEND=$backend "on_$kit" "$@" >"$log" 2>&1 ||
        fail "$kit, backend $backend, $*: $(grep -Ev ' ok +[0-9]|^\[ +(RUN|OK) ' "$log" | tail -n 40) $(tail -n 1 "$log")"
    grep -qE "^Device: .*$pattern.*backend $backend$" "$log" || fail "$kit did not run: $(head -n 3 "$log")"
    echo "$kit, backend $backend: ${1##*/} passed"
}

# try_driver KIT PATTERN BACKEND...: the quick self-test has float32 and dense layouts, and the
# staggered cases have all the others.
try_driver() {
    local kit=$1 pattern=$2 backend
    shift 2
    for backend; do
        passes "$kit" "$pattern" "$backend" "$work/release/clgems" selftest --quick
    done
    for backend in cpu generic; do
        passes "$kit" "" "$backend" "$work/release/tests/test_operators" --staggered 0 1 4
        passes "$kit" "" "$backend" "$work/release/tests/test_long_loops"
    done
}

for name in intel_cpu rusticl pocl_5 pocl_7; do need_kit "$name"; done
{
    try_driver pocl_7 'Portable Computing Language, driver 7' cpu generic amd
    try_driver intel_cpu 'Intel\(R\) OpenCL' cpu generic amd intel nvidia
} &
first=$!
{
    try_driver pocl_5 'Portable Computing Language, driver 5' cpu generic nvidia
    try_driver rusticl 'rusticl' cpu generic amd intel nvidia
} &
# Both halves end before the stage does, even if one fails.
wait $! || { wait "$first"; exit 1; }
wait "$first"
