/* Adds one index, times its dimension's stride, to a tensor of offsets; the first one starts them.
 * An offset is -1 from its first bad index on. */
#include "lib/index.cl"
#include "lib/walk.cl"
#include "take/args.h"

KERNEL void take_combine_index(global OUT_T *offsets, global const INDEX_T *index,
                               global clgi_fault *fault, grid_t grid, clgi_combine_args args) {
    long bad = 0;
    offsets += grid.offset[OUT];
    index += grid.offset[INDEX];
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate(&grid, stretch.row);
        FOR_EACH_PACK (column, stretch, &grid, offsets) {
            place_t place = row;
            advance(&place, grid.axis[0], column);
            offset_t position;
            bool good = resolve(args.take.target, index[place.at[INDEX]], &position, &bad);
            global OUT_T *offset = offsets + place.at[OUT];
            OUT_T before = args.first ? 0 : *offset;
            *offset = good && before >= 0 ? before + position * (OUT_T)args.take.stride : -1;
        }
    }
    report_bad_index(fault, args.take.target, bad);
}
