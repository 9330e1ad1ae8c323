/* With sources grouped by destination (see lib/grouping.cl), a work-item combines one pack of a
 * destination's row in registers and writes it once.
 *
 * So that a long group does not hold up the rest, a batch's entries are cut into chunks, and each
 * chunk that lies within one group is combined beforehand. Axis 1 of the grid counts, by STEP:
 *   0  those chunks
 *   1  the destinations
 *   2  the entries, of which each group's first does its work: for few sources, in place
 * The index's strides give the batch's number. */
#include "lib/grouping.cl"
#include "lib/packs.cl"
#include "lib/reduce.cl"

#define AHEAD 4 /* rows loaded before the first is needed */

INLINE void combine_pack(sum_t *sums, in_pack pack, ulong alpha) {
    FOR_EACH_LANE (lane)
        sums[lane] = combine(sums[lane], contribution(pack.lane[lane], alpha));
}

INLINE void combine_sources(sum_t *sums, global const IN_T *line, global const entry_t *entries,
                            int first, int end, const clg_grid *grid,
                            const clg_accumulate_args *args, offset_t column) {
    for (; first < end; first += AHEAD) {
        in_pack packs[AHEAD];
        UNROLL
        for (int i = 0; i < AHEAD; i++) {
            offset_t source = SOURCE(entries[min(first + i, end - 1)]);
            if (first + i < end)
                packs[i] = load_in(line + source * (offset_t)args->source_stride,
                                   COLUMN_STRIDE(*grid, CLG_IN), column, COLUMNS(*grid));
        }
        UNROLL
        for (int i = 0; i < AHEAD; i++)
            if (first + i < end)
                combine_pack(sums, packs[i], args->alpha);
    }
}

KERNEL void accumulate_grouped(global OUT_T *out, global const IN_T *source,
                               global const entry_t *entries, global const OUT_T *base,
                               global const int *starts, global sum_t *partials, clg_grid grid,
                               clg_accumulate_args args) {
    int count = args.count, chunk_size = args.chunk_size, chunk_shift = 31 - clz(chunk_size);
    FOR_EACH_RUN (run, grid) {
        offset_t line = run.row, number = peel(&line, grid.axis[1].size);
        place_t row = locate_from(&grid, 2, line);
        int batch = row.at[CLG_INDEX];
        uint first_key = batch * ((uint)args.target.bound + 1);
        global const entry_t *own = entries + batch * count;
        global const IN_T *from = source + grid.offset[CLG_IN] + row.at[CLG_IN];
        global sum_t *chunks = partials + (long)line * args.chunks.value * COLUMNS(grid);

#if STEP == 0
        int first = number * chunk_size, end = first + chunk_size;
        if (KEY(own[first]) != KEY(own[end - 1]))
            continue;
        FOR_EACH_PACK (column, run, grid, from) {
            sum_t sums[PACK];
            FOR_EACH_LANE (lane)
                sums[lane] = identity();
            combine_sources(sums, from, own, first, end, &grid, &args, column);
            FOR_EACH_LANE (lane)
                if (lane_exists(column, lane, COLUMNS(grid)))
                    chunks[(long)number * COLUMNS(grid) + column + lane] = sums[lane];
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
        int first_chunk = (first + chunk_size - 1) >> chunk_shift, end_chunk = end >> chunk_shift;
        bool split = first_chunk < end_chunk;
        global OUT_T *to =
            out + grid.offset[CLG_OUT] + (row.at[CLG_OUT] + position * (offset_t)args.out_stride);
        global const OUT_T *old = base + grid.offset[CLG_BASE] +
                                  (row.at[CLG_BASE] + position * (offset_t)args.base_stride);

        FOR_EACH_PACK (column, run, grid, to) {
            out_pack pack;
            pack.vector = 0;
            if (args.has_base)
                pack = load_out(old, COLUMN_STRIDE(grid, CLG_BASE), column, COLUMNS(grid));
            if (first < end) {
                sum_t sums[PACK];
                FOR_EACH_LANE (lane)
                    sums[lane] = widen(pack.lane[lane]);
                combine_sources(sums, from, own, first, split ? first_chunk * chunk_size : end,
                                &grid, &args, column);
                if (split) {
                    for (long chunk = first_chunk; chunk < end_chunk; chunk++)
                        FOR_EACH_LANE (lane) {
                            long at = chunk * COLUMNS(grid) + lane_column(column, lane, COLUMNS(grid));
                            sums[lane] = combine(sums[lane], chunks[at]);
                        }
                    combine_sources(sums, from, own, end_chunk * chunk_size, end, &grid, &args,
                                    column);
                }
                FOR_EACH_LANE (lane)
                    pack.lane[lane] = narrow(sums[lane]);
            }
            store_out(to, COLUMN_STRIDE(grid, CLG_OUT), column, COLUMNS(grid), pack);
        }
#endif
    }
}
