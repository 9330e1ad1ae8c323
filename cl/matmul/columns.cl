/* Few rows, where the rows of `right` lie side by side, as in x @ W. A team takes a pack of the
 * result's columns, and its members take turns along the depth. Neighbours in the group are of
 * different teams, so that together they read one stretch of memory. While a round of such
 * loads is on its way, the group stages the columns of `left` that they will meet. */
#define COLUMNS PACK
#include "matmul/teams.cl"

/* Zeros stand for what lies beyond the part. */
INLINE void stage_left(local sum_t *staged, const share_t *share, const clgi_matmul_args *args,
                       offset_t first, int count) {
    FOR_GROUP (k, count) {
        OUT_T elements[ROWS];
        FOR_UNROLLED (r, ROWS)
            elements[r] =
                share->left[position_in(&args->left, min(share->row + r, (offset_t)args->rows - 1),
                                        min(first + k, share->end - 1))];
        FOR_UNROLLED (r, ROWS)
            staged[k * ROWS + r] = first + k < share->end ? widen(elements[r]) : 0;
    }
    sync_group();
}

KERNEL void matmul_columns(PRODUCT_PARAMETERS) {
    local sum_t slots[TEAM_SLOTS] __attribute__((aligned(16)));
    local int answer;
    int step = 1 << args.team_bits, teams = GROUP >> args.team_bits;
    int seat = MEMBER >> (31 - clz(teams)), team = MEMBER - seat * teams;
    FOR_EACH_TASK (task, args.tasks) {
        DECLARE_SHARE(share, task);
        offset_t column = min(share.column + team * PACK, (offset_t)args.columns - PACK);
        sum_t sums[ROWS][COLUMNS] = {{0}};
        for (offset_t first = share.first; first < share.end; first += AHEAD * step) {
            out_pack rights[AHEAD];
            FOR_AHEAD (i) {
                offset_t at = first + seat + i * step;
                rights[i] = at < share.end
                                ? load_pack(share.right + position_in(&args.right, column, at))
                                : 0;
            }
            stage_left(slots, &share, &args, first, AHEAD * step);
            FOR_AHEAD (i) {
                sum_lanes lanes = {.vector = widen_pack(rights[i])};
                FOR_UNROLLED (r, ROWS)
                    FOR_EACH_LANE (lane)
                        sums[r][lane] += slots[(seat + i * step) * ROWS + r] * lanes.lane[lane];
            }
            sync_group();
        }
        end_in_teams(&share, &args, slots, sums, team, seat);
        end_parts_if_last(&share, &args, extra, &answer);
    }
}
