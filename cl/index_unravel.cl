/* Turns positions in row-major order into coordinates. Axis 0 runs over the positions, and the
 * other axes are the shape, with the step to each one's coordinate as their output stride.
 * A negative position gets `fill` for all. */
#include "lib/walk.cl"

KERNEL void index_unravel(global long *out, global const IN_T *positions, clg_grid grid,
                          clg_map_args args) {
    FOR_EACH_RUN (run, grid) {
        FOR_EACH_PACK (column, run, grid, out) {
            offset_t position = positions[grid.offset[CLG_IN] + column];
            offset_t rest = max(position, (offset_t)0);
            global long *to = out + grid.offset[CLG_OUT] + column * COLUMN_STRIDE(grid, CLG_OUT);
            UNROLL
            for (int d = 1; d < RANK && d < (int)grid.rank; d++) {
                offset_t coordinate = peel(&rest, grid.axis[d].size);
                to[(offset_t)grid.axis[d].stride[CLG_OUT]] =
                    position < 0 ? (long)args.fill : coordinate;
            }
        }
    }
}
