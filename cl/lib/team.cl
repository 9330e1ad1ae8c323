/* Combining values within teams, so that every member gets its team's result. Define these first:
 *   team_t        a floating-point type, or a vector of one
 *   TEAM          the members of a team
 *   ABREAST       the teams whose members take turns in the group's numbering
 *   TEAM_VALUES   the most values that are combined at once
 *
 * A few work-items fold the members' values into a few parts, and then every member folds the
 * parts. That takes two barriers whatever the team's size, and the order is always the same. */
#pragma once

#include "lib/base.cl"

#define TEAMS (GROUP / TEAM)
/* This work-item's team in the group, and its place in that team. */
#define TEAM_NUMBER (MEMBER / (ABREAST * TEAM) * ABREAST + MEMBER % ABREAST)
#define TEAM_MEMBER (MEMBER / ABREAST % TEAM)

#define TEAM_PARTS (TEAM > 256 ? 16 : TEAM > 32 ? 8 : TEAM > 8 ? 4 : 1)
#define TEAM_SLOTS (TEAM > 1 ? TEAM_VALUES * (GROUP + TEAMS * TEAM_PARTS) : 1)

/* `how` is CLGI_SUM or CLGI_MAXIMUM. A maximum's values must not be NaN. */
INLINE team_t team_step(team_t a, team_t b, int how) {
    return how == CLGI_SUM ? a + b : fmax(a, b);
}

/* PoCL 7 would load a lone value again after the next barrier, when it has been overwritten. */
#ifdef POCL_DEVICE_ADDRESS_BITS
#define KEPT volatile
#else
#define KEPT
#endif

/* Of `count` values that lie `step` apart. */
INLINE team_t fold_slots(local const team_t *slots, int count, int step, int how) {
    team_t value = *(KEPT local const team_t *)slots;
    UNROLL
    for (int i = 1; i < 64; i++)
        if (i < count)
            value = team_step(value, slots[i * step], how);
    return value;
}

/* Replaces each of the first `count` values. The whole group must call it. No barrier has to
 * follow: the next call writes the parts only after its own first one. */
INLINE void combine_in_team(local team_t *slots, team_t *values, int count, int how) {
#if TEAM > 1
    enum { PARTS_ABREAST = TEAM_PARTS * ABREAST, ALL_PARTS = TEAMS * TEAM_PARTS };
    local team_t *parts = slots + TEAM_VALUES * GROUP;
    UNROLL
    for (int k = 0; k < TEAM_VALUES; k++)
        if (k < count)
            slots[k * GROUP + MEMBER] = values[k];
    sync_group();
    int first = MEMBER / PARTS_ABREAST * (TEAM * ABREAST) + MEMBER % PARTS_ABREAST;
    UNROLL
    for (int k = 0; k < TEAM_VALUES; k++)
        if (k < count && MEMBER < ALL_PARTS)
            parts[k * ALL_PARTS + MEMBER] =
                fold_slots(slots + k * GROUP + first, TEAM / TEAM_PARTS, PARTS_ABREAST, how);
    sync_group();
    first = MEMBER / (TEAM * ABREAST) * PARTS_ABREAST + MEMBER % ABREAST;
    UNROLL
    for (int k = 0; k < TEAM_VALUES; k++)
        if (k < count)
            values[k] = fold_slots(parts + k * ALL_PARTS + first, TEAM_PARTS, ABREAST, how);
#endif
}
