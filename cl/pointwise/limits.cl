/* The ends of T's range, and the steps between its values. */
#pragma once

#include "lib/values.cl"

/* The largest finite value. */
INLINE T clgi_largest(void) {
#if WORKING == FLOAT64
    return DBL_MAX;
#elif WORKING == FLOAT32
    return FLT_MAX;
#else
    return (T)((U)-1 >> 1);
#endif
}

INLINE T clgi_highest(void) {
#if T_IS_FLOAT
    return INFINITY;
#else
    return clgi_largest();
#endif
}

INLINE T clgi_lowest(void) {
    return -clgi_highest() - 1;
}

#if T_IS_FLOAT
/* C's nextafter, among the values of a dtype of `bits` bits. A float's magnitude grows with its
 * bits. Unlike the built-in, this has no branch. */
INLINE T next_in(T from, T towards, int dtype, int bits) {
    ulong sign = 1UL << (bits - 1), own = bits_of(from, dtype);
    ulong next = from == 0                        ? (towards < 0 ? sign : 0) + 1
                 : (from < towards) == (from > 0) ? own + 1
                                                  : own - 1;
    return from == towards                    ? towards
           : from < towards || from > towards ? value_of(next, dtype)
                                              : NAN;
}

INLINE T next_value(T from, T towards) {
    return next_in(from, towards, WORKING, 8 * T_BYTES);
}

INLINE T next_narrow_value(T from, T towards, int dtype) {
    return next_in(from, towards, dtype, 16);
}
#endif
