/* Reads through an index that picks among rows, element by element. A group first copies a panel
 * of the input's columns to local memory, where its rows lie close together, and then each member
 * writes that panel's part of whole output rows. Axis 1 of the grid counts those rows. */
#include "lib/grid.cl"
#include "lib/index.cl"
#include "lib/packs.cl"
#include "take/args.h"

#define ROWS_AHEAD 4L

INLINE void prefetch_bytes(global const void *start, int bytes) {
    for (int byte = 0; byte < bytes; byte += 64)
        PREFETCH((global const uchar *)start + byte);
}

KERNEL void take_panels(global OUT_T *out, global const IN_T *in, global const INDEX_T *index,
                        global clgi_fault *fault, grid_t grid, clgi_panels_args args,
                        local uint4 *memory) {
    local IN_T *stage = (local IN_T *)memory;
    const axis_t rows = grid.axis[1];
    int pitch = args.width;
    long bad = 0;
    out += grid.offset[OUT];
    in += grid.offset[IN];
    index += grid.offset[INDEX];
    FOR_EACH_TASK_OF (task, &grid) {
        offset_t outer = task, first = peel(&outer, args.panels) * pitch;
        int width = min(grid.axis[0].size - first, (offset_t)pitch);
        place_t corner = locate_from(&grid, 2, outer);

        FOR_GROUP (position, args.take.target.bound) {
            global const IN_T *from =
                in + (corner.at[IN] + first + position * (offset_t)args.take.stride);
            prefetch_bytes(from + ROWS_AHEAD * args.take.stride, width * IN_BYTES);
            for (int column = 0; column < width; column++)
                stage[position * pitch + column] = from[column];
        }
        sync_group();
        FOR_GROUP (number, rows.size) {
            place_t row = corner;
            advance(&row, rows, number);
            global OUT_T *to = out + (row.at[OUT] + first);
            global const INDEX_T *indices = index + (row.at[INDEX] + first);
            prefetch_bytes(to + ROWS_AHEAD * rows.stride[OUT], width * OUT_BYTES);
            prefetch_bytes(indices + ROWS_AHEAD * rows.stride[INDEX], width * INDEX_BYTES);
            for (int column = 0; column < width; column++) {
                offset_t position;
                bool good = resolve(args.take.target, indices[column], &position, &bad);
                to[column] = good ? stage[position * pitch + column] : 0;
            }
        }
        sync_group();
    }
    report_bad_index(fault, args.take.target, bad);
}
