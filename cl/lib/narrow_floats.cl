/* Converting float16 and bfloat16, which kernels hold as bits. */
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
