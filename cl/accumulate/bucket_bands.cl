/* Fills the buckets (see buckets.cl) of a short index in one launch. A group takes one band of one
 * batch's keys, and reads the whole batch twice: to count, and to place the entries of its band. It
 * needs nothing from other groups, since it counts the keys below its band too. Only a group of one
 * keeps each bucket in the index's order. */
#include "accumulate/buckets.cl"
#include "accumulate/tally.cl"
#include "lib/grid.cl"
#include "lib/index.cl"

#define AHEAD (GROUP > 1 ? 16 : 1) /* indices on their way at a time */

/* The keys within the batch of this work-item's next sources; INT_MAX past the last. */
INLINE void load_keys(int keys[AHEAD], global const INDEX_T *indices, axis_t sources, int first,
                      clgi_target target, long *bad) {
    INDEX_T picks[AHEAD];
    FOR_AHEAD (i)
        picks[i] = indices[min(first + i * GROUP, (int)sources.size - 1) * sources.stride[INDEX]];
    FOR_AHEAD (i) {
        offset_t position;
        keys[i] = resolve(target, picks[i], &position, bad) ? position : target.bound;
        keys[i] = first + i * GROUP < sources.size ? keys[i] : INT_MAX;
    }
}

KERNEL void accumulate_bucket_bands(global const INDEX_T *index, global entry_t *entries,
                                    global uint *starts, global clgi_fault *fault, grid_t grid,
                                    clgi_bands_args args, local uint *tally) {
    local uint slots[GROUP_SUM_SLOTS];
    const axis_t sources = grid.axis[0];
    long bad = 0;
    FOR_EACH_TASK_OF (task, &grid) {
        offset_t batch = task;
        int low = peel(&batch, args.bands) * args.band_size;
        int size = min(args.band_size, args.target.bound + 1 - low), keys[AHEAD];
        uint first_key = batch * (args.target.bound + 1), below = 0, all_below;
        global const INDEX_T *indices = index + grid.offset[INDEX] + locate(&grid, batch).at[INDEX];
        FOR_GROUP (key, size)
            tally[key] = 0;
        sync_group();

        for (int first = MEMBER; first < sources.size; first += AHEAD * GROUP) {
            load_keys(keys, indices, sources, first, args.target, &bad);
            FOR_AHEAD (i) {
                below += keys[i] < low;
                if (is_below(keys[i] - low, size))
                    count_up(tally + (keys[i] - low));
            }
        }
        sum_before(slots, below, &all_below);
        find_starts(tally, size, batch * sources.size + all_below, slots);
        sync_group();
        FOR_GROUP (key, args.wants_starts ? size : 0)
            starts[first_key + low + key] = tally[key];
        sync_group();

        for (int first = MEMBER; first < sources.size; first += AHEAD * GROUP) {
            load_keys(keys, indices, sources, first, args.target, &bad);
            FOR_AHEAD (i)
                if (is_below(keys[i] - low, size))
                    entries[count_up(tally + (keys[i] - low))] =
                        (entry_t)(first_key + keys[i], (uint)(first + i * GROUP));
        }
        sync_group();
    }
    report_bad_index(fault, args.target, bad);
}
