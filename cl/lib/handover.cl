/* Several work-groups leave words in global memory, and the last to finish reads them all. None
 * waits for another. Only for a backend with `launch.handover = fences`. */
#pragma once

#include "lib/base.cl"

#include "hooks/atomics.cl"
#ifndef FENCE_DEVICE
#define FENCE_DEVICE() mem_fence(CLK_GLOBAL_MEM_FENCE)
#endif

/* Such a backend vouches that volatile accesses pass any cache that is a compute unit's own, and
 * that its fence holds for the whole device. OpenCL 1.2 promises neither. */
INLINE void hand_over(volatile global uint *word, uint value) {
    *word = value;
}

INLINE uint take_over(volatile global uint *word) {
    return *word;
}

/* Whether this is the last of `groups` that share the ticket, which it then sets back to zero.
 * Every member must call it, once it has handed over its words. */
INLINE bool arrives_last(volatile global uint *ticket, uint groups, local int *answer) {
    sync_before_output();
    if (MEMBER == 0) {
        FENCE_DEVICE();
        *answer = atomic_inc(ticket) == groups - 1;
        if (*answer)
            atomic_xchg(ticket, 0);
        FENCE_DEVICE();
    }
    sync_before_output();
    bool is_last = *answer;
    sync_group();
    return is_last;
}
