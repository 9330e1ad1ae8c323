/* The driver's functions, for doubles. */
#pragma once

#include "math/tools.cl"

#if !OWN_MATH
FORWARD(math_exp, exp)
FORWARD(math_exp2, exp2)
FORWARD(math_expm1, expm1)
FORWARD(math_sinh, sinh)
FORWARD(math_cosh, cosh)
FORWARD(math_tanh, tanh)
FORWARD(math_log, log)
FORWARD(math_log2, log2)
FORWARD(math_log10, log10)
FORWARD(math_log1p, log1p)
FORWARD(math_asinh, asinh)
FORWARD(math_acosh, acosh)
FORWARD(math_atanh, atanh)
FORWARD(math_sin, sin)
FORWARD(math_cos, cos)
FORWARD(math_tan, tan)
FORWARD(math_asin, asin)
FORWARD(math_acos, acos)
FORWARD(math_atan, atan)
FORWARD(math_erf, erf)
FORWARD(math_erfc, erfc)
FORWARD(math_lgamma, lgamma)
FORWARD_2(math_pow, pow)
FORWARD_2(math_atan2, atan2)
FORWARD_2(math_hypot, hypot)
FORWARD_2(math_fmod, fmod)

INLINE T math_normal_cdf(T x) {
    return erfc(x * -0.70710678118654752) / 2;
}

/* PoCL's zero has the wrong sign at odd integers. */
INLINE T math_sinpi(T x) {
    T sine = sinpi(x);
    return sine == 0 ? 0 * x : sine;
}
#endif
