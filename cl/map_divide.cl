/* Turns sums into means. The counts take the index's place in the grid, and `fill` is added to
 * each. A sum of nothing stays as it is, and integers round down. */
#include "lib/number.cl"
#include "lib/packs.cl"

INLINE OUT_T mean(IN_T sum, long count) {
#if SUM_IS_FLOAT
    return narrow(IN_VALUE(sum) / (sum_t)count);
#else
    return sum / count - (sum % count < 0);
#endif
}

KERNEL void map_divide(global OUT_T *out, global const IN_T *in, global const INDEX_T *counts,
                       clg_grid grid, clg_map_args args) {
    FOR_EACH_RUN (run, grid) {
        place_t row = locate(&grid, run.row);
        global OUT_T *to = out + grid.offset[CLG_OUT] + row.at[CLG_OUT];
        FOR_EACH_PACK (column, run, grid, to) {
            in_lanes sums = {load_in(in + grid.offset[CLG_IN] + row.at[CLG_IN],
                                     COLUMN_STRIDE(grid, CLG_IN), column, COLUMNS(grid))};
            index_lanes terms = {load_index(counts + grid.offset[CLG_INDEX] + row.at[CLG_INDEX],
                                            COLUMN_STRIDE(grid, CLG_INDEX), column, COLUMNS(grid))};
            out_lanes lanes;
            FOR_EACH_LANE (lane)
                lanes.lane[lane] =
                    mean(sums.lane[lane], max(terms.lane[lane] + (INDEX_T)args.fill, (INDEX_T)1));
            store_out(to, COLUMN_STRIDE(grid, CLG_OUT), column, COLUMNS(grid), lanes.pack);
        }
    }
}
