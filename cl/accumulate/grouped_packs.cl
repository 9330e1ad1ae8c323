/* How accumulate_grouped combines rows on a GPU: one pack in registers, ROWS_AHEAD sources at a
 * time. */
#pragma once

INLINE sums_t combine_sources(sums_t sums, bucket_t bucket, int first, int end, const grid_t *grid,
                              const clgi_accumulate_args *args, offset_t column) {
    ANCHOR(bucket.sources);
#pragma unroll 1
    for (; first < end; first += ROWS_AHEAD) {
        in_pack packs[ROWS_AHEAD]; /* all on their way before the first is needed */
        UNROLL
        for (int i = 0; i < ROWS_AHEAD; i++) {
            offset_t source = source_of(bucket.entries[min(first + i, end - 1)]);
            packs[i] = 0;
            if (first + i < end)
                packs[i] = load_in(bucket.sources + source * (offset_t)args->source_stride,
                                   grid->axis[0].stride[IN], column, grid->axis[0].size);
        }
        UNROLL
        for (int i = 0; i < ROWS_AHEAD && first + i < end; i++) {
            sums_t value = contributions(packs[i], args->alpha);
            sums = COMBINE(sums, value);
        }
    }
    return sums;
}

INLINE sums_t load_sums(global const sum_t *from) {
#if PACK == 1
    return *from;
#else
    return LOAD_UNALIGNED(SUM_T, from);
#endif
}

INLINE void store_sums(global sum_t *to, sums_t sums) {
#if PACK == 1
    *to = sums;
#else
    STORE_UNALIGNED(SUM_T, sums, to);
#endif
}

/* A bucket's loose sources before its first whole chunk, its chunks, and its loose ones after.
 * A chunk's size is a power of two. */
INLINE sums_t combine_bucket(sums_t sums, bucket_t bucket, const grid_t *grid,
                             const clgi_accumulate_args *args, offset_t column) {
    int first = bucket.first, end = bucket.end;
    int size = args->chunk_size, stop = (first + size - 1) & -size;
    stop = end - stop >= size ? stop : end;
    for (;;) {
        sums = combine_sources(sums, bucket, first, stop, grid, args, column);
        if (stop == end)
            return sums;
        global const sum_t *chunk =
            bucket.chunks + (stop >> (31 - clz(size))) * chunk_pitch(grid) + column;
#pragma unroll 2
        for (first = stop; end - first >= size; first += size, chunk += chunk_pitch(grid)) {
            sums_t value = load_sums(chunk);
            sums = COMBINE(sums, value);
        }
        stop = end;
    }
}

INLINE void write_chunk(global sum_t *to, bucket_t bucket, stretch_t stretch, const grid_t *grid,
                        const clgi_accumulate_args *args) {
    FOR_EACH_PACK (column, stretch, grid, bucket.sources) {
        sums_t sums =
            combine_sources(identity(), bucket, bucket.first, bucket.end, grid, args, column);
        store_sums(to + column, sums);
    }
}

INLINE void write_destination(global OUT_T *to, global const OUT_T *old, bucket_t bucket,
                              stretch_t stretch, const grid_t *grid,
                              const clgi_accumulate_args *args) {
    FOR_EACH_PACK (column, stretch, grid, to) {
        out_pack pack = 0;
        if (args->has_base)
            pack = load_out(old, grid->axis[0].stride[BASE], column, grid->axis[0].size);
        if (bucket.first < bucket.end)
            pack = narrow_pack(combine_bucket(widen_pack(pack), bucket, grid, args, column));
        store_out(to, grid->axis[0].stride[OUT], column, grid->axis[0].size, pack);
    }
}
