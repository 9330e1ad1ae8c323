/* Turns each index into a key (see lib/grouping.cl), and by STEP:
 *   0  writes its entry in the index's order, for sort_place to sort
 *   1  counts it in `counts`
 *   2  writes its entry into its group, counting down from the group's end in `counts`, which
 *      leaves the group's start there. The order within a group is left to chance. */
#include "lib/grouping.cl"

KERNEL void group_keys(global entry_t *entries, global const INDEX_T *index, global uint *counts,
                       global clg_fault *fault, clg_grid grid, clg_target target) {
    long bad = 0;
    FOR_EACH_RUN (run, grid) {
        global const INDEX_T *row = index + grid.offset[CLG_INDEX];
        row += locate(&grid, run.row).at[CLG_INDEX];
        FOR_EACH_PACK (column, run, grid, row) {
            offset_t position;
            bool good =
                resolve(target, row[column * COLUMN_STRIDE(grid, CLG_INDEX)], &position, &bad);
            uint key = (uint)run.row * ((uint)target.bound + 1) + (good ? position : target.bound);
#if STEP == 0
            entries[run.row * COLUMNS(grid) + column] = (entry_t)(key, (uint)column);
#elif STEP == 1
            atomic_inc(counts + key);
#else
            entries[atomic_dec(counts + key) - 1] = (entry_t)(key, (uint)column);
#endif
        }
    }
    report_bad_index(fault, target, bad);
}
