/* A group writes where each run of one tile ends (see runs.cl). */
#include "expand/counts.cl"
#include "expand/runs.cl"

KERNEL void expand_ends(global const COUNTS_T *counts, global long *ends, global const long *starts,
                        clgi_expand_args args) {
    local long slots[GROUP_SUM_SLOTS];
    FOR_EACH_TASK (tile, args.tiles) {
        long carried = starts[tile], total;
        for (int step = 0; step < TILE; step += GROUP) {
            offset_t i = tile * TILE + step + MEMBER;
            long count = count_at(counts, &args, i);
            long start = add_counts(carried, sum_before(slots, count, &total));
            if (i < args.count)
                ends[i] = add_counts(start, count);
            carried = add_counts(carried, total);
        }
    }
}
