/* A work-item draws a pack of scores: the logarithm of each weight, less that of an exponential
 * variate. The chance that a score is the greatest of several is in proportion to its weight. A
 * weight of zero scores -infinity, and what is no weight scores NaN. */
#include "lib/convert_packs.cl"
#include "random/stream.cl"
#include "random/walk.cl"

#define LANES PACK
#include "random/variates.cl"

/* -log(1 - u). Winners have tiny variates, and a float32 near 1 would leave those few digits. */
INLINE REAL_T fine_exponential(words_t words) {
    REAL_T u = fma(TO_TYPE(REAL_T, words), (REAL_T)0x1p-32f, (REAL_T)0x1p-33f);
    REAL_T series = u * quartic(u, (REAL_T)0.2f, 0.25f, 0x1.555556p-2f, 0.5f, 1.0f);
    return u < 0x1p-4f ? series : exponential(~words);
}

INLINE REAL_T log_of_weights(in_pack pack) {
#if IN_DTYPE == FLOAT64
    return TO_TYPE(REAL_T, pack < INFINITY ? log(pack) : NAN);
#else
    REAL_T weights = cast_pack(pack);
    SIGNED_T tiny = weights < FLT_MIN;
    REAL_T logs =
        (tiny ? (REAL_T)(-24 * M_LN2_F) : 0.0f) - negative_log(tiny ? weights * 0x1p24f : weights);
    return weights == 0.0f ? -INFINITY : weights > 0.0f && weights < INFINITY ? logs : NAN;
#endif
}

KERNEL void random_scores(global float *out, global const IN_T *in, clgi_draw draw) {
    FOR_EACH_DRAWN_PACK (column, &draw) {
        REAL_T noise = negative_log(fine_exponential(draw_words(&draw, column)));
        store_drawn(out, &draw, column, log_of_weights(load_drawn(in, &draw, column)) + noise);
    }
}
