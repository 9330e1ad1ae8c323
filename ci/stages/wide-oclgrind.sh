# Oclgrind again: with the usual work-groups, and with the cpu backend's walk and vectors.
source ci/oclgrind.sh
{
    simulate usual "${values[@]}" "${operators[@]}" 5 1 2 150
    CLGEMS_BACKEND=cpu simulate wide_vectors "${as_written[@]}" "${operators[@]}" 7 1 2 150
} &
# It takes the odd lanes of any vector of 16 for uninitialised, so here vectors are shorter.
echo 'memory.vector_bytes = 16' >"$logs/short.ini"
CLGEMS_BACKEND=cpu CLGEMS_TUNING=$logs/short.ini \
    simulate contiguous "${values[@]}" "${operators[@]}" 2 1 3 150
CLGEMS_CHECKED=1 simulate tiny "${tiny[@]}" "${values[@]}" "${operators[@]}" 1 1 4 150
wait $!
