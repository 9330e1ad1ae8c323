/* A task keeps a block of ROWS own rows, and takes them through the other rows, a tile at a time.
 * Either side has a first matrix of up to SIZE columns, and a second of up to VALUE_SIZE:
 *
 *     result       own           other          traits
 *     out          query         key, value     SUMS_SECOND
 *     grad_query   query, grad   key, value     SUMS_FIRST
 *     grad_key     key, value    query, grad    SUMS_FIRST, BY_KEYS
 *     grad_value   key           query, grad    SUMS_SECOND, BY_KEYS
 *
 * A result is a weighted sum of the first or second other rows. One kernel may find the last two
 * together. No two tasks add to one element, so results do not depend on who takes which. */
#pragma once

#include "nvidia/attention/fragments.cl"

enum { FIRST, SECOND };
enum {
    OWN_MATRICES = SUMS_FIRST ? 2 : 1,
    STATISTICS_BYTES = BY_KEYS ? TILE * 8 : 0, /* of a tile's queries: see statistics.cl */
};

#define SIZE_OF(which) ((which) == FIRST ? SIZE : VALUE_SIZE)
#define BOXES_OF(which) DIVIDE_UP(SIZE_OF(which), BOX_COLUMNS)

/* `maps` and `ticket` are for loader.cl. */
#define CORE_PARAMETERS                                                                            \
    global OUT_T *first_result, global OUT_T *second_result, global const OUT_T *first_own,        \
        global const OUT_T *second_own, global const OUT_T *first_other,                           \
        global const OUT_T *second_other, global const uint4 *biases, global const uint *flags,    \
        global const float *statistics, global uchar *maps, global uint *ticket,                   \
        const clgi_core_args args

typedef struct {
    const clgi_core_args *args;
    global const OUT_T *own[2], *other[2];
    global const uint4 *biases;
    global const uint *flags;
    global const float *statistics;
    global uchar *maps;
    global uint *ticket;
} inputs_t;

#define DECLARE_INPUTS(in)                                                                         \
    const inputs_t in = {&args,                                                                    \
                         {first_own, second_own},                                                  \
                         {first_other, second_other},                                              \
                         biases,                                                                   \
                         flags,                                                                    \
                         statistics,                                                               \
                         maps,                                                                     \
                         ticket}

typedef struct {
    int batch, head, block, part;
    int first_tile, end_tile;
    int first_plain, end_plain; /* tiles that the mask leaves as they are */
} task_t;

/* A tile of one of the other heads. A key head meets each query head that shares it in turn. */
typedef struct {
    int head, tile;
} place_t;

INLINE float scale_of(const clgi_core_args *args) {
    return as_float((uint)args->scale);
}

INLINE int steps_of(const clgi_core_args *args, const task_t *task) {
    return (task->end_tile - task->first_tile) * (BY_KEYS ? args->sharers : 1);
}

INLINE void start_place(place_t *place, const clgi_core_args *args, const task_t *task) {
    place->head = BY_KEYS ? task->head * args->sharers : (uint)task->head / args->sharers;
    place->tile = task->first_tile;
}

INLINE void advance(place_t *place, const task_t *task) {
    if (++place->tile == task->end_tile && BY_KEYS) {
        place->tile = task->first_tile;
        place->head++;
    }
}

INLINE long head_start(const clgi_head_layout *layout, long batch, long head) {
    return layout->offset + batch * layout->batch + head * layout->head;
}

INLINE global const float *statistics_of(const inputs_t *in, int batch, int head, int even_query) {
    int heads = BY_KEYS ? in->args->other_heads : in->args->own_heads;
    return in->statistics +
           2 * ((long)(batch * heads + head) * in->args->padded_queries + even_query);
}

/* The number of a tile in the arranged mask. */
INLINE int mask_tile(const clgi_core_args *args, const task_t *task, int query_head, int tile) {
    return task->batch * args->tile_steps.batch + query_head * args->tile_steps.head +
           task->block * args->tile_steps.block + tile * args->tile_steps.tile;
}

INLINE uint flags_of(const inputs_t *in, const task_t *task, int tile) {
    int heads = BY_KEYS ? in->args->sharers : 1, distinct = in->args->tile_steps.head ? heads : 1;
    uint flags = 0;
    ROLLED
    for (int i = 0; i < distinct; i++)
        flags |= in->flags[mask_tile(in->args, task, task->head * heads + i, tile)];
    return flags;
}

/* Drops the hidden tiles at either end, and finds the first run of plain ones. */
INLINE void read_flags(task_t *task, const inputs_t *in) {
    int end = task->end_tile, first_shown = end, end_shown = 0, first_plain = end, end_plain = end;
    ROLLED
    for (int start = task->first_tile; start < end; start += 32) {
        int tile = start + LANE;
        uint flags = tile < end ? flags_of(in, task, tile) : CHANGES;
        first_shown = least_in_warp(flags & SHOWS ? min(first_shown, tile) : first_shown);
        end_shown = -least_in_warp(flags & SHOWS ? -tile - 1 : -end_shown);
        first_plain = least_in_warp(flags & CHANGES ? first_plain : min(first_plain, tile));
        bool ends_run = flags & CHANGES && tile > first_plain;
        end_plain = least_in_warp(ends_run ? min(end_plain, tile) : end_plain);
    }
    /* A forward needs a tile, even if that shows nothing. */
    task->first_tile = end_shown ? first_shown : task->first_tile;
    task->end_tile = end_shown ? end_shown : min(task->first_tile + 1, end);
    task->first_plain = first_plain;
    task->end_plain = end_plain;
}

/* A whole warp does this. Within a band, blocks with most work under a causal mask go first. */
INLINE void find_task(task_t *task, const inputs_t *in, uint number) {
    const clgi_core_args *args = in->args;
    uint parts = BY_KEYS ? args->parts : 1;
    task->part = number % parts;
    number /= parts;
    uint first_head = number / (args->band * args->blocks) * args->band;
    uint band = min((uint)args->band, args->batch * args->own_heads - first_head);
    uint within = number - first_head * args->blocks, head = first_head + within % band;
    task->batch = head / args->own_heads;
    task->head = head % args->own_heads;
    task->block = BY_KEYS ? within / band : args->blocks - 1 - within / band;

    uint first = 0, end = DIVIDE_UP((uint)args->other_rows, TILE), row = task->block * ROWS;
    if (args->is_causal && BY_KEYS)
        first = min(row / TILE, end);
    if (args->is_causal && !BY_KEYS)
        end = min(DIVIDE_UP(row + ROWS, TILE), end);
    uint share = DIVIDE_UP(end - first, parts);
    task->first_tile = min(first + task->part * share, end);
    task->end_tile = min(task->first_tile + share, end);
    task->first_plain = task->end_plain = 0;
    if (IS_ARRANGED)
        read_flags(task, in);
}
