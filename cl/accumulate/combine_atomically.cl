/* `combine`, for a destination that other work-items change at the same time. */
#pragma once

#include "accumulate/combine.cl"

#if OUT_BYTES == 8
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#define ATOMIC_ADD atom_add
#define COMPARE_AND_SWAP atom_cmpxchg
#define SUM_TO_BITS as_ulong
#else
#define ATOMIC_ADD atomic_add
#define COMPARE_AND_SWAP atomic_cmpxchg
#define SUM_TO_BITS as_uint
#endif

#include "hooks/atomics.cl"

/* Compares bits, so that NaN ends the loop. Starts from a guess: a plain read would be a race.
 * A macro, since a function's pointers have one address space. */
#define COMBINE_BY_SWAPPING(space, slot, value)                                                    \
    sum_bits_t seen = 0, expected, wanted = SUM_TO_BITS(combine(0, value));                        \
    do {                                                                                           \
        expected = seen;                                                                           \
        seen = COMPARE_AND_SWAP((volatile space sum_bits_t *)(slot), expected, wanted);            \
        wanted = SUM_TO_BITS(combine(sum_from_bits(seen), value));                                 \
    } while (seen != expected && wanted != seen)

INLINE void combine_global(global sum_t *slot, sum_t value) {
#if REDUCE == CLGI_SUM && !OUT_IS_FLOAT
    ATOMIC_ADD(slot, value);
#elif REDUCE == CLGI_SUM && OUT_DTYPE != FLOAT64 && defined(ADD_GLOBAL_FLOAT)
    ADD_GLOBAL_FLOAT(slot, value);
#elif REDUCE == CLGI_SUM && OUT_DTYPE == FLOAT64 && defined(ADD_GLOBAL_DOUBLE)
    ADD_GLOBAL_DOUBLE(slot, value);
#else
    COMBINE_BY_SWAPPING(global, slot, value);
#endif
}

INLINE void combine_local(local sum_t *slot, sum_t value) {
#if REDUCE == CLGI_SUM && !OUT_IS_FLOAT
    ATOMIC_ADD(slot, value);
#elif REDUCE == CLGI_SUM && OUT_DTYPE != FLOAT64 && defined(ADD_LOCAL_FLOAT)
    ADD_LOCAL_FLOAT(slot, value);
#elif REDUCE == CLGI_SUM && OUT_DTYPE == FLOAT64 && defined(ADD_LOCAL_DOUBLE)
    ADD_LOCAL_DOUBLE(slot, value);
#else
    COMBINE_BY_SWAPPING(local, slot, value);
#endif
}
