/* Logarithms, powers and inverse hyperbolic functions of floats. */
#pragma once

#include "math/arithmetic.cl"
#include "math/exponential.cl"

#if OWN_MATH
#if ROUGH
/* The hook, for subnormals too. Near 1 only its absolute error is small. */
INLINE float coarse_log2(float x) {
    bool tiny = math_fabs(x) < FLT_MIN;
    float power = ROUGH_LOG2(tiny ? x * 0x1p24f : x);
    return tiny ? power - 24 : power;
}

/* Near 1 the start of the series takes over. */
INLINE float math_log2(float x) {
    float d = x - 1, far = coarse_log2(x);
    return math_fabs(d) < 0x1p-7f ? d * math_fma(d, -M_LOG2E_F / 2, M_LOG2E_F) : far;
}

INLINE float math_log(float x) {
    return math_log2(x) * M_LN2_F;
}

INLINE float math_log10(float x) {
    return math_log2(x) * 0.30103f;
}

INLINE float math_log1p(float x) {
    float far = ROUGH_LOG2(1 + x) * M_LN2_F;
    return math_fabs(x) < 0x1p-7f ? x * math_fma(x, -0.5f, 1) : far;
}

/* a^b, for a >= 0 and |b| <= 128. */
INLINE float unsigned_pow(float a, float b) {
    return math_exp2(b * coarse_log2(a));
}

/* The same for a normal a. Returns false if the result may not be normal. */
INLINE bool normal_pow(float a, float b, float *power) {
    float exponent = b * ROUGH_LOG2(a);
    *power = ROUGH_EXP2(exponent);
    return math_fabs(exponent) < 120;
}
#else
/* Splits a normal, positive x into 2^n (1 + f), with 1 + f between sqrt(1/2) and sqrt(2), and
 * returns f. */
INLINE float split_normal(float x, float *n) {
    uint bits = as_uint(x) - as_uint(M_SQRT1_2_F);
    *n = as_int(bits) >> 23;
    return as_float((bits & 0x7fffff) + as_uint(M_SQRT1_2_F)) - 1;
}

/* The same for any x. f is always finite. Where the logarithm is not, n is the logarithm. */
INLINE float split_log(float x, float *n) {
    bool tiny = x < FLT_MIN;
    float exponent, f = split_normal(tiny ? x * 0x1p24f : x, &exponent);
    float beyond = x == 0 ? -INFINITY : x < 0 ? NAN : x;
    *n = x > 0 && x < INFINITY ? exponent - (tiny ? 24 : 0) : beyond;
    return f;
}

/* The polynomial is (log(1 + f) - f) / f^2, for an f from split_log. */
INLINE float log1p_near_zero(float f) {
    const float c[] = {-0.4999999f, 0.33333948f, -0.25001785f, 0.19962157f,
                       -0.1657003f, 0.14916763f, -0.14309868f, 0.087405376f};
    return math_fma(f * f, POLYNOMIAL(f, c), f);
}

/* A GPU's built-in is shorter, here and for log1p. */
INLINE float math_log(float x) {
    if (!VECTORIZED)
        return log(x);
    float n, rest = log1p_near_zero(split_log(x, &n));
    return math_fma(n, M_LN2_F, rest);
}

INLINE float math_log2(float x) {
    float n, rest = log1p_near_zero(split_log(x, &n));
    return math_fma(rest, M_LOG2E_F, n);
}

/* log10(2) is in two parts, so that powers of ten come out exact. Both are positive, or an infinite
 * n would give NaN. */
INLINE float math_log10(float x) {
    float n, rest = log1p_near_zero(split_log(x, &n));
    return math_fma(n, 0.30102998f, math_fma(n, 1.5481334e-8f, rest * M_LOG10E_F));
}

/* Adds back what the rounding of 1 + x lost. */
INLINE float math_log1p(float x) {
    if (!VECTORIZED)
        return log1p(x);
    float sum = 1 + x, lost = (x - (sum - 1)) / sum;
    return sum == 1 ? x : math_log(sum) + (math_fabs(lost) < 1 ? lost : 0);
}

