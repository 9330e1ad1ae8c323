#include "ops/gather.h"

#include "engines/take.h"

clg_status clg_require_index_within(const clg_tensor *index, const char *name,
                                    const clg_tensor *tensor, int free_dim) {
    if (clg_numel(index) == 0)
        return CLG_OK;
    const clg_tensor inner = clg_at_least_1d(index), outer = clg_at_least_1d(tensor);
    CLG_REQUIRE(inner.rank == outer.rank, "index has rank %d, but %s has rank %d", index->rank,
                name, tensor->rank);
    for (int d = 0; d < inner.rank; d++)
        CLG_REQUIRE(d == free_dim || inner.shape[d] <= outer.shape[d],
                    "index has shape %s, which is larger than %s, %s, in dim %d", CLG_SHAPE(index),
                    name, CLG_SHAPE(tensor), d);
    return CLG_OK;
}

clg_status clg_gather_index(clg_call *call, const clg_tensor *given, clg_tensor *index) {
    return clg_numel(given) == 0 ? clg_input(call, "index", given, index)
                                 : clg_index_input(call, "index", given, index);
}

static clg_status gather(clg_call *call, clg_tensor *out, const clg_tensor *given_input,
                         int64_t given_dim, const clg_tensor *given_index) {
    clg_tensor input, index;
    int dim;
    CLG_TRY(clg_input(call, "input", given_input, &input));
    CLG_TRY(clg_gather_index(call, given_index, &index));
    CLG_TRY(clg_resolve_dim(given_dim, input.rank, &dim));
    CLG_TRY(clg_require_index_within(&index, "input", &input, dim));

    clg_tensor result = index;
    result.dtype = input.dtype;
    CLG_TRY(clg_output(call, out, &result));

    result = clg_at_least_1d(&result);
    input = clg_at_least_1d(&input);
    index = clg_at_least_1d(&index);
    return clg_take_along(call, &result, &input, dim, &index, CLG_INDEX_STRICT);
}

clg_status clg_gather(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                      const clg_tensor *index) {
    CLG_CALL(ctx, "gather", gather(call, out, input, dim, index));
}

clg_status clg_scatter_into(clg_call *call, clg_accumulation job) {
    const clg_tensor out = clg_at_least_1d(job.out), index = clg_at_least_1d(job.index);
    const clg_tensor base = clg_at_least_1d(job.base ? job.base : job.out);
    clg_tensor corner = clg_at_least_1d(job.source);
    corner.rank = index.rank;
    for (int d = 0; d < index.rank; d++)
        corner.shape[d] = index.shape[d];
    job.out = &out;
    job.base = job.base ? &base : NULL;
    job.source = &corner;
    job.index = &index;
    job.alpha = clg_unit_alpha(out.dtype);
    return clg_accumulate(call, &job);
}

static clg_status gather_backward(clg_call *call, clg_tensor *out, const clg_tensor *given_grad,
                                  int rank, const int64_t *input_shape, int64_t given_dim,
                                  const clg_tensor *given_index) {
    clg_tensor grad, index, result;
    int dim;
    CLG_TRY(clg_input(call, "grad", given_grad, &grad));
    CLG_TRY(clg_gather_index(call, given_index, &index));
    CLG_TRY(clg_describe("the input", &result, grad.dtype, rank, input_shape));
    CLG_TRY(clg_resolve_dim(given_dim, rank, &dim));
    CLG_TRY(clg_require_index_within(&index, "the input", &result, dim));
    CLG_TRY(clg_require_index_within(&index, "grad", &grad, -1));

    CLG_TRY(clg_output_over(call, out, &result, NULL, CLG_UPDATE));
    return clg_scatter_into(call, (clg_accumulation){&result, NULL, &grad, &index, dim, CLG_SUM});
}

clg_status clg_gather_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad, int rank,
                               const int64_t *input_shape, int64_t dim, const clg_tensor *index) {
    CLG_CALL(ctx, "gather_backward",
             gather_backward(call, out, grad, rank, input_shape, dim, index));
}
