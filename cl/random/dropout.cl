/* A work-item multiplies packs of the input by the scale or by zero, and notes which in the mask.
 */
#include "random/stream.cl"
#include "random/sums.cl"
#include "random/walk.cl"

#if OUT_DTYPE == FLOAT64
#define FLAGS_T VECTOR(long)
#else
#define FLAGS_T VECTOR(int)
#endif

/* A byte for each lane. Made as words, they are stored at once. */
INLINE MASK_PACK_T mask_pack(VECTOR(int) kept, uint one) {
    const VECTOR(uint) flags = AS_VECTOR(uint, kept);
    const JOIN(uint, HALVED(PACK)) pairs = (flags.even & one) | (flags.odd & one << 8);
    return pairs.even | pairs.odd << 16;
}

INLINE void store_mask(global MASK_T *mask, const clgi_draw *draw, offset_t column,
                       MASK_PACK_T pack) {
    mask += draw->start[MASK] + column;
    if (is_aligned_pack(draw, column)) {
        *(global MASK_PACK_T *)mask = pack;
        return;
    }
    const LANES_OF(MASK_T, MASK_PACK_T) bytes = {.pack = pack};
    FOR_EACH_LANE (lane)
        if (lane < elements_left(draw, column))
            mask[lane] = bytes.lane[lane];
}

KERNEL void random_dropout(global OUT_T *out, global const IN_T *in, global MASK_T *mask,
                           clgi_dropout_args args) {
    const sums_t scale = sums_from_bits(args.scale);
    FOR_EACH_DRAWN_PACK (column, &args.draw) {
        const in_pack input = load_drawn(in, &args.draw, column);
        KEEP_LOADS_ABOVE(); /* the words are made while the input is on its way */
        const VECTOR(int) kept = draw_words(&args.draw, column) <= (uint)args.last;
        const sums_t factors = TO_TYPE(FLAGS_T, kept) ? scale : (sums_t)0;
        store_drawn(out, &args.draw, column, round_pack(widen_pack(input) * factors));
        if (args.has_mask)
            store_mask(mask, &args.draw, column, mask_pack(kept, args.one));
    }
}
