/* A work-item's task on a CPU: a span of the positions, numbered in the first output's order. Each
 * row's part of it is one plain loop, which the compiler turns into vectors. */
#pragma once

#include "lib/vectorize.cl"
#include "pointwise/formula.cl"

INLINE void evaluate_columns(const operands_t *o, const grid_t *grid, place_t row, span_t columns) {
    /* An input overlaps an output only if it is the very same view, so the turns are independent.
     * But they would share a body's arrays. Intel's compiler for CPUs crashes on this hint, and
     * Oclgrind's prints warnings. */
#if defined(POCL_DEVICE_ADDRESS_BITS) && !GENERAL && !HAS_ARRAYS
#pragma clang loop vectorize(assume_safety)
#endif
    for (offset_t column = columns.first; column < columns.end; column++) {
        place_t place = row;
        FOR_EACH_OF (k, 0, OPERANDS)
            place.at[k] += column * column_stride(grid, k);
        evaluate_at(o, place);
    }
}

INLINE void run_task(operands_t o, const grid_t *grid, const clgi_formula_args *args,
                     offset_t count, offset_t task) {
    MAP_CONSTANTS();
    offset_t row = task * (offset_t)args->share, left = min(count - row, (offset_t)args->share);
    offset_t first = peel_axis(&row, grid->axis[0]);
    while (left > 0) {
        /* The rows that differ along axis 1 alone are found by additions. */
        offset_t sheet = row, rows = grid->axis[1].size - peel_axis(&sheet, grid->axis[1]);
        place_t start = locate(grid, row);
        for (row += rows; rows > 0 && left > 0; rows--) {
            span_t columns = {.first = first, .end = min(first + left, grid->axis[0].size)};
            evaluate_columns(&o, grid, start, columns);
            left -= columns.end - first;
            first = 0;
            advance(&start, grid->axis[1], 1);
        }
    }
}
