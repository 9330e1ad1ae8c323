#include "engines/scan.h"
#include "ops/operands.h"

static clg_status cumsum(clg_call *call, clg_tensor *out, const clg_tensor *given_input,
                         int64_t given_dim, clg_dtype dtype) {
    clg_tensor input;
    int dim;
    CLG_TRY(clg_input(call, "input", given_input, &input));
    CLG_TRY(clg_resolve_dim(given_dim, input.rank, &dim));
    if (dtype == CLG_NONE && out && out->dtype != CLG_NONE)
        dtype = out->dtype;
    else if (dtype == CLG_NONE)
        dtype = clg_is_float(input.dtype) ? input.dtype : CLG_INT64;
    CLG_REQUIRE(dtype != CLG_BOOL, "the result cannot have dtype bool");

    clg_tensor result = input;
    result.dtype = dtype;
    CLG_TRY(clg_output_over(call, out, &result, &input, CLG_WRITE));

    result = clg_at_least_1d(&result);
    input = clg_at_least_1d(&input);
    return clg_scan(call, &result, &input, dim);
}

clg_status clg_cumsum(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                      clg_dtype dtype) {
    CLG_CALL(ctx, "cumsum", cumsum(call, out, input, dim, dtype));
}
