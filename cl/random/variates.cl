/* From random bits to real numbers, in vectors of LANES lanes.
 *
 * Drivers' logarithms, roots and sines differ in their last bits. So float32 has its own, made of
 * operations that OpenCL promises to round correctly. No sum here takes a product other than by
 * fma, so a compiler has nothing to fuse. The polynomials are minimax fits, good to a rounding.
 *
 * Any change here changes the numbers that users' seeds give. */
#pragma once

#include "lib/number.cl"
#include "random/vectors.cl"

#define REAL_T JOIN(SUM_T, LANES)

#if OUT_DTYPE == FLOAT64

#define BITS_T JOIN(ulong, LANES)

/* In [0, 1). */
INLINE REAL_T fraction(BITS_T bits) {
    return TO_TYPE(REAL_T, bits >> 11) * 0x1p-53;
}

INLINE REAL_T exponential(BITS_T bits) {
    return -log(max(fraction(bits), 0x1p-54));
}

INLINE REAL_T root_of_twice(REAL_T x) {
    return sqrt(2 * x);
}

INLINE void point_on_circle(REAL_T radius, BITS_T bits, REAL_T *x, REAL_T *y) {
    *x = radius * cospi(2 * fraction(bits));
    *y = radius * sinpi(2 * fraction(bits));
}

#else

#define BITS_T JOIN(uint, LANES)
#define SIGNED_T JOIN(int, LANES)

/* a * x^4 + b * x^3 + ... + e */
INLINE REAL_T quartic(REAL_T x, REAL_T a, float b, float c, float d, float e) {
    return fma(fma(fma(fma(a, x, (REAL_T)b), x, (REAL_T)c), x, (REAL_T)d), x, (REAL_T)e);
}

/* In [0, 1). */
INLINE REAL_T fraction(BITS_T bits) {
    return TO_TYPE(REAL_T, AS_TYPE(SIGNED_T, bits >> 8)) * 0x1p-24f;
}

/* Splits x into 2^n * (1 + f), where 1 + f is within a factor of sqrt(2) of 1. */
INLINE REAL_T negative_log(REAL_T x) {
    SIGNED_T exponent = (AS_TYPE(SIGNED_T, x) - 0x3f3504f3) & ~0x7fffff; /* n * 2^23 */
    REAL_T f = AS_TYPE(REAL_T, AS_TYPE(SIGNED_T, x) - exponent) - 1.0f;
    REAL_T ratio = quartic(f, (REAL_T)-0x1.65f792p-4f, 0x1.250e42p-3f, -0x1.317fa6p-3f,
                           0x1.535b18p-3f, -0x1.98d32ap-3f);
    ratio = quartic(f, ratio, 0x1.0004acp-2f, -0x1.5556f2p-2f, 0x1.fffffap-2f, -1.0f);
    return fma(TO_TYPE(REAL_T, exponent), (REAL_T)(-M_LN2_F * 0x1p-23f), f * ratio);
}

/* All 32 bits count, which lengthens the tail. The factor is just below 2^-32, so that the
 * logarithm's argument never rounds up to 1, and the result is positive. */
INLINE REAL_T exponential(BITS_T bits) {
    return negative_log(fma(TO_TYPE(REAL_T, bits), (REAL_T)0x1.fffffep-33f, (REAL_T)0x1p-33f));
}

/* Halving the exponent's bits guesses 1 / sqrt(x) to 4%, and the quartic makes up for the error. */
INLINE REAL_T root_of_twice(REAL_T x) {
    REAL_T guess = AS_TYPE(REAL_T, 0x5f376000U - (AS_TYPE(BITS_T, x) >> 1));
    REAL_T root = x * guess, error = fma(-root, guess, (REAL_T)1.0f);
    return root * quartic(error, (REAL_T)0x1.8afab4p-2f, 0x1.c6784cp-2f, 0x1.0f893ep-1f,
                          0x1.6a09acp-1f, 0x1.6a09e6p+0f);
}

/* At `bits` / 2^32 turns. That is t quarter turns, with t from -1 to 1, and perhaps half a turn
 * more, which only changes the signs. */
INLINE void point_on_circle(REAL_T radius, BITS_T bits, REAL_T *x, REAL_T *y) {
    REAL_T t = TO_TYPE(REAL_T, AS_TYPE(SIGNED_T, bits << 1)) * 0x1p-31f, square = t * t;
    radius = AS_TYPE(REAL_T, AS_TYPE(BITS_T, radius) ^ ((bits + 0x40000000U) & 0x80000000U));
    *x = radius * quartic(square, (REAL_T)0x1.c029ecp-11f, -0x1.54dc9ep-6f, 0x1.03bc26p-2f,
                          -0x1.3bd39cp+0f, 0x1.fffffep-1f);
    *y = radius * t *
         quartic(square, (REAL_T)0x1.492b66p-13f, -0x1.330846p-8f, 0x1.46703ap-4f, -0x1.4abbf4p-1f,
                 0x1.921fb6p+0f);
}

#endif
