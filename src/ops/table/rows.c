/* Generated from the operator table by ci/generate. Do not edit. */
#include "ops/table/table.h"

_Static_assert(CLGI_MAX_ARGUMENTS > 12 && CLGI_MAX_EXAMPLES > 16, "the generator allows more");

static clg_status invoke_copy(clg_context *ctx, const clgi_argument *a) {
    return clg_copy(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_fill(clg_context *ctx, const clgi_argument *a) {
    return clg_fill(ctx, a[0].out, a[1].scalar);
}

static clg_status invoke_cat(clg_context *ctx, const clgi_argument *a) {
    return clg_cat(ctx, a[0].out, a[1].count, a[1].tensor, a[2].integer);
}

static clg_status invoke_stack(clg_context *ctx, const clgi_argument *a) {
    return clg_stack(ctx, a[0].out, a[1].count, a[1].tensor, a[2].integer);
}

static clg_status invoke_flip(clg_context *ctx, const clgi_argument *a) {
    return clg_flip(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers);
}

static clg_status invoke_roll(clg_context *ctx, const clgi_argument *a) {
    return clg_roll(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integers);
}

static clg_status invoke_repeat(clg_context *ctx, const clgi_argument *a) {
    return clg_repeat(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers);
}

static clg_status invoke_index_select(clg_context *ctx, const clgi_argument *a) {
    return clg_index_select(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor);
}

static clg_status invoke_index_add(clg_context *ctx, const clgi_argument *a) {
    return clg_index_add(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor, a[4].tensor,
                         a[5].scalar);
}

static clg_status invoke_index_copy(clg_context *ctx, const clgi_argument *a) {
    return clg_index_copy(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor, a[4].tensor);
}

static clg_status invoke_index_fill(clg_context *ctx, const clgi_argument *a) {
    return clg_index_fill(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor, a[4].scalar);
}

static clg_status invoke_embedding(clg_context *ctx, const clgi_argument *a) {
    return clg_embedding(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_embedding_dense_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_embedding_dense_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].integer,
                                        a[4].integer, a[5].integer != 0);
}

static clg_status invoke_index(clg_context *ctx, const clgi_argument *a) {
    return clg_index(ctx, a[0].out, a[1].tensor, a[2].count, a[2].indices);
}

static clg_status invoke_index_put(clg_context *ctx, const clgi_argument *a) {
    return clg_index_put(ctx, a[0].out, a[1].tensor, a[2].count, a[2].indices, a[3].tensor,
                         a[4].integer != 0);
}

static clg_status invoke_where(clg_context *ctx, const clgi_argument *a) {
    return clg_where(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor);
}

static clg_status invoke_masked_fill(clg_context *ctx, const clgi_argument *a) {
    return clg_masked_fill(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].scalar);
}

static clg_status invoke_masked_select(clg_context *ctx, const clgi_argument *a) {
    return clg_masked_select(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_masked_scatter(clg_context *ctx, const clgi_argument *a) {
    return clg_masked_scatter(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor);
}

static clg_status invoke_nonzero(clg_context *ctx, const clgi_argument *a) {
    return clg_nonzero(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_nonzero_static(clg_context *ctx, const clgi_argument *a) {
    return clg_nonzero_static(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].integer);
}

static clg_status invoke_pad(clg_context *ctx, const clgi_argument *a) {
    return clg_pad(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers,
                   (clg_pad_mode)a[3].integer, a[4].scalar);
}

static clg_status invoke_pad_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_pad_backward(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].count,
                            a[3].integers, (clg_pad_mode)a[4].integer);
}

static clg_status invoke_reflection_pad1d_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_reflection_pad1d_backward(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers,
                                         a[3].integer, a[4].integer);
}

static clg_status invoke_repeat_interleave(clg_context *ctx, const clgi_argument *a) {
    return clg_repeat_interleave(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].integer,
                                 a[4].integer);
}

static clg_status invoke_repeat_interleave_tensor(clg_context *ctx, const clgi_argument *a) {
    return clg_repeat_interleave_tensor(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].integer,
                                        a[4].integer);
}

