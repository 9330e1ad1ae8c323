/* The map engine's few forms that work an output out, rather than copy it. Every operand has the
 * shape of `out`, and may be the same view as it. */
#ifndef CLG_ENGINES_POINTWISE_H
#define CLG_ENGINES_POINTWISE_H

#include "runtime/call.h"

/* `yes` where the integer `condition` is not zero, else `no`. NULL `yes` is the constant `bits`. */
clg_status clg_map_where(clg_call *call, const clg_tensor *out, const clg_tensor *condition,
                         const clg_tensor *yes, uint64_t bits, const clg_tensor *no);

/* sums / (counts + extra), or the sum itself where that is 0. Integers round down. */
clg_status clg_map_divide(clg_call *call, const clg_tensor *out, const clg_tensor *sums,
                          const clg_tensor *counts, int64_t extra);

/* start + i * step, which are given as bits of `dtype` and worked out in it. */
clg_status clg_map_arange(clg_call *call, const clg_tensor *out, clg_dtype dtype,
                          clg_arange_args args);

#endif
