/* Adds up the parts that a launch before has left, in a fixed order, and writes the results. A team
 * takes a pack of them, and its members take turns at the parts, which count as the depth. */
#define ROWS 1
#define COLUMNS PACK
#define HANDS_OVER 0
#define AHEAD 4
#include "matmul/teams.cl"

KERNEL void matmul_parts(PRODUCT_PARAMETERS) {
    local sum_t slots[TEAM_SLOTS];
    int step = 1 << args.team_bits, teams = GROUP >> args.team_bits;
    int seat = MEMBER >> (31 - clz(teams)), team = MEMBER - seat * teams;
    offset_t part_size = args.batches * args.rows * args.part_pitch;
    FOR_EACH_TASK (task, args.tasks) {
        DECLARE_SHARE(share, task);
        offset_t column = share.column + team * PACK;
        global const sum_t *first = part_at(&share, &args, share.row, column);
        sum_lanes total = {.vector = 0};
        for (offset_t at = seat; at < share.end && column < args.columns; at += AHEAD * step) {
            sums_t values[AHEAD];
            FOR_AHEAD (i)
                values[i] = at + i * step < share.end
                                ? *(global const sums_t *)(first + (at + i * step) * part_size)
                                : 0;
            FOR_AHEAD (i)
                total.vector += values[i];
        }
        sum_t sums[ROWS][COLUMNS];
        FOR_EACH_LANE (lane)
            sums[0][lane] = column + lane < args.columns ? total.lane[lane] : 0;
        end_in_teams(&share, &args, slots, sums, team, seat);
    }
}
