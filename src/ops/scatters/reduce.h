/* The scattered reductions that take more than one pass: means, and those that leave self out.
 * Where sources are few, their work and scratch follow the sources, not the destinations. */
#ifndef CLGI_OPS_SCATTERS_REDUCE_H
#define CLGI_OPS_SCATTERS_REDUCE_H

#include "ops/scatters/gather.h"

#include <clgems/operators.h>

clg_status clgi_check_reduction(clg_reduction reduce, clg_dtype dtype);

/* As clgi_scatter_into, for any reduction that has passed that check. */
clg_status clgi_scatter_reduce(clgi_call *call, clgi_accumulation job, clg_reduction reduce,
                               bool include_self);

/* As clgi_scatter_into for a sum, but each destination is then divided by its number of terms. */
clg_status clgi_scatter_mean(clgi_call *call, clgi_accumulation job, bool include_self);

#endif
