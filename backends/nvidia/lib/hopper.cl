/* What the instructions of compute capability 9.0 have in common. */
#pragma once

#include "nvidia/lib/warp.cl"

/* The driver's compiler refuses some of them, so they start out as comments. A kernel that
 * `retargets` is then built a second time, with this mark removed: see src/program/retarget.h. */
#define HOPPER "//sm_90a "

/* Stores four matrices, as load_matrices loads them. */
INLINE void store_matrices(uint address, uint a, uint b, uint c, uint d) {
    __asm__ volatile(
        "stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1, %2, %3, %4};" ::"r"(address), "r"(a),
        "r"(b), "r"(c), "r"(d)
        : "memory");
}

/* Lets the copy engine and the tensor cores see what this member has written to local memory. */
INLINE void publish_local_memory(void) {
    __asm__ volatile("fence.proxy.async.shared::cta;" ::: "memory");
}

/* A gate is 8 bytes of local memory. It opens once so many have arrived and all bytes that it was
 * told to expect have come, and then starts its next round. */
enum { GATE_BYTES = 8 };

INLINE void make_gate(uint gate, uint arrivals) {
    __asm__ volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(gate), "r"(arrivals)
                     : "memory");
}

INLINE void arrive_at(uint gate) {
    __asm__ volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(gate) : "memory");
}

INLINE void arrive_expecting(uint gate, uint bytes) {
    __asm__ volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(gate),
                     "r"(bytes)
                     : "memory");
}

/* Waits for the end of a round, of which `parity` is the lowest bit. Round -1 has always ended. */
INLINE void wait_at(uint gate, uint parity) {
    uint is_open;
    do {
        __asm__ volatile("{ .reg .pred is_open;"
                         "  mbarrier.try_wait.parity.shared::cta.b64 is_open, [%1], %2;"
                         "  selp.u32 %0, 1, 0, is_open; }"
                         : "=r"(is_open)
                         : "r"(gate), "r"(parity)
                         : "memory");
    } while (!is_open);
}
