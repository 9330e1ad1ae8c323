/* The feed for compute capability 8.0 and later: see feed.cl. Local memory is scarce, so a warp
 * keeps its own rows in registers. The first and the second tiles have two stages each, and all
 * members start to copy a tile once they have the one before it. A product ends where it starts. */
#pragma once

#include "nvidia/attention/tasks.cl"

enum {
    TILE_BOX_BYTES = TILE * BOX_ROW_BYTES,
    /* Where each thing starts in local memory, after the stages of the first tiles. */
    SECOND_RING = 2 * BOXES_OF(FIRST) * TILE_BOX_BYTES,
    STATISTICS = SECOND_RING + 2 * BOXES_OF(SECOND) * TILE_BOX_BYTES,
    MEMORY_BYTES = STATISTICS + 2 * STATISTICS_BYTES,
};

typedef struct {
    const inputs_t *in;
    uint memory, next_task;
    uint own[OWN_MATRICES][(SIZE > VALUE_SIZE ? SIZE : VALUE_SIZE) / 4];
    int turns[2];      /* the task's tiles that have been used */
    place_t places[2]; /* of the tiles to copy next */
    int copied_last;   /* FIRST or SECOND */
} feed_t;

INLINE uint boxes_at(const feed_t *feed, int which, uint turn) {
    return feed->memory + which * SECOND_RING + turn % 2 * BOXES_OF(which) * TILE_BOX_BYTES;
}

INLINE uint statistics_at(const feed_t *feed, uint turn) {
    return feed->memory + STATISTICS + turn % 2 * STATISTICS_BYTES;
}

INLINE uint tile_statistics(const feed_t *feed) {
    return statistics_at(feed, feed->turns[FIRST]);
}

INLINE void copy_tile(feed_t *feed, int which, const task_t *task, int turn) {
    enum { ROWS_AT_ONCE = GROUP / 8 };
    const clgi_core_args *args = feed->in->args;
    const clgi_head_layout *layout = &args->other[which];
    place_t *place = &feed->places[which];
    if (turn < steps_of(args, task)) {
        int line = (uint)MEMBER / 8, pack = (uint)MEMBER % 8, row = place->tile * TILE + line;
        uint to = boxes_at(feed, which, turn) + swizzled(line, pack, 8);
        global const OUT_T *from = feed->in->other[which] + pack * 8 + row * layout->row +
                                   head_start(layout, task->batch, place->head);
        FOR_UNROLLED (i, TILE / ROWS_AT_ONCE) {
            FOR_UNROLLED (b, BOXES_OF(which)) {
                bool exists = row + i * ROWS_AT_ONCE < args->other_rows &&
                              b * BOX_COLUMNS + pack * 8 < args->sizes[which];
                start_copy(to + b * TILE_BOX_BYTES + i * ROWS_AT_ONCE * BOX_ROW_BYTES,
                           from + b * BOX_COLUMNS, exists ? 16 : 0);
            }
            from += ROWS_AT_ONCE * layout->row;
        }
        if (which == FIRST && MEMBER < STATISTICS_BYTES / 16)
            start_copy(statistics_at(feed, turn) + 16 * MEMBER,
                       statistics_of(feed->in, task->batch, place->head, place->tile * TILE) +
                           4 * MEMBER,
                       16);
        advance(place, task);
    }
    commit_copies();
    feed->copied_last = which;
}

INLINE void load_own(feed_t *feed, int which, const task_t *task) {
    const clgi_core_args *args = feed->in->args;
    const clgi_head_layout *layout = &args->own[which];
    global const OUT_T *head = feed->in->own[which] + head_start(layout, task->batch, task->head);
    FOR_UNROLLED (i, SIZE_OF(which) / 4) {
        int row = task->block * ROWS + ROW_OF(2 * i), column = COLUMN_OF(2 * i);
        bool exists = row < args->own_rows && column < args->sizes[which];
        feed->own[which][i] =
            exists ? *(global const uint *)(head + row * layout->row + column) : 0;
    }
}

INLINE void open_feed(feed_t *feed, const inputs_t *in, local uint4 *memory) {
    feed->in = in;
    feed->memory = address_of(memory);
    feed->next_task = get_group_id(0);
}

INLINE bool begin_task(feed_t *feed, task_t *task) {
    if (feed->next_task >= (uint)feed->in->args->tasks)
        return false;
    find_task(task, feed->in, feed->next_task);
    feed->next_task += get_num_groups(0);
    sync_group();
    FOR_UNROLLED (which, 2) {
        feed->turns[which] = 0;
        start_place(&feed->places[which], feed->in->args, task);
        copy_tile(feed, which, task, 0);
    }
    FOR_UNROLLED (which, OWN_MATRICES)
        load_own(feed, which, task);
    return true;
}

INLINE void await_tile(feed_t *feed, int which, const task_t *task) {
    if (feed->copied_last == which)
        WAIT_FOR_COPIES(0);
    else
        WAIT_FOR_COPIES(1);
    sync_group();
    copy_tile(feed, which, task, feed->turns[which] + 1);
}

INLINE void release_tile(feed_t *feed, int which) {
    feed->turns[which]++;
}

/* Registers need no release, and no product is left running. */
#define release_own(feed)
#define PIN_SUMS(sums, count)
#define KEEP_ABOVE(values, feed)
#define FINISH(sums, count, later)

/* The four matrices of the tile's square of 16 by 16: down, and then across. */
INLINE void load_square(uint square[4], const feed_t *feed, int which, int down, int across,
                        bool transposed) {
    uint offset = across / 4 * TILE_BOX_BYTES + down * 16 * BOX_ROW_BYTES;
    load_matrices(square,
                  boxes_at(feed, which, feed->turns[which]) +
                      swizzled(LANE % 16, across % 4 * 2 + LANE / 16, 8) + offset,
                  transposed);
}

INLINE void start_dots(float dots[SCORES], const feed_t *feed, int which) {
    FOR_UNROLLED (i, SCORES)
        dots[i] = 0;
    FOR_UNROLLED (k, SIZE_OF(which) / 16)
        FOR_UNROLLED (n, TILE / 16) {
            uint square[4];
            load_square(square, feed, which, n, k, false);
            multiply_in_warp(dots + 8 * n, feed->own[which] + 4 * k, square[0], square[2]);
            multiply_in_warp(dots + 8 * n + 4, feed->own[which] + 4 * k, square[1], square[3]);
        }
}

INLINE void start_weighing(float *sums, uint weights[SCORES / 2], const feed_t *feed, int which) {
    FOR_UNROLLED (k, TILE / 16)
        FOR_UNROLLED (n, SIZE_OF(which) / 16) {
            uint square[4];
            load_square(square, feed, which, k, n, true);
            multiply_in_warp(sums + 8 * n, weights + 4 * k, square[0], square[1]);
            multiply_in_warp(sums + 8 * n + 4, weights + 4 * k, square[2], square[3]);
        }
}
