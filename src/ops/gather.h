/* The shape rule of gather, which its backward and the scatters share. */
#ifndef CLG_OPS_GATHER_H
#define CLG_OPS_GATHER_H

#include "engines/accumulate.h"
#include "ops/operands.h"

/* `index` must have the rank of `tensor` and be no larger, except along `free_dim` (-1 for none).
 * A 0-d tensor counts as 1-d, and as in PyTorch an empty index fits anything. */
clg_status clg_require_index_within(const clg_tensor *index, const char *name,
                                    const clg_tensor *tensor, int free_dim);

/* Takes the index of such an operator, which PyTorch lets have any dtype if it is empty. */
clg_status clg_gather_index(clg_call *call, const clg_tensor *given, clg_tensor *index);

/* Runs a job whose tensors may be 0-d, and whose source may be larger than its index: the corner
 * that the index spans is used. The job's alpha is set to 1. */
clg_status clg_scatter_into(clg_call *call, clg_accumulation job);

#endif
