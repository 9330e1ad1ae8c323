/* Scans along axis 1, where neighbouring lines lie side by side in memory. A work-item
 * walks down one chunk of one pack of lines, AHEAD positions at a time. The grid's rows leave that
 * axis out, and axis 2 counts the chunks.
 *
 * Lines of several chunks need a launch before, with TOTALS_ONLY, and a scan of those totals. Only
 * sums have packs or chunks here. */
#include "lib/convert_packs.cl"
#include "lib/walk.cl"

#define TERM_T sums_t
#include "scan/kind.cl"
#if PACK == 1
#include "scan/elements.cl"
#endif

#define AHEAD (PACK > 1 ? 4 : 8)
#define PREFETCH_ROWS 16

#if IS_SUM
typedef LANES_OF(SUM_T, sums_t) sum_lanes;

INLINE sums_t load_totals(global const sum_t *row, offset_t column, offset_t columns) {
    sum_t totals[PACK];
    FOR_EACH_LANE (lane)
        totals[lane] = row[lane_column(column, lane, columns)];
    sum_lanes lanes = {LANES_FROM(SUM_T, totals)};
    return lanes.pack;
}

INLINE void store_totals(global sum_t *row, offset_t column, offset_t columns, sums_t totals) {
    sum_lanes lanes = {.pack = totals};
    FOR_EACH_LANE (lane)
        if (lane_exists(column, lane, columns))
            row[column + lane] = lanes.lane[lane];
}
#endif

KERNEL void scan_lines(global OUT_T *out, global const IN_T *in, global long *indices,
                       global sum_t *totals, grid_t grid, clgi_scan_args args) {
    const axis_t columns = grid.axis[0], along = grid.axis[1];
    out += grid.offset[OUT];
    in += grid.offset[IN];
    FOR_EACH_STRETCH (stretch, &grid) {
        offset_t outer = stretch.row, chunk = peel(&outer, args.chunks);
        offset_t start = chunk * args.chunk_size,
                 end = min(start + (offset_t)args.chunk_size, along.size);
        place_t row = locate_from(&grid, 2, stretch.row);
        global OUT_T *to = out + row.at[OUT];
        global const IN_T *from = in + row.at[IN];
        ANCHOR(to);
        ANCHOR(from);
#if PACK == 1 && (CONTIGUOUS || !IS_SUM)
        const line_t lines = {.out = to,
                              .in = from,
                              .indices = indices + grid.offset[INDICES] + row.at[INDICES],
                              .has_indices = args.has_indices};
#endif
#if CONTIGUOUS && PACK == 1 && !TOTALS_ONLY
        if (suits_panels(columns, along)) {
            scan_panels(lines, columns, along, columns_of(&grid, stretch, 0));
            continue;
        }
        if (along.size <= PLAIN_TERMS) {
            scan_short_lines(lines, columns, along, columns_of(&grid, stretch, 0));
            continue;
        }
#endif
        FOR_EACH_PACK (column, stretch, &grid, to) {
            running_t running = running_from(no_terms());
#if IS_SUM
            global sum_t *own_totals = totals + (long)stretch.row * columns.size;
            if (!TOTALS_ONLY && chunk > 0)
                running.sum = load_totals(own_totals - columns.size, column, columns.size);
#endif
#if CONTIGUOUS && PACK == 1
            const span_t span = {.first = start, .end = end};
            running.sum = scan_elements(line_at(lines, columns, column), along, span, running);
#else
#pragma unroll 1
            for (offset_t first = start; first < end; first += AHEAD) {
                in_pack packs[AHEAD]; /* all on their way before the first is needed */
                FOR_AHEAD (i) {
                    global const IN_T *next = from + min(first + i, end - 1) * along.stride[IN];
                    packs[i] = 0;
                    if (first + i < end)
                        packs[i] = load_in(next, columns.stride[IN], column, columns.size);
                    if (PACK > 1)
                        PREFETCH(next + PREFETCH_ROWS * (long)along.stride[IN] + column);
                }
#if IS_SUM
                sums_t sum = 0;
                FOR_AHEAD (i) {
                    if (first + i >= end)
                        continue;
                    sum += widen_pack(cast_pack(packs[i]));
                    if (!TOTALS_ONLY)
                        store_out(to + (first + i) * along.stride[OUT], columns.stride[OUT], column,
                                  columns.size, narrow_pack(running.sum + (running.lost + sum)));
                }
                add_to(&running, sum);
#else
                FOR_AHEAD (i) {
                    if (first + i >= end)
                        continue;
                    add_next(&running, widen(cast(packs[i])), first + i);
                    store_at(line_at(lines, columns, column), along, first + i, running.sum);
                }
#endif
            }
#endif
#if TOTALS_ONLY
            store_totals(own_totals, column, columns.size, running.sum);
#endif
        }
    }
}
