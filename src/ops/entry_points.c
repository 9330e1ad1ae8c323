/* Generated from the operator table by ci/generate. Do not edit. */
#include "ops/common/formula.h"
#include "ops/implementations.h"

clg_status clg_relu(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_RELU, &given);
}

clg_status clg_relu_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                             const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {grad, input}};
    return clgi_call_formula(ctx, CLGI_OP_RELU_BACKWARD, &given);
}

clg_status clg_threshold(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                         clg_scalar threshold, clg_scalar value) {
    const clgi_formula_call given = {
        .outputs = {out}, .inputs = {input}, .scalars = {threshold, value}};
    return clgi_call_formula(ctx, CLGI_OP_THRESHOLD, &given);
}

clg_status clg_threshold_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                  const clg_tensor *input, clg_scalar threshold) {
    const clgi_formula_call given = {
        .outputs = {out}, .inputs = {grad, input}, .scalars = {threshold}};
    return clgi_call_formula(ctx, CLGI_OP_THRESHOLD_BACKWARD, &given);
}

clg_status clg_leaky_relu(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                          clg_scalar negative_slope) {
    const clgi_formula_call given = {
        .outputs = {out}, .inputs = {input}, .scalars = {negative_slope}};
    return clgi_call_formula(ctx, CLGI_OP_LEAKY_RELU, &given);
}

clg_status clg_leaky_relu_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                   const clg_tensor *input, clg_scalar negative_slope,
                                   bool self_is_result) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_LEAKY_RELU_BACKWARD],
                            (const clg_tensor *[]){grad, input});
    if (status == CLG_OK)
        status = clgi_op_leaky_relu_backward(&call, out, &call.inputs[0], &call.inputs[1],
                                             negative_slope, self_is_result);
    return clgi_call_end(&call, status);
}

clg_status clg_prelu(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                     const clg_tensor *weight) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_PRELU],
                                            (const clg_tensor *[]){input, weight});
    if (status == CLG_OK)
        status = clgi_op_prelu(&call, out, &call.inputs[0], &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_prelu_backward(clg_context *ctx, clg_tensor *grad_input, clg_tensor *weight_terms,
                              const clg_tensor *grad, const clg_tensor *input,
                              const clg_tensor *weight) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_PRELU_BACKWARD],
                                            (const clg_tensor *[]){grad, input, weight});
    if (status == CLG_OK)
        status = clgi_op_prelu_backward(&call, grad_input, weight_terms, &call.inputs[0],
                                        &call.inputs[1], &call.inputs[2]);
    return clgi_call_end(&call, status);
}

clg_status clg_elu(clg_context *ctx, clg_tensor *out, const clg_tensor *input, clg_scalar alpha,
                   clg_scalar scale, clg_scalar input_scale) {
    const clgi_formula_call given = {
        .outputs = {out}, .inputs = {input}, .scalars = {alpha, scale, input_scale}};
    return clgi_call_formula(ctx, CLGI_OP_ELU, &given);
}

clg_status clg_elu_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                            clg_scalar alpha, clg_scalar scale, clg_scalar input_scale,
                            bool is_result, const clg_tensor *self_or_result) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_ELU_BACKWARD],
                                            (const clg_tensor *[]){grad, self_or_result});
    if (status == CLG_OK)
        status = clgi_op_elu_backward(&call, out, &call.inputs[0], alpha, scale, input_scale,
                                      is_result, &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_sigmoid(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_SIGMOID, &given);
}

clg_status clg_sigmoid_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                const clg_tensor *output) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {grad, output}};
    return clgi_call_formula(ctx, CLGI_OP_SIGMOID_BACKWARD, &given);
}

clg_status clg_tanh_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                             const clg_tensor *output) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {grad, output}};
    return clgi_call_formula(ctx, CLGI_OP_TANH_BACKWARD, &given);
}

clg_status clg_log_sigmoid(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_LOG_SIGMOID, &given);
}

clg_status clg_log_sigmoid_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                    const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {grad, input}};
    return clgi_call_formula(ctx, CLGI_OP_LOG_SIGMOID_BACKWARD, &given);
}

clg_status clg_softplus(clg_context *ctx, clg_tensor *out, const clg_tensor *input, clg_scalar beta,
                        clg_scalar threshold) {
    const clgi_formula_call given = {
        .outputs = {out}, .inputs = {input}, .scalars = {beta, threshold}};
    return clgi_call_formula(ctx, CLGI_OP_SOFTPLUS, &given);
}

clg_status clg_softplus_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                 const clg_tensor *input, clg_scalar beta, clg_scalar threshold) {
    const clgi_formula_call given = {
        .outputs = {out}, .inputs = {grad, input}, .scalars = {beta, threshold}};
    return clgi_call_formula(ctx, CLGI_OP_SOFTPLUS_BACKWARD, &given);
}

clg_status clg_silu(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_SILU, &given);
}

clg_status clg_silu_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                             const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {grad, input}};
    return clgi_call_formula(ctx, CLGI_OP_SILU_BACKWARD, &given);
}

clg_status clg_gelu(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                    clg_approximation approximate) {
    const clgi_formula_call given = {
        .outputs = {out}, .inputs = {input}, .choice = (int)approximate};
    return clgi_call_formula(ctx, CLGI_OP_GELU, &given);
}

clg_status clg_gelu_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                             const clg_tensor *input, clg_approximation approximate) {
    const clgi_formula_call given = {
        .outputs = {out}, .inputs = {grad, input}, .choice = (int)approximate};
    return clgi_call_formula(ctx, CLGI_OP_GELU_BACKWARD, &given);
}

clg_status clg_mish(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_MISH, &given);
}

clg_status clg_mish_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                             const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {grad, input}};
    return clgi_call_formula(ctx, CLGI_OP_MISH_BACKWARD, &given);
}

clg_status clg_hardtanh(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                        clg_scalar min_val, clg_scalar max_val) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_HARDTANH],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_hardtanh(&call, out, &call.inputs[0], min_val, max_val);
    return clgi_call_end(&call, status);
}

clg_status clg_hardtanh_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                 const clg_tensor *input, clg_scalar min_val, clg_scalar max_val) {
    const clgi_formula_call given = {
        .outputs = {out}, .inputs = {grad, input}, .scalars = {min_val, max_val}};
    return clgi_call_formula(ctx, CLGI_OP_HARDTANH_BACKWARD, &given);
}

clg_status clg_hardsigmoid(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_HARDSIGMOID, &given);
}

clg_status clg_hardsigmoid_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                    const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {grad, input}};
    return clgi_call_formula(ctx, CLGI_OP_HARDSIGMOID_BACKWARD, &given);
}

clg_status clg_hardswish(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_HARDSWISH, &given);
}

clg_status clg_hardswish_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                  const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {grad, input}};
    return clgi_call_formula(ctx, CLGI_OP_HARDSWISH_BACKWARD, &given);
}

clg_status clg_hardshrink(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                          clg_scalar lambd) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}, .scalars = {lambd}};
    return clgi_call_formula(ctx, CLGI_OP_HARDSHRINK, &given);
}

clg_status clg_hardshrink_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                   const clg_tensor *input, clg_scalar lambd) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {grad, input}, .scalars = {lambd}};
    return clgi_call_formula(ctx, CLGI_OP_HARDSHRINK_BACKWARD, &given);
}

clg_status clg_softshrink(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                          clg_scalar lambd) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_SOFTSHRINK],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_softshrink(&call, out, &call.inputs[0], lambd);
    return clgi_call_end(&call, status);
}

clg_status clg_softshrink_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                   const clg_tensor *input, clg_scalar lambd) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {grad, input}, .scalars = {lambd}};
    return clgi_call_formula(ctx, CLGI_OP_SOFTSHRINK_BACKWARD, &given);
}

clg_status clg_glu(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_GLU],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_glu(&call, out, &call.inputs[0], dim);
    return clgi_call_end(&call, status);
}

clg_status clg_glu_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                            const clg_tensor *input, int64_t dim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_GLU_BACKWARD],
                                            (const clg_tensor *[]){grad, input});
    if (status == CLG_OK)
        status = clgi_op_glu_backward(&call, out, &call.inputs[0], &call.inputs[1], dim);
    return clgi_call_end(&call, status);
}

clg_status clg_silu_and_mul(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                            const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_SILU_AND_MUL, &given);
}

clg_status clg_silu_and_mul_backward(clg_context *ctx, clg_tensor *grad_input,
                                     clg_tensor *grad_other, const clg_tensor *grad,
                                     const clg_tensor *input, const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {grad_input, grad_other},
                                     .inputs = {grad, input, other}};
    return clgi_call_formula(ctx, CLGI_OP_SILU_AND_MUL_BACKWARD, &given);
}

clg_status clg_gelu_and_mul(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                            const clg_tensor *other, clg_approximation approximate) {
    const clgi_formula_call given = {
        .outputs = {out}, .inputs = {input, other}, .choice = (int)approximate};
    return clgi_call_formula(ctx, CLGI_OP_GELU_AND_MUL, &given);
}

clg_status clg_gelu_and_mul_backward(clg_context *ctx, clg_tensor *grad_input,
                                     clg_tensor *grad_other, const clg_tensor *grad,
                                     const clg_tensor *input, const clg_tensor *other,
                                     clg_approximation approximate) {
    const clgi_formula_call given = {.outputs = {grad_input, grad_other},
                                     .inputs = {grad, input, other},
                                     .choice = (int)approximate};
    return clgi_call_formula(ctx, CLGI_OP_GELU_AND_MUL_BACKWARD, &given);
}

