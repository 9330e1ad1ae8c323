/* Which columns of a row make its pack `number`, in accumulate_edges.
 *
 * Rows that are gathered each start at an alignment of their own. Unless all are ALIGNED, a GPU's
 * pack therefore has its lanes far apart, so that neighbouring work-items read neighbouring
 * elements. On a CPU the last pack moves back within the row, and some columns are summed twice. */
#pragma once

#include "lib/convert_packs.cl"
#include "lib/grid.cl"

#define SPREAD (PACK > 1 && !ALIGNED && !CONTIGUOUS)

/* If SPREAD, it may lie past the row's end. */
INLINE offset_t column_of(const grid_t *grid, offset_t number, int lane) {
    return SPREAD ? number + lane * (offset_t)grid->packs
                  : moved_inside(number * PACK, grid->axis[0].size) + lane;
}

INLINE in_pack load_row(global const IN_T *row, const grid_t *grid, offset_t number) {
#if SPREAD
    IN_T elements[PACK];
    ANCHOR(row);
    FOR_EACH_LANE (lane)
        elements[lane] = row[min(column_of(grid, number, lane), grid->axis[0].size - 1)];
    return pack_lanes(elements);
#else
    offset_t stride = PACK == 1 ? grid->axis[0].stride[IN] : 1;
    return load_in(row + column_of(grid, number, 0) * stride, 1, 0, PACK);
#endif
}

INLINE void store_row(global OUT_T *row, const grid_t *grid, offset_t number, out_pack pack) {
#if SPREAD
    out_lanes lanes = {.pack = pack};
    FOR_EACH_LANE (lane)
        if (column_of(grid, number, lane) < grid->axis[0].size)
            row[column_of(grid, number, lane)] = lanes.lane[lane];
#else
    store_whole(row, grid->axis[0].stride[OUT], column_of(grid, number, 0), pack);
#endif
}
