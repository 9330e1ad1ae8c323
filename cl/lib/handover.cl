/* Several work-groups leave words in global memory, and the last to finish reads them all. None
 * waits for another. Only for a backend with `launch.handover = fences`. */
#pragma once

#include "lib/base.cl"

#include "hooks/atomics.cl"

/* Without a fence of the vendor's, atomics are the likeliest way past a cache. */
INLINE void hand_over(volatile global uint *word, uint value) {
#ifdef FENCE_DEVICE
    *word = value;
#else
    atomic_xchg(word, value);
#endif
}

INLINE uint take_over(volatile global uint *word) {
#ifdef FENCE_DEVICE
    return *word;
#else
    return atomic_or(word, 0);
#endif
}

INLINE void fence_device(void) {
#ifdef FENCE_DEVICE
    FENCE_DEVICE();
#else
    mem_fence(CLK_GLOBAL_MEM_FENCE);
#endif
}

/* Whether this is the last of `groups` that share the ticket, which it then sets back to zero.
 * Every member must call it, once it has handed over its words. */
INLINE bool arrives_last(volatile global uint *ticket, uint groups, local int *answer) {
    sync_before_output();
    if (MEMBER == 0) {
        fence_device();
        *answer = atomic_inc(ticket) == groups - 1;
        if (*answer)
            atomic_xchg(ticket, 0);
        fence_device();
    }
    sync_before_output();
    bool is_last = *answer;
    sync_group();
    return is_last;
}
