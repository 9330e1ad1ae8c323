/* A counting sort in local memory. */
#pragma once

typedef uint group_sum_t;
INLINE uint group_add(uint a, uint b) {
    return a + b;
}
#include "lib/group_sum.cl"

/* Returns the count before. */
INLINE uint count_up(local uint *tally) {
    return GROUP == 1 ? (*tally)++ : atomic_inc(tally);
}

/* Turns counts into where each key's run starts. A member takes an odd number of keys, in other
 * banks than its neighbours'. */
INLINE void find_starts(local uint *tally, int size, uint start, local uint *slots) {
    int share = (size + GROUP - 1) / GROUP | 1, first = MEMBER * share;
    int end = min(first + share, size);
    uint sum = 0, total;
#pragma unroll 1
    for (int key = first; key < end; key++)
        sum += tally[key];
    start += sum_before(slots, sum, &total);
#pragma unroll 1
    for (int key = first; key < end; key++) {
        uint count = tally[key];
        tally[key] = start;
        start += count;
    }
}
