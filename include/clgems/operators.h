/* The operators, with PyTorch's results. Each one enqueues its work and returns.
 *
 * A zeroed `out` (clg_tensor out = {0}) is allocated, contiguous, and is yours to release. Any
 * other `out` must have the result's shape and dtype; it may be strided, but no two of its elements
 * may share memory. An input that shares memory with `out` is copied first, if need be.
 * An operator that gives a changed `input` works in place if `out` is the same view as that.
 *
 * Indices are int32 or int64. A bad one is skipped (a read gives zero) and reported by clg_sync,
 * or in checked mode by the call itself, before anything is written. Of several sources that are
 * assigned to one place, any may win; in deterministic mode, the last.
 *
 * float16 and bfloat16 sums are kept in float32 and rounded once. */
#ifndef CLGEMS_OPERATORS_H
#define CLGEMS_OPERATORS_H

#include "tensor.h"

#define CLG_FLATTEN INT64_MIN /* as `dim`: the input counts as one-dimensional */
#define CLG_UNKNOWN_SIZE (-1) /* as `output_size` */

/* Generated from the operator table by ci/generate. Do not edit from here on. */

/* ---- Copies ---- */

/* A contiguous clone of `source`; or `source` broadcast and cast into a given `out`. */
CLG_API clg_status clg_copy(clg_context *ctx, clg_tensor *out, const clg_tensor *source);

/* Sets every element of `out`. A value that the dtype cannot hold is refused. */
CLG_API clg_status clg_fill(clg_context *ctx, const clg_tensor *out, clg_scalar value);

/* The tensors one after the other along `dim`, in their promoted dtype. */
CLG_API clg_status clg_cat(clg_context *ctx, clg_tensor *out, int count, const clg_tensor *inputs,
                           int64_t dim);

/* The tensors one after the other along a new dimension. */
CLG_API clg_status clg_stack(clg_context *ctx, clg_tensor *out, int count, const clg_tensor *inputs,
                             int64_t dim);

/* `input`, reversed along `dims`. */
CLG_API clg_status clg_flip(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                            const int64_t *dims);

/* `input`, with dims[i] shifted round by shifts[i]. With NULL `dims`, one shift moves the flattened
 * tensor. */
CLG_API clg_status clg_roll(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                            const int64_t *shifts, const int64_t *dims);

/* `input`, tiled repeats[d] times along each dimension. Any more counts add leading ones. */
CLG_API clg_status clg_repeat(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                              const int64_t *repeats);

/* ---- Whole slices by a 0-d or 1-d index, and indexing by several tensors ---- */

/* Slice i of the result along `dim` is slice index[i] of `input`. */
CLG_API clg_status clg_index_select(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                    int64_t dim, const clg_tensor *index);

/* `input`, with alpha * source[i] added to its slice index[i] along `dim`. Repeated indices add
 * up. */
CLG_API clg_status clg_index_add(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                 int64_t dim, const clg_tensor *index, const clg_tensor *source,
                                 clg_scalar alpha);

/* `input`, with its slice index[i] along `dim` replaced by source[i]. */
CLG_API clg_status clg_index_copy(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                  int64_t dim, const clg_tensor *index, const clg_tensor *source);

/* `input`, with the slices that `index` points at set to `value`. A negative index counts from the
 * end. */
CLG_API clg_status clg_index_fill(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                  int64_t dim, const clg_tensor *index, clg_scalar value);

/* The rows of the 2-d `weight` that `indices`, of any shape, point at. */
CLG_API clg_status clg_embedding(clg_context *ctx, clg_tensor *out, const clg_tensor *weight,
                                 const clg_tensor *indices);

/* The gradient of embedding. Row `padding_idx` is zero; -1 names no row. */
CLG_API clg_status clg_embedding_dense_backward(clg_context *ctx, clg_tensor *out,
                                                const clg_tensor *grad, const clg_tensor *indices,
                                                int64_t num_weights, int64_t padding_idx,
                                                bool scale_grad_by_freq);

/* input[indices[0], indices[1], ...], where NULL stands for `:`. Integer indices broadcast
 * together, and negative ones count from the end. A bool or uint8 tensor is a mask over as many
 * dimensions as it has, and the call waits for its count. */
CLG_API clg_status clg_index(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                             const clg_tensor *const *indices);

/* `input`, with `values` broadcast and stored at input[indices], or added there. `values` has the
 * input's dtype, but one value that is stored under one mask is cast. */
CLG_API clg_status clg_index_put(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                 int count, const clg_tensor *const *indices,
                                 const clg_tensor *values, bool accumulate);

/* ---- Masks, which are bool and broadcast with the input ---- */

/* `input` where `condition` is set, else `other`. */
CLG_API clg_status clg_where(clg_context *ctx, clg_tensor *out, const clg_tensor *condition,
                             const clg_tensor *input, const clg_tensor *other);

/* `input`, with `value` where `mask` is set. */
CLG_API clg_status clg_masked_fill(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                   const clg_tensor *mask, clg_scalar value);

/* The elements of `input` where `mask` is set, 1-d. Waits for their number. */
CLG_API clg_status clg_masked_select(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                     const clg_tensor *mask);

/* `input`, with the elements of `source` in turn where `mask` is set. Too few are an index
 * error. */
CLG_API clg_status clg_masked_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                      const clg_tensor *mask, const clg_tensor *source);

