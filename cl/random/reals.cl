/* A work-item draws packs of a uniform, normal or exponential distribution. They are worked out in
 * the dtype of IN, which has no elements, and rounded once. */
#include "random/stream.cl"
#include "random/sums.cl"
#include "random/walk.cl"

#if DISTRIBUTION == CLGI_NORMAL
#define LANES HALVED(PACK)
#else
#define LANES PACK
#endif
#include "random/variates.cl"

INLINE sums_t variates(const clgi_draw *draw, offset_t column) {
#if DISTRIBUTION == CLGI_UNIFORM
    return fraction(draw_words(draw, column));
#elif DISTRIBUTION == CLGI_EXPONENTIAL
    return exponential(draw_words(draw, column));
#else /* By Box and Muller: two neighbours are the coordinates of one point. */
    const words_t words = draw_words(draw, column);
    REAL_T x, y;
    point_on_circle(root_of_twice(exponential(words.even)), words.odd, &x, &y);
    sums_t normals;
    normals.even = x;
    normals.odd = y;
    return normals;
#endif
}

KERNEL void random_reals(global OUT_T *out, clgi_reals_args args) {
    const sums_t scale = sums_from_bits(args.scale), shift = sums_from_bits(args.shift);
    const sums_t lowest = sums_from_bits(args.lowest), highest = sums_from_bits(args.highest);
    FOR_EACH_DRAWN_PACK (column, &args.draw) {
        sums_t values = fma(variates(&args.draw, column), scale, shift);
        if (!STAYS_WITHIN) /* a uniform number starts at its lowest */
            values = min(DISTRIBUTION == CLGI_UNIFORM ? values : max(values, lowest), highest);
        store_drawn(out, &args.draw, column, round_pack(values));
    }
}
