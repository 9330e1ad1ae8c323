/* Adding up counts, alone and across a work-group. */
#pragma once

#include "expand/args.h"
#include "lib/base.cl"

/* Enough for the sum of a tile. */
#if defined(MASK) && MASK
typedef int count_t;

INLINE int add_counts(int a, int b) {
    return a + b;
}
#else
typedef long count_t;

/* Sums stop at LONG_MAX, which no output's size equals. */
INLINE long add_counts(long a, long b) {
    return min((ulong)a + (ulong)b, (ulong)LONG_MAX);
}
#endif

typedef count_t group_sum_t;
INLINE count_t group_add(count_t a, count_t b) {
    return add_counts(a, b);
}
#include "lib/group_sum.cl"
