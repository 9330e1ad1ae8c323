/* The local memory of warp_group_feed.cl. The own matrices, the first tiles and the second tiles
 * each go round a ring of stages. A stage has one gate that opens when it is full, and one when it
 * is free again. */
#pragma once

#include "nvidia/attention/tasks.cl"
#include "nvidia/lib/hopper.cl"

enum { OWN = SECOND + 1, RINGS, MOST_STAGES = CLGI_MOST_RING_STAGES };
enum {
    WARP_GROUPS = WARPS / 4,
    TILE_BOX_BYTES = TILE * BOX_ROW_BYTES,
    OWN_BOX_BYTES = ROWS * BOX_ROW_BYTES,
    OWN_BYTES = (BOXES_OF(FIRST) + (SUMS_FIRST ? BOXES_OF(SECOND) : 0)) * OWN_BOX_BYTES,
    /* Where each thing starts in local memory, after the stages of the first tiles. */
    SECOND_RING = STAGES * BOXES_OF(FIRST) * TILE_BOX_BYTES,
    OWN_RING = SECOND_RING + STAGES * BOXES_OF(SECOND) * TILE_BOX_BYTES,
    STATISTICS = OWN_RING + OWN_STAGES * OWN_BYTES,
    TASKS = STATISTICS + STAGES * STATISTICS_BYTES,
    GATES = TASKS + OWN_STAGES * sizeof(task_t),
    MEMORY_BYTES = GATES + 2 * RINGS * MOST_STAGES * GATE_BYTES,
};

typedef struct {
    const inputs_t *in;
    local task_t *tasks;
    uint memory, warp_group;
    uint turns[RINGS]; /* the stages that have been used */
} feed_t;

#define STAGES_OF(ring) ((ring) == OWN ? OWN_STAGES : STAGES)
#define BYTES_OF(ring) ((ring) == OWN ? OWN_BYTES : BOXES_OF(ring) * TILE_BOX_BYTES)

INLINE uint stage_of(const feed_t *feed, int ring) {
    return feed->turns[ring] % STAGES_OF(ring);
}

INLINE uint parity_of(const feed_t *feed, int ring) {
    return feed->turns[ring] / STAGES_OF(ring) % 2;
}

INLINE uint boxes_of(const feed_t *feed, int ring) {
    uint start = ring == FIRST ? 0 : ring == SECOND ? SECOND_RING : OWN_RING;
    return feed->memory + start + stage_of(feed, ring) * BYTES_OF(ring);
}

INLINE uint full_gate(const feed_t *feed, int ring) {
    return feed->memory + GATES + (ring * MOST_STAGES + stage_of(feed, ring)) * 2 * GATE_BYTES;
}

INLINE uint free_gate(const feed_t *feed, int ring) {
    return full_gate(feed, ring) + GATE_BYTES;
}

INLINE uint tile_statistics(const feed_t *feed) {
    return feed->memory + STATISTICS + stage_of(feed, FIRST) * STATISTICS_BYTES;
}
