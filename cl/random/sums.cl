/* A number from the kernel's arguments, in every lane. */
#pragma once

#include "lib/convert_packs.cl"

INLINE sums_t sums_from_bits(ulong bits) {
#if OUT_DTYPE == FLOAT64
    return (sums_t)as_double(bits);
#else
    return (sums_t)as_float((uint)bits);
#endif
}

/* narrow_pack, by the hook for pairs if there is one. That need not keep a NaN's payload. */
INLINE out_pack round_pack(sums_t sums) {
#if OUT_DTYPE == BFLOAT16 && defined(PAIR_OF_BFLOAT16)
    const union {
        sums_t vector;
        float lane[PACK];
    } from = {.vector = sums};
    union {
        out_pack pack;
        uint word[PACK / 2];
    } to;
    UNROLL
    for (int i = 0; i < PACK / 2; i++)
        to.word[i] = PAIR_OF_BFLOAT16(from.lane[2 * i], from.lane[2 * i + 1]);
    return to.pack;
#else
    return narrow_pack(sums);
#endif
}
