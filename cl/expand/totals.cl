/* A group sums one tile of counts (see runs.cl). A negative count is reported and skipped. */
#include "expand/counts.cl"
#include "expand/runs.cl"
#include "lib/fault.cl"

/* A group of one first tries a plain sum, which is right unless a count is negative or huge. */
INLINE bool sum_plainly(global const COUNTS_T *counts, const clgi_expand_args *args, offset_t tile,
                        long *total) {
    offset_t stride = args->counts_stride, first = tile * TILE;
    int size = min((offset_t)args->count - first, (offset_t)TILE);
    counts += args->counts_offset + first * stride;
    ulong sum = 0, bits = 0;
    for (int i = 0; i < size; i++) {
        sum += (long)counts[i * stride];
        bits |= (long)counts[i * stride];
    }
    *total = sum;
    return bits <= UINT_MAX;
}

KERNEL void expand_totals(global const COUNTS_T *counts, global long *totals,
                          global clgi_fault *fault, clgi_expand_args args) {
    local long slots[GROUP_SUM_SLOTS];
    long lowest = 0;
    FOR_EACH_TASK (tile, args.tiles) {
        long sum = 0, total;
        if (GROUP == 1 && sum_plainly(counts, &args, tile, &total)) {
            totals[tile] = total;
            continue;
        }
#pragma unroll 8
        for (int i = 0; i < TILE; i += GROUP) {
            long count = stored_count(counts, &args, tile * TILE + i + MEMBER);
            lowest = min(lowest, count);
            sum = add_counts(sum, max(count, 0L));
        }
        sum_before(slots, sum, &total);
        if (MEMBER == 0)
            totals[tile] = total;
    }
    if (lowest < 0)
        report(fault, args.name, CLGI_FAULT_COUNT, lowest, 0);
}
