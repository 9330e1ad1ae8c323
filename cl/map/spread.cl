/* map_flat for the common case that each short row spreads one input: a repeat or a select along
 * the last dimension. Only a pack's first lane needs a division; the others count on from it. */
#include "lib/packs.cl"
#include "lib/walk.cl"
#include "map/args.h"

KERNEL void map_spread(global OUT_T *out, global const IN_T *in, grid_t grid, clgi_map_args args) {
    const axis_t within = grid.axis[1];
    offset_t count = grid.axis[0].size, stride = grid.axis[2].stride[IN];
    out += grid.offset[OUT];
    in += grid.offset[IN];
    ANCHOR(in);
    FOR_EACH_STRETCH (stretch, &grid) {
        FOR_EACH_PACK (column, stretch, &grid, out) {
            offset_t row = max(column, (offset_t)0), position = peel_axis(&row, within);
            offset_t at = row * stride;
            OUT_T results[PACK];
            FOR_EACH_LANE (lane) {
                int exists = lane_exists(column, lane, count), inside = exists;
                across_edge(within, position, &inside);
                results[lane] = inside ? in[at] : (OUT_T)args.fill;
                position += exists;
                at += position == within.size ? stride : 0;
                position = position == within.size ? 0 : position;
            }
            store_out(out, 1, column, count, pack_lanes(results));
        }
    }
}
