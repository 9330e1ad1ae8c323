/* What gather, its backward and the scatters share. */
#ifndef CLGI_OPS_SCATTERS_GATHER_H
#define CLGI_OPS_SCATTERS_GATHER_H

#include "engines/accumulate/accumulate.h"

/* `index` must have the rank of `tensor` and be no larger, except along `free_dim` (-1 for none).
 * A 0-d tensor counts as 1-d, and as in PyTorch an empty index fits anything. */
clg_status clgi_require_index_within(const clg_tensor *index, const char *name,
                                     const clg_tensor *tensor, int free_dim);

/* Runs a job whose tensors may be 0-d, and whose source may be larger than its index: the corner
 * that the index spans is used. The job's alpha is set to 1. */
clg_status clgi_scatter_into(clgi_call *call, clgi_accumulation job);

#endif
