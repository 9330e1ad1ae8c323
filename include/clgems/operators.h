/* The operators, with PyTorch's results. Each one enqueues its work and returns.
 *
 * A zeroed `out` (clg_tensor out = {0}) is allocated, contiguous, and is yours to release. Any
 * other `out` must have the result's shape and dtype; it may be strided, but no two of its elements
 * may share memory. An input that overlaps `out` is copied first.
 *
 * Indices are int32 or int64. A bad one is skipped (a read gives zero) and reported by clg_sync,
 * or in checked mode by the call itself, before anything is written.
 *
 * float16 and bfloat16 sums are kept in float32 and rounded once. */
#ifndef CLGEMS_OPERATORS_H
#define CLGEMS_OPERATORS_H

#include "tensor.h"

#define CLG_FLATTEN INT64_MIN /* as `dim`: the input counts as one-dimensional */
#define CLG_UNKNOWN_SIZE (-1) /* as `output_size` */

/* Broadcasts and casts `source` to a given `out`. With a zeroed `out`, clones it. */
CLG_API clg_status clg_copy(clg_context *ctx, clg_tensor *out, const clg_tensor *source);

/* Sets every element. A value that the dtype cannot hold is refused. */
CLG_API clg_status clg_fill(clg_context *ctx, const clg_tensor *out, clg_scalar value);

/* Running sums of `input` cast to `dtype`. CLG_NONE stands for the dtype of a given `out`, else
 * int64 for integers and bool, else the input's. `out` may be `input`. */
CLG_API clg_status clg_cumsum(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              int64_t dim, clg_dtype dtype);

/* Zeros of `input_shape`, with `grad` broadcast into slice `index` of `dim`. */
CLG_API clg_status clg_select_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                       int rank, const int64_t *input_shape, int64_t dim,
                                       int64_t index);

/* out[i][j] = input[index[i][j]][j] for dim 0, and likewise for any rank and dim. */
CLG_API clg_status clg_gather(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              int64_t dim, const clg_tensor *index);

/* Zeros of `input_shape`, then out[index[i][j]][j] += grad[i][j] for dim 0, and likewise. */
CLG_API clg_status clg_gather_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                       int rank, const int64_t *input_shape, int64_t dim,
                                       const clg_tensor *index);

/* The gradient of padding the last dimension by reflection. Negative amounts crop.
 * For floating-point dtypes, with any number of leading dimensions. */
CLG_API clg_status clg_reflection_pad1d_backward(clg_context *ctx, clg_tensor *out,
                                                 const clg_tensor *grad, int rank,
                                                 const int64_t *input_shape, int64_t left,
                                                 int64_t right);

/* `input`, with alpha * source[i] added to its slice index[i] along `dim`. Repeated indices add
 * up. With the same view as `out` and `input`, it works in place. */
CLG_API clg_status clg_index_add(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                 int64_t dim, const clg_tensor *index, const clg_tensor *source,
                                 clg_scalar alpha);

/* Each slice along `dim`, `repeats` times over. */
CLG_API clg_status clg_repeat_interleave(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                         int64_t repeats, int64_t dim, int64_t output_size);

/* Slice i along `dim`, repeats[i] times over; a single count serves all slices. `output_size` is
 * the sum of the counts: with CLG_UNKNOWN_SIZE the call waits for the device to find it. */
CLG_API clg_status clg_repeat_interleave_tensor(clg_context *ctx, clg_tensor *out,
                                                const clg_tensor *input, const clg_tensor *repeats,
                                                int64_t dim, int64_t output_size);

/* Each i, repeats[i] times over, in the dtype of `repeats`. `output_size` is as above. */
CLG_API clg_status clg_repeat_indices(clg_context *ctx, clg_tensor *out, const clg_tensor *repeats,
                                      int64_t output_size);

#endif
