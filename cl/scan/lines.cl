/* Running sums along axis 1, where neighbouring lines lie side by side in memory. A work-item
 * walks down one pack of lines. The grid's rows leave that axis out. */
#include "lib/cast.cl"
#include "lib/packs.cl"
#include "lib/walk.cl"
#include "scan/running.cl"

KERNEL void scan_lines(global OUT_T *out, global const IN_T *in, grid_t grid) {
    const axis_t columns = grid.axis[0], along = grid.axis[1];
    out += grid.offset[OUT];
    in += grid.offset[IN];
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate_from(&grid, 2, stretch.row);
        global OUT_T *to = out + row.at[OUT];
        global const IN_T *from = in + row.at[IN];
        FOR_EACH_PACK (column, stretch, &grid, to) {
            running_t running[PACK] = {{.sum = 0}};
            for (offset_t i = 0; i < along.size; i++) {
                in_lanes next = {.pack = load_in(from + i * along.stride[IN], columns.stride[IN],
                                                 column, columns.size)};
                OUT_T results[PACK];
                FOR_EACH_LANE (lane) {
                    add_to(&running[lane], widen(cast(next.lane[lane])));
                    results[lane] = narrow(running[lane].sum);
                }
                store_out(to + i * along.stride[OUT], columns.stride[OUT], column, columns.size,
                          pack_lanes(results));
            }
        }
    }
}
