/* Events as elements. */
#pragma once

#include "random/vectors.cl"

/* As a comparison gives them: all bits are set in a lane whose event happened. */
typedef VECTOR(int) events_t;

/* The bits `one` where an event happened, and zero elsewhere. */
INLINE out_pack ones_where(events_t events, ulong one) {
    out_lanes lanes = {.vector = TO_TYPE(VECTOR(OUT_T), events) & (OUT_T)one};
    return lanes.pack;
}
