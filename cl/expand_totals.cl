/* A group sums one tile of counts (see lib/runs.cl). A negative count is reported and skipped. */
#include "lib/runs.cl"

typedef count_t group_sum_t;
#define GROUP_ADD(a, b) add_counts(a, b)
#include "lib/group.cl"

KERNEL void expand_totals(global long *totals, global const IN_T *counts, global clg_fault *fault,
                          clg_expand_args args) {
    local count_t slots[GROUP_SUM_SLOTS];
    count_t lowest = 0;
    FOR_EACH_TASK (tile, args.tiles) {
        count_t sum = 0, total;
#pragma unroll 8
        for (int i = 0; i < TILE; i += GROUP) {
            count_t count = stored_count(counts, &args, tile * TILE + i + MEMBER);
            lowest = min(lowest, count);
            sum = add_counts(sum, max(count, (count_t)0));
        }
        sum_before(slots, sum, &total);
        if (MEMBER == 0)
            totals[tile] = total;
    }
    if (lowest < 0)
        report(fault, args.name, CLG_FAULT_COUNT, lowest, 0);
}
