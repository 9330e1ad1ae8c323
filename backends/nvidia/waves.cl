/* The 32 members are a warp. */
#pragma once

INLINE uint vote_in_warp(uint condition) {
    uint votes;
    __asm__ volatile(
        "{ .reg .pred holds; setp.ne.u32 holds, %1, 0; vote.sync.ballot.b32 %0, holds, -1; }"
        : "=r"(votes)
        : "r"(condition));
    return votes;
}

#define WAVE_VOTE(condition) vote_in_warp(condition)
#define SYNC_WAVE() __asm__ volatile("bar.warp.sync -1;" ::: "memory")
