/* The map for a dense output whose rows are too short for packs. The output is walked as one long
 * row (axis 0), and each lane finds its own input from the real axes, which follow. */
#include "lib/cast.cl"
#include "lib/packs.cl"
#include "lib/walk.cl"
#include "map/args.h"

KERNEL void map_flat(global OUT_T *out, global const IN_T *in, grid_t grid, clgi_map_args args) {
    OUT_T fill = element_from_bits(args.fill);
    offset_t count = grid.axis[0].size;
    out += grid.offset[OUT];
    in += grid.offset[IN];
    FOR_EACH_STRETCH (stretch, &grid) {
        FOR_EACH_PACK (column, stretch, &grid, out) {
            OUT_T results[PACK];
            FOR_EACH_LANE (lane) {
                place_t place = locate(&grid, lane_column(column, lane, count));
                OUT_T element = cast(in[place.at[IN]]);
                results[lane] = place.inside ? element : fill;
            }
            store_out(out, 1, column, count, pack_lanes(results));
        }
    }
}
