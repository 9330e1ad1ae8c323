/* Philox 4x32-10, from "Parallel random numbers: as easy as 1, 2, 3" by Salmon, Moraes, Dror and
 * Shaw. It makes BLOCKS blocks at once. */
#pragma once

#include "random/vectors.cl"

/* Each block as a number of 128 bits, with its first word lowest. */
#define HALVES_T JOIN(ulong, BLOCKS)
typedef struct {
    HALVES_T low, high;
} blocks_t;

/* A CPU has a block in each lane of a vector. It multiplies the low halves of 64-bit lanes, so a
 * word stays in such a lane through all rounds, with whatever above it. A GPU takes the blocks one
 * by one, or AMD's compiler would keep the round keys once for each lane. */
#if GROUP == 1
#define WORD_T HALVES_T
#define PRODUCT_T HALVES_T
#else
#define WORD_T uint
#define PRODUCT_T ulong
#endif

INLINE PRODUCT_T widen_word(WORD_T word) {
    return TO_TYPE(PRODUCT_T, word) & 0xffffffffUL;
}

INLINE PRODUCT_T join_words(WORD_T low, WORD_T high) {
#if GROUP == 1
    return widen_word(low) | high << 32;
#else /* With a shift here, PoCL 7 gets eight blocks of integers wrong. */
    return as_ulong((uint2)(low, high));
#endif
}

/* The counter's third and fourth words are zero. Products are whole, since NVIDIA's compiler does
 * not always join a mul_hi with the low half. */
INLINE void philox_rounds(PRODUCT_T counter, ulong key, PRODUCT_T *low, PRODUCT_T *high) {
    WORD_T a = TO_TYPE(WORD_T, counter), b = TO_TYPE(WORD_T, counter >> 32), c = 0, d = 0;
    uint low_key = key, high_key = key >> 32;
    UNROLL
    for (int i = 0; i < 10; i++) {
        const PRODUCT_T first = widen_word(a) * 0xd2511f53UL, second = widen_word(c) * 0xcd9e8d57UL;
        a = TO_TYPE(WORD_T, second >> 32) ^ b ^ (WORD_T)low_key;
        b = TO_TYPE(WORD_T, second);
        c = TO_TYPE(WORD_T, first >> 32) ^ d ^ (WORD_T)high_key;
        d = TO_TYPE(WORD_T, first);
        low_key += 0x9e3779b9U;
        high_key += 0xbb67ae85U;
    }
    *low = join_words(a, b);
    *high = join_words(c, d);
}

/* The blocks of the counters from `first` on. */
INLINE blocks_t philox(ulong first, ulong key) {
    enum { COUNT = sizeof(HALVES_T) / sizeof(ulong) };
    union {
        HALVES_T vector;
        ulong lane[COUNT];
    } low, high;
#if GROUP == 1
    UNROLL
    for (int i = 0; i < COUNT; i++)
        low.lane[i] = i;
    philox_rounds(first + low.vector, key, &low.vector, &high.vector);
#else
    UNROLL
    for (int i = 0; i < COUNT; i++)
        philox_rounds(first + i, key, &low.lane[i], &high.lane[i]);
#endif
    blocks_t blocks = {.low = low.vector, .high = high.vector};
    return blocks;
}
