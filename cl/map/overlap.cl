/* The map for a dense output whose short rows each spread one input: a repeat or a select along
 * the last dimension. A work-item stores a whole pack per short row, in order, and the next one
 * overwrites the excess. Here axis 0 counts the short rows, and axis 1 lies within one. */
#include "lib/packs.cl"
#include "lib/walk.cl"
#include "map/args.h"

KERNEL void map_overlap(global OUT_T *out, global const IN_T *in, grid_t grid, clgi_map_args args) {
    const axis_t within = grid.axis[1];
    offset_t width = within.size, stride = grid.axis[0].stride[IN];
    out += grid.offset[OUT];
    in += grid.offset[IN];

    /* A short row is (input & kept) | fill. */
    out_lanes kept, fill;
    FOR_EACH_LANE (lane) {
        int inside = true;
        across_edge(within, lane, &inside);
        kept.lane[lane] = inside ? ~0 : 0;
        fill.lane[lane] = inside ? 0 : (OUT_T)args.fill;
    }
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate_from(&grid, 2, stretch.row);
        span_t span = columns_of(&grid, stretch, 0);
        global OUT_T *to = out + (row.at[OUT] + span.first * width);
        global const IN_T *from = in + (row.at[IN] + span.first * stride);
        offset_t at = 0, count = (span.end - span.first) * width;
        for (; at + PACK <= count; at += width, from += stride)
            STORE_UNALIGNED(OUT_T, (*from & kept.vector) | fill.vector, to + at);
        for (; at < count; at += width, from += stride) {
            out_lanes last = {.vector = (*from & kept.vector) | fill.vector};
            store_out(to, 1, at, count, last.pack);
        }
    }
}
