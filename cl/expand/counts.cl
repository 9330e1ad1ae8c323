/* Adding up counts, alone and across a work-group. */
#pragma once

#include "expand/args.h"
#include "lib/base.cl"

/* Sums stop at LONG_MAX, which no output's size equals. */
INLINE long add_counts(long a, long b) {
    return min((ulong)a + (ulong)b, (ulong)LONG_MAX);
}

typedef long group_sum_t;
INLINE long group_add(long a, long b) {
    return add_counts(a, b);
}
#include "lib/group_sum.cl"
