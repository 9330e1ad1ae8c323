/* The launch after accumulate_bucket_tiles. A group takes one bin's run from every tile, as one
 * list, and sorts that into the bin's buckets. Those start after all that the tiles hold before
 * these runs. Each bin has several groups, in case it is crowded; most find nothing to do. */
#include "accumulate/buckets.cl"

#define AHEAD CLGI_BINNED_AHEAD

typedef struct {
    int count, shift, bits;
    global const entry_t *tiled;
    int tiles;
    local uint *numbers, *places; /* of each run's first entry: in the list, and in `tiled` */
} list_t;

/* The searches for their runs go in step, so that none waits for another. */
INLINE void load_entries(entry_t entries[AHEAD], list_t *list, int first) {
    uint numbers[AHEAD], tiles[AHEAD];
    FOR_AHEAD (i) {
        numbers[i] = clamp(first + i * GROUP, 0, list->count - 1);
        tiles[i] = 0;
    }
    for (int left = list->tiles; left > 1; left -= left / 2)
        FOR_AHEAD (i)
            tiles[i] += list->numbers[tiles[i] + left / 2] <= numbers[i] ? left / 2 : 0;
    FOR_AHEAD (i)
        entries[i] = list->tiled[list->places[tiles[i]] + (numbers[i] - list->numbers[tiles[i]])];
}

#include "accumulate/in_order.cl"

KERNEL void accumulate_bucket_bins(global entry_t *entries, global int *starts,
                                   global const entry_t *tiled, global const int *runs,
                                   clgi_binning_args args, local uint *memory) {
    local uint slots[GROUP_SUM_SLOTS];
    int tiles = args.tiles, tile_size = args.tile_size, keys = 1 << args.key_bits;
    list_t list = {.bits = args.key_bits,
                   .tiled = tiled,
                   .tiles = tiles,
                   .numbers = memory,
                   .places = memory + tiles};
    FOR_EACH_TASK (task, args.bins * args.bin_sharers) {
        int bin = (int)task % (int)args.bins, sharer = (int)task / (int)args.bins;
        uint below = 0, base, length = 0, count;
        FOR_GROUP (tile, tiles) {
            int first = runs[bin * tiles + tile];
            int end = bin + 1 < args.bins ? runs[(bin + 1) * tiles + tile]
                                          : min((int)(tile + 1) * tile_size, (int)args.count);
            list.places[tile] = first;
            list.numbers[tile] = end - first;
            below += first - tile * tile_size;
            length += end - first;
        }
        sum_before(slots, below, &base);
        sync_group();
        sum_before(slots, length, &count);
        sync_group();
        find_starts(list.numbers, tiles, 0, slots);
        list.count = count;
        sort_in_order(entries, base, &list, sharer, args.bin_sharers, starts + bin * keys, 1,
                      min((long)keys, args.target.bound + 1 - bin * keys), memory + 2 * tiles,
                      slots);
    }
}
