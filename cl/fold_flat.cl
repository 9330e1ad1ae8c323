/* The fold of one dimension, for a dense output whose rows are too short for packs. The output is
 * walked as one long row (axis 0), and each lane sums its own terms. Axis 1 is the padded one. */
#include "lib/packs.cl"
#include "lib/terms.cl"

KERNEL void fold_flat(global OUT_T *out, global const IN_T *grad, clg_grid grid) {
    clg_axis padded = grid.axis[1];
    padded.stride[CLG_IN] = 1; /* as the host has made sure; now the compiler knows too */
    offset_t width = padded.size.value, stride = RANK > 2 ? grid.axis[RANK - 1].stride[CLG_IN] : 0;
    out += grid.offset[CLG_OUT];
    FOR_EACH_RUN (run, grid) {
        FOR_EACH_PACK (column, run, grid, out) {
            offset_t row = max(column, (offset_t)0), position = peel(&row, padded.size);
            global const IN_T *from = grad + grid.offset[CLG_IN] + row * stride;
            out_lanes lanes;
            FOR_EACH_LANE (lane) {
                lanes.lane[lane] = narrow(add_row(0, from, padded, position));
                position += ALIGNED || (column + lane >= 0 && column + lane + 1 < COLUMNS(grid));
                from += position == width ? stride : 0;
                position = position == width ? 0 : position;
            }
            store_out(out, 1, column, COLUMNS(grid), lanes.pack);
        }
    }
}
