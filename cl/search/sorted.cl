/* A work-item finds the places of a pack of values, each by bisection. The lanes take their steps
 * together and without branches, so that their loads overlap.
 *
 * It probes just where PyTorch does. Where NaNs end a sequence, the result depends on that. */
#include "lib/cast.cl"
#include "lib/packs.cl"
#include "lib/walk.cl"
#include "search/args.h"

#if IN_DTYPE == FLOAT16 || IN_DTYPE == BFLOAT16
#define NUMBER_T float
#else
#define NUMBER_T IN_T
#endif
#if WIDE
#define PLACE_T long
#else
#define PLACE_T int
#endif
typedef VECTOR(NUMBER_T) numbers_t;
typedef VECTOR(PLACE_T) places_t;
typedef LANES_OF(NUMBER_T, numbers_t) number_lanes;
typedef LANES_OF(PLACE_T, places_t) place_lanes;

/* All bits where a comparison holds. Of single numbers, it gives only the lowest. */
#if PACK == 1
#define MASK_OF(holds) (-(PLACE_T)(holds))
#else
#define MASK_OF(holds) JOIN(convert_, VECTOR(PLACE_T))(holds)
#endif

INLINE numbers_t numbers_of(const IN_T elements[PACK]) {
    NUMBER_T numbers[PACK];
    FOR_EACH_LANE (lane)
        numbers[lane] = IN_VALUE(elements[lane]);
    const number_lanes all = {LANES_FROM(NUMBER_T, numbers)};
    return all.pack;
}

/* Each value belongs within `*left` elements from its `*place`, and this halves them. Lanes that
 * are not `open` have none left. In vectors, since a CPU's compiler would branch on single choices.
 */
INLINE void halve(places_t *place, places_t *left, places_t open, numbers_t values,
                  global const IN_T *sequence, offset_t stride, bool right) {
    const places_t middle = *place + (*left >> 1);
    const place_lanes at = {.pack = middle & open};
    IN_T elements[PACK];
    FOR_EACH_LANE (lane)
        elements[lane] = sequence[at.lane[lane] * stride];
    const numbers_t probes = numbers_of(elements);
    const places_t passes = open & ~MASK_OF(right ? probes > values : probes >= values);
    *place = passes ? middle + 1 : *place;
    *left = (*left + passes) >> 1;
}

/* Only in the last step can a lane be done already. */
INLINE places_t bisect(numbers_t values, global const IN_T *sequence, const clgi_sorted_args *args,
                       bool right) {
    places_t place = 0, left = (offset_t)args->size;
#pragma unroll 1
    for (int step = 1; step < (int)args->steps; step++)
        halve(&place, &left, (places_t)-1, values, sequence, args->stride, right);
    if (args->steps > 0)
        halve(&place, &left, MASK_OF(left > 0), values, sequence, args->stride, right);
    return place;
}

KERNEL void search_sorted(global OUT_T *out, global const IN_T *in, global const IN_T *sequences,
                          grid_t grid, clgi_sorted_args args) {
    const axis_t columns = grid.axis[0];
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate_row(&grid, &stretch);
        global OUT_T *to = out + grid.offset[OUT] + row.at[OUT];
        global const IN_T *from = in + grid.offset[IN] + row.at[IN];
        FOR_EACH_PACK (column, stretch, &grid, to) {
            /* With packs, a row has one sequence. */
            global const IN_T *sequence = sequences + grid.offset[SEQUENCE] + row.at[SEQUENCE] +
                                          (PACK == 1 ? column * columns.stride[SEQUENCE] : 0);
            ANCHOR(sequence);
            const in_lanes given = {.pack =
                                        load_in(from, columns.stride[IN], column, columns.size)};
            const numbers_t values = numbers_of(given.lane);
            place_lanes places = {.pack = 0};
            if (args.right) /* a loop for each, with one comparison */
                places.pack = bisect(values, sequence, &args, true);
            if (!args.right)
                places.pack = bisect(values, sequence, &args, false);
            OUT_T results[PACK];
            FOR_EACH_LANE (lane)
                results[lane] = places.lane[lane];
            store_out(to, columns.stride[OUT], column, columns.size, pack_lanes(results));
        }
    }
}
