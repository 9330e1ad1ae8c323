/* Generated from the operator table by ci/generate. Do not edit. */
#include "ops/implementations.h"

enum {
    OP_COPY,
    OP_FILL,
    OP_CAT,
    OP_STACK,
    OP_FLIP,
    OP_ROLL,
    OP_REPEAT,
    OP_INDEX_SELECT,
    OP_INDEX_ADD,
    OP_INDEX_COPY,
    OP_INDEX_FILL,
    OP_EMBEDDING,
    OP_EMBEDDING_DENSE_BACKWARD,
    OP_INDEX,
    OP_INDEX_PUT,
    OP_WHERE,
    OP_MASKED_FILL,
    OP_MASKED_SELECT,
    OP_MASKED_SCATTER,
    OP_NONZERO,
    OP_NONZERO_STATIC,
    OP_PAD,
    OP_PAD_BACKWARD,
    OP_REFLECTION_PAD1D_BACKWARD,
    OP_REPEAT_INTERLEAVE,
    OP_REPEAT_INTERLEAVE_TENSOR,
    OP_REPEAT_INDICES,
    OP_GATHER,
    OP_GATHER_BACKWARD,
    OP_SCATTER,
    OP_SCATTER_VALUE,
    OP_SCATTER_ADD,
    OP_SCATTER_REDUCE,
    OP_ARANGE,
    OP_CUMSUM,
    OP_SELECT_BACKWARD,
    OP_SLICE_BACKWARD,
    OP_SELECT_SCATTER,
    OP_SLICE_SCATTER
};

clg_status clg_copy(clg_context *ctx, clg_tensor *out, const clg_tensor *source) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[OP_COPY], (const clg_tensor *[]){source});
    if (status == CLG_OK)
        status = clgi_op_copy(&call, out, &call.inputs[0]);
    return clgi_call_end(&call, status);
}

clg_status clg_fill(clg_context *ctx, const clg_tensor *out, clg_scalar value) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_FILL], NULL);
    if (status == CLG_OK)
        status = clgi_op_fill(&call, out, value);
    return clgi_call_end(&call, status);
}

clg_status clg_cat(clg_context *ctx, clg_tensor *out, int count, const clg_tensor *inputs,
                   int64_t dim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_CAT], NULL);
    if (status == CLG_OK)
        status = clgi_op_cat(&call, out, count, inputs, dim);
    return clgi_call_end(&call, status);
}

clg_status clg_stack(clg_context *ctx, clg_tensor *out, int count, const clg_tensor *inputs,
                     int64_t dim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_STACK], NULL);
    if (status == CLG_OK)
        status = clgi_op_stack(&call, out, count, inputs, dim);
    return clgi_call_end(&call, status);
}

clg_status clg_flip(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                    const int64_t *dims) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[OP_FLIP], (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_flip(&call, out, &call.inputs[0], count, dims);
    return clgi_call_end(&call, status);
}

clg_status clg_roll(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                    const int64_t *shifts, const int64_t *dims) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[OP_ROLL], (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_roll(&call, out, &call.inputs[0], count, shifts, dims);
    return clgi_call_end(&call, status);
}

clg_status clg_repeat(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                      const int64_t *repeats) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[OP_REPEAT], (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_repeat(&call, out, &call.inputs[0], count, repeats);
    return clgi_call_end(&call, status);
}

clg_status clg_index_select(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                            const clg_tensor *index) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_INDEX_SELECT],
                                            (const clg_tensor *[]){input, index});
    if (status == CLG_OK)
        status = clgi_op_index_select(&call, out, &call.inputs[0], dim, &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_index_add(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                         const clg_tensor *index, const clg_tensor *source, clg_scalar alpha) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_INDEX_ADD],
                                            (const clg_tensor *[]){input, index, source});
    if (status == CLG_OK)
        status = clgi_op_index_add(&call, out, &call.inputs[0], dim, &call.inputs[1],
                                   &call.inputs[2], alpha);
    return clgi_call_end(&call, status);
}

clg_status clg_index_copy(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                          const clg_tensor *index, const clg_tensor *source) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_INDEX_COPY],
                                            (const clg_tensor *[]){input, index, source});
    if (status == CLG_OK)
        status =
            clgi_op_index_copy(&call, out, &call.inputs[0], dim, &call.inputs[1], &call.inputs[2]);
    return clgi_call_end(&call, status);
}

clg_status clg_index_fill(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                          const clg_tensor *index, clg_scalar value) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_INDEX_FILL],
                                            (const clg_tensor *[]){input, index});
    if (status == CLG_OK)
        status = clgi_op_index_fill(&call, out, &call.inputs[0], dim, &call.inputs[1], value);
    return clgi_call_end(&call, status);
}

