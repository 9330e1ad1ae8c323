#include "ops/implementations.h"
#include "ops/losses/loss.h"

/* `share` is what one element has of a mean. */
#define SLOPE(work, expression)                                                                    \
    {                                                                                              \
        .names = "out grad share " CLGI_LOSS_NAMES,                                                \
        .body = "out = (" expression ") * weight * (grad * share);", .outputs = 1, .inputs = 6,    \
        .effort = (work)                                                                           \
    }

static const clgi_formula squared = SLOPE(0, "2 * (input - target)");
static const clgi_formula smooth_l1 =
    SLOPE(0, "input == target ? 0 : clgi_fn_clamp((input - target) / parameter, -1, 1)");
static const clgi_formula huber = SLOPE(0, "clgi_fn_clamp(input - target, -parameter, parameter)");
static const clgi_formula entropy =
    SLOPE(1, "(input - target) / clgi_fn_maximum((1 - input) * input, 1e-12)");
static const clgi_formula logistic =
    SLOPE(1, "((parameter - 1) * target + 1) * clgi_fn_sigmoid(input) - parameter * target");

static clg_status backward(clgi_call *call, clg_tensor *out, const clgi_formula *slope,
                           clg_tensor *grad, const clgi_loss *loss) {
    clg_tensor result;
    CLGI_TRY(clgi_check_loss(call, loss, &result));
    CLGI_REQUIRE(loss->reduction == CLG_REDUCTION_NONE || clg_numel(grad) == 1,
                 "grad has shape %s, expected the one element of a mean or a sum",
                 CLGI_SHAPE(grad));
    grad->rank = loss->reduction == CLG_REDUCTION_NONE ? grad->rank : 0;
    CLGI_TRY(clgi_broadcast("grad", grad, &result));

    const clgi_output_rule rule = {.name = "out", .access = CLGI_WRITE, .pointwise = true};
    CLGI_TRY(clgi_output_by_rule(call, out, &result, rule));

    int64_t count = loss->reduction == CLG_REDUCTION_MEAN ? clgi_max(clg_numel(&result), 1) : 1;
    return clgi_step(
        call, slope, result.dtype,
        CLGI_TENSORS(&result, grad, CLGI_REAL(1 / (double)count), CLGI_LOSS_INPUTS(loss)));
}

clg_status clgi_op_mse_loss_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                     clg_tensor *input, clg_tensor *target,
                                     clg_loss_reduction reduction) {
    const clgi_loss loss = {.input = input, .target = target, .reduction = reduction};
    return backward(call, out, &squared, grad, &loss);
}

clg_status clgi_op_smooth_l1_loss_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                           clg_tensor *input, clg_tensor *target,
                                           clg_loss_reduction reduction, clg_scalar beta) {
    clgi_loss loss = {.input = input, .target = target, .reduction = reduction};
    CLGI_TRY(clgi_read_beta(&loss, beta));
    return backward(call, out, &smooth_l1, grad, &loss);
}

clg_status clgi_op_huber_loss_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                       clg_tensor *input, clg_tensor *target,
                                       clg_loss_reduction reduction, clg_scalar delta) {
    clgi_loss loss = {.input = input, .target = target, .reduction = reduction};
    CLGI_TRY(clgi_read_delta(&loss, delta));
    return backward(call, out, &huber, grad, &loss);
}

clg_status clgi_op_binary_cross_entropy_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                                 clg_tensor *input, clg_tensor *target,
                                                 clg_tensor *weight, clg_loss_reduction reduction) {
    CLGI_TRY(clgi_require_shape("target", target, input));
    const clgi_loss loss = {
        .input = input, .target = target, .weight = weight, .reduction = reduction};
    return backward(call, out, &entropy, grad, &loss);
}

clg_status clgi_op_binary_cross_entropy_with_logits_backward(clgi_call *call, clg_tensor *out,
                                                             clg_tensor *grad, clg_tensor *input,
                                                             clg_tensor *target, clg_tensor *weight,
                                                             clg_tensor *pos_weight,
                                                             clg_loss_reduction reduction) {
    CLGI_TRY(clgi_require_shape("target", target, input));
    const clgi_loss loss = {.input = input,
                            .target = target,
                            .weight = weight,
                            .boost = pos_weight,
                            .parameter = 1,
                            .reduction = reduction};
    return backward(call, out, &logistic, grad, &loss);
}
