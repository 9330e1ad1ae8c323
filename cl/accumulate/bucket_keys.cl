/* Turns each index into a key (see buckets.cl). A row of the grid is a batch. By ACTION:
 *   CLGI_LIST_KEYS   writes its entry in the index's order, to be sorted
 *   CLGI_COUNT_KEYS  counts it in `counts`
 *   CLGI_PLACE_KEYS  writes its entry into its bucket, counting down from the bucket's end in
 *                    `counts`, which leaves its start there. The order within it is left to chance
 */
#include "accumulate/buckets.cl"
#include "lib/index.cl"
#include "lib/walk.cl"

KERNEL void accumulate_bucket_keys(global const INDEX_T *index, global entry_t *entries,
                                   global uint *counts, global clgi_fault *fault, grid_t grid,
                                   clgi_target target) {
    const axis_t columns = grid.axis[0];
    long bad = 0;
    index += grid.offset[INDEX];
    FOR_EACH_STRETCH (stretch, &grid) {
        global const INDEX_T *row = index + locate(&grid, stretch.row).at[INDEX];
        uint first_key = (uint)stretch.row * ((uint)target.bound + 1);
        FOR_EACH_PACK (column, stretch, &grid, row) {
            offset_t position;
            bool good = resolve(target, row[column * columns.stride[INDEX]], &position, &bad);
            uint key = first_key + (good ? position : target.bound);
#if ACTION == CLGI_LIST_KEYS
            entries[stretch.row * columns.size + column] = (entry_t)(key, (uint)column);
#elif ACTION == CLGI_COUNT_KEYS
            atomic_inc(counts + key);
#else
            entries[atomic_dec(counts + key) - 1] = (entry_t)(key, (uint)column);
#endif
        }
    }
    report_bad_index(fault, target, bad);
}
