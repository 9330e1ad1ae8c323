/* The launch after accumulate_bucket_tiles. A group takes one bin's run from every tile, as one
 * list, and sorts that into the bin's buckets. Those start after all that the tiles hold before
 * these runs. */
#include "accumulate/buckets.cl"

typedef struct {
    int count, shift, bits;
    global const entry_t *tiled;
    int tiles;
    local uint *numbers, *places; /* of each run's first entry: in the list, and in `tiled` */
} list_t;

INLINE entry_t entry_at(list_t *list, int number) {
    int tile = 0;
    for (int left = list->tiles; left > 1; left -= left / 2)
        tile += list->numbers[tile + left / 2] <= number ? left / 2 : 0;
    return list->tiled[list->places[tile] + (number - list->numbers[tile])];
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
    FOR_EACH_TASK (bin, args.bins) {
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
        sort_in_order(entries, base, &list, starts + bin * keys, 1,
                      min((long)keys, args.target.bound + 1 - bin * keys), memory + 2 * tiles,
                      slots);
    }
}
