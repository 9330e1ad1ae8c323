/* Signs, roundings, quotients and roots, and the tools that the other functions are made with. */
#pragma once

#include "hooks/math.cl"
#ifndef ROUGH_DIVIDE
#define ROUGH_DIVIDE(a, b) ((a) / (b))
#endif
#ifndef ROUGH_RECIPROCAL
#define ROUGH_RECIPROCAL(x) (1 / (x))
#endif
#ifndef ROUGH_SQRT
#define ROUGH_SQRT(x) sqrt(x)
#endif
#ifndef ROUGH_RSQRT
#define ROUGH_RSQRT(x) rsqrt(x)
#endif
#ifndef ROUGH_EXP2
#define ROUGH_EXP2(x) exp2(x)
#endif
#ifndef ROUGH_LOG2
#define ROUGH_LOG2(x) log2(x)
#endif

/* 1 if this folder's own code stands in for the built-ins. */
#define OWN_MATH (T_BYTES == 4 && (VECTORIZED || ROUGH))

/* Defines a function as another name for a built-in. */
#define FORWARD(name, built_in)                                                                    \
    INLINE T name(T x) {                                                                           \
        return built_in(x);                                                                        \
    }
#define FORWARD_2(name, built_in)                                                                  \
    INLINE T name(T a, T b) {                                                                      \
        return built_in(a, b);                                                                     \
    }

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

#if ROUGH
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

/* Shorter still, where no subnormal matters. */
#define QUICK_DIVIDE(a, b) ((a)*ROUGH_RECIPROCAL(b))
#define QUICK_SQRT(x) ROUGH_SQRT(x)
#else
FORWARD(math_sqrt, sqrt)
FORWARD(math_rsqrt, rsqrt)

INLINE T math_divide(T a, T b) {
    return a / b;
}

#define QUICK_DIVIDE(a, b) ((a) / (b))
#define QUICK_SQRT(x) sqrt(x)
#endif

/* c[0] + c[1] x + c[2] x^2 + ..., for an array c. */
#define POLYNOMIAL(x, c) horner(x, c, sizeof(c) / sizeof(T))

INLINE T horner(T x, const T *c, int count) {
    T sum = c[count - 1];
    UNROLL
    for (int i = count - 2; i >= 0; i--)
        sum = fma(sum, x, c[i]);
    return sum;
}

#if OWN_MATH
/* Adding this to a float below 2^22 rounds it to an integer, which the sum's low bits then hold. */
#define ROUNDER 0x1.8p23f

/* Unlike fmin and fmax, these keep a NaN in x. */
INLINE float at_most(float x, float bound) {
    return x > bound ? bound : x;
}

INLINE float at_least(float x, float bound) {
    return x < bound ? bound : x;
}

/* -x if the top bit of `sign` is set, and otherwise x. */
INLINE float flip_sign(float x, uint sign) {
    return as_float(as_uint(x) ^ (sign & 0x80000000U));
}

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
