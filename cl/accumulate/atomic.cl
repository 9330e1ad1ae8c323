/* Each work-item takes sources and combines each into its destination atomically. An assignment
 * needs no atomic: of several sources for one destination, any may win. */
#include "accumulate/combine.cl"
#include "lib/index.cl"
#include "lib/walk.cl"
#if REDUCE != CLGI_ASSIGN
#include "accumulate/combine_atomically.cl"
#endif

INLINE void receive(global OUT_T *destination, IN_T element, ulong alpha) {
#if REDUCE == CLGI_ASSIGN
    *destination = element;
#else
    combine_global((global sum_t *)destination, contribution(element, alpha));
#endif
}
#include "accumulate/send.cl"

KERNEL void accumulate_atomic(global OUT_T *out, global const IN_T *source,
                              global const INDEX_T *index, global clgi_fault *fault, grid_t grid,
                              clgi_accumulate_args args) {
    long bad = 0;
    out += grid.offset[OUT];
    source += grid.offset[IN];
    index += grid.offset[INDEX];
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate_row(&grid, &stretch);
#if CONTIGUOUS
        const span_t span = columns_of(&grid, stretch, LEAD(out));
        advance(&row, grid.axis[0], span.first);
        const origin_t first = {.line = out + row.at[OUT],
                                .source = source + row.at[IN],
                                .index = index + row.at[INDEX]};
        send(first, steps_along(grid.axis[0]), span.end - span.first, &args, &bad);
#else
        FOR_EACH_PACK (column, stretch, &grid, out) {
            place_t place = row;
            advance(&place, grid.axis[0], column);
            IN_T element = source[place.at[IN]];
            INDEX_T pick = index[place.at[INDEX]];
            KEEP_LOADS_ABOVE();
            offset_t position;
            if (resolve(args.target, pick, &position, &bad))
                receive(out + (place.at[OUT] + position * (offset_t)args.out_stride), element,
                        args.alpha);
        }
#endif
    }
    report_bad_index(fault, args.target, bad);
}
