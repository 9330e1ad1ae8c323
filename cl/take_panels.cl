/* Reads through an index that picks among rows, element by element. A group first copies a panel
 * of the input's columns to local memory, where its rows lie close together, and then each member
 * writes that panel's part of whole output rows. Axis 1 of the grid counts those rows. */
#include "lib/fault.cl"
#include "lib/packs.cl"

#define ROWS_AHEAD 4

INLINE void prefetch_bytes(global const void *start, int bytes) {
    for (int byte = 0; byte < bytes; byte += 64)
        PREFETCH((global const uchar *)start + byte);
}

KERNEL void take_panels(global OUT_T *out, global const IN_T *in, global const INDEX_T *index,
                        global clg_fault *fault, clg_grid grid, clg_panels_args args,
                        local uint4 *memory) {
    local IN_T *stage = (local IN_T *)memory;
    const clg_axis rows = grid.axis[1];
    int pitch = args.width;
    long bad = 0;
    FOR_EACH_TASK (task, grid.rows) {
        offset_t batch = task, first = peel(&batch, args.panels) * pitch;
        int width = min(COLUMNS(grid) - first, (offset_t)pitch);
        place_t corner = locate_from(&grid, 2, batch);

        FOR_GROUP (position, args.take.target.bound) {
            global const IN_T *from =
                in + grid.offset[CLG_IN] +
                (corner.at[CLG_IN] + first + position * (offset_t)args.take.stride);
            prefetch_bytes(from + ROWS_AHEAD * args.take.stride, width * IN_BYTES);
            for (int column = 0; column < width; column++)
                stage[position * pitch + column] = from[column];
        }
        SYNC_GROUP();
        FOR_GROUP (number, rows.size.value) {
            place_t row = corner;
            advance(&row, rows, number);
            global OUT_T *to = out + grid.offset[CLG_OUT] + (row.at[CLG_OUT] + first);
            global const INDEX_T *indices =
                index + grid.offset[CLG_INDEX] + (row.at[CLG_INDEX] + first);
            prefetch_bytes(to + ROWS_AHEAD * rows.stride[CLG_OUT], width * OUT_BYTES);
            prefetch_bytes(indices + ROWS_AHEAD * rows.stride[CLG_INDEX], width * INDEX_BYTES);
            for (int column = 0; column < width; column++) {
                offset_t position;
                bool good = resolve(args.take.target, indices[column], &position, &bad);
                to[column] = good ? stage[position * pitch + column] : 0;
            }
        }
        SYNC_GROUP();
    }
    report_bad_index(fault, args.take.target, bad);
}
