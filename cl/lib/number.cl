/* The output's elements as numbers. They are worked out in sum_t, which has at least 32 bits:
 * `widen` gives one, and `narrow` rounds or wraps it into an element again. */
#pragma once

#include "lib/base.cl"

/* Values of clg_dtype. */
#define BOOL 1
#define FLOAT16 7
#define BFLOAT16 8
#define FLOAT32 9
#define FLOAT64 10

#include "hooks/numbers.cl"
#ifndef LOAD_FLOAT16
#define LOAD_FLOAT16(pointer) vload_half(0, pointer)
#endif
#ifndef STORE_FLOAT16
#define STORE_FLOAT16(value, pointer) vstore_half_rte(value, 0, pointer)
#endif

INLINE float from_float16(ushort bits) {
    return LOAD_FLOAT16((const half *)&bits);
}

INLINE ushort to_float16(float value) {
    ushort bits;
    STORE_FLOAT16(value, (half *)&bits);
    return bits;
}

INLINE float from_bfloat16(ushort bits) {
    return as_float((uint)bits << 16);
}

/* To the nearest even, in the high half of `bits`; NaN stays NaN. A macro, to serve vectors too. */
#define ROUND_TO_BFLOAT16(value, bits)                                                             \
    ((value) == (value) ? (bits) + 0x7fff + ((bits) >> 16 & 1) : (bits) | 0x400000)

INLINE ushort to_bfloat16(float value) {
    return ROUND_TO_BFLOAT16(value, as_uint(value)) >> 16;
}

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
