/* Each output is the input where the condition is not zero, else the base. With STEP 1, a constant
 * stands in for the input. The condition takes the index's place in the grid. */
#include "lib/packs.cl"

KERNEL void map_where(global OUT_T *out, global const IN_T *in, global const INDEX_T *condition,
                      global const IN_T *base, clg_grid grid, clg_map_args args) {
    FOR_EACH_RUN (run, grid) {
        place_t row = locate(&grid, run.row);
        global OUT_T *to = out + grid.offset[CLG_OUT] + row.at[CLG_OUT];
        FOR_EACH_PACK (column, run, grid, to) {
            index_lanes holds = {load_index(condition + grid.offset[CLG_INDEX] + row.at[CLG_INDEX],
                                            COLUMN_STRIDE(grid, CLG_INDEX), column, COLUMNS(grid))};
            in_lanes yes = {STEP ? pack_of(args.fill)
                                 : load_in(in + grid.offset[CLG_IN] + row.at[CLG_IN],
                                           COLUMN_STRIDE(grid, CLG_IN), column, COLUMNS(grid))};
            in_lanes no = {load_in(base + grid.offset[CLG_BASE] + row.at[CLG_BASE],
                                   COLUMN_STRIDE(grid, CLG_BASE), column, COLUMNS(grid))};
#if PACK == 1
            out_lanes lanes = {holds.pack ? yes.pack : no.pack};
#else
            out_lanes lanes = {
                .vector = select(no.vector, yes.vector,
                                 JOIN(convert_, VECTOR(OUT_T))(holds.vector != (INDEX_T)0))};
#endif
            store_out(to, COLUMN_STRIDE(grid, CLG_OUT), column, COLUMNS(grid), lanes.pack);
        }
    }
}
