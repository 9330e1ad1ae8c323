#include "engines/map/map.h"
#include "ops/implementations.h"
#include "ops/scatters/reduce.h"

/* Checks the arguments that all scatters have. `job` comes with its base, its index and, if there
 * is one, its source. */
static clg_status check_scatter(clgi_accumulation *job, int64_t dim) {
    CLGI_TRY(clgi_resolve_dim(dim, job->base->rank, &job->dim));
    CLGI_TRY(clgi_require_index_within(job->index, "input", job->base, job->dim));
    if (!job->source)
        return CLG_OK;
    CLGI_TRY(clgi_require_dtype("source", job->source, job->base->dtype));
    return clgi_require_index_within(job->index, "source", job->source, -1);
}

static clg_status add_output(clgi_call *call, clg_tensor *out, clg_tensor *result,
                             clgi_accumulation *job) {
    *result = *job->base;
    job->out = result;
    return clgi_updated_output(call, out, result, job->base, CLGI_UPDATE);
}

static clg_status scatter(clgi_call *call, clg_tensor *out, clgi_accumulation job, int64_t dim) {
    clg_tensor result;
    CLGI_TRY(check_scatter(&job, dim));
    CLGI_TRY(add_output(call, out, &result, &job));
    return clgi_scatter_into(call, job);
}

clg_status clgi_op_scatter(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                           clg_tensor *index, clg_tensor *source) {
    const clgi_accumulation job = {
        .base = input, .source = source, .index = index, .reduce = CLGI_ASSIGN};
    return scatter(call, out, job, dim);
}

clg_status clgi_op_scatter_add(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                               clg_tensor *index, clg_tensor *source) {
    const clgi_accumulation job = {
        .base = input, .source = source, .index = index, .reduce = CLGI_SUM};
    return scatter(call, out, job, dim);
}

clg_status clgi_op_scatter_value(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                                 clg_tensor *index, clg_scalar value) {
    clgi_accumulation job = {
        .base = input, .index = index, .reduce = CLGI_ASSIGN, .any_order = true};
    clg_tensor result, values;
    uint64_t bits;
    CLGI_TRY(check_scatter(&job, dim));
    CLGI_TRY(clgi_scalar_bits("value", value, input->dtype, &bits));
    CLGI_TRY(add_output(call, out, &result, &job));
    CLGI_TRY(clgi_constant(call, &values, bits, input->dtype, index));
    job.source = &values;
    return clgi_scatter_into(call, job);
}

clg_status clgi_op_scatter_reduce(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                                  clg_tensor *index, clg_tensor *source, clg_reduction reduce,
                                  bool include_self) {
    clgi_accumulation job = {.base = input, .source = source, .index = index};
    clg_tensor result;
    CLGI_TRY(check_scatter(&job, dim));
    CLGI_TRY(clgi_check_reduction(reduce, input->dtype));
    CLGI_TRY(add_output(call, out, &result, &job));
    return clgi_scatter_reduce(call, job, reduce, include_self);
}
