/* Prefix sums across a work-group. Define group_sum_t and GROUP_ADD(a, b) first. */
#pragma once

#include "lib/base.cl"

#define SEGMENT (GROUP >= 128 ? 16 : GROUP >= 16 ? 4 : 1)
#define SEGMENTS (GROUP / SEGMENT)
/* A spare slot per segment holds its total, and spreads the segments over the memory's banks. */
#define GROUP_SUM_SLOTS (GROUP + SEGMENTS)

/* The sum of `value` over the members before this one; `*total` is the sum over all.
 * Every member must call it. */
INLINE group_sum_t sum_before(local group_sum_t *slots, group_sum_t value, group_sum_t *total) {
#if GROUP == 1
    *total = value;
    return 0;
#else
    int mine = MEMBER / SEGMENT;
    slots[MEMBER + mine] = value;
    SYNC_GROUP();
    if (MEMBER < SEGMENTS) {
        local group_sum_t *segment = slots + MEMBER * (SEGMENT + 1);
        group_sum_t sum = 0;
        for (int i = 0; i < SEGMENT; i++) {
            group_sum_t next = segment[i];
            segment[i] = sum;
            sum = GROUP_ADD(sum, next);
        }
        segment[SEGMENT] = sum;
    }
    SYNC_GROUP();
    group_sum_t before = 0, sum = 0;
    for (int i = 0; i < SEGMENTS; i++) {
        before = i == mine ? sum : before;
        sum = GROUP_ADD(sum, slots[i * (SEGMENT + 1) + SEGMENT]);
    }
    *total = sum;
    before = GROUP_ADD(before, slots[MEMBER + mine]);
    SYNC_GROUP();
    return before;
#endif
}
