/* Exponentials and hyperbolic functions of floats. */
#pragma once

#include "math/arithmetic.cl"

#if OWN_MATH
#if ROUGH
/* Squaring makes the subnormal results that the hook may flush. */
INLINE float math_exp2(float x) {
    float root = ROUGH_EXP2(x / 2);
    return root * root;
}

INLINE float math_exp(float x) {
    float root = ROUGH_EXP2(x * (M_LOG2E_F / 2));
    return root * root;
}

/* Near 0 the difference would cancel, and the start of the series is enough. So too in tanh. */
INLINE float math_expm1(float x) {
    float far = ROUGH_EXP2(x * M_LOG2E_F) - 1;
    return math_fabs(x) < 0x1p-7f ? x * math_fma(x, 0.5f, 1) : far;
}

INLINE float math_tanh(float x) {
    float far = math_fma(ROUGH_RECIPROCAL(ROUGH_EXP2(x * (2 * M_LOG2E_F)) + 1), -2, 1);
    return math_fabs(x) < 0x1p-7f ? x : far;
}

/* e^x / 2 for x >= 0, which is finite for a little longer than e^x. */
INLINE float half_of_exp(float x) {
    return ROUGH_EXP2(math_fma(x, M_LOG2E_F, -1));
}
#else
/* What M_LN2_F lacks of log(2). */
#define LN2_REST (-1.9046542e-9f)

/* 2^n, for n from -126 to 127. */
INLINE float power_of_two(int n) {
    return as_float((uint)(n + 127) << 23);
}

/* x 2^n. Two factors reach twice as far as one, through overflow and the subnormals. */
INLINE float times_power_of_two(float x, int n) {
    return x * power_of_two(n >> 1) * power_of_two(n - (n >> 1));
}

/* The polynomial is (e^r - 1 - r) / r^2, for |r| <= log(2) / 2. */
INLINE float expm1_near_zero(float r) {
    const float c[] = {0.49999997f, 0.16666542f, 0.041667428f, 0.008366876f, 0.0013872209f};
    return math_fma(r * r, POLYNOMIAL(r, c), r);
}

/* Splits e^x into 2^n (1 + m), and returns m. */
INLINE float split_exp(float x, int *n) {
    float rounded = math_fma(x, M_LOG2E_F, ROUNDER), whole = rounded - ROUNDER;
    *n = integer_in(rounded);
    return expm1_near_zero(math_fma(whole, -LN2_REST, math_fma(whole, -M_LN2_F, x)));
}

/* The same for x = high + low, which has more digits than a float. |low| is about 1 at most. */
INLINE float split_long_exp(float high, float low, int *n) {
    float rounded = math_fma(high + low, M_LOG2E_F, ROUNDER), whole = rounded - ROUNDER;
    *n = integer_in(rounded);
    return expm1_near_zero(math_fma(whole, -M_LN2_F, high) + math_fma(whole, -LN2_REST, low));
}

/* A GPU's built-ins have an instruction to start from. */
INLINE float math_exp(float x) {
    if (!VECTORIZED)
        return exp(x);
    int n;
    float m = split_exp(at_most(at_least(x, -105), 89), &n);
    return times_power_of_two(1 + m, n);
}

INLINE float math_exp2(float x) {
    if (!VECTORIZED)
        return exp2(x);
    float bounded = at_most(at_least(x, -152), 129), rounded = bounded + ROUNDER;
    float m = expm1_near_zero((bounded - (rounded - ROUNDER)) * M_LN2_F);
    return times_power_of_two(1 + m, integer_in(rounded));
}

/* Works at half the scale, since 2^n overflows before the result does. */
INLINE float math_expm1(float x) {
    int n;
    float m = split_exp(at_most(at_least(x, -18), 89), &n), scale = power_of_two(n - 1);
    return math_fabs(x) < 0x1p-24f ? x : 2 * math_fma(scale, m, scale - 0.5f);
}

INLINE float math_tanh(float x) {
    int n;
    float m = split_exp(2 * at_most(math_fabs(x), 10), &n), scale = power_of_two(n);
    return math_copysign(math_fma(scale, m, scale - 1) / math_fma(scale, m, scale + 1), x);
}

/* e^x / 2 for x >= 0, which is finite for a little longer than e^x. */
INLINE float half_of_exp(float x) {
    int n;
    float m = split_exp(at_most(x, 90), &n);
    return times_power_of_two(1 + m, n - 1);
}
#endif

INLINE float math_cosh(float x) {
    float rising = half_of_exp(math_fabs(x));
    return rising + QUICK_DIVIDE(0.25f, rising);
}

/* Below 1 the two exponentials would cancel. The polynomial is (sinh(x) / x - 1) / x^2 in x^2. */
INLINE float math_sinh(float x) {
    if (!VECTORIZED && !ROUGH)
        return sinh(x);
    const float c[] = {0.16666718f, 0.008330223f, 0.00020376634f};
    float a = math_fabs(x), rising = half_of_exp(a);
    float near = math_fma(a * a * POLYNOMIAL(a * a, c), a, a);
    float far = rising - QUICK_DIVIDE(0.25f, rising);
    return math_copysign(a < 1 ? near : far, x);
}
#endif
