/* Turns positions in row-major order into coordinates. Axis 0 counts the positions, and the other
 * axes are the shape, with the step to each one's coordinate as their output stride. */
#include "lib/walk.cl"
#include "take/args.h"

KERNEL void take_unravel(global long *out, global const IN_T *positions, grid_t grid,
                         clgi_unravel_args args) {
    out += grid.offset[OUT];
    positions += grid.offset[IN];
    FOR_EACH_STRETCH (stretch, &grid) {
        FOR_EACH_PACK (column, stretch, &grid, out) {
            offset_t position = positions[column], rest = max(position, (offset_t)0);
            global long *to = out + column * grid.axis[0].stride[OUT];
            UNROLL
            for (int d = 1; d < RANK; d++) {
                if (d >= grid.rank)
                    continue;
                offset_t coordinate = peel_axis(&rest, grid.axis[d]);
                to[grid.axis[d].stride[OUT]] = position < 0 ? args.fill : coordinate;
            }
        }
    }
}
