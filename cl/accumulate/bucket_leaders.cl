/* Finds each source's leader: the first source of its bucket. A work-item takes one of the sorted
 * entries. A source with a bad index gets -1. */
#include "accumulate/buckets.cl"
#include "lib/walk.cl"

KERNEL void accumulate_bucket_leaders(global int *leaders, global const entry_t *entries,
                                      grid_t grid, clgi_target target) {
    offset_t count = grid.axis[0].size;
    FOR_EACH_STRETCH (stretch, &grid) {
        global const entry_t *batch = entries + stretch.row * count;
        uint bad_key = (uint)stretch.row * ((uint)target.bound + 1) + (uint)target.bound;
        FOR_EACH_PACK (number, stretch, &grid, batch) {
            entry_t entry = batch[number];
            int leader = source_of(batch[first_entry(batch, 0, number, key_of(entry))]);
            leaders[stretch.row * count + source_of(entry)] =
                key_of(entry) == bad_key ? -1 : leader;
        }
    }
}
