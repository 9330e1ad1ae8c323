/* The scattered reductions that take more than one pass: means, and those that leave self out.
 * Where sources are few, their work and scratch follow the sources, not the destinations. */
#ifndef CLGI_OPS_SCATTERS_REDUCE_H
#define CLGI_OPS_SCATTERS_REDUCE_H

#include "ops/scatters/gather.h"

/* Starts the output as the base, but with the reduction's identity wherever a source arrives. The
 * job is then one in place. */
clg_status clgi_drop_self(clgi_call *call, clgi_accumulation *job);

/* As clgi_scatter_into for a sum, but each destination is then divided by its number of terms. */
clg_status clgi_scatter_mean(clgi_call *call, clgi_accumulation job, bool include_self);

#endif