clg_status clg_embedding(clg_context *ctx, clg_tensor *out, const clg_tensor *weight,
                         const clg_tensor *indices) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_EMBEDDING],
                                            (const clg_tensor *[]){weight, indices});
    if (status == CLG_OK)
        status = clgi_op_embedding(&call, out, &call.inputs[0], &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_embedding_dense_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                        const clg_tensor *indices, int64_t num_weights,
                                        int64_t padding_idx, bool scale_grad_by_freq) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[OP_EMBEDDING_DENSE_BACKWARD],
                            (const clg_tensor *[]){grad, indices});
    if (status == CLG_OK)
        status = clgi_op_embedding_dense_backward(&call, out, &call.inputs[0], &call.inputs[1],
                                                  num_weights, padding_idx, scale_grad_by_freq);
    return clgi_call_end(&call, status);
}

clg_status clg_index(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                     const clg_tensor *const *indices) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[OP_INDEX], (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_index(&call, out, &call.inputs[0], count, indices);
    return clgi_call_end(&call, status);
}

clg_status clg_index_put(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                         const clg_tensor *const *indices, const clg_tensor *values,
                         bool accumulate) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_INDEX_PUT],
                                            (const clg_tensor *[]){input, values});
    if (status == CLG_OK)
        status = clgi_op_index_put(&call, out, &call.inputs[0], count, indices, &call.inputs[1],
                                   accumulate);
    return clgi_call_end(&call, status);
}

clg_status clg_where(clg_context *ctx, clg_tensor *out, const clg_tensor *condition,
                     const clg_tensor *input, const clg_tensor *other) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_WHERE],
                                            (const clg_tensor *[]){condition, input, other});
    if (status == CLG_OK)
        status = clgi_op_where(&call, out, &call.inputs[0], &call.inputs[1], &call.inputs[2]);
    return clgi_call_end(&call, status);
}

clg_status clg_masked_fill(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           const clg_tensor *mask, clg_scalar value) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_MASKED_FILL],
                                            (const clg_tensor *[]){input, mask});
    if (status == CLG_OK)
        status = clgi_op_masked_fill(&call, out, &call.inputs[0], &call.inputs[1], value);
    return clgi_call_end(&call, status);
}

clg_status clg_masked_select(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             const clg_tensor *mask) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_MASKED_SELECT],
                                            (const clg_tensor *[]){input, mask});
    if (status == CLG_OK)
        status = clgi_op_masked_select(&call, out, &call.inputs[0], &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_masked_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              const clg_tensor *mask, const clg_tensor *source) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_MASKED_SCATTER],
                                            (const clg_tensor *[]){input, mask, source});
    if (status == CLG_OK)
        status =
            clgi_op_masked_scatter(&call, out, &call.inputs[0], &call.inputs[1], &call.inputs[2]);
    return clgi_call_end(&call, status);
}

clg_status clg_nonzero(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[OP_NONZERO], (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_nonzero(&call, out, &call.inputs[0]);
    return clgi_call_end(&call, status);
}

clg_status clg_nonzero_static(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              int64_t size, int64_t fill_value) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_NONZERO_STATIC],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_nonzero_static(&call, out, &call.inputs[0], size, fill_value);
    return clgi_call_end(&call, status);
}

clg_status clg_pad(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                   const int64_t *pad, clg_pad_mode mode, clg_scalar value) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[OP_PAD], (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_pad(&call, out, &call.inputs[0], count, pad, mode, value);
    return clgi_call_end(&call, status);
}

clg_status clg_pad_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad, int rank,
                            const int64_t *input_shape, int count, const int64_t *pad,
                            clg_pad_mode mode) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_PAD_BACKWARD],
                                            (const clg_tensor *[]){grad});
    if (status == CLG_OK)
        status =
            clgi_op_pad_backward(&call, out, &call.inputs[0], rank, input_shape, count, pad, mode);
    return clgi_call_end(&call, status);
}

clg_status clg_reflection_pad1d_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                         int rank, const int64_t *input_shape, int64_t left,
                                         int64_t right) {
    clgi_call call;
    clg_status status = clgi_begin_operator(
        &call, ctx, &clgi_operators[OP_REFLECTION_PAD1D_BACKWARD], (const clg_tensor *[]){grad});
    if (status == CLG_OK)
        status = clgi_op_reflection_pad1d_backward(&call, out, &call.inputs[0], rank, input_shape,
                                                   left, right);
    return clgi_call_end(&call, status);
}

clg_status clg_repeat_interleave(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                 int64_t repeats, int64_t dim, int64_t output_size) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_REPEAT_INTERLEAVE],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_repeat_interleave(&call, out, &call.inputs[0], repeats, dim, output_size);
    return clgi_call_end(&call, status);
}

clg_status clg_repeat_interleave_tensor(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                        const clg_tensor *repeats, int64_t dim,
                                        int64_t output_size) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[OP_REPEAT_INTERLEAVE_TENSOR],
                            (const clg_tensor *[]){input, repeats});
    if (status == CLG_OK)
        status = clgi_op_repeat_interleave_tensor(&call, out, &call.inputs[0], &call.inputs[1], dim,
                                                  output_size);
    return clgi_call_end(&call, status);
}

