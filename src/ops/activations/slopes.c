/* The activations whose slopes and widths need a check, or a shape. */
#include "ops/common/formula.h"
#include "ops/implementations.h"

/* With a negative factor, a result's sign no longer tells that of the input. */
static clg_status require_sign_kept(const char *name, clg_scalar factor, bool from_result) {
    CLGI_REQUIRE(!from_result || !(clgi_as_real(factor) < 0),
                 "%s is %g, so the gradient needs the input, not the result", name,
                 clgi_as_real(factor));
    return CLG_OK;
}

clg_status clgi_op_leaky_relu_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                       clg_tensor *input, clg_scalar negative_slope,
                                       bool self_is_result) {
    (void)grad, (void)input;
    CLGI_TRY(require_sign_kept("negative_slope", negative_slope, self_is_result));
    const clgi_formula_call given = {.outputs = {out},
                                     .scalars = {negative_slope, clg_int(self_is_result)}};
    return clgi_apply_formula(call, CLGI_OP_LEAKY_RELU_BACKWARD, &given);
}

clg_status clgi_op_elu_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                clg_scalar alpha, clg_scalar scale, clg_scalar input_scale,
                                bool is_result, clg_tensor *self_or_result) {
    (void)grad, (void)self_or_result;
    CLGI_TRY(require_sign_kept("alpha", alpha, is_result));
    const clgi_formula_call given = {.outputs = {out},
                                     .scalars = {alpha, scale, input_scale, clg_int(is_result)}};
    return clgi_apply_formula(call, CLGI_OP_ELU_BACKWARD, &given);
}

clg_status clgi_op_softshrink(clgi_call *call, clg_tensor *out, clg_tensor *input,
                              clg_scalar lambd) {
    (void)input;
    CLGI_REQUIRE(clgi_as_real(lambd) >= 0, "lambd is %g, expected 0 or more", clgi_as_real(lambd));
    return clgi_apply_formula(call, CLGI_OP_SOFTSHRINK,
                              &(clgi_formula_call){.outputs = {out}, .scalars = {lambd}});
}

clg_status clgi_op_hardtanh(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_scalar min_val,
                            clg_scalar max_val) {
    (void)input;
    CLGI_REQUIRE(!(clgi_as_real(min_val) > clgi_as_real(max_val)), "min_val %g is above max_val %g",
                 clgi_as_real(min_val), clgi_as_real(max_val));
    return clgi_apply_formula(
        call, CLGI_OP_HARDTANH,
        &(clgi_formula_call){.outputs = {out}, .scalars = {min_val, max_val}});
}

/* Lays a vector of weights along the input's channels. */
static clg_status shape_weight(const clg_tensor *input, clg_tensor *weight) {
    if (weight->rank == 1) {
        int64_t channels = input->rank > 1 ? input->shape[1] : 1;
        CLGI_REQUIRE(weight->shape[0] == 1 || weight->shape[0] == channels,
                     "weight has %" PRId64 " elements, but input has %" PRId64 " channels",
                     weight->shape[0], channels);
        weight->rank = input->rank > 0;
        while (weight->rank < input->rank - 1)
            clgi_insert_dim(weight, weight->rank, 1, 0);
        return CLG_OK;
    }
    CLGI_REQUIRE(weight->rank == 0 || weight->rank == input->rank,
                 "weight has shape %s, expected 0, 1 or %d dimensions", CLGI_SHAPE(weight),
                 input->rank);
    return CLG_OK;
}

clg_status clgi_op_prelu(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *weight) {
    CLGI_TRY(shape_weight(input, weight));
    return clgi_apply_formula(call, CLGI_OP_PRELU, &(clgi_formula_call){.outputs = {out}});
}

clg_status clgi_op_prelu_backward(clgi_call *call, clg_tensor *grad_input, clg_tensor *weight_terms,
                                  clg_tensor *grad, clg_tensor *input, clg_tensor *weight) {
    CLGI_TRY(clgi_require_shape("grad", grad, input));
    CLGI_TRY(shape_weight(input, weight));
    return clgi_apply_formula(call, CLGI_OP_PRELU_BACKWARD,
                              &(clgi_formula_call){.outputs = {grad_input, weight_terms}});
}
