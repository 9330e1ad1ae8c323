/* Applying masks to a tile's dot products. With IS_ARRANGED, the mask has been through arrange.cl.
 * Otherwise it has 16 bits and aligned rows, and is read where it lies. */
#pragma once

#include "nvidia/attention/tasks.cl"

INLINE bool has_biases(const task_t *task, const place_t *place) {
    return BIAS_BITS && (place->tile < task->first_plain || place->tile >= task->end_plain);
}

/* Pack p of this member. Beyond the mask's ends it repeats the last, which then has no effect. */
INLINE global const uint4 *find_pack(int p, const inputs_t *in, const task_t *task,
                                     const place_t *place) {
    const clgi_core_args *args = in->args;
    int head = BY_KEYS ? place->head : task->head;
    if (IS_ARRANGED) {
        long tile = mask_tile(args, task, head, place->tile);
        return in->biases + tile * (BIAS_PACKS * HOLDERS) + MEMBER + p * HOLDERS;
    }
    int own = task->block * ROWS + WARP * 16, other = place->tile * TILE + p * 16;
    int queries = BY_KEYS ? args->other_rows : args->own_rows;
    int keys = BY_KEYS ? args->own_rows : args->other_rows;
    int query = min((BY_KEYS ? other : own) + PACK_ROW, queries - 1);
    int key = min((BY_KEYS ? own : other) + PACK_COLUMN, keys - 1);
    return in->biases + head_start(&args->mask, task->batch, head) / 8 +
           (ulong)(uint)query * (uint)(args->mask.row / 8) + (uint)key / 8;
}

/* This comes before the tile's product, which hides the wait. */
INLINE void load_biases(uint words[4 * BIAS_PACKS], const inputs_t *in, const task_t *task,
                        const place_t *place) {
    if (!has_biases(task, place))
        return;
    FOR_UNROLLED (p, BIAS_PACKS) {
        uint4 pack = *find_pack(p, in, task, place);
        words[4 * p] = pack.x;
        words[4 * p + 1] = pack.y;
        words[4 * p + 2] = pack.z;
        words[4 * p + 3] = pack.w;
    }
}

INLINE void arrange_packs(uint words[4 * BIAS_PACKS]) {
    FOR_UNROLLED (p, BIAS_PACKS) {
        uint square[4] = {words[4 * p], words[4 * p + 1], words[4 * p + 2], words[4 * p + 3]};
        transpose_in_fours(square);
        FOR_UNROLLED (i, 4)
            words[4 * p + i] = BY_KEYS ? transposed_fragment(square[i % 2 * 2 + i / 2]) : square[i];
    }
}

/* Hides keys that come after their query, or after the last key. Rows beyond the own ones are
 * never stored, and queries beyond the last have weights of zero anyway. */
INLINE void hide_edges(float dots[SCORES], const clgi_core_args *args, const task_t *task,
                       const place_t *place) {
    int row = task->block * ROWS, column = place->tile * TILE;
    int warp_row = row + WARP * 16, last = args->other_rows - 1;
    if (BY_KEYS ? !args->is_causal || column >= warp_row + 15
                : column + TILE - 1 <= (args->is_causal ? min(warp_row, last) : last))
        return;
    int limits[2];
    FOR_UNROLLED (h, 2) {
        int own = row + ROW_OF(2 * h);
        limits[h] = (BY_KEYS           ? own
                     : args->is_causal ? min(own, last)
                                       : last) -
                    column - COLUMN_OF(0);
    }
    FOR_UNROLLED (i, SCORES) {
        int across = i / 4 * 8 + i % 2;
        if (BY_KEYS ? across < limits[HALF_OF(i)] : across > limits[HALF_OF(i)])
            dots[i] = -INFINITY;
    }
}

/* Applies both kinds of mask. Returns the positive factor that then makes scores of the dots, which
 * is free where it joins another. */
INLINE float mask_dots(float dots[SCORES], uint words[4 * BIAS_PACKS], const clgi_core_args *args,
                       const task_t *task, const place_t *place) {
    float factor = scale_of(args);
    if (has_biases(task, place)) {
        if (!IS_ARRANGED)
            arrange_packs(words);
        FOR_UNROLLED (i, SCORES)
            dots[i] = BIAS_BITS > 1            ? fma(dots[i], factor, bias_at(words, i))
                      : bias_at(words, i) == 0 ? dots[i]
                                               : -INFINITY;
        factor = BIAS_BITS > 1 ? 1 : factor;
    }
    hide_edges(dots, args, task, place);
    return factor;
}