clg_status clg_dropout_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                const clg_tensor *mask, clg_scalar scale) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {grad, mask}, .scalars = {scale}};
    return clgi_call_formula(ctx, CLGI_OP_DROPOUT_BACKWARD, &given);
}

clg_status clg_add(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                   const clg_tensor *other, clg_scalar alpha) {
    const clgi_formula_call given = {
        .outputs = {out}, .inputs = {input, other}, .scalars = {alpha}};
    return clgi_call_formula(ctx, CLGI_OP_ADD, &given);
}

clg_status clg_sub(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                   const clg_tensor *other, clg_scalar alpha) {
    const clgi_formula_call given = {
        .outputs = {out}, .inputs = {input, other}, .scalars = {alpha}};
    return clgi_call_formula(ctx, CLGI_OP_SUB, &given);
}

clg_status clg_rsub(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                    const clg_tensor *other, clg_scalar alpha) {
    const clgi_formula_call given = {
        .outputs = {out}, .inputs = {input, other}, .scalars = {alpha}};
    return clgi_call_formula(ctx, CLGI_OP_RSUB, &given);
}

clg_status clg_mul(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                   const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_MUL, &given);
}

clg_status clg_square(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_SQUARE, &given);
}

clg_status clg_div(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                   const clg_tensor *other, clg_rounding rounding_mode) {
    const clgi_formula_call given = {
        .outputs = {out}, .inputs = {input, other}, .choice = (int)rounding_mode};
    return clgi_call_formula(ctx, CLGI_OP_DIV, &given);
}

clg_status clg_floor_divide(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                            const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_FLOOR_DIVIDE, &given);
}

clg_status clg_fmod(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                    const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_FMOD, &given);
}

clg_status clg_remainder(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                         const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_REMAINDER, &given);
}

clg_status clg_pow(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                   const clg_tensor *exponent) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_POW],
                                            (const clg_tensor *[]){input, exponent});
    if (status == CLG_OK)
        status = clgi_op_pow(&call, out, &call.inputs[0], &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_neg(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_NEG, &given);
}

clg_status clg_abs(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_ABS, &given);
}

clg_status clg_sign(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_SIGN, &given);
}

clg_status clg_sgn(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_SGN, &given);
}

clg_status clg_copysign(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                        const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_COPYSIGN, &given);
}

clg_status clg_reciprocal(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_RECIPROCAL, &given);
}

clg_status clg_sqrt(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_SQRT, &given);
}

clg_status clg_rsqrt(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_RSQRT, &given);
}

clg_status clg_hypot(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                     const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_HYPOT, &given);
}

clg_status clg_addcmul(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                       const clg_tensor *tensor1, const clg_tensor *tensor2, clg_scalar value) {
    const clgi_formula_call given = {
        .outputs = {out}, .inputs = {input, tensor1, tensor2}, .scalars = {value}};
    return clgi_call_formula(ctx, CLGI_OP_ADDCMUL, &given);
}

clg_status clg_addcdiv(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                       const clg_tensor *tensor1, const clg_tensor *tensor2, clg_scalar value) {
    const clgi_formula_call given = {
        .outputs = {out}, .inputs = {input, tensor1, tensor2}, .scalars = {value}};
    return clgi_call_formula(ctx, CLGI_OP_ADDCDIV, &given);
}

clg_status clg_lerp(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                    const clg_tensor *end, const clg_tensor *weight) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, end, weight}};
    return clgi_call_formula(ctx, CLGI_OP_LERP, &given);
}

clg_status clg_maximum(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                       const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_MAXIMUM, &given);
}

clg_status clg_minimum(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                       const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_MINIMUM, &given);
}

clg_status clg_fmax(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                    const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_FMAX, &given);
}

clg_status clg_fmin(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                    const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_FMIN, &given);
}

clg_status clg_clamp(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                     const clg_tensor *min, const clg_tensor *max) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_CLAMP],
                                            (const clg_tensor *[]){input, min, max});
    if (status == CLG_OK)
        status = clgi_op_clamp(&call, out, &call.inputs[0], &call.inputs[1], &call.inputs[2]);
    return clgi_call_end(&call, status);
}

clg_status clg_clamp_min(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                         const clg_tensor *min) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, min}};
    return clgi_call_formula(ctx, CLGI_OP_CLAMP_MIN, &given);
}

clg_status clg_clamp_max(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                         const clg_tensor *max) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, max}};
    return clgi_call_formula(ctx, CLGI_OP_CLAMP_MAX, &given);
}

clg_status clg_nextafter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                         const clg_tensor *other) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_NEXTAFTER],
                                            (const clg_tensor *[]){input, other});
    if (status == CLG_OK)
        status = clgi_op_nextafter(&call, out, &call.inputs[0], &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_heaviside(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                         const clg_tensor *values) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, values}};
    return clgi_call_formula(ctx, CLGI_OP_HEAVISIDE, &given);
}

clg_status clg_nan_to_num(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                          clg_scalar nan, clg_scalar posinf, clg_scalar neginf) {
    const clgi_formula_call given = {
        .outputs = {out}, .inputs = {input}, .scalars = {nan, posinf, neginf}};
    return clgi_call_formula(ctx, CLGI_OP_NAN_TO_NUM, &given);
}

clg_status clg_floor(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_FLOOR, &given);
}

clg_status clg_ceil(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_CEIL, &given);
}

clg_status clg_trunc(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_TRUNC, &given);
}

clg_status clg_round(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_ROUND, &given);
}

clg_status clg_round_decimals(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              int64_t decimals) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_ROUND_DECIMALS],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_round_decimals(&call, out, &call.inputs[0], decimals);
    return clgi_call_end(&call, status);
}

clg_status clg_frac(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_FRAC, &given);
}

clg_status clg_scaled_dot_product_attention(clg_context *ctx, clg_tensor *out,
                                            clg_tensor *logsumexp, const clg_tensor *query,
                                            const clg_tensor *key, const clg_tensor *value,
                                            const clg_tensor *attn_mask, bool is_causal,
                                            clg_scalar scale) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_SCALED_DOT_PRODUCT_ATTENTION],
                            (const clg_tensor *[]){query, key, value, attn_mask});
    if (status == CLG_OK)
        status = clgi_op_scaled_dot_product_attention(
            &call, out, logsumexp, &call.inputs[0], &call.inputs[1], &call.inputs[2],
            attn_mask ? &call.inputs[3] : NULL, is_causal, scale);
    return clgi_call_end(&call, status);
}

clg_status clg_scaled_dot_product_attention_backward(
    clg_context *ctx, clg_tensor *grad_query, clg_tensor *grad_key, clg_tensor *grad_value,
    const clg_tensor *grad, const clg_tensor *query, const clg_tensor *key, const clg_tensor *value,
    const clg_tensor *out, const clg_tensor *logsumexp, const clg_tensor *attn_mask, bool is_causal,
    clg_scalar scale) {
    clgi_call call;
    clg_status status = clgi_begin_operator(
        &call, ctx, &clgi_operators[CLGI_OP_SCALED_DOT_PRODUCT_ATTENTION_BACKWARD],
        (const clg_tensor *[]){grad, query, key, value, out, logsumexp, attn_mask});
    if (status == CLG_OK)
        status = clgi_op_scaled_dot_product_attention_backward(
            &call, grad_query, grad_key, grad_value, &call.inputs[0], &call.inputs[1],
            &call.inputs[2], &call.inputs[3], &call.inputs[4], &call.inputs[5],
            attn_mask ? &call.inputs[6] : NULL, is_causal, scale);
    return clgi_call_end(&call, status);
}

clg_status clg_gather_sum(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                          const clg_tensor *destination, int64_t rows, const clg_tensor *source,
                          const clg_tensor *weight) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_GATHER_SUM],
                            (const clg_tensor *[]){input, destination, source, weight});
    if (status == CLG_OK)
        status =
            clgi_op_gather_sum(&call, out, &call.inputs[0], &call.inputs[1], rows,
                               source ? &call.inputs[2] : NULL, weight ? &call.inputs[3] : NULL);
    return clgi_call_end(&call, status);
}

clg_status clg_gather_dot(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                          const clg_tensor *other, const clg_tensor *destination,
                          const clg_tensor *source, clg_dtype dtype) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_GATHER_DOT],
                            (const clg_tensor *[]){input, other, destination, source});
    if (status == CLG_OK)
        status = clgi_op_gather_dot(&call, out, &call.inputs[0], &call.inputs[1], &call.inputs[2],
                                    source ? &call.inputs[3] : NULL, dtype);
    return clgi_call_end(&call, status);
}

clg_status clg_embedding_bag(clg_context *ctx, clg_tensor *out, clg_tensor *offset2bag,
                             clg_tensor *bag_size, clg_tensor *max_indices,
                             const clg_tensor *weight, const clg_tensor *indices,
                             const clg_tensor *offsets, clg_bag_mode mode,
                             const clg_tensor *per_sample_weights, bool include_last_offset,
                             int64_t padding_idx) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_EMBEDDING_BAG],
                            (const clg_tensor *[]){weight, indices, offsets, per_sample_weights});
    if (status == CLG_OK)
        status = clgi_op_embedding_bag(
            &call, out, offset2bag, bag_size, max_indices, &call.inputs[0], &call.inputs[1],
            offsets ? &call.inputs[2] : NULL, mode, per_sample_weights ? &call.inputs[3] : NULL,
            include_last_offset, padding_idx);
    return clgi_call_end(&call, status);
}

