#include "engines/scan/scan.h"
#include "ops/implementations.h"

clg_status clgi_op_cumsum(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                          clg_dtype dtype) {
    int along;
    CLGI_TRY(clgi_resolve_dim(dim, input->rank, &along));
    if (dtype == CLG_NONE && out && out->dtype != CLG_NONE)
        dtype = out->dtype;
    else if (dtype == CLG_NONE)
        dtype = clg_is_floating_point(input->dtype) ? input->dtype : CLG_INT64;
    CLGI_REQUIRE(dtype != CLG_BOOL, "the result cannot have dtype bool");

    clg_tensor result = *input;
    result.dtype = dtype;
    CLGI_TRY(clgi_updated_output(call, out, &result, input, CLGI_WRITE));

    result = clgi_at_least_1d(&result);
    *input = clgi_at_least_1d(input);
    return clgi_scan(call, &result, input, along);
}
