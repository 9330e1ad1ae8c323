/* Reads through an index that points within a row. A group first copies the input's row to local
 * memory in packs, so that the scattered reads cost no global traffic. */
#include "lib/fault.cl"
#include "lib/packs.cl"

KERNEL void take_staged(global OUT_T *out, global const IN_T *in, global const INDEX_T *index,
                        global clg_fault *fault, clg_grid grid, clg_take_args args,
                        local uint4 *memory) {
    local IN_T *stage = (local IN_T *)memory;
    offset_t bound = args.target.bound;
    long bad = 0;
    FOR_EACH_TASK (task, grid.rows) {
        place_t row = locate(&grid, task);
        global OUT_T *to = out + grid.offset[CLG_OUT] + row.at[CLG_OUT];
        global const IN_T *from = in + grid.offset[CLG_IN] + row.at[CLG_IN];
        global const INDEX_T *indices = index + grid.offset[CLG_INDEX] + row.at[CLG_INDEX];

        FOR_GROUP_PACKS (column, bound, from) {
            in_lanes lanes = {load_in(from, args.stride, column, bound)};
            FOR_EACH_LANE (lane)
                if (lane_exists(column, lane, bound))
                    stage[column + lane] = lanes.lane[lane];
        }
        SYNC_GROUP();
        FOR_GROUP_PACKS (column, COLUMNS(grid), to) {
            index_lanes picks = {
                load_index(indices, COLUMN_STRIDE(grid, CLG_INDEX), column, COLUMNS(grid))};
            out_lanes lanes;
            FOR_EACH_LANE (lane) {
                offset_t position;
                bool good = resolve(args.target, picks.lane[lane], &position, &bad);
                IN_T element = stage[position];
                lanes.lane[lane] = good ? element : 0;
            }
            store_out(to, COLUMN_STRIDE(grid, CLG_OUT), column, COLUMNS(grid), lanes.pack);
        }
        SYNC_GROUP();
    }
    report_bad_index(fault, args.target, bad);
}