clg_status clg_embedding_bag_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                      const clg_tensor *indices, const clg_tensor *offset2bag,
                                      const clg_tensor *bag_size, const clg_tensor *maximum_indices,
                                      int64_t num_weights, bool scale_grad_by_freq,
                                      clg_bag_mode mode, const clg_tensor *per_sample_weights,
                                      int64_t padding_idx) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_EMBEDDING_BAG_BACKWARD],
                            (const clg_tensor *[]){grad, indices, offset2bag, bag_size,
                                                   maximum_indices, per_sample_weights});
    if (status == CLG_OK)
        status = clgi_op_embedding_bag_backward(
            &call, out, &call.inputs[0], &call.inputs[1], &call.inputs[2], &call.inputs[3],
            &call.inputs[4], num_weights, scale_grad_by_freq, mode,
            per_sample_weights ? &call.inputs[5] : NULL, padding_idx);
    return clgi_call_end(&call, status);
}

clg_status clg_embedding_bag_weights_backward(clg_context *ctx, clg_tensor *out,
                                              const clg_tensor *grad, const clg_tensor *weight,
                                              const clg_tensor *indices,
                                              const clg_tensor *offset2bag, int64_t padding_idx,
                                              clg_dtype dtype) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_EMBEDDING_BAG_WEIGHTS_BACKWARD],
                            (const clg_tensor *[]){grad, weight, indices, offset2bag});
    if (status == CLG_OK)
        status = clgi_op_embedding_bag_weights_backward(&call, out, &call.inputs[0],
                                                        &call.inputs[1], &call.inputs[2],
                                                        &call.inputs[3], padding_idx, dtype);
    return clgi_call_end(&call, status);
}

clg_status clg_bitwise_not(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_BITWISE_NOT],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_bitwise_not(&call, out, &call.inputs[0]);
    return clgi_call_end(&call, status);
}

clg_status clg_bitwise_and(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_BITWISE_AND, &given);
}

clg_status clg_bitwise_or(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                          const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_BITWISE_OR, &given);
}

clg_status clg_bitwise_xor(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_BITWISE_XOR, &given);
}

clg_status clg_bitwise_left_shift(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                  const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_BITWISE_LEFT_SHIFT, &given);
}

clg_status clg_bitwise_right_shift(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                   const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_BITWISE_RIGHT_SHIFT, &given);
}

clg_status clg_batch_norm(clg_context *ctx, clg_tensor *out, clg_tensor *mean, clg_tensor *rstd,
                          const clg_tensor *input, const clg_tensor *weight, const clg_tensor *bias,
                          const clg_tensor *running_mean, const clg_tensor *running_var,
                          bool training, clg_scalar momentum, clg_scalar eps) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_BATCH_NORM],
                            (const clg_tensor *[]){input, weight, bias, running_mean, running_var});
    if (status == CLG_OK)
        status = clgi_op_batch_norm(&call, out, mean, rstd, &call.inputs[0],
                                    weight ? &call.inputs[1] : NULL, bias ? &call.inputs[2] : NULL,
                                    running_mean ? &call.inputs[3] : NULL,
                                    running_var ? &call.inputs[4] : NULL, training, momentum, eps);
    return clgi_call_end(&call, status);
}

clg_status clg_batch_norm_backward(clg_context *ctx, clg_tensor *grad_input,
                                   clg_tensor *grad_weight, clg_tensor *grad_bias,
                                   const clg_tensor *grad, const clg_tensor *input,
                                   const clg_tensor *weight, const clg_tensor *running_mean,
                                   const clg_tensor *running_var, const clg_tensor *mean,
                                   const clg_tensor *rstd, bool training, clg_scalar eps) {
    clgi_call call;
    clg_status status = clgi_begin_operator(
        &call, ctx, &clgi_operators[CLGI_OP_BATCH_NORM_BACKWARD],
        (const clg_tensor *[]){grad, input, weight, running_mean, running_var, mean, rstd});
    if (status == CLG_OK)
        status = clgi_op_batch_norm_backward(
            &call, grad_input, grad_weight, grad_bias, &call.inputs[0], &call.inputs[1],
            weight ? &call.inputs[2] : NULL, running_mean ? &call.inputs[3] : NULL,
            running_var ? &call.inputs[4] : NULL, mean ? &call.inputs[5] : NULL,
            rstd ? &call.inputs[6] : NULL, training, eps);
    return clgi_call_end(&call, status);
}

clg_status clg_group_norm(clg_context *ctx, clg_tensor *out, clg_tensor *mean, clg_tensor *rstd,
                          const clg_tensor *input, int64_t num_groups, const clg_tensor *weight,
                          const clg_tensor *bias, clg_scalar eps) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_GROUP_NORM],
                                            (const clg_tensor *[]){input, weight, bias});
    if (status == CLG_OK)
        status =
            clgi_op_group_norm(&call, out, mean, rstd, &call.inputs[0], num_groups,
                               weight ? &call.inputs[1] : NULL, bias ? &call.inputs[2] : NULL, eps);
    return clgi_call_end(&call, status);
}

clg_status clg_group_norm_backward(clg_context *ctx, clg_tensor *grad_input,
                                   clg_tensor *grad_weight, clg_tensor *grad_bias,
                                   const clg_tensor *grad, const clg_tensor *input,
                                   const clg_tensor *mean, const clg_tensor *rstd,
                                   const clg_tensor *weight) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_GROUP_NORM_BACKWARD],
                            (const clg_tensor *[]){grad, input, mean, rstd, weight});
    if (status == CLG_OK)
        status = clgi_op_group_norm_backward(&call, grad_input, grad_weight, grad_bias,
                                             &call.inputs[0], &call.inputs[1], &call.inputs[2],
                                             &call.inputs[3], weight ? &call.inputs[4] : NULL);
    return clgi_call_end(&call, status);
}

clg_status clg_weight_norm(clg_context *ctx, clg_tensor *out, clg_tensor *norms,
                           const clg_tensor *v, const clg_tensor *g, int64_t dim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_WEIGHT_NORM],
                                            (const clg_tensor *[]){v, g});
    if (status == CLG_OK)
        status = clgi_op_weight_norm(&call, out, norms, &call.inputs[0], &call.inputs[1], dim);
    return clgi_call_end(&call, status);
}

clg_status clg_weight_norm_backward(clg_context *ctx, clg_tensor *grad_v, clg_tensor *grad_g,
                                    const clg_tensor *grad, const clg_tensor *v,
                                    const clg_tensor *g, const clg_tensor *norms, int64_t dim) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_WEIGHT_NORM_BACKWARD],
                            (const clg_tensor *[]){grad, v, g, norms});
    if (status == CLG_OK)
        status =
            clgi_op_weight_norm_backward(&call, grad_v, grad_g, &call.inputs[0], &call.inputs[1],
                                         &call.inputs[2], &call.inputs[3], dim);
    return clgi_call_end(&call, status);
}

clg_status clg_cross_entropy(clg_context *ctx, clg_tensor *out, clg_tensor *maximum,
                             clg_tensor *log_sum, clg_tensor *total_weight, const clg_tensor *input,
                             const clg_tensor *target, const clg_tensor *weight,
                             clg_loss_reduction reduction, int64_t ignore_index,
                             clg_scalar label_smoothing) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_CROSS_ENTROPY],
                                            (const clg_tensor *[]){input, target, weight});
    if (status == CLG_OK)
        status = clgi_op_cross_entropy(&call, out, maximum, log_sum, total_weight, &call.inputs[0],
                                       &call.inputs[1], weight ? &call.inputs[2] : NULL, reduction,
                                       ignore_index, label_smoothing);
    return clgi_call_end(&call, status);
}

clg_status clg_cross_entropy_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                      const clg_tensor *input, const clg_tensor *target,
                                      const clg_tensor *maximum, const clg_tensor *log_sum,
                                      const clg_tensor *weight, clg_loss_reduction reduction,
                                      int64_t ignore_index, clg_scalar label_smoothing,
                                      const clg_tensor *total_weight) {
    clgi_call call;
    clg_status status = clgi_begin_operator(
        &call, ctx, &clgi_operators[CLGI_OP_CROSS_ENTROPY_BACKWARD],
        (const clg_tensor *[]){grad, input, target, maximum, log_sum, weight, total_weight});
    if (status == CLG_OK)
        status = clgi_op_cross_entropy_backward(
            &call, out, &call.inputs[0], &call.inputs[1], &call.inputs[2], &call.inputs[3],
            &call.inputs[4], weight ? &call.inputs[5] : NULL, reduction, ignore_index,
            label_smoothing, total_weight ? &call.inputs[6] : NULL);
    return clgi_call_end(&call, status);
}

clg_status clg_nll_loss(clg_context *ctx, clg_tensor *out, clg_tensor *total_weight,
                        const clg_tensor *input, const clg_tensor *target, const clg_tensor *weight,
                        clg_loss_reduction reduction, int64_t ignore_index) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_NLL_LOSS],
                                            (const clg_tensor *[]){input, target, weight});
    if (status == CLG_OK)
        status = clgi_op_nll_loss(&call, out, total_weight, &call.inputs[0], &call.inputs[1],
                                  weight ? &call.inputs[2] : NULL, reduction, ignore_index);
    return clgi_call_end(&call, status);
}

clg_status clg_nll_loss_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                 const clg_tensor *input, const clg_tensor *target,
                                 const clg_tensor *weight, clg_loss_reduction reduction,
                                 int64_t ignore_index, const clg_tensor *total_weight) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_NLL_LOSS_BACKWARD],
                            (const clg_tensor *[]){grad, input, target, weight, total_weight});
    if (status == CLG_OK)
        status =
            clgi_op_nll_loss_backward(&call, out, &call.inputs[0], &call.inputs[1], &call.inputs[2],
                                      weight ? &call.inputs[3] : NULL, reduction, ignore_index,
                                      total_weight ? &call.inputs[4] : NULL);
    return clgi_call_end(&call, status);
}

