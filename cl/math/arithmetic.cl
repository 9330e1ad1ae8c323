/* Signs, roundings, quotients, remainders and roots. */
#pragma once

#include "math/tools.cl"

FORWARD(math_floor, INSTRUCTION(floor))
FORWARD(math_ceil, INSTRUCTION(ceil))
FORWARD(math_trunc, INSTRUCTION(trunc))
FORWARD(math_rint, INSTRUCTION(rint))
FORWARD(math_fabs, INSTRUCTION(fabs))
FORWARD_2(math_copysign, INSTRUCTION(copysign))

INLINE bool math_signbit(T x) {
    return math_copysign(1, x) < 0;
}

INLINE T math_fma(T a, T b, T c) {
    return INSTRUCTION(fma)(a, b, c);
}

/* For a divisor from 2^-126 to 2^125 in size, or where the result does not matter then. */
INLINE T math_quick_divide(T a, T b) {
    return QUICK_DIVIDE(a, b);
}

#if OWN_MATH && ROUGH
FORWARD_2(math_divide, ROUGH_DIVIDE)

/* The hooks may flush subnormals, so these are scaled up first. */
INLINE float math_sqrt(float x) {
    bool tiny = math_fabs(x) < FLT_MIN;
    float root = ROUGH_SQRT(tiny ? x * 0x1p24f : x);
    return tiny ? root * 0x1p-12f : root;
}

INLINE float math_rsqrt(float x) {
    bool tiny = math_fabs(x) < FLT_MIN;
    float root = ROUGH_RSQRT(tiny ? x * 0x1p24f : x);
    return tiny ? root * 0x1p12f : root;
}
#else
FORWARD(math_sqrt, INSTRUCTION(sqrt))

INLINE T math_rsqrt(T x) {
    return VECTORIZED ? 1 / math_sqrt(x) : rsqrt(x);
}

INLINE T math_divide(T a, T b) {
    return a / b;
}
#endif

#if OWN_MATH
/* Scaling by a power of two keeps the squares in range. An infinity outranks a NaN. */
INLINE float math_hypot(float a, float b) {
    float size = math_fabs(a) + math_fabs(b);
    float scale = size > 0x1p50f ? 0x1p-90f : size < 0x1p-50f ? 0x1p90f : 1;
    float unscale = size > 0x1p50f ? 0x1p90f : size < 0x1p-50f ? 0x1p-90f : 1;
    float x = a * scale, y = b * scale;
    float length = CAREFUL_SQRT(math_fma(x, x, y * y)) * unscale;
    return math_fabs(a) == INFINITY || math_fabs(b) == INFINITY ? INFINITY : length;
}

#if !VECTORIZED
/* A small quotient is at most one too large, and fma gives its remainder exactly. */
INLINE float math_fmod(float a, float b) {
    float dividend = math_fabs(a), divisor = math_fabs(b);
    float quotient = dividend * ROUGH_RECIPROCAL(divisor);
    if (!(quotient < 0x1p19f && divisor < 0x1p126f))
        return fmod(a, b);
    float rest = math_fma(ROUNDER - (quotient + ROUNDER), divisor, dividend);
    return math_copysign(rest < 0 ? rest + divisor : rest, a);
}
#else
/* Long division in base 2^24, with as many digits as any quotient of floats has. A digit may be one
 * too large. That leaves a negative rest, which is still exact, and is made good at the end. */
INLINE float math_fmod(float a, float b) {
    enum { DIGITS = 12 };
    float rest = math_fabs(a), divisors[DIGITS] = {math_fabs(b)};
    UNROLL
    for (int i = 1; i < DIGITS; i++)
        divisors[i] = divisors[i - 1] * (divisors[i - 1] < 0x1p104f ? 0x1p24f : 1);
    UNROLL
    for (int i = DIGITS - 1; i >= 0; i--)
        rest = math_fma(-math_trunc(rest / divisors[i]), divisors[i], rest);
    return math_fabs(a) < math_fabs(b) ? a
                                       : math_copysign(rest < 0 ? rest + math_fabs(b) : rest, a);
}
#endif
#endif
