/* The map for a transpose: the output is dense along axis 0 and the input along axis 1. A group
 * reads a square tile along the one and writes it along the other, through local memory. */
#include "lib/number.cl"
#include "lib/walk.cl"

/* One word more than a row, so that a column of the tile touches every bank. */
#define PITCH (TILE + (OUT_BYTES < 4 ? 4 / OUT_BYTES : 1))

KERNEL void map_tiles(global OUT_T *out, global const IN_T *in, clg_grid grid) {
    local OUT_T tile[TILE * PITCH];
    const clg_axis x = grid.axis[0], y = grid.axis[1];
    offset_t across = ((offset_t)x.size.value + TILE - 1) / TILE;
    offset_t down = ((offset_t)y.size.value + TILE - 1) / TILE;

    FOR_EACH_TASK (task, grid.rows) {
        offset_t left = task % across * TILE, top = task / across % down * TILE;
        int width = min((offset_t)x.size.value - left, (offset_t)TILE);
        int height = min((offset_t)y.size.value - top, (offset_t)TILE);
        place_t corner = locate_from(&grid, 2, task / across / down);
        advance(&corner, x, left);
        advance(&corner, y, top);
        global const IN_T *from = in + grid.offset[CLG_IN] + corner.at[CLG_IN];
        global OUT_T *to = out + grid.offset[CLG_OUT] + corner.at[CLG_OUT];

        for (int i = MEMBER / TILE; i < TILE; i += (GROUP + TILE - 1) / TILE)
            for (int j = MEMBER % TILE; j < TILE; j += min(GROUP, TILE))
                if (i < width && j < height)
                    tile[i * PITCH + j] = cast(from[i * (offset_t)x.stride[CLG_IN] + j]);
        SYNC_GROUP();
        for (int j = MEMBER / TILE; j < TILE; j += (GROUP + TILE - 1) / TILE)
            for (int i = MEMBER % TILE; i < TILE; i += min(GROUP, TILE))
                if (i < width && j < height)
                    to[j * (offset_t)y.stride[CLG_OUT] + i] = tile[i * PITCH + j];
        SYNC_GROUP();
    }
}
