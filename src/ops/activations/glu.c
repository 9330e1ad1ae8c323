#include "ops/common/formula.h"
#include "ops/implementations.h"

static const clgi_formula forward = {.names = "out value gate",
                                     .body = "out = value * clgi_fn_sigmoid(gate);",
                                     .outputs = 1,
                                     .inputs = 2,
                                     .approximate = true};

static const clgi_formula backward = {.names = "grad_value grad_gate grad value gate",
                                      .body = "T open = clgi_fn_sigmoid(gate);\n"
                                              "grad_value = grad * open;\n"
                                              "grad_gate = (1 - open) * open * grad * value;",
                                      .outputs = 2,
                                      .inputs = 3,
                                      .approximate = true};

static clg_status halve(const clg_tensor *whole, int64_t dim, clg_tensor halves[2]) {
    int d;
    CLGI_REQUIRE(whole->rank > 0, "input is 0-d, so it has no halves");
    CLGI_TRY(clgi_resolve_dim(dim, whole->rank, &d));
    CLGI_REQUIRE(whole->shape[d] % 2 == 0, "input has the odd size %" PRId64 " along dim %d",
                 whole->shape[d], d);
    halves[0] = *whole;
    halves[0].shape[d] /= 2;
    halves[1] = halves[0];
    halves[1].offset += halves[0].shape[d] * whole->strides[d];
    return CLG_OK;
}

static clgi_evaluation evaluation_of(const clgi_formula *formula, clg_dtype dtype) {
    return (clgi_evaluation){.formula = formula, .common = dtype, .working = clgi_sum_dtype(dtype)};
}

clg_status clgi_op_glu(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim) {
    clg_tensor halves[2];
    CLGI_TRY(halve(input, dim, halves));
    clg_tensor result = halves[0];
    CLGI_TRY(clgi_output(call, out, &result));
    CLGI_TRY(halve(input, dim, halves)); /* again, since it may be a copy by now */

    clgi_evaluation job = evaluation_of(&forward, input->dtype);
    clgi_set_operands(&job, CLGI_TENSORS(&result, &halves[0], &halves[1]));
    return clgi_evaluate(call, &job);
}

clg_status clgi_op_glu_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                clg_tensor *input, int64_t dim) {
    clg_tensor halves[2], grads[2], result = *input;
    CLGI_TRY(halve(input, dim, halves));
    CLGI_TRY(clgi_require_dtype("input", input, grad->dtype));
    CLGI_TRY(clgi_require_shape("grad", grad, &halves[0]));
    CLGI_TRY(clgi_output(call, out, &result));
    CLGI_TRY(halve(input, dim, halves));
    CLGI_TRY(halve(&result, dim, grads));

    clgi_evaluation job = evaluation_of(&backward, input->dtype);
    clgi_set_operands(&job, CLGI_TENSORS(&grads[0], &grads[1], grad, &halves[0], &halves[1]));
    return clgi_evaluate(call, &job);
}
