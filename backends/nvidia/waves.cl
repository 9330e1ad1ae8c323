/* The 32 members are a warp. */
#pragma once

/* As one block, since the compiler spends twice the instructions on the same in OpenCL C. */
INLINE uint peers_in_warp(uint number, uint bit) {
    uint peers;
    __asm__ volatile("{ .reg .pred is_set;"
                     "  and.b32 %0, %1, %2;"
                     "  setp.ne.u32 is_set, %0, 0;"
                     "  vote.sync.ballot.b32 %0, is_set, -1;"
                     "  @!is_set not.b32 %0, %0; }"
                     : "=r"(peers)
                     : "r"(number), "r"(bit));
    return peers;
}

#define WAVE_PEERS(number, bit) peers_in_warp(number, bit)
#define SYNC_WAVE() __asm__ volatile("bar.warp.sync -1;" ::: "memory")
