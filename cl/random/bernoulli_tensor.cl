/* A work-item draws packs of ones and zeros, each with the probability that the input has for it.
 */
#include "lib/fault.cl"
#include "lib/number.cl"
#include "random/events.cl"
#include "random/stream.cl"
#include "random/walk.cl"

#if IN_DTYPE == FLOAT64
#define CHANCE_T double
#else
#define CHANCE_T float
#endif
typedef VECTOR(CHANCE_T) chances_t;

INLINE chances_t widen_chances(in_pack pack) {
#if IN_DTYPE == FLOAT16
    return JOIN(vload_half, PACK)(0, (const half *)&pack);
#elif IN_DTYPE == BFLOAT16
    return AS_TYPE(VECTOR(float), TO_TYPE(VECTOR(uint), AS_TYPE(VECTOR(ushort), pack)) << 16);
#else
    return pack;
#endif
}

/* words < chances * 2^32, exactly. A float cannot hold a word, but it holds both of its parts, and
 * the difference is exact wherever it is close to the low one. */
INLINE events_t happen(words_t words, chances_t chances) {
    const chances_t high = TO_TYPE(VECTOR(CHANCE_T), AS_TYPE(VECTOR(int), words >> 8));
    const chances_t low = TO_TYPE(VECTOR(CHANCE_T), AS_TYPE(VECTOR(int), words & 0xffU));
    return TO_TYPE(VECTOR(int), low < (chances * 0x1p24f - high) * 0x1p8f);
}

KERNEL void random_bernoulli_tensor(global OUT_T *out, global const IN_T *in,
                                    global clgi_fault *fault, clgi_bernoulli_tensor_args args) {
    events_t bad = 0;
    FOR_EACH_DRAWN_PACK (column, &args.draw) {
        const chances_t chances = widen_chances(load_drawn(in, &args.draw, column));
        bad |= TO_TYPE(VECTOR(int), !(chances >= 0.0f && chances <= 1.0f));
        events_t events = happen(draw_words(&args.draw, column), chances);
        store_drawn(out, &args.draw, column, ones_where(events, args.one));
    }
    if (any(bad))
        report(fault, args.name, CLGI_FAULT_PROBABILITY, 0, 0);
}