static clg_status invoke_repeat_indices(clg_context *ctx, const clgi_argument *a) {
    return clg_repeat_indices(ctx, a[0].out, a[1].tensor, a[2].integer);
}

static clg_status invoke_gather(clg_context *ctx, const clgi_argument *a) {
    return clg_gather(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor);
}

static clg_status invoke_gather_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_gather_backward(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integer,
                               a[4].tensor);
}

static clg_status invoke_scatter(clg_context *ctx, const clgi_argument *a) {
    return clg_scatter(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor, a[4].tensor);
}

static clg_status invoke_scatter_value(clg_context *ctx, const clgi_argument *a) {
    return clg_scatter_value(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor, a[4].scalar);
}

static clg_status invoke_scatter_add(clg_context *ctx, const clgi_argument *a) {
    return clg_scatter_add(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor, a[4].tensor);
}

static clg_status invoke_scatter_reduce(clg_context *ctx, const clgi_argument *a) {
    return clg_scatter_reduce(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor, a[4].tensor,
                              (clg_reduction)a[5].integer, a[6].integer != 0);
}

static clg_status invoke_arange(clg_context *ctx, const clgi_argument *a) {
    return clg_arange(ctx, a[0].out, a[1].scalar, a[2].scalar, a[3].scalar,
                      (clg_dtype)a[4].integer);
}

static clg_status invoke_cumsum(clg_context *ctx, const clgi_argument *a) {
    return clg_cumsum(ctx, a[0].out, a[1].tensor, a[2].integer, (clg_dtype)a[3].integer);
}

static clg_status invoke_select_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_select_backward(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integer,
                               a[4].integer);
}

static clg_status invoke_slice_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_slice_backward(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integer,
                              a[4].integer, a[5].integer, a[6].integer);
}

static clg_status invoke_select_scatter(clg_context *ctx, const clgi_argument *a) {
    return clg_select_scatter(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].integer, a[4].integer);
}

static clg_status invoke_slice_scatter(clg_context *ctx, const clgi_argument *a) {
    return clg_slice_scatter(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].integer, a[4].integer,
                             a[5].integer, a[6].integer);
}

