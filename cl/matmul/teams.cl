/* For kernels whose tile has few rows. A team shares ROWS by COLUMNS sums, each member with some of
 * the depth, and a group's teams lie side by side in the tile. */
#pragma once

#include "lib/handover.cl"
#include "matmul/share.cl"

/* A member's slots are one longer than the tile, so that the members write to different banks. */
#define TEAM_SLOTS (GROUP * (ROWS * COLUMNS + 1))

/* Adds up each team's sums, in a fixed order. The first slots then hold the tile, row by row. */
INLINE void total_in_teams(local sum_t *slots, const clgi_matmul_args *args,
                           sum_t sums[ROWS][COLUMNS], int team, int seat) {
    enum { FOLD = 8 };
    int width = (int)args->tile_columns, size = ROWS * width, pitch = size + 1;
    int size_bits = 31 - clz(size);
    FOR_UNROLLED (r, ROWS)
        FOR_UNROLLED (c, COLUMNS)
            slots[seat * pitch + r * width + team * COLUMNS + c] = sums[r][c];
    sync_group();
    for (int live = 1 << args->team_bits; live > 1; live = max(live / FOLD, 1)) {
        int kept = max(live / FOLD, 1);
        for (int i = get_local_id(0); i < kept * size; i += GROUP) {
            local sum_t *slot = slots + i + (i >> size_bits);
            sum_t total = *slot;
            FOR_UNROLLED (step, FOLD)
                if (step > 0 && step < live)
                    total += slot[step * kept * pitch];
            *slot = total;
        }
        sync_group();
    }
}

/* The sum of all parts at one position, once every group has handed its own over. */
INLINE sum_t take_parts_over(const share_t *share, const clgi_matmul_args *args, offset_t row,
                             offset_t column) {
    enum { AT_ONCE = 8 };
    offset_t step = args->batches * args->rows * args->part_pitch, count = args->parts.value;
    volatile global sum_t *first =
        part_at(share, args, row, column) - share->first / (offset_t)args->part_depth * step;
    sum_t total = 0;
    for (offset_t part = 0; part < count; part += AT_ONCE) {
        sum_t values[AT_ONCE];
        FOR_UNROLLED (i, AT_ONCE)
            values[i] = part + i < count ? first[(part + i) * step] : 0;
        FOR_UNROLLED (i, AT_ONCE)
            total += values[i];
    }
    return total;
}

/* Finds result `number` of the tile; false if that lies beyond the matrix. */
INLINE bool find_result(const share_t *share, const clgi_matmul_args *args, int number,
                        offset_t *row, offset_t *column) {
    int width = (int)args->tile_columns;
    *row = share->row + (number >> (31 - clz(width)));
    *column = share->column + (number & (width - 1));
    return is_inside(args, *row, *column);
}

/* Ends the task. The whole group must call it. */
INLINE void end_in_teams(const share_t *share, const clgi_matmul_args *args, local sum_t *slots,
                         sum_t sums[ROWS][COLUMNS], int team, int seat) {
    total_in_teams(slots, args, sums, team, seat);
    FOR_GROUP (i, ROWS * args->tile_columns) {
        offset_t row, column;
        if (!find_result(share, args, i, &row, &column))
            continue;
        if (args->parts.value > 1)
            *(volatile global sum_t *)part_at(share, args, row, column) = slots[i];
        else
            write_result(share, args, row, column, slots[i]);
    }
    sync_group();
}

/* With the trait HANDS_OVER, the last group of a tile goes on to add up its parts. */
INLINE void end_parts_if_last(const share_t *share, const clgi_matmul_args *args,
                              global uint *tickets, local int *answer) {
#if HANDS_OVER
    if (!arrives_last(tickets + share->tile, args->parts.value, answer))
        return;
    FOR_GROUP (i, ROWS * args->tile_columns) {
        offset_t row, column;
        if (find_result(share, args, i, &row, &column))
            write_result(share, args, row, column, take_parts_over(share, args, row, column));
    }
#endif
}
