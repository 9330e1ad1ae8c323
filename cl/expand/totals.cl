/* A group sums one tile of counts (see runs.cl). A negative count is reported and skipped. */
#include "expand/runs.cl"
#include "lib/fault.cl"

KERNEL void expand_totals(global const COUNTS_T *counts, global long *totals,
                          global clgi_fault *fault, clgi_expand_args args) {
    local long slots[GROUP_SUM_SLOTS];
    long lowest = 0;
    FOR_EACH_TASK (tile, args.tiles) {
        long sum = 0, total;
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
