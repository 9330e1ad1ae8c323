/* Elements as numbers: casts from IN_DTYPE to OUT_DTYPE, and sum_t, the type that results in
 * OUT_DTYPE are worked out in. */
#pragma once

#include "lib/base.cl"

/* The values of clg_dtype. */
#define BOOL 1
#define INT64 6
#define FLOAT16 7
#define BFLOAT16 8
#define FLOAT32 9
#define FLOAT64 10

INLINE float from_float16(ushort bits) {
    return vload_half(0, (const half *)&bits);
}

INLINE ushort to_float16(float value) {
    ushort bits;
    vstore_half_rte(value, 0, (half *)&bits);
    return bits;
}

INLINE float from_bfloat16(ushort bits) {
    return as_float((uint)bits << 16);
}

/* Leaves the result in the high half. For vectors too. */
#define ROUND_TO_BFLOAT16(value, bits)                                                             \
    ((value) == (value) ? (bits) + 0x7fff + ((bits) >> 16 & 1) : (bits) | 0x400000)

INLINE ushort to_bfloat16(float value) {
    return ROUND_TO_BFLOAT16(value, as_uint(value)) >> 16;
}

/* Image readers, among others, make bools whose true is 255. */
#if IN_DTYPE == BOOL
#define IN_VALUE(element) ((element) != 0)
#elif IN_DTYPE == FLOAT16
#define IN_VALUE(element) from_float16(element)
#elif IN_DTYPE == BFLOAT16
#define IN_VALUE(element) from_bfloat16(element)
#else
#define IN_VALUE(element) (element)
#endif

/* Looks at the bits of a float, since a device may flush subnormals. */
INLINE bool is_nonzero(IN_T element) {
#if IN_DTYPE == FLOAT16 || IN_DTYPE == BFLOAT16
    return (element & 0x7fff) != 0;
#elif IN_DTYPE == FLOAT32
    return as_uint(element) << 1 != 0;
#else
    return element != 0;
#endif
}

INLINE OUT_T cast(IN_T element) {
#if IN_DTYPE == OUT_DTYPE
    return element;
#elif OUT_DTYPE == BOOL
    return is_nonzero(element);
#elif OUT_DTYPE == FLOAT16
    return to_float16((float)IN_VALUE(element));
#elif OUT_DTYPE == BFLOAT16
    return to_bfloat16((float)IN_VALUE(element));
#elif IN_DTYPE >= FLOAT16 && OUT_BYTES < 4
    return (OUT_T)(int)IN_VALUE(element); /* so that -1.0 wraps into uint8 */
#else
    return (OUT_T)IN_VALUE(element);
#endif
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

#define SUM_IS_FLOAT (OUT_DTYPE >= FLOAT16)
#if OUT_DTYPE == FLOAT64
#define SUM_T double
#define SUM_BITS_T ulong
#elif SUM_IS_FLOAT
#define SUM_T float
#define SUM_BITS_T uint
#else
#if OUT_DTYPE == INT64
#define SUM_BITS_T ulong
#else
#define SUM_BITS_T uint
#endif
#if REDUCE == CLG_SUM || REDUCE == CLG_PRODUCT
#define SUM_T SUM_BITS_T /* only unsigned integers are promised to wrap */
#elif OUT_DTYPE == INT64
#define SUM_T long
#else
#define SUM_T int
#endif
#endif
typedef SUM_T sum_t;
#define SUM_FROM_BITS(bits) JOIN(as_, SUM_T)((SUM_BITS_T)(bits))
#define SUM_TO_BITS(value) JOIN(as_, SUM_BITS_T)(value)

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
