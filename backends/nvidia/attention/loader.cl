/* The warp that fills the rings. It draws task after task from a counter, and keeps the copy engine
 * ahead of the products, also from one task to the next. */
#pragma once

#include "nvidia/attention/rings.cl"
#include "nvidia/lib/tensor_maps.cl"

enum { MAPS = CLGI_ATTENTION_MAPS };

INLINE global uchar *map_of(const inputs_t *in, bool is_own, int which) {
    return in->maps + (get_group_id(0) * MAPS + is_own * 2 + which) * MAP_BYTES;
}

/* The draft lies where the first tiles will. */
INLINE void map_matrix(const feed_t *feed, bool is_own, int which) {
    const inputs_t *in = feed->in;
    const clgi_core_args *args = in->args;
    const clgi_head_layout *layout = is_own ? &args->own[which] : &args->other[which];
    make_map(map_of(in, is_own, which), feed->memory + WARP * MAP_BYTES,
             (is_own ? in->own[which] : in->other[which]) + layout->offset,
             (long4)(args->sizes[which], is_own ? args->own_rows : args->other_rows,
                     is_own ? args->own_heads : args->other_heads, args->batch),
             (long3)(layout->row, layout->head, layout->batch), is_own ? ROWS : TILE);
}

INLINE void load_matrix(const inputs_t *in, bool is_own, int which, uint boxes, int batch, int head,
                        int row, uint gate) {
    const clgi_head_layout *layout = is_own ? &in->args->own[which] : &in->args->other[which];
    FOR_UNROLLED (b, BOXES_OF(which))
        load_box(boxes + b * (is_own ? OWN_BOX_BYTES : TILE_BOX_BYTES), map_of(in, is_own, which),
                 (int4)(b * BOX_COLUMNS, row, layout->head ? head : 0, layout->batch ? batch : 0),
                 gate);
}

INLINE void load_own(feed_t *feed, const task_t *task) {
    wait_at(free_gate(feed, OWN), parity_of(feed, OWN) ^ 1);
    feed->tasks[stage_of(feed, OWN)] = *task;
    arrive_expecting(full_gate(feed, OWN), OWN_BYTES);
    FOR_UNROLLED (which, OWN_MATRICES)
        load_matrix(feed->in, true, which,
                    boxes_of(feed, OWN) + which * BOXES_OF(FIRST) * OWN_BOX_BYTES, task->batch,
                    task->head, task->block * ROWS, full_gate(feed, OWN));
    feed->turns[OWN]++;
}

INLINE void load_tile(feed_t *feed, int which, const task_t *task, const place_t *place) {
    uint gate = full_gate(feed, which), extra = which == FIRST ? STATISTICS_BYTES : 0;
    wait_at(free_gate(feed, which), parity_of(feed, which) ^ 1);
    arrive_expecting(gate, BYTES_OF(which) + extra);
    load_matrix(feed->in, false, which, boxes_of(feed, which), task->batch, place->head,
                place->tile * TILE, gate);
    if (extra)
        load_bytes(tile_statistics(feed),
                   statistics_of(feed->in, task->batch, place->head, place->tile * TILE), extra,
                   gate);
    feed->turns[which]++;
}

/* The counter wraps to zero at the last draw, which is how the next launch must find it. */
INLINE uint draw_ticket(const inputs_t *in) {
    uint ticket;
    __asm__ volatile("atom.global.inc.u32 %0, [%1], %2;"
                     : "=r"(ticket)
                     : "l"(in->ticket), "r"(in->args->tasks - 1)
                     : "memory");
    return ticket;
}

/* A task whose batch is negative tells the others that there are no more. */
INLINE void load_tasks(feed_t *feed) {
    const clgi_core_args *args = feed->in->args;
    for (int number = get_group_id(0); number < args->tasks; number = from_first_lane(number)) {
        task_t task;
        find_task(&task, feed->in, number);
        if (LANE == 0) {
            place_t place;
            start_place(&place, args, &task);
            load_own(feed, &task);
            ROLLED
            for (int steps = steps_of(args, &task); steps > 0; steps--) {
                load_tile(feed, FIRST, &task, &place);
                load_tile(feed, SECOND, &task, &place);
                advance(&place, &task);
            }
            number = get_num_groups(0) + draw_ticket(feed->in);
        }
    }
    if (LANE == 0) {
        wait_at(free_gate(feed, OWN), parity_of(feed, OWN) ^ 1);
        feed->tasks[stage_of(feed, OWN)].batch = -1;
        arrive_at(full_gate(feed, OWN));
    }
}
