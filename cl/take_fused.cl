/* Repeats slices by counts without an index between: a work-item finds the run of its output by
 * searching the runs' ends, and copies. The index's strides count outputs along the dimension. */
#include "lib/packs.cl"

INLINE offset_t run_of(global const long *ends, offset_t runs, offset_t output) {
    offset_t low = 0;
    for (offset_t high = runs; low < high;) {
        offset_t middle = low + (high - low) / 2;
        bool before = ends[middle] <= output;
        low = before ? middle + 1 : low;
        high = before ? high : middle;
    }
    return low;
}

KERNEL void take_fused(global OUT_T *out, global const IN_T *in, global const long *ends,
                       clg_grid grid, clg_take_args args) {
    offset_t runs = args.target.bound, step = COLUMN_STRIDE(grid, CLG_INDEX);
    FOR_EACH_RUN (run, grid) {
        place_t row = locate(&grid, run.row);
        global OUT_T *to = out + grid.offset[CLG_OUT] + row.at[CLG_OUT];
        offset_t slice = step ? 0 : run_of(ends, runs, row.at[CLG_INDEX]);
        FOR_EACH_PACK (column, run, grid, to) {
            if (step) /* then PACK is 1 */
                slice = run_of(ends, runs, row.at[CLG_INDEX] + column * step);
            out_pack pack = 0;
            if (slice < runs)
                pack = load_in(in + grid.offset[CLG_IN] +
                                   (row.at[CLG_IN] + slice * (offset_t)args.stride),
                               COLUMN_STRIDE(grid, CLG_IN), column, COLUMNS(grid));
            store_out(to, COLUMN_STRIDE(grid, CLG_OUT), column, COLUMNS(grid), pack);
        }
    }
}
