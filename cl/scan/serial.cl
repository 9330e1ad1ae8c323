/* What chunks.cl does, on a CPU: one work-item takes a chunk. */
#include "lib/convert_packs.cl"
#include "scan/elements.cl"

#if PACK > 1 /* only sums have packs here */
typedef LANES_OF(SUM_T, sums_t) sum_lanes;

/* The running sums within a pack. They are taken in order: in rounds that double the distance, each
 * lane would round its own way, and a term of zero could change the sum. */
INLINE sum_lanes scan_lanes(sums_t pack) {
    const sum_lanes terms = {.pack = pack};
    sum_t sums[PACK], sum = 0;
    FOR_EACH_LANE (lane)
        sums[lane] = sum += terms.lane[lane];
    const sum_lanes all = {LANES_FROM(SUM_T, sums)};
    return all;
}
#endif

KERNEL void scan_serial(global OUT_T *out, global const IN_T *in, global long *indices,
                        global term_t *totals, grid_t grid, clgi_scan_args args) {
    const axis_t along = grid.axis[0];
    FOR_EACH_TASK_OF (task, &grid) {
        offset_t line = task, chunk = peel(&line, args.chunks), size = args.chunk_size;
        span_t span = {.first = chunk * size};
        span.end = span.first + min(size, along.size - span.first);
        place_t start = locate(&grid, line);
        const line_t own = {.out = out + grid.offset[OUT] + start.at[OUT],
                            .in = in + grid.offset[IN] + start.at[IN],
                            .indices = indices + grid.offset[INDICES] + start.at[INDICES],
                            .has_indices = args.has_indices};
        running_t running = running_from(no_terms());
        for (offset_t earlier = task - chunk; !TOTALS_ONLY && earlier < task; earlier++)
            add_to(&running, totals[earlier]);

#if PACK > 1
        for (; span.end - span.first >= PACK; span.first += PACK) {
            in_pack pack =
                load_in(own.in + span.first * along.stride[IN], along.stride[IN], 0, PACK);
            const sum_lanes sums = scan_lanes(widen_pack(cast_pack(pack)));
            if (!TOTALS_ONLY)
                store_out(own.out + span.first, 1, 0, PACK,
                          narrow_pack(running.sum + (running.lost + sums.pack)));
            add_to(&running, sums.lane[PACK - 1]);
        }
#endif
        term_t total = scan_elements(own, along, span, running);
        if (TOTALS_ONLY)
            totals[task] = total;
    }
}
