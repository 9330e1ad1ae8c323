/* Hook: fast approximations, for 16-bit results, and in float32 for steps whose error the
 * operator's bound allows. See docs/backends.md.
 * A replacement defines any of these, of floats, and the built-ins stand in for the rest:
 *
 *     ROUGH_DIVIDE(a, b)    a / b
 *     ROUGH_RECIPROCAL(x)   1 / x
 *     ROUGH_SQRT(x)         sqrt(x)
 *     ROUGH_RSQRT(x)        1 / sqrt(x)
 *     ROUGH_EXP2(x)         exp2(x)
 *     ROUGH_LOG2(x)         log2(x)
 *
 * Each may have a relative error of 2^-22, and ROUGH_LOG2 an absolute one between 0.5 and 2. Zeros,
 * infinities and NaN behave as in C, but all except ROUGH_DIVIDE may flush subnormal arguments and
 * results to zero. */
#pragma once
