/* Running sums along axis 0, a chunk of a line per group. No group may wait for another, so a line
 * of several chunks takes two launches: one with TOTALS_ONLY writes each chunk's total, and the
 * next starts each chunk from the totals before it. */
#include "lib/cast.cl"
#include "lib/grid.cl"
#include "lib/packs.cl"
#include "scan/args.h"

typedef sum_t term_t;
#include "scan/running.cl"

typedef sum_t group_sum_t;
INLINE sum_t group_add(sum_t a, sum_t b) {
    return a + b;
}
#include "lib/group_sum.cl"

INLINE in_pack load_if_any(global const IN_T *row, offset_t stride, offset_t column,
                           offset_t columns) {
    in_pack pack = 0;
    if (is_below(column, columns))
        pack = load_in(row, stride, column, columns);
    return pack;
}

/* The running sums within one pack; zeros where the chunk has ended. */
INLINE void scan_pack(sum_t *sums, in_pack pack, offset_t column, offset_t columns) {
    in_lanes lanes = {.pack = pack};
    sum_t sum = 0;
    FOR_EACH_LANE (lane) {
        if (lane_exists(column, lane, columns))
            sum += widen(cast(lanes.lane[lane]));
        sums[lane] = sum;
    }
}

KERNEL void scan_chunks(global OUT_T *out, global const IN_T *in, global sum_t *totals, grid_t grid,
                        clgi_scan_args args) {
    local sum_t slots[GROUP_SUM_SLOTS];
    const axis_t along = grid.axis[0];
    out += grid.offset[OUT];
    in += grid.offset[IN];
    FOR_EACH_TASK_OF (task, &grid) {
        offset_t line = task, chunk = peel(&line, args.chunks);
        offset_t first = chunk * (offset_t)args.chunk_size;
        offset_t columns = min((offset_t)args.chunk_size, along.size - first);
        place_t start = locate(&grid, line);
        advance(&start, along, first);
        global const IN_T *from = in + start.at[IN];
        running_t running = {.sum = 0};
        sum_t sums[PACK], total;

        /* Each pack is on its way while the one before it is summed. */
#if TOTALS_ONLY
        /* Backwards, which leaves in the cache what the next launch starts with. */
        offset_t column = (columns - 1) / (GROUP * PACK) * (GROUP * PACK) + MEMBER * PACK;
        in_pack next = load_if_any(from, along.stride[IN], column, columns);
        for (; column >= 0; column -= GROUP * PACK) {
            in_pack pack = next;
            next = load_if_any(from, along.stride[IN], column - GROUP * PACK, columns);
            scan_pack(sums, pack, column, columns);
            add_to(&running, sums[PACK - 1]);
        }
        sum_before(slots, running.sum, &total);
        if (MEMBER == 0)
            totals[task] = total;
#else
        in_pack next = load_if_any(from, along.stride[IN], MEMBER * PACK, columns);
        FOR_GROUP (earlier, chunk)
            add_to(&running, totals[task - chunk + earlier]);
        sum_before(slots, running.sum, &total);
        running.sum = total;
        running.lost = 0;

        for (offset_t step = 0; step < columns; step += GROUP * PACK) {
            offset_t column = step + MEMBER * PACK;
            in_pack pack = next;
            next = load_if_any(from, along.stride[IN], column + GROUP * PACK, columns);
            scan_pack(sums, pack, column, columns);
            sum_t before = sum_before(slots, sums[PACK - 1], &total) + running.lost;
            OUT_T results[PACK];
            FOR_EACH_LANE (lane)
                results[lane] = narrow(running.sum + (before + sums[lane]));
            if (column < columns)
                store_out(out + start.at[OUT], along.stride[OUT], column, columns,
                          pack_lanes(results));
            add_to(&running, total);
        }
#endif
    }
}
