/* With sources grouped by destination (see lib/grouping.cl), a work-item combines one pack of a
 * destination's row in registers and writes it once.
 *
 * So that a long group does not hold up the rest, a batch's entries are cut into chunks, and each
 * chunk that lies within one group is combined beforehand. Axis 1 of the grid counts, by STEP:
 *   0  those chunks
 *   1  the destinations
 *   2  the entries, of which each group's first does its work: for few sources, in place
 * The index's strides give the batch's number. TILE sources are loaded at a time. */
#include "lib/convert.cl"
#include "lib/grouping.cl"
#include "lib/reduce.cl"

INLINE sums_t combine_sources(sums_t sums, global const IN_T *line, global const entry_t *entries,
                              int first, int end, const clg_grid *grid,
                              const clg_accumulate_args *args, offset_t column) {
#pragma unroll 1
    for (int size = end - first; first < end; first += TILE) {
#ifdef PREFETCH
        /* A few packs on in this row; past its end, the start of a row of the next group. */
        offset_t ahead = column + 4 * PACK, past = ahead >= COLUMNS(*grid);
        offset_t later = SOURCE(entries[min(first + (past ? size : 0), (int)args->count - 1)]);
        ahead -= past ? COLUMNS(*grid) : 0;
        PREFETCH(line + later * (offset_t)args->source_stride +
                 ahead * COLUMN_STRIDE(*grid, CLG_IN));
#endif
        in_pack packs[TILE]; /* all on their way before the first is needed */
        UNROLL
        for (int i = 0; i < TILE; i++) {
            offset_t source = SOURCE(entries[min(first + i, end - 1)]);
            packs[i] = 0;
            if (first + i < end)
                packs[i] = load_in(line + source * (offset_t)args->source_stride,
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

/* A chunk's row has a pack of slack at both ends, so it always moves in whole packs. */
#define CHUNK_PITCH(grid) ((long)COLUMNS(grid) + 2 * PACK)
#if PACK == 1
#define LOAD_SUMS(pointer) (*(pointer))
#define STORE_SUMS(sums, pointer) (*(pointer) = (sums))
#else
#define LOAD_SUMS(pointer) LOAD_UNALIGNED(SUM_T, pointer)
#define STORE_SUMS(sums, pointer) STORE_UNALIGNED(SUM_T, sums, pointer)
#endif

/* A group's loose sources before its first whole chunk, its chunks, and its loose ones after. */
INLINE sums_t combine_group(sums_t sums, global const IN_T *line, global const entry_t *entries,
                            global const sum_t *chunks, int first, int end, const clg_grid *grid,
                            const clg_accumulate_args *args, offset_t column) {
    int size = args->chunk_size, stop = (first + size - 1) & -size;
    stop = end - stop >= size ? stop : end;
    for (;;) {
        sums = combine_sources(sums, line, entries, first, stop, grid, args, column);
        if (stop == end)
            return sums;
        global const sum_t *chunk =
            chunks + (stop >> (31 - clz(size))) * CHUNK_PITCH(*grid) + column;
#pragma unroll 2
        for (first = stop; end - first >= size; first += size, chunk += CHUNK_PITCH(*grid)) {
            sums_t value = LOAD_SUMS(chunk);
            sums = COMBINE(sums, value);
        }
        stop = end;
    }
}

KERNEL void accumulate_grouped(global OUT_T *out, global const IN_T *source,
                               global const entry_t *entries, global const OUT_T *base,
                               global const int *starts, global sum_t *partials, clg_grid grid,
                               clg_accumulate_args args) {
    FOR_EACH_RUN (run, grid) {
        offset_t line = run.row, number = peel(&line, grid.axis[1].size);
        place_t row = locate_from(&grid, 2, line);
        int count = args.count, batch = row.at[CLG_INDEX];
        uint first_key = batch * ((uint)args.target.bound + 1);
        global const entry_t *own = entries + batch * count;
        global const IN_T *from = source + grid.offset[CLG_IN] + row.at[CLG_IN];
        global sum_t *chunks = partials + line * args.chunks.value * CHUNK_PITCH(grid) + PACK;

#if STEP == 0
        int first = number * (int)args.chunk_size, end = first + (int)args.chunk_size;
        if (KEY(own[first]) != KEY(own[end - 1]))
            continue;
        FOR_EACH_PACK (column, run, grid, from) {
            sums_t sums = combine_sources(identity(), from, own, first, end, &grid, &args, column);
            STORE_SUMS(sums, chunks + number * CHUNK_PITCH(grid) + column);
        }
#else
#if STEP == 1
        offset_t position = number;
        int first = starts[first_key + position] - batch * count;
        int end = starts[first_key + position + 1] - batch * count;
#else
        uint key = KEY(own[number]);
        offset_t position = key - first_key;
        if (position == args.target.bound || (number > 0 && KEY(own[number - 1]) == key))
            continue;
        int first = number, end = first + 1;
        if (end < count && KEY(own[end]) == key)
            end = first_entry(own, end, count, key + 1);
#endif
        global OUT_T *to =
            out + grid.offset[CLG_OUT] + (row.at[CLG_OUT] + position * (offset_t)args.out_stride);
        global const OUT_T *old = base + grid.offset[CLG_BASE] +
                                  (row.at[CLG_BASE] + position * (offset_t)args.base_stride);
        FOR_EACH_PACK (column, run, grid, to) {
            out_pack pack = 0;
            if (args.has_base)
                pack = load_out(old, COLUMN_STRIDE(grid, CLG_BASE), column, COLUMNS(grid));
            if (first < end)
                pack = narrow_pack(combine_group(widen_pack(pack), from, own, chunks, first, end,
                                                 &grid, &args, column));
            store_out(to, COLUMN_STRIDE(grid, CLG_OUT), column, COLUMNS(grid), pack);
        }
#endif
    }
}
