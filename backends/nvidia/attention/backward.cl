/* The gradients of attention on tensor cores: tasks.cl says which. A tile's weights are worked out
 * again, and weigh its second rows. Its first rows are weighed by the slopes, which are
 * weight * (grad . value - delta), and their sum is then scaled. */
#include "nvidia/attention/feed.cl"
#include "nvidia/attention/masks.cl"
#include "nvidia/attention/sums.cl"

enum { SHIFT, DELTA };

INLINE void load_own_statistics(float own[2][2], const inputs_t *in, const task_t *task) {
    FOR_UNROLLED (h, 2) {
        int query = min(task->block * ROWS + ROW_OF(2 * h), in->args->own_rows - 1);
        global const float *pair = statistics_of(in, task->batch, task->head, query & ~1);
        own[h][SHIFT] = pair[query & 1];
        own[h][DELTA] = pair[2 + (query & 1)];
    }
}

/* For each of the four scores from 4 * n on, a statistic of its query. `own` has those of the
 * lane's two rows, if they are the queries. */
INLINE void find_statistics(float found[4], int kind, int n, const feed_t *feed, float own[2][2]) {
    float2 pair = BY_KEYS ? load_local_floats(tile_statistics(feed) + (COLUMN_OF(4 * n) + kind) * 8)
                          : (float2)(own[0][kind], own[1][kind]);
    FOR_UNROLLED (i, 4)
        found[i] = (BY_KEYS ? i % 2 : HALF_OF(i)) ? pair.y : pair.x;
}

/* Where a mask adds to the scores, a shift may be too large to count in powers of two. */
INLINE void find_weights(float dots[SCORES], float factor, const feed_t *feed, float own[2][2]) {
    FOR_UNROLLED (n, SCORES / 4) {
        float shifts[4];
        find_statistics(shifts, SHIFT, n, feed, own);
        FOR_UNROLLED (i, 4)
            dots[4 * n + i] =
                power_of_two(BIAS_BITS > 1 ? fma(dots[4 * n + i], factor, -shifts[i]) * M_LOG2E_F
                                           : fma(dots[4 * n + i], factor * M_LOG2E_F, -shifts[i]));
    }
}

INLINE void find_slopes(float dots[SCORES], const float weights[SCORES], const feed_t *feed,
                        float own[2][2]) {
    FOR_UNROLLED (n, SCORES / 4) {
        float deltas[4];
        find_statistics(deltas, DELTA, n, feed, own);
        FOR_UNROLLED (i, 4)
            dots[4 * n + i] = weights[4 * n + i] * (dots[4 * n + i] - deltas[i]);
    }
}

/* Parts stay floats until the host has added them. They follow each other like batches. */
INLINE void store_part(global float *result, int which, const float *sums, float factor,
                       const clgi_core_args *args, const task_t *task) {
    const clgi_head_layout *layout = &args->results[which];
    result += head_start(layout, task->part * args->batch + task->batch, task->head);
    FOR_UNROLLED (n, SIZE_OF(which) / 4) {
        int row = task->block * ROWS + ROW_OF(2 * n), column = COLUMN_OF(2 * n);
        if (row < args->own_rows && column < args->sizes[which])
            *(global float2 *)(result + row * layout->row + column) =
                factor * (float2)(sums[2 * n], sums[2 * n + 1]);
    }
}

INLINE void store_gradient(global OUT_T *result, int which, const float *sums, float factor,
                           const clgi_core_args *args, const task_t *task) {
    const float factors[2] = {factor, factor};
    if (BY_KEYS && args->parts > 1)
        store_part((global float *)result, which, sums, factor, args, task);
    else
        store_rows(result, which, sums, factors, args, task);
}

KERNEL void attention_backward(CORE_PARAMETERS) {
    local uint4 memory[MEMORY_BYTES / 16] __attribute__((aligned(1024)));
    DECLARE_INPUTS(in);
    feed_t feed;
    open_feed(&feed, &in, memory);
    task_t task;
    while (begin_task(&feed, &task)) {
        float first_sums[SIZE / 2] = {0}, second_sums[VALUE_SIZE / 2] = {0}, own[2][2];
        if (!BY_KEYS)
            load_own_statistics(own, &in, &task);
        place_t place;
        start_place(&place, &args, &task);
        ROLLED
        for (int steps = steps_of(&args, &task); steps > 0; steps--) {
            float weights[SCORES], slopes[SCORES];
            uint words[4 * BIAS_PACKS], rounded_weights[SCORES / 2], rounded_slopes[SCORES / 2];
            load_biases(words, &in, &task, &place);
            await_tile(&feed, FIRST, &task);
            start_dots(weights, &feed, FIRST);
            await_tile(&feed, SECOND, &task);
            if (SUMS_FIRST)
                start_dots(slopes, &feed, SECOND);
            FINISH(weights, SCORES, SUMS_FIRST ? 1 : 0); /* the slopes' product may run on */
            find_weights(weights, mask_dots(weights, words, &args, &task, &place), &feed, own);
            if (SUMS_FIRST) {
                KEEP_ABOVE(weights, &feed);
                FINISH(slopes, SCORES, 0);
                if (!SUMS_SECOND)
                    release_tile(&feed, SECOND);
                find_slopes(slopes, weights, &feed, own);
                round_weights(rounded_slopes, slopes);
            }
            if (SUMS_SECOND) {
                round_weights(rounded_weights, weights);
                start_weighing(second_sums, rounded_weights, &feed, SECOND);
            }
            if (SUMS_FIRST) {
                start_weighing(first_sums, rounded_slopes, &feed, FIRST);
                FINISH(first_sums, SIZE / 2, 0);
            }
            if (SUMS_SECOND) {
                FINISH(second_sums, VALUE_SIZE / 2, 0);
                release_tile(&feed, SECOND);
            }
            release_tile(&feed, FIRST);
            advance(&place, &task);
        }
        release_own(&feed);
        if (SUMS_FIRST)
            store_gradient(first_result, FIRST, first_sums, scale_of(&args), &args, &task);
        if (SUMS_SECOND)
            store_gradient(second_result, SECOND, second_sums, 1, &args, &task);
    }
}
