/* The feed for compute capability 9.0: see feed.cl. There is one group for each compute unit. Its
 * last warp group holds no scores. That has the loader, and leaves its registers to the others. */
#pragma once

#include "nvidia/attention/loader.cl"
#include "nvidia/lib/warp_group.cl"

INLINE void open_feed(feed_t *feed, const inputs_t *in, local uint4 *memory) {
    feed->in = in;
    feed->tasks = (local task_t *)(memory + TASKS / 16);
    feed->memory = address_of(memory);
    feed->warp_group = from_first_lane(WARP / 4);
    FOR_UNROLLED (ring, RINGS)
        feed->turns[ring] = 0;
    /* Warps 0 and 1 map the other matrices, and the next ones the own. */
    FOR_UNROLLED (i, 2 + OWN_MATRICES)
        if (WARP == i)
            map_matrix(feed, i / 2, i % 2);
    /* Gates come in pairs: the loader fills a stage, and all warps free it. */
    if (WARP == WARPS && LANE < 2 * RINGS * MOST_STAGES)
        make_gate(feed->memory + GATES + LANE * GATE_BYTES, LANE % 2 ? WARPS : 1);
    publish_local_memory();
    sync_group();
    if (feed->warp_group == WARP_GROUPS) {
        if (WARP_GROUPS > 1)
            SHRINK_REGISTERS(24);
        if (WARP == WARPS)
            load_tasks(feed);
        /* After a return the compiler may join the two paths, and then trades no registers. */
        __asm__ volatile("exit;");
    }
    if (WARP_GROUPS > 1)
        GROW_REGISTERS(240);
}

INLINE bool begin_task(feed_t *feed, task_t *task) {
    wait_at(full_gate(feed, OWN), parity_of(feed, OWN));
    *task = feed->tasks[stage_of(feed, OWN)];
    sync_warp();
    return task->batch >= 0;
}

INLINE void await_tile(feed_t *feed, int which, const task_t *task) {
    wait_at(full_gate(feed, which), parity_of(feed, which));
}

INLINE void release_tile(feed_t *feed, int ring) {
    if (LANE == 0)
        arrive_at(free_gate(feed, ring));
    feed->turns[ring]++;
}

INLINE void release_own(feed_t *feed) {
    release_tile(feed, OWN);
}

INLINE void start_dots(float dots[SCORES], const feed_t *feed, int which) {
    uint own = boxes_of(feed, OWN) + which * BOXES_OF(FIRST) * OWN_BOX_BYTES +
               feed->warp_group * 64 * BOX_ROW_BYTES;
    begin_products();
    FOR_UNROLLED (k, SIZE_OF(which) / 16) {
        ulong left = describe_factor(own, 16 * k, false, OWN_BOX_BYTES);
        ulong right = describe_factor(boxes_of(feed, which), 16 * k, false, TILE_BOX_BYTES);
        if (k == 0)
            START_FIRST_PRODUCT(TILE, dots, left, right);
        else
            START_PRODUCT(TILE, dots, left, 0, right, 0);
    }
    commit_products();
}

INLINE void start_weighing(float *sums, uint weights[SCORES / 2], const feed_t *feed, int which) {
    PIN_SUMS(sums, SIZE_OF(which) / 2);
    PIN_FRAGMENTS(weights, SCORES / 2);
    begin_products();
    FOR_UNROLLED (k, TILE / 16) {
        ulong right = describe_factor(boxes_of(feed, which), 16 * k, true, TILE_BOX_BYTES);
        if (which == FIRST)
            START_PRODUCT_OF_FRAGMENTS(SIZE, sums, weights + 4 * k, right);
        else
            START_PRODUCT_OF_FRAGMENTS(VALUE_SIZE, sums, weights + 4 * k, right);
    }
    commit_products();
}

#define FINISH(sums, count, later)                                                                 \
    do {                                                                                           \
        WAIT_FOR_PRODUCTS(later);                                                                  \
        PIN_SUMS(sums, count);                                                                     \
    } while (0)

/* The compiler lifts a FINISH over arithmetic, but not over a loop. This gate is open already. */
#define KEEP_ABOVE(values, feed)                                                                   \
    do {                                                                                           \
        PIN_SUMS(values, SCORES);                                                                  \
        wait_at(full_gate(feed, SECOND), parity_of(feed, SECOND));                                 \
    } while (0)
