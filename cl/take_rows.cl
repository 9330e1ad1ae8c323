/* Reads through an index that is the same for a whole row: one look-up, then a copy in packs. */
#include "lib/fault.cl"
#include "lib/spans.cl"

KERNEL void take_rows(global OUT_T *out, global const IN_T *in, global const INDEX_T *index,
                      global clg_fault *fault, clg_grid grid, clg_take_args args) {
    long bad = 0;
    FOR_EACH_RUN (run, grid) {
        place_t row = locate(&grid, run.row);
        offset_t position;
        bool good = resolve(args.target, index[grid.offset[CLG_INDEX] + row.at[CLG_INDEX]],
                            &position, &bad);
        global OUT_T *to = out + grid.offset[CLG_OUT] + row.at[CLG_OUT];
        global const IN_T *from =
            in + grid.offset[CLG_IN] + (row.at[CLG_IN] + position * (offset_t)args.stride);
        if (good)
            copy_run(to, from, &grid, run);
        else
            FOR_EACH_PACK (column, run, grid, to)
                store_out(to, COLUMN_STRIDE(grid, CLG_OUT), column, COLUMNS(grid), 0);
    }
    report_bad_index(fault, args.target, bad);
}