clg_status clg_eq(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                  const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_EQ, &given);
}

clg_status clg_ne(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                  const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_NE, &given);
}

clg_status clg_lt(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                  const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_LT, &given);
}

clg_status clg_le(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                  const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_LE, &given);
}

clg_status clg_gt(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                  const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_GT, &given);
}

clg_status clg_ge(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                  const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_GE, &given);
}

clg_status clg_isnan(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_ISNAN, &given);
}

clg_status clg_isinf(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_ISINF, &given);
}

clg_status clg_isposinf(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_ISPOSINF, &given);
}

clg_status clg_isneginf(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_ISNEGINF, &given);
}

clg_status clg_isfinite(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_ISFINITE, &given);
}

clg_status clg_signbit(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_SIGNBIT],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_signbit(&call, out, &call.inputs[0]);
    return clgi_call_end(&call, status);
}

clg_status clg_logical_not(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_LOGICAL_NOT, &given);
}

clg_status clg_logical_and(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_LOGICAL_AND, &given);
}

clg_status clg_logical_or(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                          const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_LOGICAL_OR, &given);
}

clg_status clg_logical_xor(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_LOGICAL_XOR, &given);
}

clg_status clg_copy(clg_context *ctx, clg_tensor *out, const clg_tensor *source) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_COPY],
                                            (const clg_tensor *[]){source});
    if (status == CLG_OK)
        status = clgi_op_copy(&call, out, &call.inputs[0]);
    return clgi_call_end(&call, status);
}

clg_status clg_fill(clg_context *ctx, const clg_tensor *out, clg_scalar value) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_FILL], NULL);
    if (status == CLG_OK)
        status = clgi_op_fill(&call, out, value);
    return clgi_call_end(&call, status);
}

clg_status clg_cat(clg_context *ctx, clg_tensor *out, int count, const clg_tensor *inputs,
                   int64_t dim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_CAT], NULL);
    if (status == CLG_OK)
        status = clgi_op_cat(&call, out, count, inputs, dim);
    return clgi_call_end(&call, status);
}

clg_status clg_stack(clg_context *ctx, clg_tensor *out, int count, const clg_tensor *inputs,
                     int64_t dim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_STACK], NULL);
    if (status == CLG_OK)
        status = clgi_op_stack(&call, out, count, inputs, dim);
    return clgi_call_end(&call, status);
}

clg_status clg_flip(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                    const int64_t *dims) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_FLIP],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_flip(&call, out, &call.inputs[0], count, dims);
    return clgi_call_end(&call, status);
}

clg_status clg_roll(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                    const int64_t *shifts, const int64_t *dims) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_ROLL],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_roll(&call, out, &call.inputs[0], count, shifts, dims);
    return clgi_call_end(&call, status);
}

clg_status clg_repeat(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                      const int64_t *repeats) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_REPEAT],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_repeat(&call, out, &call.inputs[0], count, repeats);
    return clgi_call_end(&call, status);
}

clg_status clg_index_select(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                            const clg_tensor *index) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_INDEX_SELECT],
                                            (const clg_tensor *[]){input, index});
    if (status == CLG_OK)
        status = clgi_op_index_select(&call, out, &call.inputs[0], dim, &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_index_add(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                         const clg_tensor *index, const clg_tensor *source, clg_scalar alpha) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_INDEX_ADD],
                                            (const clg_tensor *[]){input, index, source});
    if (status == CLG_OK)
        status = clgi_op_index_add(&call, out, &call.inputs[0], dim, &call.inputs[1],
                                   &call.inputs[2], alpha);
    return clgi_call_end(&call, status);
}

clg_status clg_index_copy(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                          const clg_tensor *index, const clg_tensor *source) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_INDEX_COPY],
                                            (const clg_tensor *[]){input, index, source});
    if (status == CLG_OK)
        status =
            clgi_op_index_copy(&call, out, &call.inputs[0], dim, &call.inputs[1], &call.inputs[2]);
    return clgi_call_end(&call, status);
}

clg_status clg_index_fill(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                          const clg_tensor *index, clg_scalar value) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_INDEX_FILL],
                                            (const clg_tensor *[]){input, index});
    if (status == CLG_OK)
        status = clgi_op_index_fill(&call, out, &call.inputs[0], dim, &call.inputs[1], value);
    return clgi_call_end(&call, status);
}

clg_status clg_take(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                    const clg_tensor *index) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_TAKE],
                                            (const clg_tensor *[]){input, index});
    if (status == CLG_OK)
        status = clgi_op_take(&call, out, &call.inputs[0], &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_put(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                   const clg_tensor *index, const clg_tensor *source, bool accumulate) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_PUT],
                                            (const clg_tensor *[]){input, index, source});
    if (status == CLG_OK)
        status =
            clgi_op_put(&call, out, &call.inputs[0], &call.inputs[1], &call.inputs[2], accumulate);
    return clgi_call_end(&call, status);
}

clg_status clg_embedding(clg_context *ctx, clg_tensor *out, const clg_tensor *weight,
                         const clg_tensor *indices) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_EMBEDDING],
                                            (const clg_tensor *[]){weight, indices});
    if (status == CLG_OK)
        status = clgi_op_embedding(&call, out, &call.inputs[0], &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_embedding_dense_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                        const clg_tensor *indices, int64_t num_weights,
                                        int64_t padding_idx, bool scale_grad_by_freq) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_EMBEDDING_DENSE_BACKWARD],
                            (const clg_tensor *[]){grad, indices});
    if (status == CLG_OK)
        status = clgi_op_embedding_dense_backward(&call, out, &call.inputs[0], &call.inputs[1],
                                                  num_weights, padding_idx, scale_grad_by_freq);
    return clgi_call_end(&call, status);
}

clg_status clg_index(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                     const clg_tensor *const *indices) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_INDEX],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_index(&call, out, &call.inputs[0], count, indices);
    return clgi_call_end(&call, status);
}

clg_status clg_index_put(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                         const clg_tensor *const *indices, const clg_tensor *values,
                         bool accumulate) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_INDEX_PUT],
                                            (const clg_tensor *[]){input, values});
    if (status == CLG_OK)
        status = clgi_op_index_put(&call, out, &call.inputs[0], count, indices, &call.inputs[1],
                                   accumulate);
    return clgi_call_end(&call, status);
}

clg_status clg_mse_loss(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                        const clg_tensor *target, clg_loss_reduction reduction) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_MSE_LOSS],
                                            (const clg_tensor *[]){input, target});
    if (status == CLG_OK)
        status = clgi_op_mse_loss(&call, out, &call.inputs[0], &call.inputs[1], reduction);
    return clgi_call_end(&call, status);
}

clg_status clg_mse_loss_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                 const clg_tensor *input, const clg_tensor *target,
                                 clg_loss_reduction reduction) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_MSE_LOSS_BACKWARD],
                                            (const clg_tensor *[]){grad, input, target});
    if (status == CLG_OK)
        status = clgi_op_mse_loss_backward(&call, out, &call.inputs[0], &call.inputs[1],
                                           &call.inputs[2], reduction);
    return clgi_call_end(&call, status);
}

clg_status clg_smooth_l1_loss(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              const clg_tensor *target, clg_loss_reduction reduction,
                              clg_scalar beta) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_SMOOTH_L1_LOSS],
                                            (const clg_tensor *[]){input, target});
    if (status == CLG_OK)
        status =
            clgi_op_smooth_l1_loss(&call, out, &call.inputs[0], &call.inputs[1], reduction, beta);
    return clgi_call_end(&call, status);
}

clg_status clg_smooth_l1_loss_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                       const clg_tensor *input, const clg_tensor *target,
                                       clg_loss_reduction reduction, clg_scalar beta) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_SMOOTH_L1_LOSS_BACKWARD],
                            (const clg_tensor *[]){grad, input, target});
    if (status == CLG_OK)
        status = clgi_op_smooth_l1_loss_backward(&call, out, &call.inputs[0], &call.inputs[1],
                                                 &call.inputs[2], reduction, beta);
    return clgi_call_end(&call, status);
}

clg_status clg_huber_loss(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                          const clg_tensor *target, clg_loss_reduction reduction,
                          clg_scalar delta) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_HUBER_LOSS],
                                            (const clg_tensor *[]){input, target});
    if (status == CLG_OK)
        status = clgi_op_huber_loss(&call, out, &call.inputs[0], &call.inputs[1], reduction, delta);
    return clgi_call_end(&call, status);
}

clg_status clg_huber_loss_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                   const clg_tensor *input, const clg_tensor *target,
                                   clg_loss_reduction reduction, clg_scalar delta) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_HUBER_LOSS_BACKWARD],
                            (const clg_tensor *[]){grad, input, target});
    if (status == CLG_OK)
        status = clgi_op_huber_loss_backward(&call, out, &call.inputs[0], &call.inputs[1],
                                             &call.inputs[2], reduction, delta);
    return clgi_call_end(&call, status);
}

clg_status clg_binary_cross_entropy(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                    const clg_tensor *target, const clg_tensor *weight,
                                    clg_loss_reduction reduction) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_BINARY_CROSS_ENTROPY],
                            (const clg_tensor *[]){input, target, weight});
    if (status == CLG_OK)
        status = clgi_op_binary_cross_entropy(&call, out, &call.inputs[0], &call.inputs[1],
                                              weight ? &call.inputs[2] : NULL, reduction);
    return clgi_call_end(&call, status);
}

