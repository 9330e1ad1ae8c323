/* Turns sums into means. A sum of nothing stays as it is, and integers round down. */
#include "lib/cast.cl"
#include "lib/packs.cl"
#include "lib/walk.cl"
#include "map/args.h"

typedef LANES_OF(COUNTS_T, COUNTS_PACK_T) counts_lanes;
DEFINE_LOAD(load_counts, COUNTS_T, COUNTS_PACK_T, counts_lanes)

INLINE OUT_T mean(IN_T sum, COUNTS_T count) {
#if OUT_IS_FLOAT
    return narrow(IN_VALUE(sum) / (sum_t)count);
#else
    return sum / count - (sum % count < 0);
#endif
}

KERNEL void map_divide(global OUT_T *out, global const IN_T *in, global const COUNTS_T *counts,
                       grid_t grid, clgi_divide_args args) {
    const axis_t columns = grid.axis[0];
    out += grid.offset[OUT];
    in += grid.offset[IN];
    counts += grid.offset[COUNTS];
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate(&grid, stretch.row);
        global OUT_T *to = out + row.at[OUT];
        FOR_EACH_PACK (column, stretch, &grid, to) {
            in_lanes sums = {
                .pack = load_in(in + row.at[IN], columns.stride[IN], column, columns.size)};
            counts_lanes terms = {.pack =
                                      load_counts(counts + row.at[COUNTS], columns.stride[COUNTS],
                                                  column, columns.size)};
            OUT_T results[PACK];
            FOR_EACH_LANE (lane) {
                COUNTS_T count = terms.lane[lane] + (COUNTS_T)args.extra;
                results[lane] = mean(sums.lane[lane], max(count, (COUNTS_T)1));
            }
            store_out(to, columns.stride[OUT], column, columns.size, pack_lanes(results));
        }
    }
}
