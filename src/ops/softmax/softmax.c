#include "engines/rows/rows.h"
#include "ops/implementations.h"

static bool widens(clg_dtype from, clg_dtype to) {
    return to == CLG_FLOAT32 && (from == CLG_FLOAT16 || from == CLG_BFLOAT16);
}

/* `grad` is NULL for a forward operator. */
static clg_status run(clgi_call *call, int operation, clg_tensor *out, clg_dtype dtype,
                      clg_tensor *input, clg_tensor *grad, int64_t dim) {
    int along;
    CLGI_TRY(clgi_resolve_dim(dim, input->rank, &along));
    clg_tensor result = *input;
    result.dtype = dtype;
    const clgi_output_rule rule = {.name = "out", .access = CLGI_WRITE, .pointwise = true};
    CLGI_TRY(clgi_output_by_rule(call, out, &result, rule));
    if (clg_numel(&result) == 0)
        return CLG_OK;

    result = clgi_at_least_1d(&result);
    *input = clgi_at_least_1d(input);
    if (grad)
        *grad = clgi_at_least_1d(grad);
    const clgi_rows_job job = {.operation = operation,
                               .dim = along,
                               .dims = 1,
                               .out = &result,
                               .in = input,
                               .other = grad};
    return clgi_run_rows(call, &job);
}

static clg_status forward(clgi_call *call, int operation, clg_tensor *out, clg_tensor *input,
                          int64_t dim) {
    clg_dtype dtype = out && widens(input->dtype, out->dtype) ? out->dtype : input->dtype;
    return run(call, operation, out, dtype, input, NULL, dim);
}

static clg_status backward(clgi_call *call, int operation, clg_tensor *out, clg_tensor *grad,
                           clg_tensor *output, int64_t dim, clg_dtype input_dtype) {
    CLGI_TRY(clgi_require_dtype("output", output, grad->dtype));
    CLGI_TRY(clgi_require_shape("grad", grad, output));
    if (input_dtype == CLG_NONE)
        input_dtype = out && widens(out->dtype, grad->dtype) ? out->dtype : grad->dtype;
    CLGI_TRY(clgi_check_shape("the result", input_dtype, output->rank, output->shape));
    CLGI_REQUIRE(input_dtype == grad->dtype || widens(input_dtype, grad->dtype),
                 "input_dtype is %s, which gives no output of %s", clg_dtype_name(input_dtype),
                 clg_dtype_name(grad->dtype));
    return run(call, operation, out, input_dtype, output, grad, dim);
}

clg_status clgi_op_softmax(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim) {
    return forward(call, CLGI_SOFTMAX, out, input, dim);
}

clg_status clgi_op_log_softmax(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim) {
    return forward(call, CLGI_LOG_SOFTMAX, out, input, dim);
}

clg_status clgi_op_softmax_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                    clg_tensor *output, int64_t dim, clg_dtype input_dtype) {
    return backward(call, CLGI_SOFTMAX_BACKWARD, out, grad, output, dim, input_dtype);
}

clg_status clgi_op_log_softmax_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                        clg_tensor *output, int64_t dim, clg_dtype input_dtype) {
    return backward(call, CLGI_LOG_SOFTMAX_BACKWARD, out, grad, output, dim, input_dtype);
}
