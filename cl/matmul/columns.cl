/* Few rows, where the rows of `right` lie side by side, as in x @ W. A team takes a pack of the
 * result's columns, and its members take turns along the depth. Neighbours in the group are of
 * different teams, so that together they read one stretch of memory. */
#define COLUMNS PACK
#include "matmul/teams.cl"

KERNEL void matmul_columns(PRODUCT_PARAMETERS) {
    local sum_t slots[TEAM_SLOTS];
    local int answer;
    int step = 1 << args.team_bits, teams = GROUP >> args.team_bits;
    int seat = MEMBER >> (31 - clz(teams)), team = MEMBER - seat * teams;
    FOR_EACH_TASK (task, args.tasks) {
        DECLARE_SHARE(share, task);
        offset_t column = min(share.column + team * PACK, (offset_t)args.columns - PACK);
        sum_t sums[ROWS][COLUMNS] = {{0}};
        for (offset_t at = share.first + seat; at < share.end; at += AHEAD * step) {
            out_pack rights[AHEAD];
            FOR_AHEAD (i)
                rights[i] = load_pack(share.right + position_in(&args.right, column,
                                                                min(at + i * step, share.end - 1)));
            KEEP_LOADS_ABOVE();
            FOR_AHEAD (i) {
                bool exists = at + i * step < share.end;
                sum_lanes lanes = {.vector = widen_pack(exists ? rights[i] : 0)};
                FOR_UNROLLED (r, ROWS) {
                    offset_t row = min(share.row + r, (offset_t)args.rows - 1);
                    sum_t factor =
                        widen(exists ? share.left[position_in(&args.left, row, at + i * step)] : 0);
                    FOR_EACH_LANE (lane)
                        sums[r][lane] += factor * lanes.lane[lane];
                }
            }
        }
        end_in_teams(&share, &args, slots, sums, team, seat);
        end_parts_if_last(&share, &args, extra, &answer);
    }
}
