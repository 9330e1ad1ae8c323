/* Reports an index that is out of range, and does nothing else. The target may be empty, so here
 * even 0 can be a bad index. */
#include "lib/index.cl"
#include "lib/walk.cl"

KERNEL void take_check_index(global const INDEX_T *index, global clgi_fault *fault, grid_t grid,
                             clgi_target target) {
    bool found = false;
    long bad = 0;
    index += grid.offset[INDEX];
    FOR_EACH_STRETCH (stretch, &grid) {
        global const INDEX_T *row = index + locate(&grid, stretch.row).at[INDEX];
        FOR_EACH_PACK (column, stretch, &grid, row) {
            offset_t position;
            found |= !resolve(target, row[column * grid.axis[0].stride[INDEX]], &position, &bad);
        }
    }
    if (found)
        report(fault, target.name, CLGI_FAULT_INDEX, bad, target.bound);
}
