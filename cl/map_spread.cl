/* map_flat for the common case that each short row spreads one input: a repeat or a select along
 * the last dimension. Only a pack's first lane needs a division; the others count on from it. */
#include "lib/packs.cl"

KERNEL void map_spread(global OUT_T *out, global const IN_T *in, clg_grid grid, clg_map_args args) {
    const clg_axis within = grid.axis[1];
    offset_t width = within.size.value, stride = grid.axis[2].stride[CLG_IN];
    out += grid.offset[CLG_OUT];
    in += grid.offset[CLG_IN];
    FOR_EACH_RUN (run, grid) {
        FOR_EACH_PACK (column, run, grid, out) {
            offset_t row = max(column, (offset_t)0), position = peel(&row, within.size);
            offset_t at = row * stride;
            OUT_T elements[PACK]; /* apart from the union, whose lanes stay in registers only
                                     unbranched */
            FOR_EACH_LANE (lane) {
                int exists = lane_exists(column, lane, COLUMNS(grid)), inside = exists;
                across_edge(within, position, &inside);
                elements[lane] = inside ? in[at] : (OUT_T)args.fill;
                position += exists;
                at += position == width ? stride : 0;
                position = position == width ? 0 : position;
            }
            out_lanes result;
            FOR_EACH_LANE (lane)
                result.lane[lane] = elements[lane];
            store_out(out, 1, column, COLUMNS(grid), result.pack);
        }
    }
}