/* The coordinates of the elements that are not zero: int64, [n, rank]. Waits for n. */
CLG_API clg_status clg_nonzero(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The first `size` rows of nonzero, and `fill_value` in any that are left over. Does not wait. */
CLG_API clg_status clg_nonzero_static(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                      int64_t size, int64_t fill_value);

/* ---- Pads ---- */

typedef enum clg_pad_mode {
    CLG_PAD_CONSTANT = 0,
    CLG_PAD_REFLECT = 1,
    CLG_PAD_REPLICATE = 2,
    CLG_PAD_CIRCULAR = 3
} clg_pad_mode;

/* `input`, padded by the amounts in `pad`: before and after the last dimension, then the one before
 * it, and so on. Negative amounts crop. All modes but the constant one pad 1 to 3 dimensions, and
 * take a `value` of zero. */
CLG_API clg_status clg_pad(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                           const int64_t *pad, clg_pad_mode mode, clg_scalar value);

/* The gradient of pad, for an input of shape `input_shape`. It takes floating-point dtypes, unless
 * the mode is constant. */
CLG_API clg_status clg_pad_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                    int rank, const int64_t *input_shape, int count,
                                    const int64_t *pad, clg_pad_mode mode);

/* The gradient of padding the last dimension by reflection. Negative amounts crop. */
CLG_API clg_status clg_reflection_pad1d_backward(clg_context *ctx, clg_tensor *out,
                                                 const clg_tensor *grad, int rank,
                                                 const int64_t *input_shape, int64_t left,
                                                 int64_t right);

/* ---- Repeats ---- */

/* Each slice along `dim`, `repeats` times over. */
CLG_API clg_status clg_repeat_interleave(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                         int64_t repeats, int64_t dim, int64_t output_size);

/* Slice i along `dim`, repeats[i] times over; a single count serves all slices. `output_size` is
 * the sum of the counts: with CLG_UNKNOWN_SIZE the call waits for the device to find it. */
CLG_API clg_status clg_repeat_interleave_tensor(clg_context *ctx, clg_tensor *out,
                                                const clg_tensor *input, const clg_tensor *repeats,
                                                int64_t dim, int64_t output_size);

/* Each i, repeats[i] times over, in the dtype of `repeats`. `output_size` is as for
 * clg_repeat_interleave_tensor. */
CLG_API clg_status clg_repeat_indices(clg_context *ctx, clg_tensor *out, const clg_tensor *repeats,
                                      int64_t output_size);

/* ---- Gathers and scatters, with an index for each element ---- */

typedef enum clg_reduction {
    CLG_REDUCE_SUM = 0,
    CLG_REDUCE_PROD = 1,
    CLG_REDUCE_MEAN = 2,
    CLG_REDUCE_AMAX = 3,
    CLG_REDUCE_AMIN = 4
} clg_reduction;

/* out[i][j] = input[index[i][j]][j] for dim 0, and likewise for any rank and dim. */
CLG_API clg_status clg_gather(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              int64_t dim, const clg_tensor *index);

/* Zeros of shape `input_shape`, then out[index[i][j]][j] += grad[i][j] for dim 0, and likewise. */
CLG_API clg_status clg_gather_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                       int rank, const int64_t *input_shape, int64_t dim,
                                       const clg_tensor *index);

/* `input`, with source[i][j] sent to [index[i][j]][j] for dim 0, and likewise. */
CLG_API clg_status clg_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                               int64_t dim, const clg_tensor *index, const clg_tensor *source);

/* As scatter, with one value for all. */
CLG_API clg_status clg_scatter_value(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                     int64_t dim, const clg_tensor *index, clg_scalar value);

/* As scatter, but the sources are added. */
CLG_API clg_status clg_scatter_add(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                   int64_t dim, const clg_tensor *index, const clg_tensor *source);

/* As scatter, but the sources are reduced by sum, prod, mean, amax or amin. Without `include_self`,
 * an element that any source reaches does not count its old value. */
CLG_API clg_status clg_scatter_reduce(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                      int64_t dim, const clg_tensor *index,
                                      const clg_tensor *source, clg_reduction reduce,
                                      bool include_self);

/* ---- Ranges and running sums ---- */

/* start, start + step, ... up to but not including `end`. CLG_NONE stands for the dtype of a given
 * `out`, else int64 if all three are integers, else float32. For an integer dtype, `start` and
 * `step` lose their fractions; for int64, they and `end` do so before the elements are counted. */
CLG_API clg_status clg_arange(clg_context *ctx, clg_tensor *out, clg_scalar start, clg_scalar end,
                              clg_scalar step, clg_dtype dtype);

/* Running sums along `dim` of `input` cast to `dtype`. By default that is the dtype of a given
 * `out`, else int64 for integers and bool, else the input's. CLG_NONE asks for the default. */
CLG_API clg_status clg_cumsum(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              int64_t dim, clg_dtype dtype);

/* ---- Selects and slices, with the bounds of clg_select and clg_slice ---- */

/* Zeros of shape `input_shape`, with `grad` broadcast into slice `index` of `dim`. */
CLG_API clg_status clg_select_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                       int rank, const int64_t *input_shape, int64_t dim,
                                       int64_t index);

/* Zeros of shape `input_shape`, with `grad` broadcast into start:end:step of `dim`. */
CLG_API clg_status clg_slice_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                      int rank, const int64_t *input_shape, int64_t dim,
                                      int64_t start, int64_t end, int64_t step);

/* `input`, with slice `index` of `dim` replaced by `source`, which has its shape and is cast. */
CLG_API clg_status clg_select_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                      const clg_tensor *source, int64_t dim, int64_t index);

/* `input`, with start:end:step of `dim` replaced by `source`, which has its shape and is cast. */
CLG_API clg_status clg_slice_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                     const clg_tensor *source, int64_t dim, int64_t start,
                                     int64_t end, int64_t step);

/* End of what is generated. */

#endif
