/* Running sums one element at a time, for a CPU. Define term_t as running.cl asks. */
#pragma once

#include "lib/cast.cl"
#include "lib/grid.cl"
#include "scan/running.cl"

/* To keep what rounding takes is slow, so a few elements at a time are summed plainly. */
#define PLAIN_TERMS 16

/* Only with TOTALS_ONLY does `running` end up as the sum of all. */
INLINE void scan_elements(global OUT_T *to, global const IN_T *from, axis_t along, span_t span,
                          running_t *running) {
    for (offset_t at = span.first; at < span.end;) {
        sum_t sum = 0;
#pragma nounroll
        for (offset_t end = min(at + PLAIN_TERMS, span.end); at < end; at++) {
            sum += widen(cast(from[at * along.stride[IN]]));
            if (!TOTALS_ONLY)
                to[at * along.stride[OUT]] = narrow(running->sum + (running->lost + sum));
        }
        if (TOTALS_ONLY || at < span.end)
            add_to(running, sum);
    }
}