/* log(x) to about 30 bits, as the result plus a smaller `low`. With s = f / (2 + f), log(1 + f) is
 * 2 atanh(s). The polynomial is (2 atanh(s) / s - 2) / s^2 in s^2, for |s| < 0.172. */
INLINE float long_log(float x, bool is_normal, float *low) {
    const float c[] = {0.6666666f, 0.40000972f, 0.28498766f, 0.2428001f};
    float n, f = is_normal ? split_normal(x, &n) : split_log(x, &n),
             inverse = ROUGH_RECIPROCAL(2 + f);
    float s = f * inverse, s_low = math_fma(-s, f, math_fma(s, -2, f)) * inverse, z = s * s;
    float tail = math_fma(z, math_fma(s, POLYNOMIAL(z, c), 2 * s_low), 2 * s_low);
    /* This part of log(2) is so short that its product with n is exact. */
    float whole = n * 0x1.62e4p-1f, high = math_fma(s, 2, whole);
    *low = math_fma(s, 2, whole - high) + math_fma(n, 1.4286068e-6f, tail);
    return high;
}

/* b log(a), in two parts likewise, since e^x magnifies an error in x a hundredfold. */
INLINE float long_exponent(float a, float b, bool is_normal, float *low) {
    float log_low, log_high = long_log(a, is_normal, &log_low), high = b * log_high;
    *low = math_fma(b, log_low, math_fma(b, log_high, -high));
    return high;
}

/* a^b, for a >= 0. */
INLINE float unsigned_pow(float a, float b) {
    int n;
    float low, high = long_exponent(a, b, false, &low);
    float m =
        split_long_exp(at_most(at_least(high, -110), 110), math_fabs(high) < 110 ? low : 0, &n);
    return times_power_of_two(1 + m, n);
}

/* The same for a normal a. Returns false if the result may not be normal. */
INLINE bool normal_pow(float a, float b, float *power) {
    int n;
    float low, high = long_exponent(a, b, true, &low), m = split_long_exp(high, low, &n);
    *power = as_float(as_uint(1 + m) + ((uint)n << 23));
    return math_fabs(high) < 84;
}
#endif

INLINE float math_pow(float a, float b) {
    /* A large exponent would magnify the hook's error too much. */
    if (ROUGH && math_fabs(b) > 128)
        return pow(a, b);
    /* Where a branch is allowed, most powers need none of what follows. */
    float size;
    if (!VECTORIZED && normal_pow(a, b, &size) && a >= FLT_MIN && a < INFINITY)
        return size;
    size = unsigned_pow(math_fabs(a), b);
    size = math_fabs(a) == 1 || b == 0 ? 1 : size;
    bool whole = math_rint(b) == b, even = math_rint(b / 2) == b / 2;
    float fractional = a < 0 && a > -INFINITY ? NAN : size;
    return !whole ? fractional : even ? size : math_copysign(size, a);
}

/* Far from 0, where its square might overflow, asinh(x) is log(2 x). So is acosh(x). */
INLINE float math_asinh(float x) {
    float a = math_fabs(x), square = math_fma(a, a, 1);
    float near = a + QUICK_DIVIDE(a * a, 1 + QUICK_SQRT(square));
    bool far = a > 0x1p30f;
    return math_copysign(math_log1p(far ? a : near) + (far ? M_LN2_F : 0), x);
}

INLINE float math_acosh(float x) {
    float near = x < 1 ? NAN : (x - 1) + QUICK_SQRT(math_fma(x, x, -1));
    bool far = x > 0x1p30f;
    return math_log1p(far ? x : near) + (far ? M_LN2_F : 0);
}

INLINE float math_atanh(float x) {
    float a = math_fabs(x), ratio = QUICK_DIVIDE(2 * a, 1 - a);
    return math_copysign(math_log1p(a > 1 ? NAN : ratio) / 2, x);
}
#endif
