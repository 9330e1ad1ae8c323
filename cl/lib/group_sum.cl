/* Prefix sums across a work-group. Define the type group_sum_t and the function group_add first,
 * and GROUP_ZERO unless that is 0.
 *
 * The members are cut into segments. One member sums each segment, and then the first adds up the
 * few totals, which takes three barriers whatever the group's size. */
#pragma once

#include "lib/base.cl"

#ifndef GROUP_ZERO
#define GROUP_ZERO 0
#endif

#define SEGMENT (GROUP >= 128 ? 16 : GROUP >= 16 ? 4 : 1)
#define SEGMENTS (GROUP / SEGMENT)
/* A spare slot per segment holds its total, and spreads the segments over the memory's banks. */
#define GROUP_SUM_SLOTS (GROUP + SEGMENTS)

/* The sum of `value` over the members before this one; `*total` is the sum over all.
 * Every member must call it. */
INLINE group_sum_t sum_before(local group_sum_t *slots, group_sum_t value, group_sum_t *total) {
#if GROUP == 1
    *total = value;
    return GROUP_ZERO;
#else
    int mine = MEMBER / SEGMENT;
    slots[MEMBER + mine] = value;
    sync_group();
    if (MEMBER < SEGMENTS) {
        local group_sum_t *segment = slots + MEMBER * (SEGMENT + 1);
        group_sum_t sum = GROUP_ZERO;
        for (int i = 0; i < SEGMENT; i++) {
            group_sum_t next = segment[i];
            segment[i] = sum;
            sum = group_add(sum, next);
        }
        segment[SEGMENT] = sum;
    }
    sync_group();
    if (MEMBER == 0) {
        group_sum_t sum = GROUP_ZERO;
        for (int i = 1; i <= SEGMENTS; i++)
            slots[i * (SEGMENT + 1) - 1] = sum = group_add(sum, slots[i * (SEGMENT + 1) - 1]);
    }
    sync_group();
    /* No barrier follows: before its first, the next call writes only a member's own slot. */
    *total = slots[GROUP_SUM_SLOTS - 1];
    return group_add(mine > 0 ? slots[mine * (SEGMENT + 1) - 1] : GROUP_ZERO, slots[MEMBER + mine]);
#endif
}
