/* Few rows, where `right` runs along the depth, as the weight of a linear layer does. A team takes
 * COLUMNS rows of `right`, and its members take turns at their packs. Each pack is read once and
 * meets all ROWS rows of `left`, which come from the cache. Single elements may have any strides.
 */
#include "matmul/teams.cl"

INLINE sum_t add_products(sum_t sum, sums_t a, sums_t b) {
    sum_lanes x = {.vector = a}, y = {.vector = b};
    FOR_EACH_LANE (lane)
        sum += x.lane[lane] * y.lane[lane];
    return sum;
}

/* A row beyond the factor's end stands for its last one. */
INLINE out_pack pack_at(global const OUT_T *factor, const clgi_matrix *strides, offset_t row,
                        offset_t rows, offset_t position) {
    return load_pack(factor + (min(row, rows - 1) * (offset_t)strides->row +
                               (PACK > 1 ? position : position * (offset_t)strides->column)));
}

KERNEL void matmul_dots(PRODUCT_PARAMETERS) {
    local sum_t slots[TEAM_SLOTS];
    local int answer;
    int team = MEMBER >> args.team_bits, seat = MEMBER - (team << args.team_bits);
    int step = PACK << args.team_bits;
    FOR_EACH_TASK (task, args.tasks) {
        DECLARE_SHARE(share, task);
        offset_t column = share.column + team * COLUMNS;
        sum_t sums[ROWS][COLUMNS] = {{0}};
        for (offset_t at = share.first + seat * PACK; at < share.end; at += AHEAD * step) {
            out_pack rights[AHEAD][COLUMNS];
            FOR_AHEAD (i)
                FOR_UNROLLED (c, COLUMNS)
                    rights[i][c] = pack_at(share.right, &args.right, column + c, args.columns,
                                           min(at + i * step, share.end - PACK));
            KEEP_LOADS_ABOVE();
            FOR_AHEAD (i) {
                FOR_UNROLLED (r, ROWS) {
                    sums_t lefts =
                        widen_pack(pack_at(share.left, &args.left, share.row + r, args.rows,
                                           min(at + i * step, share.end - PACK)));
                    FOR_UNROLLED (c, COLUMNS) {
                        sum_t sum = add_products(sums[r][c], lefts, widen_pack(rights[i][c]));
                        sums[r][c] = at + i * step < share.end ? sum : sums[r][c];
                    }
                }
            }
        }
        end_in_teams(&share, &args, slots, sums, team, seat);
        end_parts_if_last(&share, &args, extra, &answer);
    }
}
