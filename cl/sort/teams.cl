/* Ranking entries among those with the same digit. A team is up to 32 neighbouring members, so that
 * a set of them is the bits of a word. */
#pragma once

#include "lib/base.cl"

#include "hooks/waves.cl"

#define TEAM (GROUP < 32 ? GROUP : 32)
#define TEAMS (GROUP / TEAM)
#if HAS_WAVES && GROUP >= 32
#define TEAMS_ARE_WAVES 1
#else
#define TEAMS_ARE_WAVES 0
#endif

INLINE void sync_team(void) {
#if TEAMS_ARE_WAVES
    SYNC_WAVE();
#else
    sync_group();
#endif
}

/* The members of the team that have this digit. Unless they can vote on each of its DIGIT_BITS,
 * they leave their marks in the team's table. */
INLINE uint find_peers(local uint *marks, uint digit) {
#if TEAMS_ARE_WAVES
    uint peers = ~0U;
    UNROLL
    for (int bit = 0; bit < DIGIT_BITS; bit++)
        peers &= WAVE_PEERS(digit, 1U << bit);
    sync_team();
    return peers;
#else
    atomic_or(marks + digit, 1U << MEMBER % TEAM);
    sync_team();
    return marks[digit];
#endif
}

/* How often the team has had this digit, in earlier calls or in earlier members. `tally` and
 * `marks` start as zeros. Every member must call it. */
INLINE uint rank_in_team(local uint *tally, local uint *marks, uint digit) {
    uint peers = find_peers(marks, digit), earlier = peers & ((1U << MEMBER % TEAM) - 1);
    /* Summed at once: PoCL 7 would put off a load whose only uses follow the barrier. */
    uint seen = tally[digit], rank = seen + popcount(earlier), total = seen + popcount(peers);
    sync_team();
    if (rank + 1 == total)
        tally[digit] = total;
    if (!TEAMS_ARE_WAVES)
        atomic_and(marks + digit, ~(1U << MEMBER % TEAM));
    return rank;
}
