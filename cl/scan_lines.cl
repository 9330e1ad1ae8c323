/* Running sums along axis 1, where neighbouring lines lie side by side in memory. A work-item
 * walks down one pack of lines. The grid's rows leave that axis out. */
#include "lib/packs.cl"
#include "lib/running.cl"

KERNEL void scan_lines(global OUT_T *out, global const IN_T *in, clg_grid grid) {
    const clg_axis along = grid.axis[1];
    FOR_EACH_RUN (run, grid) {
        place_t row = locate_from(&grid, 2, run.row);
        global OUT_T *to = out + grid.offset[CLG_OUT] + row.at[CLG_OUT];
        global const IN_T *from = in + grid.offset[CLG_IN] + row.at[CLG_IN];
        FOR_EACH_PACK (column, run, grid, to) {
            running_t running[PACK] = {{0, 0}};
            for (offset_t i = 0; i < (offset_t)along.size.value; i++) {
                in_lanes next = {load_in(from + i * (offset_t)along.stride[CLG_IN],
                                         COLUMN_STRIDE(grid, CLG_IN), column, COLUMNS(grid))};
                out_lanes lanes;
                FOR_EACH_LANE (lane) {
                    run_on(&running[lane], widen(cast(next.lane[lane])));
                    lanes.lane[lane] = narrow(running[lane].sum);
                }
                store_out(to + i * (offset_t)along.stride[CLG_OUT], COLUMN_STRIDE(grid, CLG_OUT),
                          column, COLUMNS(grid), lanes.pack);
            }
        }
    }
}
