/* Each work-item takes sources and combines each into its destination atomically. An assignment
 * needs no atomic: of several sources for one destination, any may win. */
#include "accumulate/combine.cl"
#include "lib/index.cl"
#include "lib/walk.cl"
#if REDUCE != CLGI_ASSIGN
#include "accumulate/combine_atomically.cl"
#endif

KERNEL void accumulate_atomic(global OUT_T *out, global const IN_T *source,
                              global const INDEX_T *index, global clgi_fault *fault, grid_t grid,
                              clgi_accumulate_args args) {
    long bad = 0;
    out += grid.offset[OUT];
    source += grid.offset[IN];
    index += grid.offset[INDEX];
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate(&grid, stretch.row);
        FOR_EACH_PACK (column, stretch, &grid, out) {
            place_t place = row;
            advance(&place, grid.axis[0], column);
            IN_T element = source[place.at[IN]];
            offset_t position;
            if (!resolve(args.target, index[place.at[INDEX]], &position, &bad))
                continue;
            global OUT_T *slot = out + (place.at[OUT] + position * (offset_t)args.out_stride);
#if REDUCE == CLGI_ASSIGN
            *slot = element;
#else
            combine_global((global sum_t *)slot, contribution(element, args.alpha));
#endif
        }
    }
    report_bad_index(fault, args.target, bad);
}
