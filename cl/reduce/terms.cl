/* What each element contributes to a reduction. Operands arrive as bits, and the traits IN_FORMAT
 * and so on give their dtypes. */
#pragma once

#include "lib/values.cl"
#include "reduce/args.h"

#if T_IS_FLOAT
#define ROUGH 0
#include "math/math.cl"
#endif

#define HAS_OTHER (TERM >= CLGI_TERM_PRODUCT)

INLINE T number_of(ulong bits) {
    return value_of(bits, WORKING);
}

/* Integers wrap, which only unsigned ones are promised to. */
#if T_IS_FLOAT
#define WRAPPING(value) (value)
#else
#define WRAPPING(value) ((U)(value))
#endif

#ifdef IN_T
/* Next to a conversion, a compiler would compare and select in float16, which a CPU does in
 * software. A product with a 1 that it cannot see keeps the two apart. */
INLINE T element_of(IN_T bits, const clgi_reduce_numbers *numbers) {
    T value = value_of(bits, IN_FORMAT);
    return VECTORIZED && IN_FORMAT == FLOAT16 ? value * number_of(numbers->one) : value;
}

INLINE T term_of(IN_T own, IN_T other, const clgi_reduce_numbers *numbers) {
    __attribute__((unused)) const T x = element_of(own, numbers), y = element_of(other, numbers),
                                    parameter = number_of(numbers->parameter);
#if TERM == CLGI_TERM_PLAIN || TERM == CLGI_TERM_PAIR
    return x;
#elif TERM == CLGI_TERM_UNLESS_NAN
    return x == x ? x : 0;
#elif TERM == CLGI_TERM_NONZERO
    return (own & (IN_T)numbers->parameter) != 0; /* the bits, since subnormals may be flushed */
#elif TERM == CLGI_TERM_MAGNITUDE
    return math_fabs(x);
#elif TERM == CLGI_TERM_SQUARE
    return x * x;
#elif TERM == CLGI_TERM_POWER
    return math_pow(math_fabs(x), parameter);
#elif TERM == CLGI_TERM_PRODUCT
    return WRAPPING(x) * WRAPPING(y);
#elif TERM == CLGI_TERM_EQUAL
    return x == y;
#elif TERM == CLGI_TERM_SQUARED_ERROR
    return math_squared_error(x, y);
#elif TERM == CLGI_TERM_SMOOTH_L1
    return math_smooth_l1(x, y, parameter);
#elif TERM == CLGI_TERM_HUBER
    return math_huber(x, y, parameter);
#elif TERM == CLGI_TERM_BINARY_ENTROPY
    return math_binary_entropy(x, y);
#elif TERM == CLGI_TERM_LOGISTIC
    return math_logistic_loss(x, y, parameter);
#endif
}
#endif
