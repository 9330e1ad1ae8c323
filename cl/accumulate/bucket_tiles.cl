/* The first of two launches that fill the buckets (see buckets.cl) of one batch in the index's
 * order. A bin is a stretch of the keys. A group sorts one tile of the index by bins, within the
 * tile's own place, so it needs nothing from other groups. `runs` gets where each bin starts in
 * each tile. */
#include "accumulate/buckets.cl"
#include "lib/grid.cl"
#include "lib/index.cl"

#define AHEAD CLGI_BINNED_AHEAD

typedef struct {
    int count, shift, bits;
    global const INDEX_T *index;
    offset_t stride;
    int first;
    clgi_target target;
    long bad;
} list_t;

INLINE void load_entries(entry_t entries[AHEAD], list_t *list, int first) {
    int sources[AHEAD];
    INDEX_T picks[AHEAD];
    FOR_AHEAD (i) {
        sources[i] = list->first + clamp(first + i * GROUP, 0, list->count - 1);
        picks[i] = list->index[sources[i] * list->stride];
    }
    FOR_AHEAD (i) {
        offset_t position;
        bool good = resolve(list->target, picks[i], &position, &list->bad);
        entries[i] = (entry_t)((uint)(good ? position : list->target.bound), (uint)sources[i]);
    }
}

#include "accumulate/in_order.cl"

KERNEL void accumulate_bucket_tiles(global const INDEX_T *index, global entry_t *tiled,
                                    global int *runs, global clgi_fault *fault, grid_t grid,
                                    clgi_binning_args args, local uint *tally) {
    local uint slots[GROUP_SUM_SLOTS];
    list_t list = {.shift = args.key_bits,
                   .bits = args.bin_bits,
                   .index = index + grid.offset[INDEX],
                   .stride = grid.axis[0].stride[INDEX],
                   .target = args.target};
    FOR_EACH_TASK (task, args.tiles * args.tile_sharers) {
        int tile = (int)task % (int)args.tiles, sharer = (int)task / (int)args.tiles;
        list.first = tile * args.tile_size;
        list.count = min(args.tile_size, args.count - list.first);
        sort_in_order(tiled, list.first, &list, sharer, args.tile_sharers, runs + tile, args.tiles,
                      args.bins, tally, slots);
    }
    report_bad_index(fault, args.target, list.bad);
}
