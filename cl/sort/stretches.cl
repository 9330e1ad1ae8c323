#pragma once

#include "lib/base.cl"
#include "sort/args.h"

/* Shares the elements of a vector among all work-items, a stretch to each group. */
#define FOR_EACH_ELEMENT(i, stretches)                                                             \
    FOR_EACH_TASK (task_, (stretches).tasks)                                                       \
        for (offset_t i = task_ * (offset_t)(stretches).stretch + MEMBER,                          \
                      end_ = min((task_ + 1) * (stretches).stretch, (stretches).count);            \
             i < end_; i += GROUP)

INLINE offset_t element_at(const clgi_line_starts *vector, offset_t i) {
    return (offset_t)vector->offset + i * (offset_t)vector->stride;
}
