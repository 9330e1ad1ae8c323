/* The map for a dense output whose rows are too short for packs. The output is walked as one long
 * row (axis 0), and each lane finds its own input from the real axes, which follow. */
#include "lib/number.cl"
#include "lib/packs.cl"

KERNEL void map_flat(global OUT_T *out, global const IN_T *in, clg_grid grid, clg_map_args args) {
    OUT_T fill = element_from_bits(args.fill);
    out += grid.offset[CLG_OUT];
    in += grid.offset[CLG_IN];
    FOR_EACH_RUN (run, grid) {
        FOR_EACH_PACK (column, run, grid, out) {
            out_lanes lanes;
            FOR_EACH_LANE (lane) {
                place_t place = locate(&grid, lane_column(column, lane, COLUMNS(grid)));
                OUT_T element = cast(in[place.at[CLG_IN]]);
                lanes.lane[lane] = place.inside ? element : fill;
            }
            store_out(out, 1, column, COLUMNS(grid), lanes.pack);
        }
    }
}