clg_status clg_binary_cross_entropy_backward(clg_context *ctx, clg_tensor *out,
                                             const clg_tensor *grad, const clg_tensor *input,
                                             const clg_tensor *target, const clg_tensor *weight,
                                             clg_loss_reduction reduction) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_BINARY_CROSS_ENTROPY_BACKWARD],
                            (const clg_tensor *[]){grad, input, target, weight});
    if (status == CLG_OK)
        status = clgi_op_binary_cross_entropy_backward(&call, out, &call.inputs[0], &call.inputs[1],
                                                       &call.inputs[2],
                                                       weight ? &call.inputs[3] : NULL, reduction);
    return clgi_call_end(&call, status);
}

clg_status clg_binary_cross_entropy_with_logits(clg_context *ctx, clg_tensor *out,
                                                const clg_tensor *input, const clg_tensor *target,
                                                const clg_tensor *weight,
                                                const clg_tensor *pos_weight,
                                                clg_loss_reduction reduction) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_BINARY_CROSS_ENTROPY_WITH_LOGITS],
                            (const clg_tensor *[]){input, target, weight, pos_weight});
    if (status == CLG_OK)
        status = clgi_op_binary_cross_entropy_with_logits(
            &call, out, &call.inputs[0], &call.inputs[1], weight ? &call.inputs[2] : NULL,
            pos_weight ? &call.inputs[3] : NULL, reduction);
    return clgi_call_end(&call, status);
}

clg_status clg_binary_cross_entropy_with_logits_backward(
    clg_context *ctx, clg_tensor *out, const clg_tensor *grad, const clg_tensor *input,
    const clg_tensor *target, const clg_tensor *weight, const clg_tensor *pos_weight,
    clg_loss_reduction reduction) {
    clgi_call call;
    clg_status status = clgi_begin_operator(
        &call, ctx, &clgi_operators[CLGI_OP_BINARY_CROSS_ENTROPY_WITH_LOGITS_BACKWARD],
        (const clg_tensor *[]){grad, input, target, weight, pos_weight});
    if (status == CLG_OK)
        status = clgi_op_binary_cross_entropy_with_logits_backward(
            &call, out, &call.inputs[0], &call.inputs[1], &call.inputs[2],
            weight ? &call.inputs[3] : NULL, pos_weight ? &call.inputs[4] : NULL, reduction);
    return clgi_call_end(&call, status);
}

clg_status clg_where(clg_context *ctx, clg_tensor *out, const clg_tensor *condition,
                     const clg_tensor *input, const clg_tensor *other) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_WHERE],
                                            (const clg_tensor *[]){condition, input, other});
    if (status == CLG_OK)
        status = clgi_op_where(&call, out, &call.inputs[0], &call.inputs[1], &call.inputs[2]);
    return clgi_call_end(&call, status);
}

clg_status clg_masked_fill(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           const clg_tensor *mask, clg_scalar value) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_MASKED_FILL],
                                            (const clg_tensor *[]){input, mask});
    if (status == CLG_OK)
        status = clgi_op_masked_fill(&call, out, &call.inputs[0], &call.inputs[1], value);
    return clgi_call_end(&call, status);
}

clg_status clg_masked_select(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             const clg_tensor *mask) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_MASKED_SELECT],
                                            (const clg_tensor *[]){input, mask});
    if (status == CLG_OK)
        status = clgi_op_masked_select(&call, out, &call.inputs[0], &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_masked_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              const clg_tensor *mask, const clg_tensor *source) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_MASKED_SCATTER],
                                            (const clg_tensor *[]){input, mask, source});
    if (status == CLG_OK)
        status =
            clgi_op_masked_scatter(&call, out, &call.inputs[0], &call.inputs[1], &call.inputs[2]);
    return clgi_call_end(&call, status);
}

clg_status clg_nonzero(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_NONZERO],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_nonzero(&call, out, &call.inputs[0]);
    return clgi_call_end(&call, status);
}

clg_status clg_nonzero_static(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              int64_t size, int64_t fill_value) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_NONZERO_STATIC],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_nonzero_static(&call, out, &call.inputs[0], size, fill_value);
    return clgi_call_end(&call, status);
}

clg_status clg_layer_norm(clg_context *ctx, clg_tensor *out, clg_tensor *mean, clg_tensor *rstd,
                          const clg_tensor *input, int count, const int64_t *normalized_shape,
                          const clg_tensor *weight, const clg_tensor *bias, clg_scalar eps) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_LAYER_NORM],
                                            (const clg_tensor *[]){input, weight, bias});
    if (status == CLG_OK)
        status =
            clgi_op_layer_norm(&call, out, mean, rstd, &call.inputs[0], count, normalized_shape,
                               weight ? &call.inputs[1] : NULL, bias ? &call.inputs[2] : NULL, eps);
    return clgi_call_end(&call, status);
}

clg_status clg_layer_norm_backward(clg_context *ctx, clg_tensor *grad_input,
                                   clg_tensor *grad_weight, clg_tensor *grad_bias,
                                   const clg_tensor *grad, const clg_tensor *input, int count,
                                   const int64_t *normalized_shape, const clg_tensor *mean,
                                   const clg_tensor *rstd, const clg_tensor *weight,
                                   const clg_tensor *bias) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_LAYER_NORM_BACKWARD],
                            (const clg_tensor *[]){grad, input, mean, rstd, weight, bias});
    if (status == CLG_OK)
        status = clgi_op_layer_norm_backward(
            &call, grad_input, grad_weight, grad_bias, &call.inputs[0], &call.inputs[1], count,
            normalized_shape, &call.inputs[2], &call.inputs[3], weight ? &call.inputs[4] : NULL,
            bias ? &call.inputs[5] : NULL);
    return clgi_call_end(&call, status);
}

clg_status clg_rms_norm(clg_context *ctx, clg_tensor *out, clg_tensor *rstd,
                        const clg_tensor *input, int count, const int64_t *normalized_shape,
                        const clg_tensor *weight, clg_scalar eps) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_RMS_NORM],
                                            (const clg_tensor *[]){input, weight});
    if (status == CLG_OK)
        status = clgi_op_rms_norm(&call, out, rstd, &call.inputs[0], count, normalized_shape,
                                  weight ? &call.inputs[1] : NULL, eps);
    return clgi_call_end(&call, status);
}

clg_status clg_rms_norm_backward(clg_context *ctx, clg_tensor *grad_input, clg_tensor *grad_weight,
                                 const clg_tensor *grad, const clg_tensor *input, int count,
                                 const int64_t *normalized_shape, const clg_tensor *rstd,
                                 const clg_tensor *weight) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_RMS_NORM_BACKWARD],
                                            (const clg_tensor *[]){grad, input, rstd, weight});
    if (status == CLG_OK)
        status = clgi_op_rms_norm_backward(&call, grad_input, grad_weight, &call.inputs[0],
                                           &call.inputs[1], count, normalized_shape,
                                           &call.inputs[2], weight ? &call.inputs[3] : NULL);
    return clgi_call_end(&call, status);
}

clg_status clg_add_rms_norm(clg_context *ctx, clg_tensor *out, clg_tensor *sum, clg_tensor *rstd,
                            const clg_tensor *input, const clg_tensor *residual, int count,
                            const int64_t *normalized_shape, const clg_tensor *weight,
                            clg_scalar eps) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_ADD_RMS_NORM],
                                            (const clg_tensor *[]){input, residual, weight});
    if (status == CLG_OK)
        status =
            clgi_op_add_rms_norm(&call, out, sum, rstd, &call.inputs[0], &call.inputs[1], count,
                                 normalized_shape, weight ? &call.inputs[2] : NULL, eps);
    return clgi_call_end(&call, status);
}

clg_status clg_add_rms_norm_backward(clg_context *ctx, clg_tensor *grad_input,
                                     clg_tensor *grad_weight, const clg_tensor *grad,
                                     const clg_tensor *sum, int count,
                                     const int64_t *normalized_shape, const clg_tensor *rstd,
                                     const clg_tensor *weight, const clg_tensor *grad_sum) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_ADD_RMS_NORM_BACKWARD],
                            (const clg_tensor *[]){grad, sum, rstd, weight, grad_sum});
    if (status == CLG_OK)
        status = clgi_op_add_rms_norm_backward(&call, grad_input, grad_weight, &call.inputs[0],
                                               &call.inputs[1], count, normalized_shape,
                                               &call.inputs[2], weight ? &call.inputs[3] : NULL,
                                               grad_sum ? &call.inputs[4] : NULL);
    return clgi_call_end(&call, status);
}

clg_status clg_pad(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                   const int64_t *pad, clg_pad_mode mode, clg_scalar value) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_PAD],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_pad(&call, out, &call.inputs[0], count, pad, mode, value);
    return clgi_call_end(&call, status);
}

clg_status clg_pad_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad, int rank,
                            const int64_t *input_shape, int count, const int64_t *pad,
                            clg_pad_mode mode) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_PAD_BACKWARD],
                                            (const clg_tensor *[]){grad});
    if (status == CLG_OK)
        status =
            clgi_op_pad_backward(&call, out, &call.inputs[0], rank, input_shape, count, pad, mode);
    return clgi_call_end(&call, status);
}

clg_status clg_reflection_pad1d_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                         int rank, const int64_t *input_shape, int64_t left,
                                         int64_t right) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_REFLECTION_PAD1D_BACKWARD],
                            (const clg_tensor *[]){grad});
    if (status == CLG_OK)
        status = clgi_op_reflection_pad1d_backward(&call, out, &call.inputs[0], rank, input_shape,
                                                   left, right);
    return clgi_call_end(&call, status);
}

