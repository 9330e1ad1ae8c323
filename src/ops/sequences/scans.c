/* cumsum, cumprod, cummax, cummin and logcumsumexp. */
#include "engines/scan/scan.h"
#include "ops/implementations.h"

/* Runs the job with its 0-d tensors as 1-d ones. */
static clg_status run(clgi_call *call, clgi_scan_job job) {
    const clg_tensor out = clgi_at_least_1d(job.out), in = clgi_at_least_1d(job.in);
    const clg_tensor indices = job.indices ? clgi_at_least_1d(job.indices) : out;
    job.out = &out;
    job.in = &in;
    job.indices = job.indices ? &indices : NULL;
    return clgi_run_scan(call, &job);
}

static clg_status accumulate(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                             clg_dtype dtype, int reduce) {
    clg_tensor result = *input;
    clgi_scan_job job = {.out = &result, .in = input, .reduce = reduce};
    CLGI_TRY(clgi_resolve_dim(dim, input->rank, &job.dim));
    clg_dtype usual = clg_is_floating_point(input->dtype) ? input->dtype : CLG_INT64;
    result.dtype = clgi_dtype_to_make(dtype, out, usual);
    CLGI_REQUIRE(result.dtype != CLG_BOOL, "the result cannot have dtype bool");

    CLGI_TRY(clgi_updated_output(call, out, &result, input, CLGI_WRITE));
    return run(call, job);
}

clg_status clgi_op_cumsum(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                          clg_dtype dtype) {
    return accumulate(call, out, input, dim, dtype, CLGI_SUM);
}

clg_status clgi_op_cumprod(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                           clg_dtype dtype) {
    return accumulate(call, out, input, dim, dtype, CLGI_PRODUCT);
}

clg_status clgi_op_logcumsumexp(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim) {
    return accumulate(call, out, input, dim, input->dtype, CLGI_LOG_OF_SUM);
}

static clg_status find_extremes(clgi_call *call, clg_tensor *values, clg_tensor *indices,
                                clg_tensor *input, int64_t dim, int reduce) {
    clg_tensor extremes = *input, positions = *input;
    positions.dtype = CLG_INT64;
    clgi_scan_job job = {
        .out = &extremes, .in = input, .indices = indices ? &positions : NULL, .reduce = reduce};
    CLGI_TRY(clgi_require_some_output("values", values || indices));
    CLGI_TRY(clgi_resolve_dim(dim, input->rank, &job.dim));

    CLGI_TRY(clgi_needed_output(call, "values", values, &extremes));
    CLGI_TRY(clgi_wanted_output(call, "indices", indices, &positions));
    return run(call, job);
}

clg_status clgi_op_cummax(clgi_call *call, clg_tensor *values, clg_tensor *indices,
                          clg_tensor *input, int64_t dim) {
    return find_extremes(call, values, indices, input, dim, CLGI_MAXIMUM);
}

clg_status clgi_op_cummin(clgi_call *call, clg_tensor *values, clg_tensor *indices,
                          clg_tensor *input, int64_t dim) {
    return find_extremes(call, values, indices, input, dim, CLGI_MINIMUM);
}
