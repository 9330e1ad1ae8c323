/* Running sums along rows, a chunk of a row per group. No group may wait for another, so a row of
 * several chunks takes two launches: STEP 0 writes each chunk's total, and STEP 1 starts each
 * chunk from the totals before it. */
#include "lib/packs.cl"
#include "lib/running.cl"

typedef sum_t group_sum_t;
#define GROUP_ADD(a, b) ((a) + (b))
#include "lib/group.cl"

/* The running sums within one pack; zeros where the row has ended. */
INLINE void scan_pack(sum_t *sums, global const IN_T *row, offset_t stride, offset_t column,
                      offset_t columns) {
    FOR_EACH_LANE (lane)
        sums[lane] = 0;
    if (column >= columns)
        return;
    in_lanes lanes = {load_in(row, stride, column, columns)};
    sum_t sum = 0;
    FOR_EACH_LANE (lane) {
        if (lane_exists(column, lane, columns))
            sum += widen(cast(lanes.lane[lane]));
        sums[lane] = sum;
    }
}

KERNEL void scan_chunks(global OUT_T *out, global const IN_T *in, global sum_t *totals,
                        clg_grid grid, clg_scan_args args) {
    local sum_t slots[GROUP_SUM_SLOTS];
    FOR_EACH_TASK (task, grid.rows * args.chunks.value) {
        offset_t line = task, chunk = peel(&line, args.chunks);
        offset_t first = chunk * (offset_t)args.chunk_size;
        offset_t columns = min((offset_t)args.chunk_size, COLUMNS(grid) - first);
        place_t row = locate(&grid, line);
        advance(&row, grid.axis[0], first);
        global const IN_T *from = in + grid.offset[CLG_IN] + row.at[CLG_IN];
        running_t running = {0, 0};
        sum_t sums[PACK], total;

#if STEP == 0
        for (offset_t column = MEMBER * PACK; column < columns; column += GROUP * PACK) {
            scan_pack(sums, from, COLUMN_STRIDE(grid, CLG_IN), column, columns);
            run_on(&running, sums[PACK - 1]);
        }
        sum_before(slots, running.sum, &total);
        if (MEMBER == 0)
            totals[task] = total;
#else
        FOR_GROUP (earlier, chunk)
            run_on(&running, totals[task - chunk + earlier]);
        sum_before(slots, running.sum, &total);
        running.sum = total;
        running.lost = 0;

        global OUT_T *to = out + grid.offset[CLG_OUT] + row.at[CLG_OUT];
        for (offset_t start = 0; start < columns; start += GROUP * PACK) {
            offset_t column = start + MEMBER * PACK;
            scan_pack(sums, from, COLUMN_STRIDE(grid, CLG_IN), column, columns);
            sum_t before = sum_before(slots, sums[PACK - 1], &total) + running.lost;
            out_lanes lanes;
            FOR_EACH_LANE (lane)
                lanes.lane[lane] = narrow(running.sum + (before + sums[lane]));
            if (column < columns)
                store_out(to, COLUMN_STRIDE(grid, CLG_OUT), column, columns, lanes.pack);
            run_on(&running, total);
        }
#endif
    }
}
