/* The map for a transpose: the output is dense along axis 0 and the input along axis 1. A group
 * reads a square tile along the one and writes it along the other, through local memory. Both
 * times, a row of the group's members touches neighbouring addresses. */
#include "lib/cast.cl"
#include "lib/grid.cl"

/* One word more than a row, so that a column of the tile touches every bank. */
#define PITCH (TILE + (OUT_BYTES < 4 ? 4 / OUT_BYTES : 1))

/* The group's sides divide a whole tile's, so only a tile that is cut short needs the test. */
INLINE bool is_in_tile(int x, int y, int width, int height) {
    return GROUP == 1 || (width == TILE && height == TILE) || (x < width && y < height);
}

INLINE void read_tile(local OUT_T *tile, global const IN_T *from, offset_t stride, int width,
                      int height) {
#pragma unroll 16
    for (int left = 0; left < width; left += GROUP_HEIGHT) {
        for (int top = 0; top < height; top += GROUP_WIDTH) {
            int x = left + MEMBER_Y, y = top + MEMBER_X;
            if (is_in_tile(x, y, width, height))
                tile[x * PITCH + y] = cast(from[x * stride + y]);
        }
    }
}

INLINE void write_tile(global OUT_T *to, local const OUT_T *tile, offset_t stride, int width,
                       int height) {
#pragma unroll 16
    for (int top = 0; top < height; top += GROUP_HEIGHT) {
        for (int left = 0; left < width; left += GROUP_WIDTH) {
            int x = left + MEMBER_X, y = top + MEMBER_Y;
            if (is_in_tile(x, y, width, height))
                to[y * stride + x] = tile[x * PITCH + y];
        }
    }
}

KERNEL void map_tiles(global OUT_T *out, global const IN_T *in, grid_t grid) {
    local OUT_T tile[TILE * PITCH];
    const axis_t x = grid.axis[0], y = grid.axis[1];
    offset_t across = (x.size + TILE - 1) / TILE, down = (y.size + TILE - 1) / TILE;
    out += grid.offset[OUT];
    in += grid.offset[IN];

    FOR_EACH_TASK_OF (task, &grid) {
        offset_t left = task % across * TILE, top = task / across % down * TILE;
        int width = min(x.size - left, (offset_t)TILE), height = min(y.size - top, (offset_t)TILE);
        place_t corner = locate_from(&grid, 2, task / across / down);
        advance(&corner, x, left);
        advance(&corner, y, top);

        /* With constant bounds the loops unroll, and all of a work-item's loads overlap. */
        bool whole = width == TILE && height == TILE;
        if (whole)
            read_tile(tile, in + corner.at[IN], x.stride[IN], TILE, TILE);
        else
            read_tile(tile, in + corner.at[IN], x.stride[IN], width, height);
        sync_group();
        if (whole)
            write_tile(out + corner.at[OUT], tile, y.stride[OUT], TILE, TILE);
        else
            write_tile(out + corner.at[OUT], tile, y.stride[OUT], width, height);
        sync_group();
    }
}
