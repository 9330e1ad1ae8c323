/* How a source meets its destination, by REDUCE: plainly, and atomically. */
#pragma once

#include "lib/number.cl"

/* The value that changes nothing. -0.0 is the one that leaves both zeros as they are. */
INLINE sum_t identity(void) {
#if REDUCE == CLG_PRODUCT
    return 1;
#elif REDUCE != CLG_MAXIMUM && REDUCE != CLG_MINIMUM
    return SUM_IS_FLOAT ? (sum_t)-0.0f : 0;
#elif SUM_IS_FLOAT
    return REDUCE == CLG_MAXIMUM ? -INFINITY : INFINITY;
#elif OUT_DTYPE == INT64
    return REDUCE == CLG_MAXIMUM ? LONG_MIN : LONG_MAX;
#else
    return REDUCE == CLG_MAXIMUM ? INT_MIN : INT_MAX;
#endif
}

/* A tie keeps the earlier value, and NaN wins from either side. For vectors too. */
#if REDUCE == CLG_SUM
#define COMBINE(earlier, later) ((earlier) + (later))
#elif REDUCE == CLG_PRODUCT
#define COMBINE(earlier, later) ((earlier) * (later))
#elif REDUCE == CLG_MAXIMUM
#define COMBINE(earlier, later) ((later) > (earlier) || (later) != (later) ? (later) : (earlier))
#elif REDUCE == CLG_MINIMUM
#define COMBINE(earlier, later) ((later) < (earlier) || (later) != (later) ? (later) : (earlier))
#else
#define COMBINE(earlier, later) (later)
#endif

INLINE sum_t combine(sum_t earlier, sum_t later) {
    return COMBINE(earlier, later);
}

/* What a source brings: itself, times alpha in a sum. For vectors too. */
#define SCALED(value, alpha) (REDUCE == CLG_SUM ? (value)*SUM_FROM_BITS(alpha) : (value))

INLINE sum_t contribution(IN_T element, ulong alpha) {
    return SCALED(widen(cast(element)), alpha);
}

#if ATOMIC

#if OUT_BYTES == 8
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#define ATOMIC_ADD atom_add
#define COMPARE_AND_SWAP atom_cmpxchg
#else
#define ATOMIC_ADD atomic_add
#define COMPARE_AND_SWAP atomic_cmpxchg
#endif

#include "hooks/atomics.cl"

/* Compares bits, so that NaN ends the loop. Starts from a guess: a plain read would be a race. */
#define COMBINE_BY_SWAPPING(space, slot, value)                                                    \
    SUM_BITS_T seen = 0, expected;                                                                 \
    do {                                                                                           \
        expected = seen;                                                                           \
        seen = COMPARE_AND_SWAP((volatile space SUM_BITS_T *)(slot), expected,                     \
                                SUM_TO_BITS(combine(SUM_FROM_BITS(expected), value)));             \
    } while (seen != expected)

INLINE void combine_global(global sum_t *slot, sum_t value) {
#if REDUCE == CLG_SUM && !SUM_IS_FLOAT
    ATOMIC_ADD(slot, value);
#elif REDUCE == CLG_SUM && OUT_DTYPE != FLOAT64 && defined(ADD_GLOBAL_FLOAT)
    ADD_GLOBAL_FLOAT(slot, value);
#elif REDUCE == CLG_SUM && OUT_DTYPE == FLOAT64 && defined(ADD_GLOBAL_DOUBLE)
    ADD_GLOBAL_DOUBLE(slot, value);
#else
    COMBINE_BY_SWAPPING(global, slot, value);
#endif
}

INLINE void combine_local(local sum_t *slot, sum_t value) {
#if REDUCE == CLG_SUM && !SUM_IS_FLOAT
    ATOMIC_ADD(slot, value);
#elif REDUCE == CLG_SUM && OUT_DTYPE != FLOAT64 && defined(ADD_LOCAL_FLOAT)
    ADD_LOCAL_FLOAT(slot, value);
#elif REDUCE == CLG_SUM && OUT_DTYPE == FLOAT64 && defined(ADD_LOCAL_DOUBLE)
    ADD_LOCAL_DOUBLE(slot, value);
#else
    COMBINE_BY_SWAPPING(local, slot, value);
#endif
}

#endif
