/* Writes through an index that is the same for a whole row: one look-up, then a copy in packs.
 * Of several sources for one destination, any may win. */
#include "lib/fault.cl"
#include "lib/spans.cl"

KERNEL void put_rows(global OUT_T *out, global const IN_T *source, global const INDEX_T *index,
                     global clg_fault *fault, clg_grid grid, clg_accumulate_args args) {
    long bad = 0;
    FOR_EACH_RUN (run, grid) {
        place_t row = locate(&grid, run.row);
        offset_t position;
        if (!resolve(args.target, index[grid.offset[CLG_INDEX] + row.at[CLG_INDEX]], &position,
                     &bad))
            continue;
        global OUT_T *to =
            out + grid.offset[CLG_OUT] + (row.at[CLG_OUT] + position * (offset_t)args.out_stride);
        copy_run(to, source + grid.offset[CLG_IN] + row.at[CLG_IN], &grid, run);
    }
    report_bad_index(fault, args.target, bad);
}
