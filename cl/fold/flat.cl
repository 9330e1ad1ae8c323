/* The fold of one dimension, for a dense output whose rows are too short for packs. The output is
 * walked as one long row (axis 0), and each lane sums its own terms. Axis 1 is the padded one, and
 * axis 2 counts the short rows, if there are several. */
#include "fold/terms.cl"
#include "lib/packs.cl"
#include "lib/walk.cl"

KERNEL void fold_flat(global OUT_T *out, global const IN_T *grad, grid_t grid) {
    axis_t padded = grid.axis[1];
    padded.stride[IN] = 1; /* as the host has made sure; now the compiler knows too */
#if RANK > 2
    offset_t stride = grid.axis[2].stride[IN];
#else
    offset_t stride = 0;
#endif
    offset_t count = grid.axis[0].size;
    out += grid.offset[OUT];
    grad += grid.offset[IN];
    FOR_EACH_STRETCH (stretch, &grid) {
        FOR_EACH_PACK (column, stretch, &grid, out) {
            offset_t row = max(column, (offset_t)0), position = peel_axis(&row, padded);
            global const IN_T *from = grad + row * stride;
            OUT_T results[PACK];
            FOR_EACH_LANE (lane) {
                results[lane] = narrow(add_row(0, from, padded, position));
                position += ALIGNED || (column + lane >= 0 && column + lane + 1 < count);
                from += position == padded.size ? stride : 0;
                position = position == padded.size ? 0 : position;
            }
            store_out(out, 1, column, count, pack_lanes(results));
        }
    }
}
