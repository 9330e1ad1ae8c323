/* Writes through an index that is the same for a whole row: one look-up, then a copy in packs.
 * Of several sources for one destination, any may win. */
#include "accumulate/args.h"
#include "lib/index.cl"
#include "lib/spans.cl"

KERNEL void accumulate_put_rows(global OUT_T *out, global const IN_T *source,
                                global const INDEX_T *index, global clgi_fault *fault, grid_t grid,
                                clgi_accumulate_args args) {
    long bad = 0;
    out += grid.offset[OUT];
    source += grid.offset[IN];
    index += grid.offset[INDEX];
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate_row(&grid, &stretch);
        offset_t position;
        if (resolve(args.target, index[row.at[INDEX]], &position, &bad))
            copy_stretch(out + (row.at[OUT] + position * (offset_t)args.out_stride),
                         source + row.at[IN], &grid, stretch);
    }
    report_bad_index(fault, args.target, bad);
}
