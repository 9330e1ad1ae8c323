/* Scans along axis 0, a chunk of a line per group. No group may wait for another, so a line
 * of several chunks takes two launches: one with TOTALS_ONLY writes each chunk's total, and the
 * next starts each chunk from the totals before it. */
#include "lib/grid.cl"
#include "lib/packs.cl"
#include "scan/kind.cl"

typedef term_t group_sum_t;
#define group_add combine
#define GROUP_ZERO no_terms()
#include "lib/group_sum.cl"

INLINE in_pack load_if_any(global const IN_T *row, offset_t stride, offset_t column,
                           offset_t columns) {
    in_pack pack = 0;
    if (is_below(column, columns))
        pack = load_in(row, stride, column, columns);
    return pack;
}

/* The scan within one pack, of a chunk that starts at position `first`. Lanes beyond the chunk's
 * end add nothing. */
INLINE void scan_pack(term_t *sums, in_pack pack, offset_t first, offset_t column,
                      offset_t columns) {
    in_lanes lanes = {.pack = pack};
    term_t sum = no_terms();
    FOR_EACH_LANE (lane) {
        const term_t term = term_of(widen(cast(lanes.lane[lane])), first + column + lane);
        if (lane_exists(column, lane, columns) && (IS_SUM || column < columns)) /* or it is 0 */
            sum = lane == 0 && !IS_SUM ? term : combine(sum, term);
        sums[lane] = sum;
    }
}

INLINE void store_indices(global long *row, offset_t stride, offset_t column, offset_t columns,
                          const long positions[PACK]) {
#if ALIGNED
    *(global VECTOR(long) *)(row + column) = (VECTOR(long))(JOIN(LIST_, PACK)(positions, 0));
#else
    FOR_EACH_LANE (lane)
        if (lane_exists(column, lane, columns))
            row[(column + lane) * stride] = positions[lane];
#endif
}

KERNEL void scan_chunks(global OUT_T *out, global const IN_T *in, global long *indices,
                        global term_t *totals, grid_t grid, clgi_scan_args args) {
    local term_t slots[GROUP_SUM_SLOTS];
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
        running_t running = running_from(no_terms());
        term_t sums[PACK], total;

        /* Each pack is on its way while the one before it is summed. */
#if TOTALS_ONLY
        /* Backwards, which leaves in the cache what the next launch starts with. */
        offset_t column = (columns - 1) / (GROUP * PACK) * (GROUP * PACK) + MEMBER * PACK;
        in_pack next = load_if_any(from, along.stride[IN], column, columns);
        for (; column >= 0; column -= GROUP * PACK) {
            in_pack pack = next;
            next = load_if_any(from, along.stride[IN], column - GROUP * PACK, columns);
            scan_pack(sums, pack, first, column, columns);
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
        running = running_from(total);

        for (offset_t step = 0; step < columns; step += GROUP * PACK) {
            offset_t column = step + MEMBER * PACK;
            in_pack pack = next;
            next = load_if_any(from, along.stride[IN], column + GROUP * PACK, columns);
            scan_pack(sums, pack, first, column, columns);
            term_t before = with_lost(&running, sum_before(slots, sums[PACK - 1], &total));
            if (!IS_SUM) /* a sum takes the large part last, so that it rounds once */
                before = combine(running.sum, before);
            OUT_T results[PACK];
            long positions[PACK];
            FOR_EACH_LANE (lane) {
                term_t term = combine(before, sums[lane]);
                results[lane] = narrow(result_of(IS_SUM ? combine(running.sum, term) : term));
                positions[lane] = position_of(term);
            }
            if (column < columns)
                store_out(out + start.at[OUT], along.stride[OUT], column, columns,
                          pack_lanes(results));
            if (HAS_POSITIONS && args.has_indices && column < columns)
                store_indices(indices + grid.offset[INDICES] + start.at[INDICES],
                              along.stride[INDICES], column, columns, positions);
            add_to(&running, total);
        }
#endif
    }
}
