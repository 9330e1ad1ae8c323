/* The map for a transpose: the output is dense along axis 0 and the input along axis 1. A group
 * reads a square tile along the one and writes it along the other, through local memory. */
#include "lib/number.cl"
#include "lib/walk.cl"

/* One word more than a row, so that a column of the tile touches every bank. */
#define PITCH (TILE + (OUT_BYTES < 4 ? 4 / OUT_BYTES : 1))
/* The group covers this many elements of this many rows at a time. */
#define ACROSS (GROUP < TILE ? GROUP : TILE)
#define DOWN (GROUP / ACROSS)

#define FOR_TILE(row, column, rows, columns)                                                       \
    _Pragma("unroll 16") for (int down_ = 0, row = MEMBER / ACROSS; down_ < (rows);                \
                              down_ += DOWN,                                                       \
                              row += DOWN) for (int across_ = 0, column = MEMBER % ACROSS;         \
                                                across_ < (columns);                               \
                                                across_ += ACROSS,                                 \
                                                column +=                                          \
                                                ACROSS) if (GROUP == 1 ||                          \
                                                            (DOWN <= TILE && (rows) == TILE &&     \
                                                             (columns) == TILE) ||                 \
                                                            (row < (rows) && column < (columns)))

INLINE void read_tile(local OUT_T *tile, global const IN_T *from, offset_t stride, int width,
                      int height) {
    FOR_TILE (x, y, width, height)
        tile[x * PITCH + y] = cast(from[x * stride + y]);
}

INLINE void write_tile(global OUT_T *to, local const OUT_T *tile, offset_t stride, int width,
                       int height) {
    FOR_TILE (y, x, height, width)
        to[y * stride + x] = tile[x * PITCH + y];
}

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

        /* With constant bounds the loops unroll, and all of a work-item's loads overlap. */
        bool whole = width == TILE && height == TILE;
        if (whole)
            read_tile(tile, from, x.stride[CLG_IN], TILE, TILE);
        else
            read_tile(tile, from, x.stride[CLG_IN], width, height);
        SYNC_GROUP();
        if (whole)
            write_tile(to, tile, y.stride[CLG_OUT], TILE, TILE);
        else
            write_tile(to, tile, y.stride[CLG_OUT], width, height);
        SYNC_GROUP();
    }
}
