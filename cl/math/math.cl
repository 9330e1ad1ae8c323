/* The functions that formulas call, of T: float or double. */
#pragma once

#include "lib/base.cl"

#define FORWARD(name, built_in)                                                                    \
    INLINE T name(T x) {                                                                           \
        return built_in(x);                                                                        \
    }
#define FORWARD_2(name, built_in)                                                                  \
    INLINE T name(T a, T b) {                                                                      \
        return built_in(a, b);                                                                     \
    }

FORWARD(math_exp, exp)
FORWARD(math_exp2, exp2)
FORWARD(math_expm1, expm1)
FORWARD(math_log, log)
FORWARD(math_log2, log2)
FORWARD(math_log10, log10)
FORWARD(math_log1p, log1p)
FORWARD(math_sin, sin)
FORWARD(math_cos, cos)
FORWARD(math_tan, tan)
FORWARD(math_sinpi, sinpi)
FORWARD(math_asin, asin)
FORWARD(math_acos, acos)
FORWARD(math_atan, atan)
FORWARD(math_sinh, sinh)
FORWARD(math_cosh, cosh)
FORWARD(math_tanh, tanh)
FORWARD(math_asinh, asinh)
FORWARD(math_acosh, acosh)
FORWARD(math_atanh, atanh)
FORWARD(math_erf, erf)
FORWARD(math_erfc, erfc)
FORWARD(math_lgamma, lgamma)
FORWARD(math_sqrt, sqrt)
FORWARD(math_rsqrt, rsqrt)
FORWARD(math_floor, floor)
FORWARD(math_ceil, ceil)
FORWARD(math_trunc, trunc)
FORWARD(math_rint, rint)
FORWARD(math_fabs, fabs)
FORWARD_2(math_pow, pow)
FORWARD_2(math_atan2, atan2)
FORWARD_2(math_hypot, hypot)
FORWARD_2(math_fmod, fmod)
FORWARD_2(math_copysign, copysign)

INLINE T math_fma(T a, T b, T c) {
    return fma(a, b, c);
}

INLINE T math_divide(T a, T b) {
    return a / b;
}

INLINE bool math_signbit(T x) {
    return signbit(x);
}

INLINE T math_normal_cdf(T x) {
    return erfc(x * -0.70710678118654752) / 2;
}

/* A rough guess, and Halley's steps from there. */
INLINE T math_erfinv(T x) {
    T a = fabs(x), w = -log((1 - a) * (1 + a));
    T y = a < 0.5f ? 0.9f * a : sqrt(w - log(1 + 0.6f * w) * 0.7f);
    for (int i = 0; i < 4; i++) {
        T miss = a < 0.5f ? erf(y) - a : (1 - a) - erfc(y);
        T step = miss * 0.88622692545275801 * exp(y * y);
        y -= step / (1 + y * step);
    }
    return copysign(a == 1 ? INFINITY : y, x);
}
