/* The first half of a radix sort's pass: a group counts the digits in its tile of entries.
 * Counts are stored digit by digit, so that their running sum gives each tile its places. */
#include "accumulate/buckets.cl"

KERNEL void accumulate_sort_count(global uint *counts, global const entry_t *entries,
                                  clgi_sort_args args, local uint *tally) {
    FOR_EACH_TASK (tile, args.tiles) {
        FOR_GROUP (digit, args.digits)
            tally[digit] = 0;
        sync_group();
        offset_t first = tile * args.tile_size;
        FOR_GROUP (i, min(args.tile_size, args.count - first)) {
            uint digit = key_of(entries[first + i]) >> args.shift & (args.digits - 1);
#if GROUP == 1
            tally[digit]++;
#else
            atomic_inc(tally + digit);
#endif
        }
        sync_group();
        FOR_GROUP (digit, args.digits)
            counts[digit * args.tiles + tile] = tally[digit];
        sync_group();
    }
}
