/* The map engine's forms that work an output out, rather than copy it. Every operand has the shape
 * of `out`, and may be the same view as it. */
#ifndef CLGI_ENGINES_MAP_POINTWISE_H
#define CLGI_ENGINES_MAP_POINTWISE_H

#include "exec/launch.h"

/* Walks any kernel over its `count` operands, of which the first `outputs` are written. An input
 * may be NULL. `launch` needs no space, pack or schedule. */
clg_status clgi_pointwise(clgi_call *call, clgi_launch *launch, int outputs, int count,
                          const clg_tensor *const *operands);

/* `yes` where the integer `condition` is not zero, else `no`. NULL `yes` is the constant `bits`. */
clg_status clgi_map_where(clgi_call *call, const clg_tensor *out, const clg_tensor *condition,
                          const clg_tensor *yes, uint64_t bits, const clg_tensor *no);

/* sums / (counts + extra), or the sum itself where that is 0. Integers round down. */
clg_status clgi_map_divide(clgi_call *call, const clg_tensor *out, const clg_tensor *sums,
                           const clg_tensor *counts, int64_t extra);

/* start + i * step, which are given as bits of `dtype` and worked out in it. */
clg_status clgi_map_arange(clgi_call *call, const clg_tensor *out, clg_dtype dtype, uint64_t start,
                           uint64_t step);

#endif
