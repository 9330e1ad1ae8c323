/* Reads through an index that is the same for a whole row: one look-up, then a copy in packs. A bad
 * index gives a row of zeros. */
#include "lib/blocks.cl"
#include "lib/index.cl"
#include "take/args.h"

#define MOST_PICKS 32

/* A CPU looks up many short rows, so that all are on their way, and then copies them. Returns how
 * many: none unless they are short and dense, which with packs the output's are. It stops before a
 * bad index, for the kernel to report. */
INLINE int take_block(global OUT_T *to, global const IN_T *from, global const INDEX_T *indices,
                      const grid_t *grid, stretch_t stretch, const clgi_take_args *args) {
    const axis_t columns = grid->axis[0], down = grid->axis[1];
    if (columns.size >= SHORT_ROW || columns.stride[IN] != 1)
        return 0;
    int rows = 0, most = min(whole_rows_ahead(grid, stretch), (offset_t)MOST_PICKS);
    offset_t starts[MOST_PICKS], position;
    long bad = 0;
    for (; rows < most; rows++) {
        if (!resolve(args->target, indices[rows * down.stride[INDEX]], &position, &bad))
            break;
        starts[rows] = rows * down.stride[IN] + position * (offset_t)args->stride;
        PREFETCH(from + starts[rows]);
        PREFETCH(from + (starts[rows] + columns.size - 1));
    }
    copy_in_pieces(to, down.stride[OUT], from, 0, starts, columns.size, rows);
    return rows;
}

KERNEL void take_rows(global OUT_T *out, global const IN_T *in, global const INDEX_T *index,
                      global clgi_fault *fault, grid_t grid, clgi_take_args args) {
    const axis_t columns = grid.axis[0];
    long bad = 0;
    out += grid.offset[OUT];
    in += grid.offset[IN];
    index += grid.offset[INDEX];
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate_row(&grid, &stretch);
        global OUT_T *to = out + row.at[OUT];
#if CONTIGUOUS && PACK > 1
        int taken = take_block(to, in + row.at[IN], index + row.at[INDEX], &grid, stretch, &args);
        if (taken > 0) {
            skip_rows(&stretch, taken - 1);
            continue;
        }
#endif
        offset_t position;
        bool good = resolve(args.target, index[row.at[INDEX]], &position, &bad);
        if (good)
            copy_stretch(to, in + (row.at[IN] + position * (offset_t)args.stride), &grid, stretch);
        else
            FOR_EACH_PACK (column, stretch, &grid, to)
                store_out(to, columns.stride[OUT], column, columns.size, 0);
    }
    report_bad_index(fault, args.target, bad);
}
