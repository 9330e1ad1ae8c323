/* A group writes one piece of the output (see lib/runs.cl). It puts the ends of the tile's runs in
 * local memory; then each work-item finds the runs of its outputs by searching there. */
#include "lib/packs.cl"
#include "lib/runs.cl"

typedef long group_sum_t;
#define GROUP_ADD(a, b) add_counts(a, b)
#include "lib/group.cl"

#define STRETCH (TILE / GROUP)

/* The first run that ends after `position`. */
INLINE int find_run_of(local const int *ends, int position) {
    int run = 0;
    UNROLL
    for (int step = TILE / 2; step > 0; step /= 2)
        run += ends[run + step - 1] <= position ? step : 0;
    return run;
}

KERNEL void expand_search(global OUT_T *out, global const IN_T *counts, global const long *starts,
                          clg_expand_args args) {
    local int ends[TILE];
    local long slots[GROUP_SUM_SLOTS];
    FOR_EACH_TASK (number, args.pieces) {
        piece_t piece = find_piece(starts, &args, number);
        int size = piece.end - piece.first;
        offset_t first_count = piece.tile * TILE;

        long lengths[STRETCH], sum = 0, total;
        UNROLL
        for (int i = 0; i < STRETCH; i++) {
            lengths[i] = size ? count_at(counts, &args, first_count + MEMBER * STRETCH + i) : 0;
            sum = add_counts(sum, lengths[i]);
        }
        long end = add_counts(piece.tile_start, sum_before(slots, sum, &total));
        UNROLL
        for (int i = 0; i < STRETCH; i++) {
            end = add_counts(end, lengths[i]);
            ends[MEMBER * STRETCH + i] = clamp(end - piece.first, 0L, (long)size);
        }
        SYNC_GROUP();

        global OUT_T *to = out + args.out_offset + piece.first * (offset_t)args.out_stride;
        FOR_GROUP_PACKS (column, size, to) {
            out_lanes lanes;
            int run = 0;
            FOR_EACH_LANE (lane) {
                /* An output mostly lies in the run of the one before it, or just after. */
                int position = lane_column(column, lane, size);
                if (lane == 0)
                    run = find_run_of(ends, position);
                for (int tries = 0; lane > 0 && run < TILE - 1 && ends[run] <= position; tries++)
                    run = tries < 4 ? run + 1 : find_run_of(ends, position);
                lanes.lane[lane] = piece.tile < args.tiles ? first_count + run : args.unfilled;
            }
            store_out(to, args.out_stride, column, size, lanes.pack);
        }
        SYNC_GROUP();
    }
}
