/* Repeats slices by counts without an index between: a work-item finds the run of its output by
 * searching the runs' ends, and copies. The operand POSITION counts along the repeated dimension.
 */
#include "expand/args.h"
#include "lib/packs.cl"
#include "lib/walk.cl"

INLINE offset_t run_of(global const long *ends, offset_t runs, offset_t position) {
    offset_t low = 0;
    for (offset_t high = runs; low < high;) {
        offset_t middle = low + (high - low) / 2;
        bool before = ends[middle] <= position;
        low = before ? middle + 1 : low;
        high = before ? high : middle;
    }
    return low;
}

KERNEL void expand_fused(global OUT_T *out, global const IN_T *in, global const long *ends,
                         grid_t grid, clgi_fused_args args) {
    const axis_t columns = grid.axis[0];
    offset_t runs = args.runs, step = columns.stride[POSITION];
    out += grid.offset[OUT];
    in += grid.offset[IN];
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate(&grid, stretch.row);
        global OUT_T *to = out + row.at[OUT];
        offset_t slice = step ? 0 : run_of(ends, runs, row.at[POSITION]);
        FOR_EACH_PACK (column, stretch, &grid, to) {
            if (step) /* then PACK is 1 */
                slice = run_of(ends, runs, row.at[POSITION] + column * step);
            out_pack pack = 0;
            if (slice < runs)
                pack = load_in(in + (row.at[IN] + slice * (offset_t)args.stride),
                               columns.stride[IN], column, columns.size);
            store_out(to, columns.stride[OUT], column, columns.size, pack);
        }
    }
}
