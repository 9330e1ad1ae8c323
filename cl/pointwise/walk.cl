/* Evaluates a formula at every position of the grid, in any layout. */
#include "pointwise/tasks.cl"

KERNEL void pointwise_walk(BUFFER_PARAMETERS, grid_t grid, clgi_formula_args args) {
    global uchar *const buffers[] = {BUFFER_NAMES};
    const operands_t o = find_operands(buffers, &grid, &args);
    _Pragma("unroll 1") for (offset_t task = group_number(&grid) * GROUP + MEMBER;
                             task < grid.tasks; task += get_global_size(0))
        run_task(o, &grid, &args, grid.rows * grid.axis[0].size, task);
}
