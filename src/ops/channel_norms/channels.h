/* What batch_norm and group_norm share. Their input is of [samples, channels, ...], in any order
 * in memory, and they work on views in which a vector of channels broadcasts against it. */
#ifndef CLGI_OPS_CHANNEL_NORMS_CHANNELS_H
#define CLGI_OPS_CHANNEL_NORMS_CHANNELS_H

#include "engines/reduce/reduce.h"
#include "ops/common/steps.h"

typedef struct {
    const char *name;
    const clg_tensor *tensor; /* may be NULL */
} clgi_named;

/* Checks the input's rank, and that each of the vectors has an element for each channel. */
clg_status clgi_check_channels(const clg_tensor *input, int count, const clgi_named *vectors);

/* A parameter or a statistic has the input's dtype, or float32 for one of 16 bits. */
clg_status clgi_require_beside(const char *name, const clg_tensor *tensor, const clg_tensor *input);

/* An output like `input`, which may be the very same view, to work in place. `out` may be NULL. */
clg_status clgi_output_like(clgi_call *call, const char *name, clg_tensor *out, clg_tensor *result,
                            const clg_tensor *input);

/* The two outputs for the gradients of the weight and the bias. */
clg_status clgi_parameter_grads(clgi_call *call, clg_tensor *const given[2], clg_tensor results[2],
                                const clg_tensor *input, const clg_tensor *weight);

/* `tensor` with dims of size 1 after its own, until it has `rank`. */
clg_tensor clgi_padded_to(clg_tensor tensor, int rank);

/* Over `dims`, in scratch memory that keeps them with size 1: the sum of grad * (input - mean), the
 * sum of `grad`, and that mean of `input`. */
typedef struct {
    clg_tensor products, sum, mean;
} clgi_comoments;
clg_status clgi_find_comoments(clgi_call *call, const clg_tensor *input, const clg_tensor *grad,
                               unsigned dims, clgi_comoments *found);

#endif
