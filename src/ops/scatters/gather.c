#include "ops/scatters/gather.h"

#include "engines/take/take.h"
#include "ops/implementations.h"

clg_status clgi_require_index_within(const clg_tensor *index, const char *name,
                                     const clg_tensor *tensor, int free_dim) {
    if (clg_numel(index) == 0)
        return CLG_OK;
    const clg_tensor inner = clgi_at_least_1d(index), outer = clgi_at_least_1d(tensor);
    CLGI_REQUIRE(inner.rank == outer.rank, "index has rank %d, but %s has rank %d", index->rank,
                 name, tensor->rank);
    for (int d = 0; d < inner.rank; d++)
        CLGI_REQUIRE(d == free_dim || inner.shape[d] <= outer.shape[d],
                     "index has shape %s, which is larger than %s, %s, in dim %d",
                     CLGI_SHAPE(index), name, CLGI_SHAPE(tensor), d);
    return CLG_OK;
}

clg_status clgi_op_gather(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t given_dim,
                          clg_tensor *index) {
    int dim;
    CLGI_TRY(clgi_resolve_dim(given_dim, input->rank, &dim));
    CLGI_TRY(clgi_require_index_within(index, "input", input, dim));

    clg_tensor result = *index;
    result.dtype = input->dtype;
    CLGI_TRY(clgi_output(call, out, &result));

    result = clgi_at_least_1d(&result);
    *input = clgi_at_least_1d(input);
    *index = clgi_at_least_1d(index);
    return clgi_take_along(call, &result, input, dim, index, CLGI_INDEX_STRICT);
}

clg_status clgi_scatter_into(clgi_call *call, clgi_accumulation job) {
    const clg_tensor out = clgi_at_least_1d(job.out), index = clgi_at_least_1d(job.index);
    const clg_tensor base = clgi_at_least_1d(job.base ? job.base : job.out);
    clg_tensor corner = clgi_at_least_1d(job.source);
    corner.rank = index.rank;
    for (int d = 0; d < index.rank; d++)
        corner.shape[d] = index.shape[d];
    job.out = &out;
    job.base = job.base ? &base : NULL;
    job.source = &corner;
    job.index = &index;
    job.alpha = clgi_unit_alpha(out.dtype);
    return clgi_accumulate(call, &job);
}

clg_status clgi_op_gather_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad, int rank,
                                   const int64_t *input_shape, int64_t given_dim,
                                   clg_tensor *index) {
    clg_tensor result;
    int dim;
    CLGI_TRY(clgi_describe("the input", &result, grad->dtype, rank, input_shape));
    CLGI_TRY(clgi_resolve_dim(given_dim, rank, &dim));
    CLGI_TRY(clgi_require_index_within(index, "the input", &result, dim));
    CLGI_TRY(clgi_require_index_within(index, "grad", grad, -1));

    CLGI_TRY(clgi_updated_output(call, out, &result, NULL, CLGI_UPDATE));
    const clgi_accumulation job = {
        .out = &result, .source = grad, .index = index, .dim = dim, .reduce = CLGI_SUM};
    return clgi_scatter_into(call, job);
}