clg_status clg_matmul(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                      const clg_tensor *other) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_MATMUL],
                                            (const clg_tensor *[]){input, other});
    if (status == CLG_OK)
        status = clgi_op_matmul(&call, out, &call.inputs[0], &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_linear(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                      const clg_tensor *weight, const clg_tensor *bias) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_LINEAR],
                                            (const clg_tensor *[]){input, weight, bias});
    if (status == CLG_OK)
        status = clgi_op_linear(&call, out, &call.inputs[0], &call.inputs[1],
                                bias ? &call.inputs[2] : NULL);
    return clgi_call_end(&call, status);
}

clg_status clg_mm(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                  const clg_tensor *mat2) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_MM],
                                            (const clg_tensor *[]){input, mat2});
    if (status == CLG_OK)
        status = clgi_op_mm(&call, out, &call.inputs[0], &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_bmm(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                   const clg_tensor *mat2) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_BMM],
                                            (const clg_tensor *[]){input, mat2});
    if (status == CLG_OK)
        status = clgi_op_bmm(&call, out, &call.inputs[0], &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_mv(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                  const clg_tensor *vec) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_MV],
                                            (const clg_tensor *[]){input, vec});
    if (status == CLG_OK)
        status = clgi_op_mv(&call, out, &call.inputs[0], &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_addmm(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                     const clg_tensor *mat1, const clg_tensor *mat2, clg_scalar beta,
                     clg_scalar alpha) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_ADDMM],
                                            (const clg_tensor *[]){input, mat1, mat2});
    if (status == CLG_OK)
        status = clgi_op_addmm(&call, out, &call.inputs[0], &call.inputs[1], &call.inputs[2], beta,
                               alpha);
    return clgi_call_end(&call, status);
}

clg_status clg_baddbmm(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                       const clg_tensor *batch1, const clg_tensor *batch2, clg_scalar beta,
                       clg_scalar alpha) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_BADDBMM],
                                            (const clg_tensor *[]){input, batch1, batch2});
    if (status == CLG_OK)
        status = clgi_op_baddbmm(&call, out, &call.inputs[0], &call.inputs[1], &call.inputs[2],
                                 beta, alpha);
    return clgi_call_end(&call, status);
}

clg_status clg_addmv(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                     const clg_tensor *mat, const clg_tensor *vec, clg_scalar beta,
                     clg_scalar alpha) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_ADDMV],
                                            (const clg_tensor *[]){input, mat, vec});
    if (status == CLG_OK)
        status = clgi_op_addmv(&call, out, &call.inputs[0], &call.inputs[1], &call.inputs[2], beta,
                               alpha);
    return clgi_call_end(&call, status);
}

clg_status clg_addr(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                    const clg_tensor *vec1, const clg_tensor *vec2, clg_scalar beta,
                    clg_scalar alpha) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_ADDR],
                                            (const clg_tensor *[]){input, vec1, vec2});
    if (status == CLG_OK)
        status = clgi_op_addr(&call, out, &call.inputs[0], &call.inputs[1], &call.inputs[2], beta,
                              alpha);
    return clgi_call_end(&call, status);
}

clg_status clg_uniform(clg_context *ctx, const clg_tensor *out, clg_scalar from, clg_scalar to,
                       clg_generator *generator) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_UNIFORM], NULL);
    if (status == CLG_OK)
        status = clgi_op_uniform(&call, out, from, to, generator);
    return clgi_call_end(&call, status);
}

clg_status clg_normal(clg_context *ctx, const clg_tensor *out, clg_scalar mean, clg_scalar std,
                      clg_generator *generator) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_NORMAL], NULL);
    if (status == CLG_OK)
        status = clgi_op_normal(&call, out, mean, std, generator);
    return clgi_call_end(&call, status);
}

clg_status clg_exponential(clg_context *ctx, const clg_tensor *out, clg_scalar lambd,
                           clg_generator *generator) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_EXPONENTIAL], NULL);
    if (status == CLG_OK)
        status = clgi_op_exponential(&call, out, lambd, generator);
    return clgi_call_end(&call, status);
}

clg_status clg_randint(clg_context *ctx, const clg_tensor *out, int64_t low, int64_t high,
                       clg_generator *generator) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_RANDINT], NULL);
    if (status == CLG_OK)
        status = clgi_op_randint(&call, out, low, high, generator);
    return clgi_call_end(&call, status);
}

clg_status clg_bernoulli(clg_context *ctx, const clg_tensor *out, clg_scalar p,
                         clg_generator *generator) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_BERNOULLI], NULL);
    if (status == CLG_OK)
        status = clgi_op_bernoulli(&call, out, p, generator);
    return clgi_call_end(&call, status);
}

clg_status clg_bernoulli_tensor(clg_context *ctx, clg_tensor *out, const clg_tensor *p,
                                clg_generator *generator) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_BERNOULLI_TENSOR],
                                            (const clg_tensor *[]){p});
    if (status == CLG_OK)
        status = clgi_op_bernoulli_tensor(&call, out, &call.inputs[0], generator);
    return clgi_call_end(&call, status);
}

clg_status clg_dropout(clg_context *ctx, clg_tensor *out, clg_tensor *mask, const clg_tensor *input,
                       clg_scalar p, bool train, clg_generator *generator) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_DROPOUT],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_dropout(&call, out, mask, &call.inputs[0], p, train, generator);
    return clgi_call_end(&call, status);
}

clg_status clg_sum(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                   const int64_t *dims, bool keepdim, clg_dtype dtype) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_SUM],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_sum(&call, out, &call.inputs[0], count, dims, keepdim, dtype);
    return clgi_call_end(&call, status);
}

clg_status clg_nansum(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                      const int64_t *dims, bool keepdim, clg_dtype dtype) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_NANSUM],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_nansum(&call, out, &call.inputs[0], count, dims, keepdim, dtype);
    return clgi_call_end(&call, status);
}

clg_status clg_mean(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                    const int64_t *dims, bool keepdim, clg_dtype dtype) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_MEAN],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_mean(&call, out, &call.inputs[0], count, dims, keepdim, dtype);
    return clgi_call_end(&call, status);
}

clg_status clg_prod(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                    const int64_t *dims, bool keepdim, clg_dtype dtype) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_PROD],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_prod(&call, out, &call.inputs[0], count, dims, keepdim, dtype);
    return clgi_call_end(&call, status);
}

clg_status clg_amax(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                    const int64_t *dims, bool keepdim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_AMAX],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_amax(&call, out, &call.inputs[0], count, dims, keepdim);
    return clgi_call_end(&call, status);
}

clg_status clg_amin(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                    const int64_t *dims, bool keepdim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_AMIN],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_amin(&call, out, &call.inputs[0], count, dims, keepdim);
    return clgi_call_end(&call, status);
}

clg_status clg_aminmax(clg_context *ctx, clg_tensor *min, clg_tensor *max, const clg_tensor *input,
                       int count, const int64_t *dims, bool keepdim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_AMINMAX],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_aminmax(&call, min, max, &call.inputs[0], count, dims, keepdim);
    return clgi_call_end(&call, status);
}

clg_status clg_max(clg_context *ctx, clg_tensor *values, clg_tensor *indices,
                   const clg_tensor *input, int64_t dim, bool keepdim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_MAX],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_max(&call, values, indices, &call.inputs[0], dim, keepdim);
    return clgi_call_end(&call, status);
}

clg_status clg_min(clg_context *ctx, clg_tensor *values, clg_tensor *indices,
                   const clg_tensor *input, int64_t dim, bool keepdim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_MIN],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_min(&call, values, indices, &call.inputs[0], dim, keepdim);
    return clgi_call_end(&call, status);
}

clg_status clg_argmax(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                      const int64_t *dims, bool keepdim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_ARGMAX],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_argmax(&call, out, &call.inputs[0], count, dims, keepdim);
    return clgi_call_end(&call, status);
}

clg_status clg_argmin(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                      const int64_t *dims, bool keepdim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_ARGMIN],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_argmin(&call, out, &call.inputs[0], count, dims, keepdim);
    return clgi_call_end(&call, status);
}

clg_status clg_any(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                   const int64_t *dims, bool keepdim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_ANY],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_any(&call, out, &call.inputs[0], count, dims, keepdim);
    return clgi_call_end(&call, status);
}

clg_status clg_all(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                   const int64_t *dims, bool keepdim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_ALL],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_all(&call, out, &call.inputs[0], count, dims, keepdim);
    return clgi_call_end(&call, status);
}

clg_status clg_count_nonzero(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                             const int64_t *dims) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_COUNT_NONZERO],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_count_nonzero(&call, out, &call.inputs[0], count, dims);
    return clgi_call_end(&call, status);
}

clg_status clg_var(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                   const int64_t *dims, clg_scalar correction, bool keepdim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_VAR],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_var(&call, out, &call.inputs[0], count, dims, correction, keepdim);
    return clgi_call_end(&call, status);
}

clg_status clg_std(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                   const int64_t *dims, clg_scalar correction, bool keepdim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_STD],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_std(&call, out, &call.inputs[0], count, dims, correction, keepdim);
    return clgi_call_end(&call, status);
}

clg_status clg_var_mean(clg_context *ctx, clg_tensor *var, clg_tensor *mean,
                        const clg_tensor *input, int count, const int64_t *dims,
                        clg_scalar correction, bool keepdim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_VAR_MEAN],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status =
            clgi_op_var_mean(&call, var, mean, &call.inputs[0], count, dims, correction, keepdim);
    return clgi_call_end(&call, status);
}

