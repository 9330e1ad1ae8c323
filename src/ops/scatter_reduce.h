/* The scattered reductions that take more than one pass: means, and those that leave self out.
 * Where sources are few, their work and scratch follow the sources, not the destinations. */
#ifndef CLG_OPS_SCATTER_REDUCE_H
#define CLG_OPS_SCATTER_REDUCE_H

#include "ops/gather.h"

/* Starts the output as the base, but with the reduction's identity wherever a source arrives. The
 * job is then one in place. */
clg_status clg_drop_self(clg_call *call, clg_accumulation *job);

/* As clg_scatter_into for a sum, but each destination is then divided by its number of terms. */
clg_status clg_scatter_mean(clg_call *call, clg_accumulation job, bool include_self);

#endif
