/* The gradient of unfold. A work-item sums, for one output, its term in each window that holds it,
 * so no atomics are needed. The operand POSITION counts along the unfolded dimension. */
#include "fold/args.h"
#include "lib/number.cl"
#include "lib/walk.cl"

INLINE OUT_T sum_windows(global const IN_T *line, offset_t position,
                         const clgi_windows_args *args) {
    offset_t step = args->step.value;
    offset_t window =
        min(divide(position, step, args->step.reciprocal), (offset_t)args->windows - 1);
    offset_t end = min((offset_t)args->size, position + 1);
    sum_t sum = 0;
#pragma unroll 1
    for (offset_t within = position - window * step; within < end; within += step, window--)
        sum += widen(
            line[window * (offset_t)args->window_stride + within * (offset_t)args->term_stride]);
    return OUT_DTYPE == BOOL ? sum != 0 : narrow(sum);
}

KERNEL void fold_windows(global OUT_T *out, global const IN_T *grad, grid_t grid,
                         clgi_windows_args args) {
    out += grid.offset[OUT];
    grad += grid.offset[IN];
    FOR_EACH_STRETCH (stretch, &grid) {
        const place_t row = locate_row(&grid, &stretch);
        FOR_EACH_PACK (column, stretch, &grid, out) {
            place_t place = row;
            advance(&place, grid.axis[0], column);
            out[place.at[OUT]] = sum_windows(grad + place.at[IN], place.at[POSITION], &args);
        }
    }
}