clg_status clg_std_mean(clg_context *ctx, clg_tensor *std, clg_tensor *mean,
                        const clg_tensor *input, int count, const int64_t *dims,
                        clg_scalar correction, bool keepdim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_STD_MEAN],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status =
            clgi_op_std_mean(&call, std, mean, &call.inputs[0], count, dims, correction, keepdim);
    return clgi_call_end(&call, status);
}

clg_status clg_vector_norm(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           clg_scalar ord, int count, const int64_t *dims, bool keepdim,
                           clg_dtype dtype) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_VECTOR_NORM],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_vector_norm(&call, out, &call.inputs[0], ord, count, dims, keepdim, dtype);
    return clgi_call_end(&call, status);
}

clg_status clg_logsumexp(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                         const int64_t *dims, bool keepdim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_LOGSUMEXP],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_logsumexp(&call, out, &call.inputs[0], count, dims, keepdim);
    return clgi_call_end(&call, status);
}

clg_status clg_dot(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                   const clg_tensor *other) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_DOT],
                                            (const clg_tensor *[]){input, other});
    if (status == CLG_OK)
        status = clgi_op_dot(&call, out, &call.inputs[0], &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_trace(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_TRACE],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_trace(&call, out, &call.inputs[0]);
    return clgi_call_end(&call, status);
}

clg_status clg_equal(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                     const clg_tensor *other) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_EQUAL],
                                            (const clg_tensor *[]){input, other});
    if (status == CLG_OK)
        status = clgi_op_equal(&call, out, &call.inputs[0], &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_repeat_interleave(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                 int64_t repeats, int64_t dim, int64_t output_size) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_REPEAT_INTERLEAVE],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_repeat_interleave(&call, out, &call.inputs[0], repeats, dim, output_size);
    return clgi_call_end(&call, status);
}

clg_status clg_repeat_interleave_tensor(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                        const clg_tensor *repeats, int64_t dim,
                                        int64_t output_size) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_REPEAT_INTERLEAVE_TENSOR],
                            (const clg_tensor *[]){input, repeats});
    if (status == CLG_OK)
        status = clgi_op_repeat_interleave_tensor(&call, out, &call.inputs[0], &call.inputs[1], dim,
                                                  output_size);
    return clgi_call_end(&call, status);
}

clg_status clg_repeat_indices(clg_context *ctx, clg_tensor *out, const clg_tensor *repeats,
                              int64_t output_size) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_REPEAT_INDICES],
                                            (const clg_tensor *[]){repeats});
    if (status == CLG_OK)
        status = clgi_op_repeat_indices(&call, out, &call.inputs[0], output_size);
    return clgi_call_end(&call, status);
}

clg_status clg_rotary_embedding(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                const clg_tensor *cos, const clg_tensor *sin, bool interleaved) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_ROTARY_EMBEDDING],
                                            (const clg_tensor *[]){input, cos, sin});
    if (status == CLG_OK)
        status = clgi_op_rotary_embedding(&call, out, &call.inputs[0], &call.inputs[1],
                                          &call.inputs[2], interleaved);
    return clgi_call_end(&call, status);
}

clg_status clg_rotary_qkv(clg_context *ctx, clg_tensor *query_out, clg_tensor *key_out,
                          clg_tensor *value_out, const clg_tensor *query, const clg_tensor *key,
                          const clg_tensor *value, const clg_tensor *cos, const clg_tensor *sin,
                          bool interleaved) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_ROTARY_QKV],
                                            (const clg_tensor *[]){query, key, value, cos, sin});
    if (status == CLG_OK)
        status = clgi_op_rotary_qkv(&call, query_out, key_out, value_out, &call.inputs[0],
                                    &call.inputs[1], &call.inputs[2], &call.inputs[3],
                                    &call.inputs[4], interleaved);
    return clgi_call_end(&call, status);
}

clg_status clg_gather(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                      const clg_tensor *index) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_GATHER],
                                            (const clg_tensor *[]){input, index});
    if (status == CLG_OK)
        status = clgi_op_gather(&call, out, &call.inputs[0], dim, &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_gather_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad, int rank,
                               const int64_t *input_shape, int64_t dim, const clg_tensor *index) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_GATHER_BACKWARD],
                                            (const clg_tensor *[]){grad, index});
    if (status == CLG_OK)
        status = clgi_op_gather_backward(&call, out, &call.inputs[0], rank, input_shape, dim,
                                         &call.inputs[1]);
    return clgi_call_end(&call, status);
}

clg_status clg_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                       const clg_tensor *index, const clg_tensor *source) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_SCATTER],
                                            (const clg_tensor *[]){input, index, source});
    if (status == CLG_OK)
        status =
            clgi_op_scatter(&call, out, &call.inputs[0], dim, &call.inputs[1], &call.inputs[2]);
    return clgi_call_end(&call, status);
}

clg_status clg_scatter_value(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             int64_t dim, const clg_tensor *index, clg_scalar value) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_SCATTER_VALUE],
                                            (const clg_tensor *[]){input, index});
    if (status == CLG_OK)
        status = clgi_op_scatter_value(&call, out, &call.inputs[0], dim, &call.inputs[1], value);
    return clgi_call_end(&call, status);
}

clg_status clg_scatter_add(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                           const clg_tensor *index, const clg_tensor *source) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_SCATTER_ADD],
                                            (const clg_tensor *[]){input, index, source});
    if (status == CLG_OK)
        status =
            clgi_op_scatter_add(&call, out, &call.inputs[0], dim, &call.inputs[1], &call.inputs[2]);
    return clgi_call_end(&call, status);
}

clg_status clg_scatter_reduce(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              int64_t dim, const clg_tensor *index, const clg_tensor *source,
                              clg_reduction reduce, bool include_self) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_SCATTER_REDUCE],
                                            (const clg_tensor *[]){input, index, source});
    if (status == CLG_OK)
        status = clgi_op_scatter_reduce(&call, out, &call.inputs[0], dim, &call.inputs[1],
                                        &call.inputs[2], reduce, include_self);
    return clgi_call_end(&call, status);
}

clg_status clg_index_reduce(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                            const clg_tensor *index, const clg_tensor *source, clg_reduction reduce,
                            bool include_self) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_INDEX_REDUCE],
                                            (const clg_tensor *[]){input, index, source});
    if (status == CLG_OK)
        status = clgi_op_index_reduce(&call, out, &call.inputs[0], dim, &call.inputs[1],
                                      &call.inputs[2], reduce, include_self);
    return clgi_call_end(&call, status);
}

clg_status clg_searchsorted(clg_context *ctx, clg_tensor *out, const clg_tensor *sorted_sequence,
                            const clg_tensor *input, bool out_int32, bool right,
                            const clg_tensor *sorter) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_SEARCHSORTED],
                                            (const clg_tensor *[]){sorted_sequence, input, sorter});
    if (status == CLG_OK)
        status = clgi_op_searchsorted(&call, out, &call.inputs[0], &call.inputs[1], out_int32,
                                      right, sorter ? &call.inputs[2] : NULL);
    return clgi_call_end(&call, status);
}

clg_status clg_bucketize(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                         const clg_tensor *boundaries, bool out_int32, bool right) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_BUCKETIZE],
                                            (const clg_tensor *[]){input, boundaries});
    if (status == CLG_OK)
        status = clgi_op_bucketize(&call, out, &call.inputs[0], &call.inputs[1], out_int32, right);
    return clgi_call_end(&call, status);
}

clg_status clg_bincount(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                        const clg_tensor *weights, int64_t minlength) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_BINCOUNT],
                                            (const clg_tensor *[]){input, weights});
    if (status == CLG_OK)
        status = clgi_op_bincount(&call, out, &call.inputs[0], weights ? &call.inputs[1] : NULL,
                                  minlength);
    return clgi_call_end(&call, status);
}

clg_status clg_histc(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t bins,
                     clg_scalar min, clg_scalar max) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_HISTC],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_histc(&call, out, &call.inputs[0], bins, min, max);
    return clgi_call_end(&call, status);
}

clg_status clg_multinomial(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           int64_t num_samples, bool replacement, clg_generator *generator) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_MULTINOMIAL],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status =
            clgi_op_multinomial(&call, out, &call.inputs[0], num_samples, replacement, generator);
    return clgi_call_end(&call, status);
}

clg_status clg_arange(clg_context *ctx, clg_tensor *out, clg_scalar start, clg_scalar end,
                      clg_scalar step, clg_dtype dtype) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_ARANGE], NULL);
    if (status == CLG_OK)
        status = clgi_op_arange(&call, out, start, end, step, dtype);
    return clgi_call_end(&call, status);
}

clg_status clg_linspace(clg_context *ctx, clg_tensor *out, clg_scalar start, clg_scalar end,
                        int64_t steps, clg_dtype dtype) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_LINSPACE], NULL);
    if (status == CLG_OK)
        status = clgi_op_linspace(&call, out, start, end, steps, dtype);
    return clgi_call_end(&call, status);
}

clg_status clg_cumsum(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                      clg_dtype dtype) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_CUMSUM],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_cumsum(&call, out, &call.inputs[0], dim, dtype);
    return clgi_call_end(&call, status);
}

clg_status clg_cumprod(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                       clg_dtype dtype) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_CUMPROD],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_cumprod(&call, out, &call.inputs[0], dim, dtype);
    return clgi_call_end(&call, status);
}

clg_status clg_cummax(clg_context *ctx, clg_tensor *values, clg_tensor *indices,
                      const clg_tensor *input, int64_t dim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_CUMMAX],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_cummax(&call, values, indices, &call.inputs[0], dim);
    return clgi_call_end(&call, status);
}

