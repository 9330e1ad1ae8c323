/* Finds where each key's group starts among the sorted entries. */
#include "lib/grouping.cl"

KERNEL void group_starts(global int *starts, global const entry_t *entries, clg_grid grid,
                         clg_sort_args args) {
    FOR_EACH_RUN (run, grid)
        FOR_EACH_PACK (key, run, grid, starts)
            starts[key] = first_entry(entries, 0, args.count, key);
}
