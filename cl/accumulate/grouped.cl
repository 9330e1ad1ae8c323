/* With the sources in buckets (see buckets.cl), a work-item combines its part of a destination's
 * row in private memory and writes it once.
 *
 * So that a long bucket does not hold up the rest, a batch's entries are cut into chunks, and each
 * chunk that lies within one bucket is combined beforehand. Axis 1 of the grid counts, by VISITS:
 *   CLGI_CHUNKS        those chunks
 *   CLGI_DESTINATIONS  the destinations
 *   CLGI_ENTRIES       the entries, of which each bucket's first does its work: for few sources,
 *                      in place */
#include "accumulate/buckets.cl"
#include "accumulate/combine.cl"
#include "lib/spans.cl"

/* A chunk's row has a pack of slack at both ends, so that it can move in whole packs. */
INLINE long chunk_pitch(const grid_t *grid) {
    return (long)grid->axis[0].size + 2 * PACK;
}

/* The sources of one destination, or of one chunk: the batch's entries from `first` to `end`. */
typedef struct {
    global const IN_T *sources; /* the row of the source at position 0 */
    global const entry_t *entries;
    global sum_t *chunks;
    int first, end;
} bucket_t;

/* `contribution`, for a whole pack. */
INLINE sums_t contributions(in_pack pack, ulong alpha) {
    sums_t values = widen_pack(cast_pack(pack));
    return REDUCE == CLGI_SUM ? values * sum_from_bits(alpha) : values;
}

/* Both define write_chunk and write_destination. */
#if CONTIGUOUS
#include "accumulate/grouped_spans.cl"
#else
#include "accumulate/grouped_packs.cl"
#endif

KERNEL void accumulate_grouped(global OUT_T *out, global const IN_T *source,
                               global const OUT_T *base, global const entry_t *entries,
                               global const int *starts, global sum_t *partials, grid_t grid,
                               clgi_accumulate_args args) {
    out += grid.offset[OUT];
    source += grid.offset[IN];
    base += grid.offset[BASE];
    FOR_EACH_STRETCH (stretch, &grid) {
        offset_t outer = stretch.row, number = peel_axis(&outer, grid.axis[1]);
        place_t row = locate_from(&grid, 2, outer);
        int count = args.count, batch = row.at[BATCH];
        global const entry_t *own = entries + batch * count;
        bucket_t bucket = {
            .sources = source + row.at[IN],
            .entries = own,
            .chunks = partials + outer * args.chunks.value * chunk_pitch(&grid) + PACK,
        };

#if VISITS == CLGI_CHUNKS
        bucket.first = number * (int)args.chunk_size;
        bucket.end = bucket.first + (int)args.chunk_size;
        if (key_of(own[bucket.first]) == key_of(own[bucket.end - 1]))
            write_chunk(bucket.chunks + number * chunk_pitch(&grid), bucket, stretch, &grid, &args);
#else
        uint first_key = batch * ((uint)args.target.bound + 1);
#if VISITS == CLGI_DESTINATIONS
        offset_t position = number;
        bucket.first = starts[first_key + position] - batch * count;
        bucket.end = starts[first_key + position + 1] - batch * count;
#else
        uint key = key_of(own[number]);
        offset_t position = key - first_key;
        if (position == args.target.bound || (number > 0 && key_of(own[number - 1]) == key))
            continue;
        bucket.first = number;
        bucket.end = number + 1;
        if (bucket.end < count && key_of(own[bucket.end]) == key)
            bucket.end = first_entry(own, bucket.end, count, key + 1);
#endif
        write_destination(out + (row.at[OUT] + position * (offset_t)args.out_stride),
                          base + (row.at[BASE] + position * (offset_t)args.base_stride), bucket,
                          stretch, &grid, &args);
#endif
    }
}
