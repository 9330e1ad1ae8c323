/* Signs, roundings, quotients, remainders and roots. */
#pragma once

#include "math/tools.cl"

FORWARD(math_fabs, fabs)
FORWARD_2(math_copysign, copysign)

INLINE bool math_signbit(T x) {
    return signbit(x);
}

INLINE T math_fma(T a, T b, T c) {
    return fma(a, b, c);
}

/* PoCL rounds in software. Clang's own functions are one instruction on these CPUs, but on others
 * they would call a C library that is not there. */
#if VECTORIZED && defined(__clang__) && (defined(__SSE4_1__) || defined(__aarch64__))
#if T_BYTES == 4
FORWARD(math_floor, __builtin_floorf)
FORWARD(math_ceil, __builtin_ceilf)
FORWARD(math_trunc, __builtin_truncf)
FORWARD(math_rint, __builtin_rintf)
#else
FORWARD(math_floor, __builtin_floor)
FORWARD(math_ceil, __builtin_ceil)
FORWARD(math_trunc, __builtin_trunc)
FORWARD(math_rint, __builtin_rint)
#endif
#else
FORWARD(math_floor, floor)
FORWARD(math_ceil, ceil)
FORWARD(math_trunc, trunc)
FORWARD(math_rint, rint)
#endif

#if OWN_MATH && ROUGH
FORWARD_2(math_divide, ROUGH_DIVIDE)

/* The hooks may flush subnormals, so these are scaled up first. */
INLINE float math_sqrt(float x) {
    bool tiny = fabs(x) < FLT_MIN;
    float root = ROUGH_SQRT(tiny ? x * 0x1p24f : x);
    return tiny ? root * 0x1p-12f : root;
}

INLINE float math_rsqrt(float x) {
    bool tiny = fabs(x) < FLT_MIN;
    float root = ROUGH_RSQRT(tiny ? x * 0x1p24f : x);
    return tiny ? root * 0x1p12f : root;
}
#else
FORWARD(math_sqrt, sqrt)
FORWARD(math_rsqrt, rsqrt)

INLINE T math_divide(T a, T b) {
    return a / b;
}
#endif

#if OWN_MATH
/* Scaling by a power of two keeps the squares in range. An infinity outranks a NaN. */
INLINE float math_hypot(float a, float b) {
    float size = fabs(a) + fabs(b);
    float scale = size > 0x1p50f ? 0x1p-90f : size < 0x1p-50f ? 0x1p90f : 1;
    float unscale = size > 0x1p50f ? 0x1p90f : size < 0x1p-50f ? 0x1p-90f : 1;
    float x = a * scale, y = b * scale;
    float length = QUICK_SQRT(fma(x, x, y * y)) * unscale;
    return fabs(a) == INFINITY || fabs(b) == INFINITY ? INFINITY : length;
}

#if ROUGH
/* A small quotient is at most one too large, and fma gives its remainder exactly. */
INLINE float math_fmod(float a, float b) {
    float dividend = fabs(a), divisor = fabs(b), quotient = QUICK_DIVIDE(dividend, divisor);
    if (!(quotient < 0x1p19f && divisor < 0x1p126f))
        return fmod(a, b);
    float rest = fma(ROUNDER - (quotient + ROUNDER), divisor, dividend);
    return dividend < divisor ? a : copysign(rest < 0 ? rest + divisor : rest, a);
}
#else
/* Long division in base 2^24, with as many digits as any quotient of floats has. A digit may be one
 * too large. That leaves a negative rest, which is still exact, and is made good at the end. */
INLINE float math_fmod(float a, float b) {
    enum { DIGITS = 12 };
    float rest = fabs(a), divisors[DIGITS] = {fabs(b)};
    UNROLL
    for (int i = 1; i < DIGITS; i++)
        divisors[i] = divisors[i - 1] * (divisors[i - 1] < 0x1p104f ? 0x1p24f : 1);
    UNROLL
    for (int i = DIGITS - 1; i >= 0; i--)
        rest = fma(-math_trunc(rest / divisors[i]), divisors[i], rest);
    return fabs(a) < fabs(b) ? a : copysign(rest < 0 ? rest + fabs(b) : rest, a);
}
#endif
#endif
