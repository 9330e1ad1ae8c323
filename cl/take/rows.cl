/* Reads through an index that is the same for a whole row: one look-up, then a copy in packs. A bad
 * index gives a row of zeros. */
#include "lib/index.cl"
#include "lib/spans.cl"
#include "take/args.h"

KERNEL void take_rows(global OUT_T *out, global const IN_T *in, global const INDEX_T *index,
                      global clgi_fault *fault, grid_t grid, clgi_take_args args) {
    const axis_t columns = grid.axis[0];
    long bad = 0;
    out += grid.offset[OUT];
    in += grid.offset[IN];
    index += grid.offset[INDEX];
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate(&grid, stretch.row);
        offset_t position;
        bool good = resolve(args.target, index[row.at[INDEX]], &position, &bad);
        global OUT_T *to = out + row.at[OUT];
        if (good)
            copy_stretch(to, in + (row.at[IN] + position * (offset_t)args.stride), &grid, stretch);
        else
            FOR_EACH_PACK (column, stretch, &grid, to)
                store_out(to, columns.stride[OUT], column, columns.size, 0);
    }
    report_bad_index(fault, args.target, bad);
}
