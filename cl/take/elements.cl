/* Reads through an index that differs from element to element. Indices come and results go in
 * packs; only the reads in between are scattered. */
#include "lib/packs.cl"
#include "lib/walk.cl"
#include "take/picks.cl"

#define MOST_ROWS 256 /* of a block; short ones then stay in the nearest cache */

KERNEL void take_elements(global OUT_T *out, global const IN_T *in, global const INDEX_T *index,
                          global clgi_fault *fault, grid_t grid, clgi_take_args args) {
    const axis_t columns = grid.axis[0];
    long bad = 0;
    out += grid.offset[OUT];
    in += grid.offset[IN];
    index += grid.offset[INDEX];
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate_row(&grid, &stretch);
        global OUT_T *to = out + row.at[OUT];
        global const IN_T *from = in + row.at[IN];
#if CONTIGUOUS
        int rows = clamp(whole_rows_ahead(&grid, stretch), (offset_t)1, (offset_t)MOST_ROWS);
        span_t span = {.first = 0, .end = columns.size};
        if (rows == 1)
            span = columns_of(&grid, stretch, LEAD(to));
        pick_block(to + span.first * columns.stride[OUT], from + span.first * columns.stride[IN],
                   index + (row.at[INDEX] + span.first * columns.stride[INDEX]), &grid,
                   span.end - span.first, rows, &args, &bad);
        skip_rows(&stretch, rows - 1);
#else
        ANCHOR(from);
        FOR_EACH_PACK (column, stretch, &grid, to) {
            index_lanes picks = {.pack = load_index(index + row.at[INDEX], columns.stride[INDEX],
                                                    column, columns.size)};
            OUT_T results[PACK];
            FOR_EACH_LANE (lane) {
                offset_t position, own = lane_column(column, lane, columns.size);
                bool good = resolve(args.target, picks.lane[lane], &position, &bad);
                IN_T element = from[own * columns.stride[IN] + position * (offset_t)args.stride];
                results[lane] = good ? element : 0;
            }
            store_out(to, columns.stride[OUT], column, columns.size, pack_lanes(results));
        }
#endif
    }
    report_bad_index(fault, args.target, bad);
}
