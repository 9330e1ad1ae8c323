/* The accumulate engine: each source is combined into the destination that its index points at. */
#ifndef CLGI_ENGINES_ACCUMULATE_ACCUMULATE_H
#define CLGI_ENGINES_ACCUMULATE_ACCUMULATE_H

#include "engines/accumulate/job.h"

clg_status clgi_accumulate(clgi_call *call, const clgi_accumulation *job);

/* For an operator whose sums have the same bits each run, whatever the context's mode. Integers
 * have those in any order. */
static inline void clgi_fix_order_of_sums(clgi_call *call, clg_dtype dtype) {
    call->deterministic |= clg_is_floating_point(dtype);
}

/* The `alpha` that changes nothing. */
uint64_t clgi_unit_alpha(clg_dtype dtype);

#endif
