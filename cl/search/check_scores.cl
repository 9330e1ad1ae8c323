/* Reports a row whose best score (see random/scores.cl) is not finite, and does nothing else. */
#include "lib/fault.cl"
#include "lib/walk.cl"

KERNEL void search_check_scores(global const float *best, global clgi_fault *fault, grid_t grid,
                                clgi_name name) {
    bool bad = false;
    FOR_EACH_STRETCH (stretch, &grid) {
        global const float *row = best + grid.offset[BEST] + locate(&grid, stretch.row).at[BEST];
        FOR_EACH_PACK (column, stretch, &grid, row)
            bad |= !isfinite(row[column * grid.axis[0].stride[BEST]]);
    }
    if (bad)
        report(fault, name, CLGI_FAULT_WEIGHTS, 0, 0);
}
