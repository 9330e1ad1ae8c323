/* The functions that formulas call: math_exp, math_log and so on, with C99's special values.
 *
 * For doubles they are the driver's built-ins. For floats most are this folder's own, since
 * drivers' differ by up to 16 ulp, and some are too slow to keep up with memory. The bounds are in
 * docs/arithmetic.md.
 *
 * The includer defines T as float or double, its size T_BYTES, and these, of which at most one is
 * 1: VECTORIZED   a CPU's compiler will vectorize the loop round the formula, so branches are rare
 *   ROUGH        the result will be rounded to 16 bits, on a GPU that has few instructions to spend
 *                on so few bytes. So floats take short forms, with a relative error below 2^-13
 *
 * Each polynomial is a minimax fit for the error of the function that it serves. */
#pragma once

#include "lib/base.cl"

#include "math/arithmetic.cl"
#include "math/built_ins.cl"
#include "math/exponential.cl"
#include "math/logarithm.cl"
#include "math/losses.cl"
#include "math/special.cl"
#include "math/trigonometry.cl"
