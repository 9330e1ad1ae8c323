/* Reads through an index that differs from element to element. Indices come and results go in
 * packs; only the reads in between are scattered. */
#include "lib/fault.cl"
#include "lib/packs.cl"

KERNEL void take_elements(global OUT_T *out, global const IN_T *in, global const INDEX_T *index,
                          global clg_fault *fault, clg_grid grid, clg_take_args args) {
    long bad = 0;
    FOR_EACH_RUN (run, grid) {
        place_t row = locate(&grid, run.row);
        global OUT_T *to = out + grid.offset[CLG_OUT] + row.at[CLG_OUT];
        global const IN_T *from = in + grid.offset[CLG_IN] + row.at[CLG_IN];
        global const INDEX_T *indices = index + grid.offset[CLG_INDEX] + row.at[CLG_INDEX];
        FOR_EACH_PACK (column, run, grid, to) {
            index_lanes picks = {
                load_index(indices, COLUMN_STRIDE(grid, CLG_INDEX), column, COLUMNS(grid))};
            out_lanes lanes;
            FOR_EACH_LANE (lane) {
                offset_t position, own = lane_column(column, lane, COLUMNS(grid));
                bool good = resolve(args.target, picks.lane[lane], &position, &bad);
                IN_T element =
                    from[own * COLUMN_STRIDE(grid, CLG_IN) + position * (offset_t)args.stride];
                lanes.lane[lane] = good ? element : 0;
            }
            store_out(to, COLUMN_STRIDE(grid, CLG_OUT), column, COLUMNS(grid), lanes.pack);
        }
    }
    report_bad_index(fault, args.target, bad);
}
