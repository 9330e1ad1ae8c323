/* Finds each source's leader: the first source of its batch that has the same destination. A
 * work-item takes one of the sorted entries. A source with a bad index gets -1. */
#include "lib/grouping.cl"

KERNEL void group_leaders(global int *leaders, global const entry_t *entries, clg_grid grid,
                          clg_target target) {
    FOR_EACH_RUN (run, grid) {
        global const entry_t *batch = entries + run.row * COLUMNS(grid);
        uint bad_key = (uint)run.row * ((uint)target.bound + 1) + (uint)target.bound;
        FOR_EACH_PACK (number, run, grid, batch) {
            entry_t entry = batch[number];
            int leader = SOURCE(batch[first_entry(batch, 0, number, KEY(entry))]);
            leaders[run.row * COLUMNS(grid) + SOURCE(entry)] = KEY(entry) == bad_key ? -1 : leader;
        }
    }
}
