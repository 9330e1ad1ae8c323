/* How accumulate_grouped combines rows on a GPU: one pack in registers, TILE sources at a time. */
#pragma once

INLINE sums_t combine_sources(sums_t sums, group_t group, int first, int end, const clg_grid *grid,
                              const clg_accumulate_args *args, offset_t column) {
#pragma unroll 1
    for (; first < end; first += TILE) {
        in_pack packs[TILE]; /* all on their way before the first is needed */
        UNROLL
        for (int i = 0; i < TILE; i++) {
            offset_t source = SOURCE(group.entries[min(first + i, end - 1)]);
            packs[i] = 0;
            if (first + i < end)
                packs[i] = load_in(group.line + source * (offset_t)args->source_stride,
                                   COLUMN_STRIDE(*grid, CLG_IN), column, COLUMNS(*grid));
        }
        UNROLL
        for (int i = 0; i < TILE && first + i < end; i++) {
            sums_t value = SCALED(widen_pack(cast_pack(packs[i])), args->alpha);
            sums = COMBINE(sums, value);
        }
    }
    return sums;
}

#if PACK == 1
#define LOAD_SUMS(pointer) (*(pointer))
#define STORE_SUMS(sums, pointer) (*(pointer) = (sums))
#else
#define LOAD_SUMS(pointer) LOAD_UNALIGNED(SUM_T, pointer)
#define STORE_SUMS(sums, pointer) STORE_UNALIGNED(SUM_T, sums, pointer)
#endif

/* A group's loose sources before its first whole chunk, its chunks, and its loose ones after. */
INLINE sums_t combine_group(sums_t sums, group_t group, const clg_grid *grid,
                            const clg_accumulate_args *args, offset_t column) {
    int first = group.first, end = group.end;
    int size = args->chunk_size, stop = (first + size - 1) & -size;
    stop = end - stop >= size ? stop : end;
    for (;;) {
        sums = combine_sources(sums, group, first, stop, grid, args, column);
        if (stop == end)
            return sums;
        global const sum_t *chunk =
            group.chunks + (stop >> (31 - clz(size))) * CHUNK_PITCH(*grid) + column;
#pragma unroll 2
        for (first = stop; end - first >= size; first += size, chunk += CHUNK_PITCH(*grid)) {
            sums_t value = LOAD_SUMS(chunk);
            sums = COMBINE(sums, value);
        }
        stop = end;
    }
}

INLINE void write_chunk(global sum_t *to, group_t group, run_t run, const clg_grid *grid,
                        const clg_accumulate_args *args) {
    FOR_EACH_PACK (column, run, *grid, group.line) {
        sums_t sums =
            combine_sources(identity(), group, group.first, group.end, grid, args, column);
        STORE_SUMS(sums, to + column);
    }
}

INLINE void write_destination(global OUT_T *to, global const OUT_T *old, group_t group, run_t run,
                              const clg_grid *grid, const clg_accumulate_args *args) {
    FOR_EACH_PACK (column, run, *grid, to) {
        out_pack pack = 0;
        if (args->has_base)
            pack = load_out(old, COLUMN_STRIDE(*grid, CLG_BASE), column, COLUMNS(*grid));
        if (group.first < group.end)
            pack = narrow_pack(combine_group(widen_pack(pack), group, grid, args, column));
        store_out(to, COLUMN_STRIDE(*grid, CLG_OUT), column, COLUMNS(*grid), pack);
    }
}
