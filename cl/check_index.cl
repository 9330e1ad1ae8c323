/* Reports an index that is out of range, and does nothing else. */
#include "lib/fault.cl"
#include "lib/walk.cl"

KERNEL void check_index(global const INDEX_T *index, global clg_fault *fault, clg_grid grid,
                        clg_target target) {
    bool found = false;
    long bad = 0;
    FOR_EACH_RUN (run, grid) {
        global const INDEX_T *row = index + grid.offset[CLG_INDEX];
        row += locate(&grid, run.row).at[CLG_INDEX];
        FOR_EACH_PACK (column, run, grid, row) {
            offset_t position;
            found |=
                !resolve(target, row[column * COLUMN_STRIDE(grid, CLG_INDEX)], &position, &bad);
        }
    }
    if (found)
        report(fault, target.name, CLG_FAULT_INDEX, bad, target.bound);
}
