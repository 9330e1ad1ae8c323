/* Making weights of one product's sums, and results of the next one's. */
#pragma once

#include "nvidia/attention/tasks.cl"

/* The special-function unit's, which is far more exact than weights of 16 bits. */
INLINE float power_of_two(float x) {
    __asm__("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
}

/* A product's sums are laid out just as the next one takes its left factor. */
INLINE void round_weights(uint weights[SCORES / 2], const float values[SCORES]) {
    FOR_UNROLLED (i, SCORES / 2)
        weights[i] = pair_from(values[2 * i], values[2 * i + 1]);
}

/* Stores the sums times a factor for each half, in packs of 16 bytes. */
INLINE void store_rows(global OUT_T *result, int which, const float *sums, const float factors[2],
                       const clgi_core_args *args, const task_t *task) {
    const clgi_head_layout *layout = &args->results[which];
    int row = task->block * ROWS + WARP * 16 + PACK_ROW, column = PACK_COLUMN;
    result += head_start(layout, task->batch, task->head) + row * layout->row + column;
    FOR_UNROLLED (n, SIZE_OF(which) / 16) {
        uint words[4];
        FOR_UNROLLED (i, 4)
            words[i] = pair_from(sums[8 * n + 2 * i] * factors[i % 2],
                                 sums[8 * n + 2 * i + 1] * factors[i % 2]);
        transpose_in_fours(words);
        if (row < args->own_rows && column + 16 * n < args->sizes[which])
            *(global uint4 *)(result + 16 * n) = (uint4)(words[0], words[1], words[2], words[3]);
    }
}
