#include "engines/fold.h"
#include "ops/operands.h"

static clg_status reflection_pad1d_backward(clg_call *call, clg_tensor *out,
                                            const clg_tensor *given_grad, int rank,
                                            const int64_t *input_shape, int64_t left,
                                            int64_t right) {
    clg_tensor grad, result;
    CLG_TRY(clg_input(call, "grad", given_grad, &grad));
    CLG_REQUIRE(clg_is_float(grad.dtype), "grad has dtype %s, expected a floating-point one",
                clg_dtype_name(grad.dtype));
    CLG_TRY(clg_describe("the input", &result, grad.dtype, rank, input_shape));
    CLG_REQUIRE(rank > 0, "the input is 0-d, so it has no dimension to pad");
    int64_t size = result.shape[rank - 1];
    CLG_REQUIRE(left < size && right < size,
                "padding (%" PRId64 ", %" PRId64 ") must be less than the size, %" PRId64, left,
                right, size);
    CLG_REQUIRE(left > -2 * size && right > -2 * size && size + left + right > 0,
                "padding (%" PRId64 ", %" PRId64 ") leaves nothing of size %" PRId64, left, right,
                size);
    clg_tensor padded = result;
    padded.shape[rank - 1] += left + right;
    CLG_TRY(clg_require_shape("grad", &grad, &padded));

    CLG_TRY(clg_output(call, out, &result));
    return clg_fold(call, &result, &grad, CLG_EDGE_REFLECT, 1, &left);
}

clg_status clg_reflection_pad1d_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                         int rank, const int64_t *input_shape, int64_t left,
                                         int64_t right) {
    CLG_CALL(ctx, "reflection_pad1d_backward",
             reflection_pad1d_backward(call, out, grad, rank, input_shape, left, right));
}
