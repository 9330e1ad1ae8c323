# Every kernel on Oclgrind, on a tiny device.
source ci/oclgrind.sh
half() {
    CLGEMS_CHECKED=1 simulate "$1" "${tiny[@]}" "${values[@]}" "${operators[@]}" "--$1" 0 1 4 150
}
half even &
half odd
simulate bad_indices "${tiny[@]}" "$work/release/tests/test_index_errors"
simulate squares "${tiny[@]}" "$work/release/clgems" selftest --quick --op copy
wait $!
has_every_kernel "$logs"/{even,odd,squares}

# The check must be able to fail: this backend's atomic sum is a plain one.
mkdir "$logs/racy"
touch "$logs/racy/backend.ini"
echo '#define ADD_GLOBAL_FLOAT(pointer, value) (*(pointer) += (value))' >"$logs/racy/atomics.cl"
if (simulate planted "${tiny[@]}" "$work/release/clgems" selftest --quick --op index_add \
    --backend "$logs/racy") 2>/dev/null || ! grep -q 'data race' "$logs/planted.log"; then
    fail "Oclgrind missed a planted race"
fi
echo "planted: the race was found"
