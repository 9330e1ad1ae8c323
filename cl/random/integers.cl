/* A work-item draws packs of integers. An element's words are a binary fraction, and the whole part
 * of its product with the range is added to `low`. The fraction has at least 32 bits more than the
 * range, so no result needs to be drawn again. IN has no elements: its dtype holds the results. */
#include "lib/convert_packs.cl"
#include "random/stream.cl"
#include "random/walk.cl"

typedef VECTOR(ulong) longs_t;

INLINE longs_t draw_below(const clgi_draw *draw, offset_t column, ulong range) {
#if WORDS == 2
    const longs_t words = draw_words(draw, column), factor = (longs_t)(range & 0xffffffffUL);
    return ((words >> 32) * factor + ((words & 0xffffffffUL) * factor >> 32)) >> 32;
#else
    const blocks_t blocks = draw_blocks(draw, column);
    if (range == 0) /* 2^64 */
        return blocks.high;
    const longs_t middle = blocks.high * range, whole = mul_hi(blocks.high, (longs_t)range);
    return middle + mul_hi(blocks.low, (longs_t)range) < middle ? whole + 1 : whole;
#endif
}

KERNEL void random_integers(global OUT_T *out, clgi_integers_args args) {
    FOR_EACH_DRAWN_PACK (column, &args.draw) {
        longs_t values = args.low + draw_below(&args.draw, column, args.range);
        store_drawn(out, &args.draw, column, cast_pack(CONVERT_VECTOR(IN_T, values)));
    }
}
