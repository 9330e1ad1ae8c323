/* The output's elements as numbers. They are worked out in sum_t, which has at least 32 bits:
 * `widen` gives one, and `narrow` rounds or wraps it into an element again. */
#pragma once

#include "lib/narrow_floats.cl"

/* An element from the low bits of a kernel argument. */
INLINE OUT_T element_from_bits(ulong bits) {
#if OUT_DTYPE == FLOAT32
    return as_float((uint)bits);
#elif OUT_DTYPE == FLOAT64
    return as_double(bits);
#else
    return (OUT_T)bits;
#endif
}

/* Integers are unsigned, since only those are promised to wrap, unless they are compared. */
#if defined(REDUCE) && REDUCE != CLGI_SUM && REDUCE != CLGI_PRODUCT
#define SUM_IS_SIGNED 1
#else
#define SUM_IS_SIGNED 0
#endif

#if OUT_IS_FLOAT && OUT_BYTES == 8
#define SUM_T double
#elif OUT_IS_FLOAT
#define SUM_T float
#elif SUM_IS_SIGNED && OUT_BYTES == 8
#define SUM_T long
#elif SUM_IS_SIGNED
#define SUM_T int
#elif OUT_BYTES == 8
#define SUM_T ulong
#else
#define SUM_T uint
#endif
typedef SUM_T sum_t;

INLINE sum_t widen(OUT_T element) {
#if OUT_DTYPE == FLOAT16
    return from_float16(element);
#elif OUT_DTYPE == BFLOAT16
    return from_bfloat16(element);
#else
    return element;
#endif
}

INLINE OUT_T narrow(sum_t value) {
#if OUT_DTYPE == FLOAT16
    return to_float16(value);
#elif OUT_DTYPE == BFLOAT16
    return to_bfloat16(value);
#else
    return (OUT_T)value;
#endif
}
