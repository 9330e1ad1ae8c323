/* A work-item owns whole lines, that is, all destinations along `dim` at one position of the other
 * dimensions, and takes their sources in order. Nothing is atomic. The grid holds the lines. */
#include "lib/fault.cl"
#include "lib/reduce.cl"
#include "lib/walk.cl"

KERNEL void accumulate_owner(global OUT_T *out, global const IN_T *source,
                             global const INDEX_T *index, global clg_fault *fault, clg_grid grid,
                             clg_accumulate_args args) {
    long bad = 0;
    FOR_EACH_RUN (run, grid) {
        place_t row = locate(&grid, run.row);
        global OUT_T *to = out + grid.offset[CLG_OUT] + row.at[CLG_OUT];
        for (offset_t i = 0; i < (offset_t)args.count; i++) {
            global const IN_T *from =
                source + grid.offset[CLG_IN] + (row.at[CLG_IN] + i * (offset_t)args.source_stride);
            global const INDEX_T *indices = index + grid.offset[CLG_INDEX] +
                                            (row.at[CLG_INDEX] + i * (offset_t)args.index_stride);
            FOR_EACH_PACK (column, run, grid, to) {
                offset_t position;
                if (!resolve(args.target, indices[column * COLUMN_STRIDE(grid, CLG_INDEX)],
                             &position, &bad))
                    continue;
                global OUT_T *slot = to + (column * COLUMN_STRIDE(grid, CLG_OUT) +
                                           position * (offset_t)args.out_stride);
                sum_t value = contribution(from[column * COLUMN_STRIDE(grid, CLG_IN)], args.alpha);
                *slot = narrow(combine(widen(*slot), value));
            }
        }
    }
    report_bad_index(fault, args.target, bad);
}