clg_status clg_repeat_indices(clg_context *ctx, clg_tensor *out, const clg_tensor *repeats,
                              int64_t output_size) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_REPEAT_INDICES],
                                            (const clg_tensor *[]){repeats});
    if (status == CLG_OK)
        status = clgi_op_repeat_indices(&call, out, &call.inputs[0], output_size);
    return clgi_call_end(&call, status);
}

clg_status clg_gather(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                      const clg_tensor *index) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_GATHER],
                                            (const clg_tensor *[]){input, index});
    if (status == CLG_OK)
        status = clgi_op_gather(&call, out, &call.inputs[0], dim, &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_gather_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad, int rank,
                               const int64_t *input_shape, int64_t dim, const clg_tensor *index) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_GATHER_BACKWARD],
                                            (const clg_tensor *[]){grad, index});
    if (status == CLG_OK)
        status = clgi_op_gather_backward(&call, out, &call.inputs[0], rank, input_shape, dim,
                                         &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                       const clg_tensor *index, const clg_tensor *source) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_SCATTER],
                                            (const clg_tensor *[]){input, index, source});
    if (status == CLG_OK)
        status =
            clgi_op_scatter(&call, out, &call.inputs[0], dim, &call.inputs[1], &call.inputs[2]);
    return clgi_call_end(&call, status);
}

clg_status clg_scatter_value(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             int64_t dim, const clg_tensor *index, clg_scalar value) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_SCATTER_VALUE],
                                            (const clg_tensor *[]){input, index});
    if (status == CLG_OK)
        status = clgi_op_scatter_value(&call, out, &call.inputs[0], dim, &call.inputs[1], value);
    return clgi_call_end(&call, status);
}

clg_status clg_scatter_add(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                           const clg_tensor *index, const clg_tensor *source) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_SCATTER_ADD],
                                            (const clg_tensor *[]){input, index, source});
    if (status == CLG_OK)
        status =
            clgi_op_scatter_add(&call, out, &call.inputs[0], dim, &call.inputs[1], &call.inputs[2]);
    return clgi_call_end(&call, status);
}

clg_status clg_scatter_reduce(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              int64_t dim, const clg_tensor *index, const clg_tensor *source,
                              clg_reduction reduce, bool include_self) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_SCATTER_REDUCE],
                                            (const clg_tensor *[]){input, index, source});
    if (status == CLG_OK)
        status = clgi_op_scatter_reduce(&call, out, &call.inputs[0], dim, &call.inputs[1],
                                        &call.inputs[2], reduce, include_self);
    return clgi_call_end(&call, status);
}

clg_status clg_arange(clg_context *ctx, clg_tensor *out, clg_scalar start, clg_scalar end,
                      clg_scalar step, clg_dtype dtype) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_ARANGE], NULL);
    if (status == CLG_OK)
        status = clgi_op_arange(&call, out, start, end, step, dtype);
    return clgi_call_end(&call, status);
}

clg_status clg_cumsum(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                      clg_dtype dtype) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[OP_CUMSUM], (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_cumsum(&call, out, &call.inputs[0], dim, dtype);
    return clgi_call_end(&call, status);
}

clg_status clg_select_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad, int rank,
                               const int64_t *input_shape, int64_t dim, int64_t index) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_SELECT_BACKWARD],
                                            (const clg_tensor *[]){grad});
    if (status == CLG_OK)
        status =
            clgi_op_select_backward(&call, out, &call.inputs[0], rank, input_shape, dim, index);
    return clgi_call_end(&call, status);
}

clg_status clg_slice_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad, int rank,
                              const int64_t *input_shape, int64_t dim, int64_t start, int64_t end,
                              int64_t step) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_SLICE_BACKWARD],
                                            (const clg_tensor *[]){grad});
    if (status == CLG_OK)
        status = clgi_op_slice_backward(&call, out, &call.inputs[0], rank, input_shape, dim, start,
                                        end, step);
    return clgi_call_end(&call, status);
}

clg_status clg_select_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              const clg_tensor *source, int64_t dim, int64_t index) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_SELECT_SCATTER],
                                            (const clg_tensor *[]){input, source});
    if (status == CLG_OK)
        status = clgi_op_select_scatter(&call, out, &call.inputs[0], &call.inputs[1], dim, index);
    return clgi_call_end(&call, status);
}

clg_status clg_slice_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             const clg_tensor *source, int64_t dim, int64_t start, int64_t end,
                             int64_t step) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[OP_SLICE_SCATTER],
                                            (const clg_tensor *[]){input, source});
    if (status == CLG_OK)
        status = clgi_op_slice_scatter(&call, out, &call.inputs[0], &call.inputs[1], dim, start,
                                       end, step);
    return clgi_call_end(&call, status);
}
