/* Finds where each key's bucket starts among the sorted entries. A work-item searches for one. */
#include "accumulate/buckets.cl"
#include "lib/walk.cl"

KERNEL void accumulate_bucket_starts(global int *starts, global const entry_t *entries, grid_t grid,
                                     long count) {
    FOR_EACH_STRETCH (stretch, &grid)
        FOR_EACH_PACK (key, stretch, &grid, starts)
            starts[key] = first_entry(entries, 0, count, key);
}
