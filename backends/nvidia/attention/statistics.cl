/* What a backward must know of each query: the shift that turns its scores into the logarithms of
 * weights, and its delta, which is the sum of grad * out. Each two queries have four floats: both
 * shifts, then both deltas. A team of lanes takes a query.
 *
 * The shift is in powers of two, unless a mask adds to the scores. It is infinite for a query that
 * sees no key, or is only padding, so all weights of such a query are zero. */
#include "attention/core_args.h"
#include "nvidia/lib/warp.cl"

enum { TEAM = CLGI_STATISTICS_TEAM };

INLINE long row_at(const clgi_head_layout *layout, long batch, long head, long row) {
    return layout->offset + batch * layout->batch + head * layout->head + row * layout->row;
}

INLINE float dot_of_packs(uint4 a, uint4 b) {
    return dot(floats_from(a.x), floats_from(b.x)) + dot(floats_from(a.y), floats_from(b.y)) +
           dot(floats_from(a.z), floats_from(b.z)) + dot(floats_from(a.w), floats_from(b.w));
}

KERNEL void attention_statistics(global const OUT_T *out, global const OUT_T *grad,
                                 global const float *logsumexp, global float *statistics,
                                 const clgi_statistics_args args) {
    FOR_EACH_TASK (task, args.rows / (GROUP / TEAM)) {
        offset_t row = task * (GROUP / TEAM) + MEMBER / TEAM, batch = row;
        offset_t query = peel(&batch, args.padded_queries), head = peel(&batch, args.heads);
        float shift = -INFINITY, delta = 0;
        if (query < args.queries) {
            global const OUT_T *outs = out + row_at(&args.out, batch, head, query);
            global const OUT_T *grads = grad + row_at(&args.grad, batch, head, query);
            shift = logsumexp[row_at(&args.logsumexp, batch, head, query)];
            for (int at = LANE % TEAM * 8; at < (int)args.value_size; at += TEAM * 8)
                delta += dot_of_packs(*(global const uint4 *)(outs + at),
                                      *(global const uint4 *)(grads + at));
        }
        UNROLL
        for (uint bits = 1; bits < TEAM; bits *= 2)
            delta += as_float(swap_in_warp(as_uint(delta), bits));
        if (LANE % TEAM == 0) {
            global float *own = statistics + row / 2 * 4 + row % 2;
            own[0] = shift == -INFINITY ? INFINITY : args.has_biases ? shift : shift * M_LOG2E_F;
            own[2] = delta;
        }
    }
}
