/* From compute capability 8.0 on, one instruction rounds two floats to 16 bits. */
#pragma once

#if defined(GENERATION) && GENERATION >= 8
INLINE uint pair_of_float16(float low, float high) {
    uint pair;
    __asm__("cvt.rn.f16x2.f32 %0, %2, %1;" : "=r"(pair) : "f"(low), "f"(high));
    return pair;
}

INLINE uint pair_of_bfloat16(float low, float high) {
    uint pair;
    __asm__("cvt.rn.bf16x2.f32 %0, %2, %1;" : "=r"(pair) : "f"(low), "f"(high));
    return pair;
}

#define PAIR_OF_FLOAT16(low, high) pair_of_float16(low, high)
#define PAIR_OF_BFLOAT16(low, high) pair_of_bfloat16(low, high)
#endif
