/* Adds one index, times its dimension's stride, to a tensor of offsets; STEP 0 starts them. An
 * offset is -1 from its first bad index on. */
#include "lib/fault.cl"
#include "lib/walk.cl"

KERNEL void index_combine(global OUT_T *offsets, global const INDEX_T *index,
                          global clg_fault *fault, clg_grid grid, clg_take_args args) {
    long bad = 0;
    FOR_EACH_RUN (run, grid) {
        place_t row = locate(&grid, run.row);
        FOR_EACH_PACK (column, run, grid, offsets) {
            place_t place = row;
            advance(&place, grid.axis[0], column);
            offset_t position;
            bool good = resolve(args.target, index[grid.offset[CLG_INDEX] + place.at[CLG_INDEX]],
                                &position, &bad);
            global OUT_T *offset = offsets + grid.offset[CLG_OUT] + place.at[CLG_OUT];
            OUT_T before = STEP ? *offset : 0;
            *offset = good && before >= 0 ? before + position * (OUT_T)args.stride : -1;
        }
    }
    report_bad_index(fault, args.target, bad);
}