const clgi_operator clgi_operators[] = {
    {.name = "copy",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"source", CLGI_TYPE_TENSOR}},
     .examples = {"swapped"},
     .invoke = invoke_copy},
    {.name = "fill",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_UPDATED}, {"value", CLGI_TYPE_SCALAR}},
     .examples = {"1"},
     .invoke = invoke_fill},
    {.name = "cat",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"inputs", CLGI_TYPE_TENSORS}, {"dim", CLGI_TYPE_DIM}},
     .examples = {"x dim"},
     .invoke = invoke_cat},
    {.name = "stack",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"inputs", CLGI_TYPE_TENSORS}, {"dim", CLGI_TYPE_DIM}},
     .examples = {"x dim"},
     .invoke = invoke_stack},
    {.name = "flip",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS}},
     .examples = {"x dim"},
     .invoke = invoke_flip},
    {.name = "roll",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"shifts", CLGI_TYPE_INTEGERS},
                 {"dims", CLGI_TYPE_MORE_INTEGERS}},
     .examples = {"x 2 dim"},
     .invoke = invoke_roll},
    {.name = "repeat",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"repeats", CLGI_TYPE_INTEGERS}},
     .examples = {"x 2,..."},
     .invoke = invoke_repeat},
    {.name = "index_select",
     .engines = "take",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_INDEX}},
     .examples = {"x dim vector"},
     .invoke = invoke_index_select},
    {.name = "index_add",
     .engines = "accumulate",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_INDEX},
                 {"source", CLGI_TYPE_TENSOR},
                 {"alpha", CLGI_TYPE_SCALAR}},
     .examples = {"x dim vector picked 1"},
     .invoke = invoke_index_add},
    {.name = "index_copy",
     .engines = "accumulate",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_INDEX},
                 {"source", CLGI_TYPE_TENSOR}},
     .examples = {"x dim vector picked"},
     .invoke = invoke_index_copy},
    {.name = "index_fill",
     .engines = "accumulate",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_INDEX},
                 {"value", CLGI_TYPE_SCALAR}},
     .examples = {"x dim vector 1"},
     .invoke = invoke_index_fill},
    {.name = "embedding",
     .engines = "take",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"weight", CLGI_TYPE_TENSOR},
                 {"indices", CLGI_TYPE_INDEX}},
     .examples = {"matrix tokens"},
     .invoke = invoke_embedding},
    {.name = "embedding_dense_backward",
     .engines = "accumulate",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"indices", CLGI_TYPE_INDEX},
                 {"num_weights", CLGI_TYPE_INTEGER},
                 {"padding_idx", CLGI_TYPE_INTEGER},
                 {"scale_grad_by_freq", CLGI_TYPE_BOOL}},
     .examples = {"x tokens vocabulary 0 0"},
     .invoke = invoke_embedding_dense_backward},
    {.name = "index",
     .engines = "take",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"indices", CLGI_TYPE_INDICES}},
     .examples = {"x vector"},
     .invoke = invoke_index},
    {.name = "index_put",
     .engines = "accumulate",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"indices", CLGI_TYPE_INDICES},
                 {"values", CLGI_TYPE_TENSOR},
                 {"accumulate", CLGI_TYPE_BOOL}},
     .examples = {"x vector picked 0", "x vector picked 1"},
     .invoke = invoke_index_put},
    {.name = "where",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"condition", CLGI_TYPE_MASK},
                 {"input", CLGI_TYPE_TENSOR},
                 {"other", CLGI_TYPE_TENSOR}},
     .examples = {"mask x x"},
     .invoke = invoke_where},
    {.name = "masked_fill",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"mask", CLGI_TYPE_MASK},
                 {"value", CLGI_TYPE_SCALAR}},
     .examples = {"x mask 1"},
     .invoke = invoke_masked_fill},
    {.name = "masked_select",
     .engines = "expand take",
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_TENSOR}, {"mask", CLGI_TYPE_MASK}},
     .examples = {"x mask"},
     .invoke = invoke_masked_select},
    {.name = "masked_scatter",
     .engines = "expand accumulate",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"mask", CLGI_TYPE_MASK},
                 {"source", CLGI_TYPE_TENSOR}},
     .examples = {"x mask x"},
     .invoke = invoke_masked_scatter},
    {.name = "nonzero",
     .engines = "expand",
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_TENSOR}},
     .examples = {"x"},
     .invoke = invoke_nonzero},
    {.name = "nonzero_static",
     .engines = "expand",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"size", CLGI_TYPE_INTEGER},
                 {"fill_value", CLGI_TYPE_INTEGER}},
     .examples = {"x size -1"},
     .invoke = invoke_nonzero_static},
    {.name = "pad",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"pad", CLGI_TYPE_INTEGERS},
                 {"mode", CLGI_TYPE_CHOICE},
                 {"value", CLGI_TYPE_SCALAR}},
     .examples = {"x 1,0 0 0", "x 1,0 1 0", "x 1,0 2 0", "x 1,0 3 0"},
     .invoke = invoke_pad},
    {.name = "pad_backward",
     .engines = "fold map",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input_shape", CLGI_TYPE_SHAPE},
                 {"pad", CLGI_TYPE_INTEGERS},
                 {"mode", CLGI_TYPE_CHOICE}},
     .examples = {"x unpadded 1,0 1", "x unpadded 1,0 2", "x unpadded 1,0 3", "x unpadded 1,0 0"},
     .invoke = invoke_pad_backward},
    {.name = "reflection_pad1d_backward",
     .engines = "fold",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input_shape", CLGI_TYPE_SHAPE},
                 {"left", CLGI_TYPE_INTEGER},
                 {"right", CLGI_TYPE_INTEGER}},
     .examples = {"x unpadded 1 0"},
     .invoke = invoke_reflection_pad1d_backward},
    {.name = "repeat_interleave",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"repeats", CLGI_TYPE_INTEGER},
                 {"dim", CLGI_TYPE_DIM},
                 {"output_size", CLGI_TYPE_INTEGER}},
     .examples = {"x 2 dim -1"},
     .invoke = invoke_repeat_interleave},
    {.name = "repeat_interleave_tensor",
     .engines = "take expand",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"repeats", CLGI_TYPE_INDEX},
                 {"dim", CLGI_TYPE_DIM},
                 {"output_size", CLGI_TYPE_INTEGER}},
     .examples = {"x counts dim -1"},
     .invoke = invoke_repeat_interleave_tensor},
    {.name = "repeat_indices",
     .engines = "expand",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"repeats", CLGI_TYPE_INDEX},
                 {"output_size", CLGI_TYPE_INTEGER}},
     .examples = {"counts -1"},
     .invoke = invoke_repeat_indices},
    {.name = "gather",
     .engines = "take",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_ELEMENT_INDEX}},
     .examples = {"x dim index", "x dim shared_index"},
     .invoke = invoke_gather},
    {.name = "gather_backward",
     .engines = "accumulate",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input_shape", CLGI_TYPE_SHAPE},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_ELEMENT_INDEX}},
     .examples = {"picked x dim index", "picked x dim shared_index"},
     .invoke = invoke_gather_backward},
    {.name = "scatter",
     .engines = "accumulate",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_ELEMENT_INDEX},
                 {"source", CLGI_TYPE_TENSOR}},
     .examples = {"x dim index picked", "x dim shared_index picked"},
     .invoke = invoke_scatter},
    {.name = "scatter_value",
     .engines = "accumulate",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_ELEMENT_INDEX},
                 {"value", CLGI_TYPE_SCALAR}},
     .examples = {"x dim index 1", "x dim shared_index 1"},
     .invoke = invoke_scatter_value},
    {.name = "scatter_add",
     .engines = "accumulate",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_ELEMENT_INDEX},
                 {"source", CLGI_TYPE_TENSOR}},
     .examples = {"x dim index picked", "x dim shared_index picked"},
     .invoke = invoke_scatter_add},
    {.name = "scatter_reduce",
     .engines = "accumulate",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_ELEMENT_INDEX},
                 {"source", CLGI_TYPE_TENSOR},
                 {"reduce", CLGI_TYPE_CHOICE},
                 {"include_self", CLGI_TYPE_BOOL}},
     .examples = {"x dim index picked 0 0", "x dim index picked 1 0", "x dim index picked 2 0",
                  "x dim index picked 3 0", "x dim index picked 4 0",
                  "x dim shared_index picked 0 0", "x dim shared_index picked 1 0",
                  "x dim shared_index picked 2 0", "x dim shared_index picked 3 0",
                  "x dim shared_index picked 4 0"},
     .invoke = invoke_scatter_reduce},
    {.name = "arange",
     .engines = "map",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"start", CLGI_TYPE_SCALAR},
                 {"end", CLGI_TYPE_SCALAR},
                 {"step", CLGI_TYPE_SCALAR},
                 {"dtype", CLGI_TYPE_DTYPE}},
     .examples = {"0 numel 1 dtype"},
     .invoke = invoke_arange},
    {.name = "cumsum",
     .engines = "scan",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"dtype", CLGI_TYPE_DTYPE}},
     .examples = {"x dim 0"},
     .invoke = invoke_cumsum},
    {.name = "select_backward",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input_shape", CLGI_TYPE_SHAPE},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_INTEGER}},
     .examples = {"slice x dim 0"},
     .invoke = invoke_select_backward},
    {.name = "slice_backward",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input_shape", CLGI_TYPE_SHAPE},
                 {"dim", CLGI_TYPE_DIM},
                 {"start", CLGI_TYPE_INTEGER},
                 {"end", CLGI_TYPE_INTEGER},
                 {"step", CLGI_TYPE_INTEGER}},
     .examples = {"x x dim 0 end 1"},
     .invoke = invoke_slice_backward},
    {.name = "select_scatter",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"source", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_INTEGER}},
     .examples = {"x slice dim 0"},
     .invoke = invoke_select_scatter},
    {.name = "slice_scatter",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"source", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"start", CLGI_TYPE_INTEGER},
                 {"end", CLGI_TYPE_INTEGER},
                 {"step", CLGI_TYPE_INTEGER}},
     .examples = {"x x dim 0 end 1"},
     .invoke = invoke_slice_scatter},
};

const int clgi_operator_count = sizeof clgi_operators / sizeof *clgi_operators;
