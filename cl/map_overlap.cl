/* The map for a dense output whose short rows each spread one input: a repeat or a select along
 * the last dimension. A work-item stores a whole pack per row, in order, and the next row
 * overwrites the excess. The grid's columns are the rows here, and axis 1 runs within one. */
#include "lib/packs.cl"

KERNEL void map_overlap(global OUT_T *out, global const IN_T *in, clg_grid grid,
                        clg_map_args args) {
    const clg_axis within = grid.axis[1];
    offset_t width = within.size.value, stride = COLUMN_STRIDE(grid, CLG_IN);
    out_lanes kept, fill;
    FOR_EACH_LANE (lane) {
        int inside = true;
        across_edge(within, lane, &inside);
        kept.lane[lane] = inside ? ~0 : 0;
        fill.lane[lane] = inside ? 0 : (OUT_T)args.fill;
    }
    FOR_EACH_RUN (run, grid) {
        place_t row = locate_from(&grid, 2, run.row);
        offset_t first = run.first * PACK, end = min(first + run.count * PACK, COLUMNS(grid));
        global OUT_T *to = out + grid.offset[CLG_OUT] + (row.at[CLG_OUT] + first * width);
        global const IN_T *from = in + grid.offset[CLG_IN] + (row.at[CLG_IN] + first * stride);
        offset_t at = 0, count = (end - first) * width;
        for (; at + PACK <= count; at += width, from += stride)
            STORE_UNALIGNED(OUT_T, (*from & kept.vector) | fill.vector, to + at);
        for (; at < count; at += width, from += stride) {
            out_lanes last = {.vector = (*from & kept.vector) | fill.vector};
            store_out(to, 1, at, count, last.pack);
        }
    }
}
