/* Elements of any dtype as values of T, the type that a kernel computes in: its trait WORKING. An
 * element travels as the low bits of a ulong. Where a dtype is a constant, only its own case is
 * compiled. */
#pragma once

#include "lib/bits.cl"
#include "lib/narrow_floats.cl"

#define NO_DTYPE 0
#define UINT8 2
#define INT8 3
#define INT16 4
#define INT32 5
#define INT64 6

#define T_IS_FLOAT (WORKING == FLOAT32 || WORKING == FLOAT64)
#define T_BYTES (WORKING == INT64 || WORKING == FLOAT64 ? 8 : 4)

/* Only unsigned integers are promised to wrap, so those of T's width are U. */
#if WORKING == FLOAT64
typedef double T;
#elif WORKING == FLOAT32
typedef float T;
#elif WORKING == INT64
typedef long T;
typedef ulong U;
#else
typedef int T;
typedef uint U;
#endif

INLINE int width_of(int dtype) {
    return dtype == INT64 || dtype == FLOAT64                        ? 8
           : dtype == INT32 || dtype == FLOAT32                      ? 4
           : dtype == INT16 || dtype == FLOAT16 || dtype == BFLOAT16 ? 2
                                                                     : dtype != NO_DTYPE;
}

/* If T is an integer, so is every input. */
INLINE T value_of(ulong bits, int dtype) {
    switch (dtype) {
    case BOOL:
        return (uchar)bits != 0;
    case UINT8:
        return (uchar)bits;
    case INT8:
        return (char)bits;
    case INT16:
        return (short)bits;
    case INT32:
        return (T)(int)bits;
#if T_IS_FLOAT
    case FLOAT16:
        return from_float16((ushort)bits);
    case BFLOAT16:
        return from_bfloat16((ushort)bits);
    case FLOAT32:
        return as_float((uint)bits);
#if FLOAT64_ARITHMETIC
    case FLOAT64:
        return (T)as_double(bits);
#endif
#endif
    default:
        return (T)(long)bits;
    }
}

INLINE ulong bits_of(T value, int dtype) {
    switch (dtype) {
    case BOOL:
        return value != 0;
    case INT64:
        return (ulong)(long)value;
    case FLOAT16:
        return to_float16((float)value);
    case BFLOAT16:
#ifdef PAIR_OF_BFLOAT16
        return (ushort)PAIR_OF_BFLOAT16((float)value, 0.0f);
#else
        return to_bfloat16((float)value);
#endif
    case FLOAT32:
        return as_uint((float)value);
#if FLOAT64_ARITHMETIC
    case FLOAT64:
        return as_ulong((double)value);
#endif
    default:
        return (uint)(int)value;
    }
}

/* Two values as the halves of a word, in a dtype of 16 bits. */
INLINE uint pair_of(T low, T high, int dtype) {
#ifdef PAIR_OF_FLOAT16
    if (dtype == FLOAT16)
        return PAIR_OF_FLOAT16((float)low, (float)high);
#endif
#ifdef PAIR_OF_BFLOAT16
    if (dtype == BFLOAT16)
        return PAIR_OF_BFLOAT16((float)low, (float)high);
#endif
    return (ushort)bits_of(low, dtype) | (uint)bits_of(high, dtype) << 16;
}

/* The value once it has been through a dtype of T's kind that is narrower than T. */
INLINE T rounded_to(T value, int dtype) {
#if T_IS_FLOAT
    return dtype == FLOAT16 ? from_float16((ushort)pair_of(value, 0, FLOAT16))
                            : from_bfloat16((ushort)pair_of(value, 0, BFLOAT16));
#else
    return dtype == BOOL ? value != 0 : value_of((ulong)value, dtype);
#endif
}