clg_status clg_cummin(clg_context *ctx, clg_tensor *values, clg_tensor *indices,
                      const clg_tensor *input, int64_t dim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_CUMMIN],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_cummin(&call, values, indices, &call.inputs[0], dim);
    return clgi_call_end(&call, status);
}

clg_status clg_logcumsumexp(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                            int64_t dim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_LOGCUMSUMEXP],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_logcumsumexp(&call, out, &call.inputs[0], dim);
    return clgi_call_end(&call, status);
}

clg_status clg_select_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad, int rank,
                               const int64_t *input_shape, int64_t dim, int64_t index) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_SELECT_BACKWARD],
                                            (const clg_tensor *[]){grad});
    if (status == CLG_OK)
        status =
            clgi_op_select_backward(&call, out, &call.inputs[0], rank, input_shape, dim, index);
    return clgi_call_end(&call, status);
}

clg_status clg_slice_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad, int rank,
                              const int64_t *input_shape, int64_t dim, int64_t start, int64_t end,
                              int64_t step) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_SLICE_BACKWARD],
                                            (const clg_tensor *[]){grad});
    if (status == CLG_OK)
        status = clgi_op_slice_backward(&call, out, &call.inputs[0], rank, input_shape, dim, start,
                                        end, step);
    return clgi_call_end(&call, status);
}

clg_status clg_select_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              const clg_tensor *source, int64_t dim, int64_t index) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_SELECT_SCATTER],
                                            (const clg_tensor *[]){input, source});
    if (status == CLG_OK)
        status = clgi_op_select_scatter(&call, out, &call.inputs[0], &call.inputs[1], dim, index);
    return clgi_call_end(&call, status);
}

clg_status clg_slice_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             const clg_tensor *source, int64_t dim, int64_t start, int64_t end,
                             int64_t step) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_SLICE_SCATTER],
                                            (const clg_tensor *[]){input, source});
    if (status == CLG_OK)
        status = clgi_op_slice_scatter(&call, out, &call.inputs[0], &call.inputs[1], dim, start,
                                       end, step);
    return clgi_call_end(&call, status);
}

clg_status clg_unfold_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad, int rank,
                               const int64_t *input_shape, int64_t dim, int64_t size,
                               int64_t step) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_UNFOLD_BACKWARD],
                                            (const clg_tensor *[]){grad});
    if (status == CLG_OK)
        status = clgi_op_unfold_backward(&call, out, &call.inputs[0], rank, input_shape, dim, size,
                                         step);
    return clgi_call_end(&call, status);
}

clg_status clg_softmax(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_SOFTMAX],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_softmax(&call, out, &call.inputs[0], dim);
    return clgi_call_end(&call, status);
}

clg_status clg_log_softmax(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           int64_t dim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_LOG_SOFTMAX],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_log_softmax(&call, out, &call.inputs[0], dim);
    return clgi_call_end(&call, status);
}

clg_status clg_softmax_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                const clg_tensor *output, int64_t dim, clg_dtype input_dtype) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_SOFTMAX_BACKWARD],
                                            (const clg_tensor *[]){grad, output});
    if (status == CLG_OK)
        status = clgi_op_softmax_backward(&call, out, &call.inputs[0], &call.inputs[1], dim,
                                          input_dtype);
    return clgi_call_end(&call, status);
}

clg_status clg_log_softmax_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                    const clg_tensor *output, int64_t dim, clg_dtype input_dtype) {
    clgi_call call;
    clg_status status =
        clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_LOG_SOFTMAX_BACKWARD],
                            (const clg_tensor *[]){grad, output});
    if (status == CLG_OK)
        status = clgi_op_log_softmax_backward(&call, out, &call.inputs[0], &call.inputs[1], dim,
                                              input_dtype);
    return clgi_call_end(&call, status);
}

clg_status clg_sort(clg_context *ctx, clg_tensor *values, clg_tensor *indices,
                    const clg_tensor *input, int64_t dim, bool descending) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_SORT],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_sort(&call, values, indices, &call.inputs[0], dim, descending);
    return clgi_call_end(&call, status);
}

clg_status clg_argsort(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                       bool descending) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_ARGSORT],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_argsort(&call, out, &call.inputs[0], dim, descending);
    return clgi_call_end(&call, status);
}

clg_status clg_topk(clg_context *ctx, clg_tensor *values, clg_tensor *indices,
                    const clg_tensor *input, int64_t k, int64_t dim, bool largest) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_TOPK],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_topk(&call, values, indices, &call.inputs[0], k, dim, largest);
    return clgi_call_end(&call, status);
}

clg_status clg_kthvalue(clg_context *ctx, clg_tensor *values, clg_tensor *indices,
                        const clg_tensor *input, int64_t k, int64_t dim, bool keepdim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_KTHVALUE],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_kthvalue(&call, values, indices, &call.inputs[0], k, dim, keepdim);
    return clgi_call_end(&call, status);
}

clg_status clg_median(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_MEDIAN],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_median(&call, out, &call.inputs[0]);
    return clgi_call_end(&call, status);
}

clg_status clg_median_dim(clg_context *ctx, clg_tensor *values, clg_tensor *indices,
                          const clg_tensor *input, int64_t dim, bool keepdim) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_MEDIAN_DIM],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_median_dim(&call, values, indices, &call.inputs[0], dim, keepdim);
    return clgi_call_end(&call, status);
}

clg_status clg_unique(clg_context *ctx, clg_tensor *values, clg_tensor *inverse, clg_tensor *counts,
                      const clg_tensor *input) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_UNIQUE],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_unique(&call, values, inverse, counts, &call.inputs[0]);
    return clgi_call_end(&call, status);
}

clg_status clg_unique_consecutive(clg_context *ctx, clg_tensor *values, clg_tensor *inverse,
                                  clg_tensor *counts, const clg_tensor *input) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_UNIQUE_CONSECUTIVE],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_unique_consecutive(&call, values, inverse, counts, &call.inputs[0]);
    return clgi_call_end(&call, status);
}

clg_status clg_isin(clg_context *ctx, clg_tensor *out, const clg_tensor *elements,
                    const clg_tensor *test_elements, bool assume_unique, bool invert) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_ISIN],
                                            (const clg_tensor *[]){elements, test_elements});
    if (status == CLG_OK)
        status = clgi_op_isin(&call, out, &call.inputs[0], &call.inputs[1], assume_unique, invert);
    return clgi_call_end(&call, status);
}

clg_status clg_randperm(clg_context *ctx, clg_tensor *out, int64_t n, clg_dtype dtype,
                        clg_generator *generator) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_RANDPERM], NULL);
    if (status == CLG_OK)
        status = clgi_op_randperm(&call, out, n, dtype, generator);
    return clgi_call_end(&call, status);
}

clg_status clg_exp(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_EXP, &given);
}

clg_status clg_exp2(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_EXP2, &given);
}

clg_status clg_expm1(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_EXPM1, &given);
}

clg_status clg_log(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_LOG, &given);
}

clg_status clg_log2(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_LOG2, &given);
}

clg_status clg_log10(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_LOG10, &given);
}

clg_status clg_log1p(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_LOG1P, &given);
}

clg_status clg_logit(clg_context *ctx, clg_tensor *out, const clg_tensor *input, clg_scalar eps) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}, .scalars = {eps}};
    return clgi_call_formula(ctx, CLGI_OP_LOGIT, &given);
}

clg_status clg_logaddexp(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                         const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_LOGADDEXP, &given);
}

clg_status clg_logaddexp2(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                          const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_LOGADDEXP2, &given);
}

clg_status clg_xlogy(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                     const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_XLOGY, &given);
}

clg_status clg_sin(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_SIN, &given);
}

clg_status clg_cos(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_COS, &given);
}

clg_status clg_tan(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_TAN, &given);
}

clg_status clg_asin(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_ASIN, &given);
}

clg_status clg_acos(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_ACOS, &given);
}

clg_status clg_atan(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_ATAN, &given);
}

clg_status clg_atan2(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                     const clg_tensor *other) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input, other}};
    return clgi_call_formula(ctx, CLGI_OP_ATAN2, &given);
}

clg_status clg_sinh(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_SINH, &given);
}

clg_status clg_cosh(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_COSH, &given);
}

clg_status clg_tanh(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_TANH, &given);
}

clg_status clg_asinh(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_ASINH, &given);
}

clg_status clg_acosh(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_ACOSH, &given);
}

clg_status clg_atanh(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_ATANH, &given);
}

clg_status clg_sinc(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_SINC, &given);
}

clg_status clg_erf(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_ERF, &given);
}

clg_status clg_erfc(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_ERFC, &given);
}

clg_status clg_erfinv(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_ERFINV, &given);
}

clg_status clg_lgamma(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    const clgi_formula_call given = {.outputs = {out}, .inputs = {input}};
    return clgi_call_formula(ctx, CLGI_OP_LGAMMA, &given);
}

clg_status clg_tril(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t diagonal) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_TRIL],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_tril(&call, out, &call.inputs[0], diagonal);
    return clgi_call_end(&call, status);
}

clg_status clg_triu(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t diagonal) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_TRIU],
                                            (const clg_tensor *[]){input});
    if (status == CLG_OK)
        status = clgi_op_triu(&call, out, &call.inputs[0], diagonal);
    return clgi_call_end(&call, status);
}

clg_status clg_eye(clg_context *ctx, clg_tensor *out, int64_t rows, int64_t columns,
                   clg_dtype dtype) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[CLGI_OP_EYE], NULL);
    if (status == CLG_OK)
        status = clgi_op_eye(&call, out, rows, columns, dtype);
    return clgi_call_end(&call, status);
}
