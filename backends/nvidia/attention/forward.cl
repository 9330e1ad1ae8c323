/* Attention on tensor cores. Each query keeps its greatest score so far, and what it has summed
 * shrinks whenever that grows. The values lag a tile behind the keys, so that one tile's are summed
 * while the next tile's weights are worked out. */
#include "nvidia/attention/feed.cl"
#include "nvidia/attention/masks.cl"
#include "nvidia/attention/sums.cl"

enum { SUMS = VALUE_SIZE / 2 };

/* For a lane's two queries. A maximum starts out finite, so one that sees no key totals zero. */
typedef struct {
    float maxima[2];
    float totals[2];  /* of the lane's own weights */
    float factors[2]; /* by which the sums have yet to shrink */
} softmax_t;

INLINE float from_neighbour(float value, uint bits) {
    return as_float(swap_in_warp(as_uint(value), bits));
}

INLINE float reciprocal_of(float x) {
    __asm__("rcp.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
}

INLINE float natural_log(float x) {
    __asm__("lg2.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x * M_LN2_F;
}

INLINE void raise_maxima(softmax_t *s, const float dots[SCORES], float factor) {
    float greatest[4];
    FOR_UNROLLED (i, SCORES)
        greatest[i % 4] = i < 4 ? dots[i] : fmax(greatest[i % 4], dots[i]);
    FOR_UNROLLED (h, 2) {
        float maximum = fmax(greatest[2 * h], greatest[2 * h + 1]);
        maximum = fmax(maximum, from_neighbour(maximum, 1));
        maximum = fmax(maximum, from_neighbour(maximum, 2));
        maximum = fmax(maximum * factor, s->maxima[h]);
        s->factors[h] = power_of_two((s->maxima[h] - maximum) * M_LOG2E_F);
        s->maxima[h] = maximum;
    }
}

/* Turns the dots into exp(dot * factor - maximum). One fma serves for the exponent, unless the
 * maximum is so large that its rounding would show. Each dot is then rounded as that was, which
 * takes instructions that the compiler may not fuse. */
INLINE void find_weights(softmax_t *s, float dots[SCORES], float factor) {
    raise_maxima(s, dots, factor);
    float shifts[2] = {s->maxima[0] * -M_LOG2E_F, s->maxima[1] * -M_LOG2E_F};
    if (fmax(fabs(shifts[0]), fabs(shifts[1])) > 0x1p12F) {
        FOR_UNROLLED (i, SCORES)
            __asm__("mul.rn.f32 %0, %0, %1; sub.rn.f32 %0, %0, %2;"
                    : "+&f"(dots[i])
                    : "f"(factor), "f"(s->maxima[HALF_OF(i)]));
        factor = 1;
        shifts[0] = shifts[1] = 0;
    }
    FOR_UNROLLED (i, SCORES) {
        int h = HALF_OF(i);
        dots[i] = power_of_two(fma(dots[i], factor * M_LOG2E_F, shifts[h]));
        s->totals[h] =
            i == 2 * h ? fma(s->totals[h], s->factors[h], dots[i]) : s->totals[h] + dots[i];
    }
}

INLINE void add_values(float sums[SUMS], uint weights[SCORES / 2], const softmax_t *s, feed_t *feed,
                       const task_t *task) {
    FOR_UNROLLED (i, SUMS)
        sums[i] *= s->factors[HALF_OF(i)];
    await_tile(feed, SECOND, task);
    start_weighing(sums, weights, feed, SECOND);
}

INLINE void end_task(global OUT_T *out, global float *logsumexp, const float sums[SUMS],
                     const softmax_t *s, const clgi_core_args *args, const task_t *task) {
    const clgi_head_layout *layout = &args->results[FIRST];
    float shares[2];
    FOR_UNROLLED (h, 2) {
        float total = s->totals[h] + from_neighbour(s->totals[h], 1);
        total += from_neighbour(total, 2);
        shares[h] = total == 0 ? 0 : reciprocal_of(total);
        int row = task->block * ROWS + ROW_OF(2 * h);
        if (logsumexp && LANE % 4 == 0 && row < args->own_rows)
            logsumexp[head_start(layout, task->batch, task->head) + row * layout->row] =
                s->maxima[h] + natural_log(total);
    }
    store_rows(out, SECOND, sums, shares, args, task);
}

KERNEL void attention_forward(CORE_PARAMETERS) {
    local uint4 memory[MEMORY_BYTES / 16] __attribute__((aligned(1024)));
    DECLARE_INPUTS(in);
    feed_t feed;
    open_feed(&feed, &in, memory);
    task_t task;
    while (begin_task(&feed, &task)) {
        softmax_t s = {{-FLT_MAX, -FLT_MAX}, {0, 0}, {0, 0}};
        float sums[SUMS] = {0}, dots[SCORES];
        uint weights[SCORES / 2], first_words[4 * BIAS_PACKS];
        place_t place = {0, task.first_tile};

        load_biases(first_words, &in, &task, &place);
        await_tile(&feed, FIRST, &task);
        start_dots(dots, &feed, FIRST);
        FINISH(dots, SCORES, 0);
        release_tile(&feed, FIRST);
        find_weights(&s, dots, mask_dots(dots, first_words, &args, &task, &place));
        round_weights(weights, dots);
        ROLLED
        for (place.tile++; place.tile < task.end_tile; place.tile++) {
            uint words[4 * BIAS_PACKS];
            load_biases(words, &in, &task, &place);
            await_tile(&feed, FIRST, &task);
            start_dots(dots, &feed, FIRST);
            add_values(sums, weights, &s, &feed, &task);
            FINISH(dots, SCORES, 1);
            release_tile(&feed, FIRST);
            find_weights(&s, dots, mask_dots(dots, words, &args, &task, &place));
            PIN_SUMS(dots, SCORES);
            FINISH(sums, SUMS, 0);
            release_tile(&feed, SECOND);
            round_weights(weights, dots);
        }
        release_own(&feed);
        add_values(sums, weights, &s, &feed, &task);
        FINISH(sums, SUMS, 0);
        release_tile(&feed, SECOND);
        end_task(second_result, (global float *)first_result, sums, &s, &args, &task);
    }
}
