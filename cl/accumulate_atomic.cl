/* Each work-item takes sources and combines each into its destination atomically. An assignment
 * needs no atomic: of several sources for one destination, any may win. */
#include "lib/fault.cl"
#include "lib/reduce.cl"
#include "lib/walk.cl"

KERNEL void accumulate_atomic(global OUT_T *out, global const IN_T *source,
                              global const INDEX_T *index, global clg_fault *fault, clg_grid grid,
                              clg_accumulate_args args) {
    out += grid.offset[CLG_OUT];
    source += grid.offset[CLG_IN];
    index += grid.offset[CLG_INDEX];
    long bad = 0;
    FOR_EACH_RUN (run, grid) {
        place_t row = locate(&grid, run.row);
        FOR_EACH_PACK (column, run, grid, out) {
            place_t place = row;
            advance(&place, grid.axis[0], column);
            IN_T element = source[place.at[CLG_IN]];
            offset_t position;
            if (!resolve(args.target, index[place.at[CLG_INDEX]], &position, &bad))
                continue;
            global OUT_T *slot = out + (place.at[CLG_OUT] + position * (offset_t)args.out_stride);
#if ATOMIC
            combine_global(slot, contribution(element, args.alpha));
#else
            *slot = element;
#endif
        }
    }
    report_bad_index(fault, args.target, bad);
}
