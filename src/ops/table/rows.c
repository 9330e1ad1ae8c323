/* Generated from the operator table by ci/generate. Do not edit. */
#include "engines/pointwise/pointwise.h"
#include "ops/table/table.h"

#include <float.h>
#include <math.h>

_Static_assert(CLGI_MAX_ARGUMENTS > 12 && CLGI_MAX_EXAMPLES > 16, "the generator allows more");

static clg_status invoke_relu(clg_context *ctx, const clgi_argument *a) {
    return clg_relu(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_relu_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_relu_backward(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_threshold(clg_context *ctx, const clgi_argument *a) {
    return clg_threshold(ctx, a[0].out, a[1].tensor, a[2].scalar, a[3].scalar);
}

static clg_status invoke_threshold_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_threshold_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].scalar);
}

static clg_status invoke_leaky_relu(clg_context *ctx, const clgi_argument *a) {
    return clg_leaky_relu(ctx, a[0].out, a[1].tensor, a[2].scalar);
}

static clg_status invoke_leaky_relu_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_leaky_relu_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].scalar,
                                   a[4].integer != 0);
}

static clg_status invoke_prelu(clg_context *ctx, const clgi_argument *a) {
    return clg_prelu(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_prelu_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_prelu_backward(ctx, a[0].out, a[1].out, a[2].tensor, a[3].tensor, a[4].tensor);
}

static clg_status invoke_elu(clg_context *ctx, const clgi_argument *a) {
    return clg_elu(ctx, a[0].out, a[1].tensor, a[2].scalar, a[3].scalar, a[4].scalar);
}

static clg_status invoke_elu_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_elu_backward(ctx, a[0].out, a[1].tensor, a[2].scalar, a[3].scalar, a[4].scalar,
                            a[5].integer != 0, a[6].tensor);
}

static clg_status invoke_sigmoid(clg_context *ctx, const clgi_argument *a) {
    return clg_sigmoid(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_sigmoid_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_sigmoid_backward(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_tanh_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_tanh_backward(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_log_sigmoid(clg_context *ctx, const clgi_argument *a) {
    return clg_log_sigmoid(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_log_sigmoid_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_log_sigmoid_backward(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_softplus(clg_context *ctx, const clgi_argument *a) {
    return clg_softplus(ctx, a[0].out, a[1].tensor, a[2].scalar, a[3].scalar);
}

static clg_status invoke_softplus_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_softplus_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].scalar, a[4].scalar);
}

static clg_status invoke_silu(clg_context *ctx, const clgi_argument *a) {
    return clg_silu(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_silu_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_silu_backward(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_gelu(clg_context *ctx, const clgi_argument *a) {
    return clg_gelu(ctx, a[0].out, a[1].tensor, (clg_approximation)a[2].integer);
}

static clg_status invoke_gelu_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_gelu_backward(ctx, a[0].out, a[1].tensor, a[2].tensor,
                             (clg_approximation)a[3].integer);
}

static clg_status invoke_mish(clg_context *ctx, const clgi_argument *a) {
    return clg_mish(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_mish_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_mish_backward(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_hardtanh(clg_context *ctx, const clgi_argument *a) {
    return clg_hardtanh(ctx, a[0].out, a[1].tensor, a[2].scalar, a[3].scalar);
}

static clg_status invoke_hardtanh_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_hardtanh_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].scalar, a[4].scalar);
}

static clg_status invoke_hardsigmoid(clg_context *ctx, const clgi_argument *a) {
    return clg_hardsigmoid(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_hardsigmoid_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_hardsigmoid_backward(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_hardswish(clg_context *ctx, const clgi_argument *a) {
    return clg_hardswish(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_hardswish_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_hardswish_backward(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_hardshrink(clg_context *ctx, const clgi_argument *a) {
    return clg_hardshrink(ctx, a[0].out, a[1].tensor, a[2].scalar);
}

static clg_status invoke_hardshrink_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_hardshrink_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].scalar);
}

static clg_status invoke_softshrink(clg_context *ctx, const clgi_argument *a) {
    return clg_softshrink(ctx, a[0].out, a[1].tensor, a[2].scalar);
}

static clg_status invoke_softshrink_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_softshrink_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].scalar);
}

static clg_status invoke_glu(clg_context *ctx, const clgi_argument *a) {
    return clg_glu(ctx, a[0].out, a[1].tensor, a[2].integer);
}

static clg_status invoke_glu_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_glu_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].integer);
}

static clg_status invoke_silu_and_mul(clg_context *ctx, const clgi_argument *a) {
    return clg_silu_and_mul(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_silu_and_mul_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_silu_and_mul_backward(ctx, a[0].out, a[1].out, a[2].tensor, a[3].tensor,
                                     a[4].tensor);
}

static clg_status invoke_gelu_and_mul(clg_context *ctx, const clgi_argument *a) {
    return clg_gelu_and_mul(ctx, a[0].out, a[1].tensor, a[2].tensor,
                            (clg_approximation)a[3].integer);
}

static clg_status invoke_gelu_and_mul_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_gelu_and_mul_backward(ctx, a[0].out, a[1].out, a[2].tensor, a[3].tensor, a[4].tensor,
                                     (clg_approximation)a[5].integer);
}

static clg_status invoke_dropout_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_dropout_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].scalar);
}

static clg_status invoke_add(clg_context *ctx, const clgi_argument *a) {
    return clg_add(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].scalar);
}

static clg_status invoke_sub(clg_context *ctx, const clgi_argument *a) {
    return clg_sub(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].scalar);
}

static clg_status invoke_rsub(clg_context *ctx, const clgi_argument *a) {
    return clg_rsub(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].scalar);
}

static clg_status invoke_mul(clg_context *ctx, const clgi_argument *a) {
    return clg_mul(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_square(clg_context *ctx, const clgi_argument *a) {
    return clg_square(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_div(clg_context *ctx, const clgi_argument *a) {
    return clg_div(ctx, a[0].out, a[1].tensor, a[2].tensor, (clg_rounding)a[3].integer);
}

static clg_status invoke_floor_divide(clg_context *ctx, const clgi_argument *a) {
    return clg_floor_divide(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_fmod(clg_context *ctx, const clgi_argument *a) {
    return clg_fmod(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_remainder(clg_context *ctx, const clgi_argument *a) {
    return clg_remainder(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_pow(clg_context *ctx, const clgi_argument *a) {
    return clg_pow(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_neg(clg_context *ctx, const clgi_argument *a) {
    return clg_neg(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_abs(clg_context *ctx, const clgi_argument *a) {
    return clg_abs(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_sign(clg_context *ctx, const clgi_argument *a) {
    return clg_sign(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_sgn(clg_context *ctx, const clgi_argument *a) {
    return clg_sgn(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_copysign(clg_context *ctx, const clgi_argument *a) {
    return clg_copysign(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_reciprocal(clg_context *ctx, const clgi_argument *a) {
    return clg_reciprocal(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_sqrt(clg_context *ctx, const clgi_argument *a) {
    return clg_sqrt(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_rsqrt(clg_context *ctx, const clgi_argument *a) {
    return clg_rsqrt(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_hypot(clg_context *ctx, const clgi_argument *a) {
    return clg_hypot(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_addcmul(clg_context *ctx, const clgi_argument *a) {
    return clg_addcmul(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor, a[4].scalar);
}

static clg_status invoke_addcdiv(clg_context *ctx, const clgi_argument *a) {
    return clg_addcdiv(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor, a[4].scalar);
}

static clg_status invoke_lerp(clg_context *ctx, const clgi_argument *a) {
    return clg_lerp(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor);
}

static clg_status invoke_maximum(clg_context *ctx, const clgi_argument *a) {
    return clg_maximum(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_minimum(clg_context *ctx, const clgi_argument *a) {
    return clg_minimum(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_fmax(clg_context *ctx, const clgi_argument *a) {
    return clg_fmax(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_fmin(clg_context *ctx, const clgi_argument *a) {
    return clg_fmin(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_clamp(clg_context *ctx, const clgi_argument *a) {
    return clg_clamp(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor);
}

static clg_status invoke_clamp_min(clg_context *ctx, const clgi_argument *a) {
    return clg_clamp_min(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_clamp_max(clg_context *ctx, const clgi_argument *a) {
    return clg_clamp_max(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_nextafter(clg_context *ctx, const clgi_argument *a) {
    return clg_nextafter(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_heaviside(clg_context *ctx, const clgi_argument *a) {
    return clg_heaviside(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_nan_to_num(clg_context *ctx, const clgi_argument *a) {
    return clg_nan_to_num(ctx, a[0].out, a[1].tensor, a[2].scalar, a[3].scalar, a[4].scalar);
}

static clg_status invoke_floor(clg_context *ctx, const clgi_argument *a) {
    return clg_floor(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_ceil(clg_context *ctx, const clgi_argument *a) {
    return clg_ceil(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_trunc(clg_context *ctx, const clgi_argument *a) {
    return clg_trunc(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_round(clg_context *ctx, const clgi_argument *a) {
    return clg_round(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_round_decimals(clg_context *ctx, const clgi_argument *a) {
    return clg_round_decimals(ctx, a[0].out, a[1].tensor, a[2].integer);
}

static clg_status invoke_frac(clg_context *ctx, const clgi_argument *a) {
    return clg_frac(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_scaled_dot_product_attention(clg_context *ctx, const clgi_argument *a) {
    return clg_scaled_dot_product_attention(ctx, a[0].out, a[1].out, a[2].tensor, a[3].tensor,
                                            a[4].tensor, a[5].tensor, a[6].integer != 0,
                                            a[7].scalar);
}

static clg_status invoke_scaled_dot_product_attention_backward(clg_context *ctx,
                                                               const clgi_argument *a) {
    return clg_scaled_dot_product_attention_backward(
        ctx, a[0].out, a[1].out, a[2].out, a[3].tensor, a[4].tensor, a[5].tensor, a[6].tensor,
        a[7].tensor, a[8].tensor, a[9].tensor, a[10].integer != 0, a[11].scalar);
}

static clg_status invoke_gather_sum(clg_context *ctx, const clgi_argument *a) {
    return clg_gather_sum(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].integer, a[4].tensor,
                          a[5].tensor);
}

static clg_status invoke_gather_dot(clg_context *ctx, const clgi_argument *a) {
    return clg_gather_dot(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor, a[4].tensor,
                          (clg_dtype)a[5].integer);
}

static clg_status invoke_embedding_bag(clg_context *ctx, const clgi_argument *a) {
    return clg_embedding_bag(ctx, a[0].out, a[1].out, a[2].out, a[3].out, a[4].tensor, a[5].tensor,
                             a[6].tensor, (clg_bag_mode)a[7].integer, a[8].tensor,
                             a[9].integer != 0, a[10].integer);
}

static clg_status invoke_embedding_bag_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_embedding_bag_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor,
                                      a[4].tensor, a[5].tensor, a[6].integer, a[7].integer != 0,
                                      (clg_bag_mode)a[8].integer, a[9].tensor, a[10].integer);
}

static clg_status invoke_embedding_bag_weights_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_embedding_bag_weights_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor,
                                              a[4].tensor, a[5].integer, (clg_dtype)a[6].integer);
}

static clg_status invoke_bitwise_not(clg_context *ctx, const clgi_argument *a) {
    return clg_bitwise_not(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_bitwise_and(clg_context *ctx, const clgi_argument *a) {
    return clg_bitwise_and(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_bitwise_or(clg_context *ctx, const clgi_argument *a) {
    return clg_bitwise_or(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_bitwise_xor(clg_context *ctx, const clgi_argument *a) {
    return clg_bitwise_xor(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_bitwise_left_shift(clg_context *ctx, const clgi_argument *a) {
    return clg_bitwise_left_shift(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_bitwise_right_shift(clg_context *ctx, const clgi_argument *a) {
    return clg_bitwise_right_shift(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_batch_norm(clg_context *ctx, const clgi_argument *a) {
    return clg_batch_norm(ctx, a[0].out, a[1].out, a[2].out, a[3].tensor, a[4].tensor, a[5].tensor,
                          a[6].tensor, a[7].tensor, a[8].integer != 0, a[9].scalar, a[10].scalar);
}

static clg_status invoke_batch_norm_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_batch_norm_backward(ctx, a[0].out, a[1].out, a[2].out, a[3].tensor, a[4].tensor,
                                   a[5].tensor, a[6].tensor, a[7].tensor, a[8].tensor, a[9].tensor,
                                   a[10].integer != 0, a[11].scalar);
}

static clg_status invoke_group_norm(clg_context *ctx, const clgi_argument *a) {
    return clg_group_norm(ctx, a[0].out, a[1].out, a[2].out, a[3].tensor, a[4].integer, a[5].tensor,
                          a[6].tensor, a[7].scalar);
}

static clg_status invoke_group_norm_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_group_norm_backward(ctx, a[0].out, a[1].out, a[2].out, a[3].tensor, a[4].tensor,
                                   a[5].tensor, a[6].tensor, a[7].tensor);
}

static clg_status invoke_weight_norm(clg_context *ctx, const clgi_argument *a) {
    return clg_weight_norm(ctx, a[0].out, a[1].out, a[2].tensor, a[3].tensor, a[4].integer);
}

static clg_status invoke_weight_norm_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_weight_norm_backward(ctx, a[0].out, a[1].out, a[2].tensor, a[3].tensor, a[4].tensor,
                                    a[5].tensor, a[6].integer);
}

static clg_status invoke_cross_entropy(clg_context *ctx, const clgi_argument *a) {
    return clg_cross_entropy(ctx, a[0].out, a[1].out, a[2].out, a[3].out, a[4].tensor, a[5].tensor,
                             a[6].tensor, (clg_loss_reduction)a[7].integer, a[8].integer,
                             a[9].scalar);
}

static clg_status invoke_cross_entropy_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_cross_entropy_backward(
        ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor, a[4].tensor, a[5].tensor, a[6].tensor,
        (clg_loss_reduction)a[7].integer, a[8].integer, a[9].scalar, a[10].tensor);
}

static clg_status invoke_nll_loss(clg_context *ctx, const clgi_argument *a) {
    return clg_nll_loss(ctx, a[0].out, a[1].out, a[2].tensor, a[3].tensor, a[4].tensor,
                        (clg_loss_reduction)a[5].integer, a[6].integer);
}

static clg_status invoke_nll_loss_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_nll_loss_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor, a[4].tensor,
                                 (clg_loss_reduction)a[5].integer, a[6].integer, a[7].tensor);
}

static clg_status invoke_eq(clg_context *ctx, const clgi_argument *a) {
    return clg_eq(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_ne(clg_context *ctx, const clgi_argument *a) {
    return clg_ne(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_lt(clg_context *ctx, const clgi_argument *a) {
    return clg_lt(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_le(clg_context *ctx, const clgi_argument *a) {
    return clg_le(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_gt(clg_context *ctx, const clgi_argument *a) {
    return clg_gt(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_ge(clg_context *ctx, const clgi_argument *a) {
    return clg_ge(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_isnan(clg_context *ctx, const clgi_argument *a) {
    return clg_isnan(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_isinf(clg_context *ctx, const clgi_argument *a) {
    return clg_isinf(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_isposinf(clg_context *ctx, const clgi_argument *a) {
    return clg_isposinf(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_isneginf(clg_context *ctx, const clgi_argument *a) {
    return clg_isneginf(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_isfinite(clg_context *ctx, const clgi_argument *a) {
    return clg_isfinite(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_signbit(clg_context *ctx, const clgi_argument *a) {
    return clg_signbit(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_logical_not(clg_context *ctx, const clgi_argument *a) {
    return clg_logical_not(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_logical_and(clg_context *ctx, const clgi_argument *a) {
    return clg_logical_and(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_logical_or(clg_context *ctx, const clgi_argument *a) {
    return clg_logical_or(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_logical_xor(clg_context *ctx, const clgi_argument *a) {
    return clg_logical_xor(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_copy(clg_context *ctx, const clgi_argument *a) {
    return clg_copy(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_fill(clg_context *ctx, const clgi_argument *a) {
    return clg_fill(ctx, a[0].out, a[1].scalar);
}

static clg_status invoke_cat(clg_context *ctx, const clgi_argument *a) {
    return clg_cat(ctx, a[0].out, a[1].count, a[1].tensor, a[2].integer);
}

static clg_status invoke_stack(clg_context *ctx, const clgi_argument *a) {
    return clg_stack(ctx, a[0].out, a[1].count, a[1].tensor, a[2].integer);
}

static clg_status invoke_flip(clg_context *ctx, const clgi_argument *a) {
    return clg_flip(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers);
}

static clg_status invoke_roll(clg_context *ctx, const clgi_argument *a) {
    return clg_roll(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integers);
}

static clg_status invoke_repeat(clg_context *ctx, const clgi_argument *a) {
    return clg_repeat(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers);
}

static clg_status invoke_index_select(clg_context *ctx, const clgi_argument *a) {
    return clg_index_select(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor);
}

static clg_status invoke_index_add(clg_context *ctx, const clgi_argument *a) {
    return clg_index_add(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor, a[4].tensor,
                         a[5].scalar);
}

static clg_status invoke_index_copy(clg_context *ctx, const clgi_argument *a) {
    return clg_index_copy(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor, a[4].tensor);
}

static clg_status invoke_index_fill(clg_context *ctx, const clgi_argument *a) {
    return clg_index_fill(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor, a[4].scalar);
}

static clg_status invoke_take(clg_context *ctx, const clgi_argument *a) {
    return clg_take(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_put(clg_context *ctx, const clgi_argument *a) {
    return clg_put(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor, a[4].integer != 0);
}

static clg_status invoke_embedding(clg_context *ctx, const clgi_argument *a) {
    return clg_embedding(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_embedding_dense_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_embedding_dense_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].integer,
                                        a[4].integer, a[5].integer != 0);
}

static clg_status invoke_index(clg_context *ctx, const clgi_argument *a) {
    return clg_index(ctx, a[0].out, a[1].tensor, a[2].count, a[2].indices);
}

static clg_status invoke_index_put(clg_context *ctx, const clgi_argument *a) {
    return clg_index_put(ctx, a[0].out, a[1].tensor, a[2].count, a[2].indices, a[3].tensor,
                         a[4].integer != 0);
}

static clg_status invoke_mse_loss(clg_context *ctx, const clgi_argument *a) {
    return clg_mse_loss(ctx, a[0].out, a[1].tensor, a[2].tensor, (clg_loss_reduction)a[3].integer);
}

static clg_status invoke_mse_loss_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_mse_loss_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor,
                                 (clg_loss_reduction)a[4].integer);
}

static clg_status invoke_smooth_l1_loss(clg_context *ctx, const clgi_argument *a) {
    return clg_smooth_l1_loss(ctx, a[0].out, a[1].tensor, a[2].tensor,
                              (clg_loss_reduction)a[3].integer, a[4].scalar);
}

static clg_status invoke_smooth_l1_loss_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_smooth_l1_loss_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor,
                                       (clg_loss_reduction)a[4].integer, a[5].scalar);
}

static clg_status invoke_huber_loss(clg_context *ctx, const clgi_argument *a) {
    return clg_huber_loss(ctx, a[0].out, a[1].tensor, a[2].tensor, (clg_loss_reduction)a[3].integer,
                          a[4].scalar);
}

static clg_status invoke_huber_loss_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_huber_loss_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor,
                                   (clg_loss_reduction)a[4].integer, a[5].scalar);
}

static clg_status invoke_binary_cross_entropy(clg_context *ctx, const clgi_argument *a) {
    return clg_binary_cross_entropy(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor,
                                    (clg_loss_reduction)a[4].integer);
}

static clg_status invoke_binary_cross_entropy_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_binary_cross_entropy_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor,
                                             a[4].tensor, (clg_loss_reduction)a[5].integer);
}

static clg_status invoke_binary_cross_entropy_with_logits(clg_context *ctx,
                                                          const clgi_argument *a) {
    return clg_binary_cross_entropy_with_logits(ctx, a[0].out, a[1].tensor, a[2].tensor,
                                                a[3].tensor, a[4].tensor,
                                                (clg_loss_reduction)a[5].integer);
}

static clg_status invoke_binary_cross_entropy_with_logits_backward(clg_context *ctx,
                                                                   const clgi_argument *a) {
    return clg_binary_cross_entropy_with_logits_backward(ctx, a[0].out, a[1].tensor, a[2].tensor,
                                                         a[3].tensor, a[4].tensor, a[5].tensor,
                                                         (clg_loss_reduction)a[6].integer);
}

static clg_status invoke_where(clg_context *ctx, const clgi_argument *a) {
    return clg_where(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor);
}

static clg_status invoke_masked_fill(clg_context *ctx, const clgi_argument *a) {
    return clg_masked_fill(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].scalar);
}

static clg_status invoke_masked_select(clg_context *ctx, const clgi_argument *a) {
    return clg_masked_select(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_masked_scatter(clg_context *ctx, const clgi_argument *a) {
    return clg_masked_scatter(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor);
}

static clg_status invoke_nonzero(clg_context *ctx, const clgi_argument *a) {
    return clg_nonzero(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_nonzero_static(clg_context *ctx, const clgi_argument *a) {
    return clg_nonzero_static(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].integer);
}

static clg_status invoke_layer_norm(clg_context *ctx, const clgi_argument *a) {
    return clg_layer_norm(ctx, a[0].out, a[1].out, a[2].out, a[3].tensor, a[4].count, a[4].integers,
                          a[5].tensor, a[6].tensor, a[7].scalar);
}

static clg_status invoke_layer_norm_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_layer_norm_backward(ctx, a[0].out, a[1].out, a[2].out, a[3].tensor, a[4].tensor,
                                   a[5].count, a[5].integers, a[6].tensor, a[7].tensor, a[8].tensor,
                                   a[9].tensor);
}

static clg_status invoke_rms_norm(clg_context *ctx, const clgi_argument *a) {
    return clg_rms_norm(ctx, a[0].out, a[1].out, a[2].tensor, a[3].count, a[3].integers,
                        a[4].tensor, a[5].scalar);
}

static clg_status invoke_rms_norm_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_rms_norm_backward(ctx, a[0].out, a[1].out, a[2].tensor, a[3].tensor, a[4].count,
                                 a[4].integers, a[5].tensor, a[6].tensor);
}

static clg_status invoke_add_rms_norm(clg_context *ctx, const clgi_argument *a) {
    return clg_add_rms_norm(ctx, a[0].out, a[1].out, a[2].out, a[3].tensor, a[4].tensor, a[5].count,
                            a[5].integers, a[6].tensor, a[7].scalar);
}

static clg_status invoke_add_rms_norm_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_add_rms_norm_backward(ctx, a[0].out, a[1].out, a[2].tensor, a[3].tensor, a[4].count,
                                     a[4].integers, a[5].tensor, a[6].tensor, a[7].tensor);
}

static clg_status invoke_pad(clg_context *ctx, const clgi_argument *a) {
    return clg_pad(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers,
                   (clg_pad_mode)a[3].integer, a[4].scalar);
}

static clg_status invoke_pad_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_pad_backward(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].count,
                            a[3].integers, (clg_pad_mode)a[4].integer);
}

static clg_status invoke_reflection_pad1d_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_reflection_pad1d_backward(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers,
                                         a[3].integer, a[4].integer);
}

static clg_status invoke_matmul(clg_context *ctx, const clgi_argument *a) {
    return clg_matmul(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_linear(clg_context *ctx, const clgi_argument *a) {
    return clg_linear(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor);
}

static clg_status invoke_mm(clg_context *ctx, const clgi_argument *a) {
    return clg_mm(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_bmm(clg_context *ctx, const clgi_argument *a) {
    return clg_bmm(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_mv(clg_context *ctx, const clgi_argument *a) {
    return clg_mv(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_addmm(clg_context *ctx, const clgi_argument *a) {
    return clg_addmm(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor, a[4].scalar,
                     a[5].scalar);
}

static clg_status invoke_baddbmm(clg_context *ctx, const clgi_argument *a) {
    return clg_baddbmm(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor, a[4].scalar,
                       a[5].scalar);
}

static clg_status invoke_addmv(clg_context *ctx, const clgi_argument *a) {
    return clg_addmv(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor, a[4].scalar,
                     a[5].scalar);
}

static clg_status invoke_addr(clg_context *ctx, const clgi_argument *a) {
    return clg_addr(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor, a[4].scalar, a[5].scalar);
}

static clg_status invoke_uniform(clg_context *ctx, const clgi_argument *a) {
    return clg_uniform(ctx, a[0].out, a[1].scalar, a[2].scalar, a[3].generator);
}

static clg_status invoke_normal(clg_context *ctx, const clgi_argument *a) {
    return clg_normal(ctx, a[0].out, a[1].scalar, a[2].scalar, a[3].generator);
}

static clg_status invoke_exponential(clg_context *ctx, const clgi_argument *a) {
    return clg_exponential(ctx, a[0].out, a[1].scalar, a[2].generator);
}

static clg_status invoke_randint(clg_context *ctx, const clgi_argument *a) {
    return clg_randint(ctx, a[0].out, a[1].integer, a[2].integer, a[3].generator);
}

static clg_status invoke_bernoulli(clg_context *ctx, const clgi_argument *a) {
    return clg_bernoulli(ctx, a[0].out, a[1].scalar, a[2].generator);
}

static clg_status invoke_bernoulli_tensor(clg_context *ctx, const clgi_argument *a) {
    return clg_bernoulli_tensor(ctx, a[0].out, a[1].tensor, a[2].generator);
}

static clg_status invoke_dropout(clg_context *ctx, const clgi_argument *a) {
    return clg_dropout(ctx, a[0].out, a[1].out, a[2].tensor, a[3].scalar, a[4].integer != 0,
                       a[5].generator);
}

static clg_status invoke_sum(clg_context *ctx, const clgi_argument *a) {
    return clg_sum(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integer != 0,
                   (clg_dtype)a[4].integer);
}

static clg_status invoke_nansum(clg_context *ctx, const clgi_argument *a) {
    return clg_nansum(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integer != 0,
                      (clg_dtype)a[4].integer);
}

static clg_status invoke_mean(clg_context *ctx, const clgi_argument *a) {
    return clg_mean(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integer != 0,
                    (clg_dtype)a[4].integer);
}

static clg_status invoke_prod(clg_context *ctx, const clgi_argument *a) {
    return clg_prod(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integer != 0,
                    (clg_dtype)a[4].integer);
}

static clg_status invoke_amax(clg_context *ctx, const clgi_argument *a) {
    return clg_amax(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integer != 0);
}

static clg_status invoke_amin(clg_context *ctx, const clgi_argument *a) {
    return clg_amin(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integer != 0);
}

static clg_status invoke_aminmax(clg_context *ctx, const clgi_argument *a) {
    return clg_aminmax(ctx, a[0].out, a[1].out, a[2].tensor, a[3].count, a[3].integers,
                       a[4].integer != 0);
}

static clg_status invoke_max(clg_context *ctx, const clgi_argument *a) {
    return clg_max(ctx, a[0].out, a[1].out, a[2].tensor, a[3].integer, a[4].integer != 0);
}

static clg_status invoke_min(clg_context *ctx, const clgi_argument *a) {
    return clg_min(ctx, a[0].out, a[1].out, a[2].tensor, a[3].integer, a[4].integer != 0);
}

static clg_status invoke_argmax(clg_context *ctx, const clgi_argument *a) {
    return clg_argmax(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integer != 0);
}

static clg_status invoke_argmin(clg_context *ctx, const clgi_argument *a) {
    return clg_argmin(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integer != 0);
}

static clg_status invoke_any(clg_context *ctx, const clgi_argument *a) {
    return clg_any(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integer != 0);
}

static clg_status invoke_all(clg_context *ctx, const clgi_argument *a) {
    return clg_all(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integer != 0);
}

static clg_status invoke_count_nonzero(clg_context *ctx, const clgi_argument *a) {
    return clg_count_nonzero(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers);
}

static clg_status invoke_var(clg_context *ctx, const clgi_argument *a) {
    return clg_var(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].scalar,
                   a[4].integer != 0);
}

static clg_status invoke_std(clg_context *ctx, const clgi_argument *a) {
    return clg_std(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].scalar,
                   a[4].integer != 0);
}

static clg_status invoke_var_mean(clg_context *ctx, const clgi_argument *a) {
    return clg_var_mean(ctx, a[0].out, a[1].out, a[2].tensor, a[3].count, a[3].integers,
                        a[4].scalar, a[5].integer != 0);
}

static clg_status invoke_std_mean(clg_context *ctx, const clgi_argument *a) {
    return clg_std_mean(ctx, a[0].out, a[1].out, a[2].tensor, a[3].count, a[3].integers,
                        a[4].scalar, a[5].integer != 0);
}

static clg_status invoke_vector_norm(clg_context *ctx, const clgi_argument *a) {
    return clg_vector_norm(ctx, a[0].out, a[1].tensor, a[2].scalar, a[3].count, a[3].integers,
                           a[4].integer != 0, (clg_dtype)a[5].integer);
}

static clg_status invoke_logsumexp(clg_context *ctx, const clgi_argument *a) {
    return clg_logsumexp(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integer != 0);
}

static clg_status invoke_dot(clg_context *ctx, const clgi_argument *a) {
    return clg_dot(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_trace(clg_context *ctx, const clgi_argument *a) {
    return clg_trace(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_equal(clg_context *ctx, const clgi_argument *a) {
    return clg_equal(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_repeat_interleave(clg_context *ctx, const clgi_argument *a) {
    return clg_repeat_interleave(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].integer,
                                 a[4].integer);
}

static clg_status invoke_repeat_interleave_tensor(clg_context *ctx, const clgi_argument *a) {
    return clg_repeat_interleave_tensor(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].integer,
                                        a[4].integer);
}

static clg_status invoke_repeat_indices(clg_context *ctx, const clgi_argument *a) {
    return clg_repeat_indices(ctx, a[0].out, a[1].tensor, a[2].integer);
}

static clg_status invoke_rotary_embedding(clg_context *ctx, const clgi_argument *a) {
    return clg_rotary_embedding(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].tensor,
                                a[4].integer != 0);
}

static clg_status invoke_rotary_qkv(clg_context *ctx, const clgi_argument *a) {
    return clg_rotary_qkv(ctx, a[0].out, a[1].out, a[2].out, a[3].tensor, a[4].tensor, a[5].tensor,
                          a[6].tensor, a[7].tensor, a[8].integer != 0);
}

static clg_status invoke_gather(clg_context *ctx, const clgi_argument *a) {
    return clg_gather(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor);
}

static clg_status invoke_gather_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_gather_backward(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integer,
                               a[4].tensor);
}

static clg_status invoke_scatter(clg_context *ctx, const clgi_argument *a) {
    return clg_scatter(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor, a[4].tensor);
}

static clg_status invoke_scatter_value(clg_context *ctx, const clgi_argument *a) {
    return clg_scatter_value(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor, a[4].scalar);
}

static clg_status invoke_scatter_add(clg_context *ctx, const clgi_argument *a) {
    return clg_scatter_add(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor, a[4].tensor);
}

static clg_status invoke_scatter_reduce(clg_context *ctx, const clgi_argument *a) {
    return clg_scatter_reduce(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor, a[4].tensor,
                              (clg_reduction)a[5].integer, a[6].integer != 0);
}

static clg_status invoke_index_reduce(clg_context *ctx, const clgi_argument *a) {
    return clg_index_reduce(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].tensor, a[4].tensor,
                            (clg_reduction)a[5].integer, a[6].integer != 0);
}

static clg_status invoke_searchsorted(clg_context *ctx, const clgi_argument *a) {
    return clg_searchsorted(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].integer != 0,
                            a[4].integer != 0, a[5].tensor);
}

static clg_status invoke_bucketize(clg_context *ctx, const clgi_argument *a) {
    return clg_bucketize(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].integer != 0,
                         a[4].integer != 0);
}

static clg_status invoke_bincount(clg_context *ctx, const clgi_argument *a) {
    return clg_bincount(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].integer);
}

static clg_status invoke_histc(clg_context *ctx, const clgi_argument *a) {
    return clg_histc(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].scalar, a[4].scalar);
}

static clg_status invoke_multinomial(clg_context *ctx, const clgi_argument *a) {
    return clg_multinomial(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].integer != 0,
                           a[4].generator);
}

static clg_status invoke_arange(clg_context *ctx, const clgi_argument *a) {
    return clg_arange(ctx, a[0].out, a[1].scalar, a[2].scalar, a[3].scalar,
                      (clg_dtype)a[4].integer);
}

static clg_status invoke_linspace(clg_context *ctx, const clgi_argument *a) {
    return clg_linspace(ctx, a[0].out, a[1].scalar, a[2].scalar, a[3].integer,
                        (clg_dtype)a[4].integer);
}

static clg_status invoke_cumsum(clg_context *ctx, const clgi_argument *a) {
    return clg_cumsum(ctx, a[0].out, a[1].tensor, a[2].integer, (clg_dtype)a[3].integer);
}

static clg_status invoke_cumprod(clg_context *ctx, const clgi_argument *a) {
    return clg_cumprod(ctx, a[0].out, a[1].tensor, a[2].integer, (clg_dtype)a[3].integer);
}

static clg_status invoke_cummax(clg_context *ctx, const clgi_argument *a) {
    return clg_cummax(ctx, a[0].out, a[1].out, a[2].tensor, a[3].integer);
}

static clg_status invoke_cummin(clg_context *ctx, const clgi_argument *a) {
    return clg_cummin(ctx, a[0].out, a[1].out, a[2].tensor, a[3].integer);
}

static clg_status invoke_logcumsumexp(clg_context *ctx, const clgi_argument *a) {
    return clg_logcumsumexp(ctx, a[0].out, a[1].tensor, a[2].integer);
}

static clg_status invoke_select_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_select_backward(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integer,
                               a[4].integer);
}

static clg_status invoke_slice_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_slice_backward(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integer,
                              a[4].integer, a[5].integer, a[6].integer);
}

static clg_status invoke_select_scatter(clg_context *ctx, const clgi_argument *a) {
    return clg_select_scatter(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].integer, a[4].integer);
}

static clg_status invoke_slice_scatter(clg_context *ctx, const clgi_argument *a) {
    return clg_slice_scatter(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].integer, a[4].integer,
                             a[5].integer, a[6].integer);
}

static clg_status invoke_unfold_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_unfold_backward(ctx, a[0].out, a[1].tensor, a[2].count, a[2].integers, a[3].integer,
                               a[4].integer, a[5].integer);
}

static clg_status invoke_softmax(clg_context *ctx, const clgi_argument *a) {
    return clg_softmax(ctx, a[0].out, a[1].tensor, a[2].integer);
}

static clg_status invoke_log_softmax(clg_context *ctx, const clgi_argument *a) {
    return clg_log_softmax(ctx, a[0].out, a[1].tensor, a[2].integer);
}

static clg_status invoke_softmax_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_softmax_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].integer,
                                (clg_dtype)a[4].integer);
}

static clg_status invoke_log_softmax_backward(clg_context *ctx, const clgi_argument *a) {
    return clg_log_softmax_backward(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].integer,
                                    (clg_dtype)a[4].integer);
}

static clg_status invoke_sort(clg_context *ctx, const clgi_argument *a) {
    return clg_sort(ctx, a[0].out, a[1].out, a[2].tensor, a[3].integer, a[4].integer != 0);
}

static clg_status invoke_argsort(clg_context *ctx, const clgi_argument *a) {
    return clg_argsort(ctx, a[0].out, a[1].tensor, a[2].integer, a[3].integer != 0);
}

static clg_status invoke_topk(clg_context *ctx, const clgi_argument *a) {
    return clg_topk(ctx, a[0].out, a[1].out, a[2].tensor, a[3].integer, a[4].integer,
                    a[5].integer != 0);
}

static clg_status invoke_kthvalue(clg_context *ctx, const clgi_argument *a) {
    return clg_kthvalue(ctx, a[0].out, a[1].out, a[2].tensor, a[3].integer, a[4].integer,
                        a[5].integer != 0);
}

static clg_status invoke_median(clg_context *ctx, const clgi_argument *a) {
    return clg_median(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_median_dim(clg_context *ctx, const clgi_argument *a) {
    return clg_median_dim(ctx, a[0].out, a[1].out, a[2].tensor, a[3].integer, a[4].integer != 0);
}

static clg_status invoke_unique(clg_context *ctx, const clgi_argument *a) {
    return clg_unique(ctx, a[0].out, a[1].out, a[2].out, a[3].tensor);
}

static clg_status invoke_unique_consecutive(clg_context *ctx, const clgi_argument *a) {
    return clg_unique_consecutive(ctx, a[0].out, a[1].out, a[2].out, a[3].tensor);
}

static clg_status invoke_isin(clg_context *ctx, const clgi_argument *a) {
    return clg_isin(ctx, a[0].out, a[1].tensor, a[2].tensor, a[3].integer != 0, a[4].integer != 0);
}

static clg_status invoke_randperm(clg_context *ctx, const clgi_argument *a) {
    return clg_randperm(ctx, a[0].out, a[1].integer, (clg_dtype)a[2].integer, a[3].generator);
}

static clg_status invoke_exp(clg_context *ctx, const clgi_argument *a) {
    return clg_exp(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_exp2(clg_context *ctx, const clgi_argument *a) {
    return clg_exp2(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_expm1(clg_context *ctx, const clgi_argument *a) {
    return clg_expm1(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_log(clg_context *ctx, const clgi_argument *a) {
    return clg_log(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_log2(clg_context *ctx, const clgi_argument *a) {
    return clg_log2(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_log10(clg_context *ctx, const clgi_argument *a) {
    return clg_log10(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_log1p(clg_context *ctx, const clgi_argument *a) {
    return clg_log1p(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_logit(clg_context *ctx, const clgi_argument *a) {
    return clg_logit(ctx, a[0].out, a[1].tensor, a[2].scalar);
}

static clg_status invoke_logaddexp(clg_context *ctx, const clgi_argument *a) {
    return clg_logaddexp(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_logaddexp2(clg_context *ctx, const clgi_argument *a) {
    return clg_logaddexp2(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_xlogy(clg_context *ctx, const clgi_argument *a) {
    return clg_xlogy(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_sin(clg_context *ctx, const clgi_argument *a) {
    return clg_sin(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_cos(clg_context *ctx, const clgi_argument *a) {
    return clg_cos(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_tan(clg_context *ctx, const clgi_argument *a) {
    return clg_tan(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_asin(clg_context *ctx, const clgi_argument *a) {
    return clg_asin(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_acos(clg_context *ctx, const clgi_argument *a) {
    return clg_acos(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_atan(clg_context *ctx, const clgi_argument *a) {
    return clg_atan(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_atan2(clg_context *ctx, const clgi_argument *a) {
    return clg_atan2(ctx, a[0].out, a[1].tensor, a[2].tensor);
}

static clg_status invoke_sinh(clg_context *ctx, const clgi_argument *a) {
    return clg_sinh(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_cosh(clg_context *ctx, const clgi_argument *a) {
    return clg_cosh(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_tanh(clg_context *ctx, const clgi_argument *a) {
    return clg_tanh(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_asinh(clg_context *ctx, const clgi_argument *a) {
    return clg_asinh(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_acosh(clg_context *ctx, const clgi_argument *a) {
    return clg_acosh(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_atanh(clg_context *ctx, const clgi_argument *a) {
    return clg_atanh(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_sinc(clg_context *ctx, const clgi_argument *a) {
    return clg_sinc(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_erf(clg_context *ctx, const clgi_argument *a) {
    return clg_erf(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_erfc(clg_context *ctx, const clgi_argument *a) {
    return clg_erfc(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_erfinv(clg_context *ctx, const clgi_argument *a) {
    return clg_erfinv(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_lgamma(clg_context *ctx, const clgi_argument *a) {
    return clg_lgamma(ctx, a[0].out, a[1].tensor);
}

static clg_status invoke_tril(clg_context *ctx, const clgi_argument *a) {
    return clg_tril(ctx, a[0].out, a[1].tensor, a[2].integer);
}

static clg_status invoke_triu(clg_context *ctx, const clgi_argument *a) {
    return clg_triu(ctx, a[0].out, a[1].tensor, a[2].integer);
}

static clg_status invoke_eye(clg_context *ctx, const clgi_argument *a) {
    return clg_eye(ctx, a[0].out, a[1].integer, a[2].integer, (clg_dtype)a[3].integer);
}

const clgi_operator clgi_operators[] = {
    {.name = "relu",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_relu,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_relu(input);",
                                      .outputs = 1,
                                      .inputs = 1}},
    {.name = "relu_backward",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_relu_backward,
     .formula = &(const clgi_formula){.names = "out grad input",
                                      .body = "out = clgi_fn_relu_backward(grad, input);",
                                      .outputs = 1,
                                      .inputs = 2}},
    {.name = "threshold",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"threshold", CLGI_TYPE_SCALAR},
                 {"value", CLGI_TYPE_SCALAR}},
     .examples = {"x 1 1"},
     .invoke = invoke_threshold,
     .formula = &(const clgi_formula){.names = "out input threshold value",
                                      .body = "out = clgi_fn_threshold(input, threshold, value);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .scalars = 2},
     .numbers = CLGI_CHECKED_NUMBERS},
    {.name = "threshold_backward",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"input", CLGI_TYPE_OPERAND},
                 {"threshold", CLGI_TYPE_SCALAR}},
     .examples = {"x x 1"},
     .invoke = invoke_threshold_backward,
     .formula =
         &(const clgi_formula){.names = "out grad input threshold",
                               .body = "out = clgi_fn_threshold_backward(grad, input, threshold);",
                               .outputs = 1,
                               .inputs = 2,
                               .scalars = 1},
     .numbers = CLGI_CHECKED_NUMBERS},
    {.name = "leaky_relu",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"negative_slope", CLGI_TYPE_SCALAR, .usual = "0.01"}},
     .examples = {"x 1"},
     .invoke = invoke_leaky_relu,
     .formula = &(const clgi_formula){.names = "out input negative_slope",
                                      .body = "out = clgi_fn_leaky_relu(input, negative_slope);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .scalars = 1},
     .ulp = 1},
    {.name = "leaky_relu_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"input", CLGI_TYPE_OPERAND},
                 {"negative_slope", CLGI_TYPE_SCALAR, .usual = "0.01"},
                 {"self_is_result", CLGI_TYPE_BOOL, .usual = "0"}},
     .examples = {"x x 1 0"},
     .invoke = invoke_leaky_relu_backward,
     .formula =
         &(const clgi_formula){
             .names = "out grad input negative_slope self_is_result",
             .body =
                 "out = clgi_fn_leaky_relu_backward(grad, input, negative_slope, self_is_result);",
             .outputs = 1,
             .inputs = 2,
             .scalars = 2},
     .ulp = 1},
    {.name = "prelu",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"weight", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_prelu,
     .formula = &(const clgi_formula){.names = "out input weight",
                                      .body = "out = clgi_fn_prelu(input, weight);",
                                      .outputs = 1,
                                      .inputs = 2}},
    {.name = "prelu_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"grad_input", CLGI_TYPE_OUTPUT},
                 {"weight_terms", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"input", CLGI_TYPE_OPERAND},
                 {"weight", CLGI_TYPE_OPERAND}},
     .examples = {"x x x"},
     .invoke = invoke_prelu_backward,
     .formula =
         &(const clgi_formula){.names = "grad_input weight_terms grad input weight",
                               .body =
                                   "grad_input = clgi_fn_prelu_backward_0(grad, input, weight); "
                                   "weight_terms = clgi_fn_prelu_backward_1(grad, input, weight);",
                               .outputs = 2,
                               .inputs = 3}},
    {.name = "elu",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"alpha", CLGI_TYPE_SCALAR, .usual = "1"},
                 {"scale", CLGI_TYPE_SCALAR, .usual = "1"},
                 {"input_scale", CLGI_TYPE_SCALAR, .usual = "1"}},
     .examples = {"x 1 1 1"},
     .invoke = invoke_elu,
     .formula =
         &(const clgi_formula){.names = "out input alpha scale input_scale",
                               .body = "out = clgi_fn_elu(input, alpha, scale, input_scale);",
                               .outputs = 1,
                               .inputs = 1,
                               .scalars = 3,
                               .effort = 1,
                               .approximate = true},
     .ulp = 8},
    {.name = "elu_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"alpha", CLGI_TYPE_SCALAR},
                 {"scale", CLGI_TYPE_SCALAR},
                 {"input_scale", CLGI_TYPE_SCALAR},
                 {"is_result", CLGI_TYPE_BOOL},
                 {"self_or_result", CLGI_TYPE_OPERAND}},
     .examples = {"x 1 1 1 0 x"},
     .invoke = invoke_elu_backward,
     .formula =
         &(const clgi_formula){.names = "out grad self_or_result alpha scale input_scale is_result",
                               .body = "out = clgi_fn_elu_backward(grad, alpha, scale, "
                                       "input_scale, is_result, self_or_result);",
                               .outputs = 1,
                               .inputs = 2,
                               .scalars = 4,
                               .effort = 1,
                               .approximate = true},
     .ulp = 8},
    {.name = "sigmoid",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_sigmoid,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_sigmoid(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 8},
    {.name = "sigmoid_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"output", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_sigmoid_backward,
     .formula = &(const clgi_formula){.names = "out grad output",
                                      .body = "out = clgi_fn_sigmoid_backward(grad, output);",
                                      .outputs = 1,
                                      .inputs = 2},
     .ulp = 3},
    {.name = "tanh_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"output", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_tanh_backward,
     .formula = &(const clgi_formula){.names = "out grad output",
                                      .body = "out = clgi_fn_tanh_backward(grad, output);",
                                      .outputs = 1,
                                      .inputs = 2},
     .ulp = 2},
    {.name = "log_sigmoid",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_log_sigmoid,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_log_sigmoid(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .ulp = 8},
    {.name = "log_sigmoid_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_log_sigmoid_backward,
     .formula = &(const clgi_formula){.names = "out grad input",
                                      .body = "out = clgi_fn_log_sigmoid_backward(grad, input);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .effort = 1,
                                      .approximate = true},
     .ulp = 8},
    {.name = "softplus",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"beta", CLGI_TYPE_SCALAR, .usual = "1"},
                 {"threshold", CLGI_TYPE_SCALAR, .usual = "20"}},
     .examples = {"x 1 20"},
     .invoke = invoke_softplus,
     .formula = &(const clgi_formula){.names = "out input beta threshold",
                                      .body = "out = clgi_fn_softplus(input, beta, threshold);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .scalars = 2,
                                      .effort = 1,
                                      .approximate = true},
     .ulp = 12},
    {.name = "softplus_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"input", CLGI_TYPE_OPERAND},
                 {"beta", CLGI_TYPE_SCALAR, .usual = "1"},
                 {"threshold", CLGI_TYPE_SCALAR, .usual = "20"}},
     .examples = {"x x 1 1"},
     .invoke = invoke_softplus_backward,
     .formula =
         &(const clgi_formula){.names = "out grad input beta threshold",
                               .body =
                                   "out = clgi_fn_softplus_backward(grad, input, beta, threshold);",
                               .outputs = 1,
                               .inputs = 2,
                               .scalars = 2,
                               .effort = 1,
                               .approximate = true},
     .ulp = 8},
    {.name = "silu",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_silu,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_silu(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .ulp = 8},
    {.name = "silu_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_silu_backward,
     .formula = &(const clgi_formula){.names = "out grad input",
                                      .body = "out = clgi_fn_silu_backward(grad, input);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .effort = 1,
                                      .approximate = true},
     .ulp = 24},
    {.name = "gelu",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"approximate", CLGI_TYPE_CHOICE, .choices = 2, .usual = "0"}},
     .examples = {"x 0", "x 1"},
     .invoke = invoke_gelu,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_gelu(input, choice);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .chooses = true,
                                      .effort = 1,
                                      .approximate = true},
     .ulp = 10},
    {.name = "gelu_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"input", CLGI_TYPE_OPERAND},
                 {"approximate", CLGI_TYPE_CHOICE, .choices = 2, .usual = "0"}},
     .examples = {"x x 0", "x x 1"},
     .invoke = invoke_gelu_backward,
     .formula = &(const clgi_formula){.names = "out grad input",
                                      .body = "out = clgi_fn_gelu_backward(grad, input, choice);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .chooses = true,
                                      .effort = 1,
                                      .approximate = true},
     .ulp = 32},
    {.name = "mish",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_mish,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_mish(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .ulp = 10},
    {.name = "mish_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_mish_backward,
     .formula = &(const clgi_formula){.names = "out grad input",
                                      .body = "out = clgi_fn_mish_backward(grad, input);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .effort = 1,
                                      .approximate = true},
     .ulp = 16},
    {.name = "hardtanh",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"min_val", CLGI_TYPE_SCALAR, .usual = "-1"},
                 {"max_val", CLGI_TYPE_SCALAR, .usual = "1"}},
     .examples = {"x 1 1"},
     .invoke = invoke_hardtanh,
     .formula = &(const clgi_formula){.names = "out input min_val max_val",
                                      .body = "out = clgi_fn_hardtanh(input, min_val, max_val);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .scalars = 2},
     .numbers = CLGI_CHECKED_NUMBERS},
    {.name = "hardtanh_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"input", CLGI_TYPE_OPERAND},
                 {"min_val", CLGI_TYPE_SCALAR, .usual = "-1"},
                 {"max_val", CLGI_TYPE_SCALAR, .usual = "1"}},
     .examples = {"x x 1 1"},
     .invoke = invoke_hardtanh_backward,
     .formula =
         &(const clgi_formula){
             .names = "out grad input min_val max_val",
             .body = "out = clgi_fn_hardtanh_backward(grad, input, min_val, max_val);",
             .outputs = 1,
             .inputs = 2,
             .scalars = 2}},
    {.name = "hardsigmoid",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_hardsigmoid,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_hardsigmoid(input);",
                                      .outputs = 1,
                                      .inputs = 1},
     .ulp = 2},
    {.name = "hardsigmoid_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_hardsigmoid_backward,
     .formula = &(const clgi_formula){.names = "out grad input",
                                      .body = "out = clgi_fn_hardsigmoid_backward(grad, input);",
                                      .outputs = 1,
                                      .inputs = 2},
     .ulp = 2},
    {.name = "hardswish",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_hardswish,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_hardswish(input);",
                                      .outputs = 1,
                                      .inputs = 1},
     .ulp = 3},
    {.name = "hardswish_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_hardswish_backward,
     .formula = &(const clgi_formula){.names = "out grad input",
                                      .body = "out = clgi_fn_hardswish_backward(grad, input);",
                                      .outputs = 1,
                                      .inputs = 2},
     .ulp = 3},
    {.name = "hardshrink",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"lambd", CLGI_TYPE_SCALAR, .usual = "0.5"}},
     .examples = {"x 1"},
     .invoke = invoke_hardshrink,
     .formula = &(const clgi_formula){.names = "out input lambd",
                                      .body = "out = clgi_fn_hardshrink(input, lambd);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .scalars = 1},
     .numbers = CLGI_ROUNDED_NUMBERS},
    {.name = "hardshrink_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"input", CLGI_TYPE_OPERAND},
                 {"lambd", CLGI_TYPE_SCALAR, .usual = "0.5"}},
     .examples = {"x x 1"},
     .invoke = invoke_hardshrink_backward,
     .formula =
         &(const clgi_formula){.names = "out grad input lambd",
                               .body = "out = clgi_fn_hardshrink_backward(grad, input, lambd);",
                               .outputs = 1,
                               .inputs = 2,
                               .scalars = 1},
     .numbers = CLGI_ROUNDED_NUMBERS},
    {.name = "softshrink",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"lambd", CLGI_TYPE_SCALAR, .usual = "0.5"}},
     .examples = {"x 1"},
     .invoke = invoke_softshrink,
     .formula = &(const clgi_formula){.names = "out input lambd",
                                      .body = "out = clgi_fn_softshrink(input, lambd);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .scalars = 1},
     .ulp = 1},
    {.name = "softshrink_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"input", CLGI_TYPE_OPERAND},
                 {"lambd", CLGI_TYPE_SCALAR, .usual = "0.5"}},
     .examples = {"x x 1"},
     .invoke = invoke_softshrink_backward,
     .formula =
         &(const clgi_formula){.names = "out grad input lambd",
                               .body = "out = clgi_fn_softshrink_backward(grad, input, lambd);",
                               .outputs = 1,
                               .inputs = 2,
                               .scalars = 1},
     .numbers = CLGI_ROUNDED_NUMBERS},
    {.name = "glu",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_TENSOR}, {"dim", CLGI_TYPE_DIM}},
     .examples = {"even -1"},
     .invoke = invoke_glu},
    {.name = "glu_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM}},
     .examples = {"half even -1"},
     .invoke = invoke_glu_backward},
    {.name = "silu_and_mul",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_silu_and_mul,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_silu_and_mul(input, other);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .effort = 1,
                                      .approximate = true},
     .ulp = 10},
    {.name = "silu_and_mul_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"grad_input", CLGI_TYPE_OUTPUT},
                 {"grad_other", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x x"},
     .invoke = invoke_silu_and_mul_backward,
     .formula =
         &(const clgi_formula){
             .names = "grad_input grad_other grad input other",
             .body = "grad_input = clgi_fn_silu_and_mul_backward_0(grad, input, other); grad_other "
                     "= clgi_fn_silu_and_mul_backward_1(grad, input, other);",
             .outputs = 2,
             .inputs = 3,
             .effort = 1,
             .approximate = true},
     .ulp = 24},
    {.name = "gelu_and_mul",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND},
                 {"approximate", CLGI_TYPE_CHOICE, .choices = 2, .usual = "0"}},
     .examples = {"x x 0", "x x 1"},
     .invoke = invoke_gelu_and_mul,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_gelu_and_mul(input, other, choice);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .chooses = true,
                                      .effort = 1,
                                      .approximate = true},
     .ulp = 12},
    {.name = "gelu_and_mul_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"grad_input", CLGI_TYPE_OUTPUT},
                 {"grad_other", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND},
                 {"approximate", CLGI_TYPE_CHOICE, .choices = 2, .usual = "0"}},
     .examples = {"x x x 0", "x x x 1"},
     .invoke = invoke_gelu_and_mul_backward,
     .formula =
         &(const clgi_formula){
             .names = "grad_input grad_other grad input other",
             .body = "grad_input = clgi_fn_gelu_and_mul_backward_0(grad, input, other, choice); "
                     "grad_other = clgi_fn_gelu_and_mul_backward_1(grad, input, other, choice);",
             .outputs = 2,
             .inputs = 3,
             .chooses = true,
             .effort = 1,
             .approximate = true},
     .ulp = 32},
    {.name = "dropout_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_OPERAND},
                 {"mask", CLGI_TYPE_OPERAND},
                 {"scale", CLGI_TYPE_SCALAR}},
     .examples = {"x x 1"},
     .invoke = invoke_dropout_backward,
     .formula = &(const clgi_formula){.names = "out grad mask scale",
                                      .body = "out = clgi_fn_dropout_backward(grad, mask, scale);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .scalars = 1},
     .ulp = 2},
    {.name = "add",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND},
                 {"alpha", CLGI_TYPE_SCALAR, .usual = "1"}},
     .examples = {"x x 1", "x 2 1"},
     .invoke = invoke_add,
     .formula = &(const clgi_formula){.names = "out input other alpha",
                                      .body = "out = clgi_fn_add(input, other, alpha);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .scalars = 1},
     .numbers = CLGI_WIDE_NUMBERS},
    {.name = "sub",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND},
                 {"alpha", CLGI_TYPE_SCALAR, .usual = "1"}},
     .examples = {"x x 1", "2 x 1"},
     .invoke = invoke_sub,
     .formula = &(const clgi_formula){.names = "out input other alpha",
                                      .body = "out = clgi_fn_sub(input, other, alpha);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .scalars = 1},
     .numbers = CLGI_WIDE_NUMBERS},
    {.name = "rsub",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND},
                 {"alpha", CLGI_TYPE_SCALAR, .usual = "1"}},
     .examples = {"x x 1"},
     .invoke = invoke_rsub,
     .formula = &(const clgi_formula){.names = "out input other alpha",
                                      .body = "out = clgi_fn_rsub(input, other, alpha);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .scalars = 1},
     .numbers = CLGI_WIDE_NUMBERS},
    {.name = "mul",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x", "x 2"},
     .invoke = invoke_mul,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_mul(input, other);",
                                      .outputs = 1,
                                      .inputs = 2},
     .numbers = CLGI_WIDE_NUMBERS},
    {.name = "square",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_square,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_square(input);",
                                      .outputs = 1,
                                      .inputs = 1}},
    {.name = "div",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND},
                 {"rounding_mode", CLGI_TYPE_CHOICE, .choices = 3, .usual = "0"}},
     .examples = {"x x 0", "x x 1", "x x 2", "x 2 0", "x 2 1", "x 2 2"},
     .invoke = invoke_div,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_div(input, other, choice);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .chooses = true,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_QUOTIENT,
     .numbers = CLGI_WIDE_NUMBERS,
     .ulp = 3},
    {.name = "floor_divide",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_floor_divide,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_floor_divide(input, other);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .effort = 1,
                                      .approximate = true},
     .numbers = CLGI_WIDE_NUMBERS},
    {.name = "fmod",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_fmod,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_fmod(input, other);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .effort = 1,
                                      .approximate = true}},
    {.name = "remainder",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_remainder,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_remainder(input, other);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .effort = 1,
                                      .approximate = true}},
    {.name = "pow",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"exponent", CLGI_TYPE_OPERAND}},
     .examples = {"x x", "x 2"},
     .invoke = invoke_pow,
     .formula = &(const clgi_formula){.names = "out input exponent",
                                      .body = "out = clgi_fn_pow(input, exponent);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .effort = 2,
                                      .approximate = true},
     .numbers = CLGI_CHECKED_NUMBERS,
     .ulp = 16},
    {.name = "neg",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_neg,
     .formula =
         &(const clgi_formula){
             .names = "out input", .body = "out = clgi_fn_neg(input);", .outputs = 1, .inputs = 1}},
    {.name = "abs",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_abs,
     .formula =
         &(const clgi_formula){
             .names = "out input", .body = "out = clgi_fn_abs(input);", .outputs = 1, .inputs = 1}},
    {.name = "sign",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_sign,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_sign(input);",
                                      .outputs = 1,
                                      .inputs = 1}},
    {.name = "sgn",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_sgn,
     .formula =
         &(const clgi_formula){
             .names = "out input", .body = "out = clgi_fn_sgn(input);", .outputs = 1, .inputs = 1}},
    {.name = "copysign",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_copysign,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_copysign(input, other);",
                                      .outputs = 1,
                                      .inputs = 2},
     .promote = CLGI_TO_FLOAT},
    {.name = "reciprocal",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_reciprocal,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_reciprocal(input);",
                                      .outputs = 1,
                                      .inputs = 1},
     .promote = CLGI_TO_FLOAT,
     .ulp = 3},
    {.name = "sqrt",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_sqrt,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_sqrt(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 3},
    {.name = "rsqrt",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_rsqrt,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_rsqrt(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 4},
    {.name = "hypot",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_hypot,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_hypot(input, other);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .effort = 1,
                                      .approximate = true},
     .ulp = 4},
    {.name = "addcmul",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"tensor1", CLGI_TYPE_OPERAND},
                 {"tensor2", CLGI_TYPE_OPERAND},
                 {"value", CLGI_TYPE_SCALAR, .usual = "1"}},
     .examples = {"x x x 1"},
     .invoke = invoke_addcmul,
     .formula =
         &(const clgi_formula){.names = "out input tensor1 tensor2 value",
                               .body = "out = clgi_fn_addcmul(input, tensor1, tensor2, value);",
                               .outputs = 1,
                               .inputs = 3,
                               .scalars = 1},
     .ulp = 2},
    {.name = "addcdiv",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"tensor1", CLGI_TYPE_OPERAND},
                 {"tensor2", CLGI_TYPE_OPERAND},
                 {"value", CLGI_TYPE_SCALAR, .usual = "1"}},
     .examples = {"x x x 1"},
     .invoke = invoke_addcdiv,
     .formula =
         &(const clgi_formula){.names = "out input tensor1 tensor2 value",
                               .body = "out = clgi_fn_addcdiv(input, tensor1, tensor2, value);",
                               .outputs = 1,
                               .inputs = 3,
                               .scalars = 1},
     .ulp = 6},
    {.name = "lerp",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"end", CLGI_TYPE_OPERAND},
                 {"weight", CLGI_TYPE_OPERAND}},
     .examples = {"x x x", "x x 2"},
     .invoke = invoke_lerp,
     .formula = &(const clgi_formula){.names = "out input end weight",
                                      .body = "out = clgi_fn_lerp(input, end, weight);",
                                      .outputs = 1,
                                      .inputs = 3},
     .numbers = CLGI_WIDE_NUMBERS,
     .ulp = 4},
    {.name = "maximum",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_maximum,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_maximum(input, other);",
                                      .outputs = 1,
                                      .inputs = 2}},
    {.name = "minimum",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_minimum,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_minimum(input, other);",
                                      .outputs = 1,
                                      .inputs = 2}},
    {.name = "fmax",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_fmax,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_fmax(input, other);",
                                      .outputs = 1,
                                      .inputs = 2}},
    {.name = "fmin",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_fmin,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_fmin(input, other);",
                                      .outputs = 1,
                                      .inputs = 2}},
    {.name = "clamp",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"min", CLGI_TYPE_OPERAND, .optional = true, .absent = -INFINITY,
                  .usual = "clgi_lowest()"},
                 {"max", CLGI_TYPE_OPERAND, .optional = true, .absent = INFINITY,
                  .usual = "clgi_highest()"}},
     .examples = {"x 0 6"},
     .invoke = invoke_clamp,
     .formula = &(const clgi_formula){.names = "out input min max",
                                      .body = "out = clgi_fn_clamp(input, min, max);",
                                      .outputs = 1,
                                      .inputs = 3},
     .numbers = CLGI_CHECKED_NUMBERS},
    {.name = "clamp_min",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"min", CLGI_TYPE_OPERAND}},
     .examples = {"x 0"},
     .invoke = invoke_clamp_min,
     .formula = &(const clgi_formula){.names = "out input min",
                                      .body = "out = clgi_fn_clamp_min(input, min);",
                                      .outputs = 1,
                                      .inputs = 2},
     .numbers = CLGI_CHECKED_NUMBERS},
    {.name = "clamp_max",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"max", CLGI_TYPE_OPERAND}},
     .examples = {"x 0"},
     .invoke = invoke_clamp_max,
     .formula = &(const clgi_formula){.names = "out input max",
                                      .body = "out = clgi_fn_clamp_max(input, max);",
                                      .outputs = 1,
                                      .inputs = 2},
     .numbers = CLGI_CHECKED_NUMBERS},
    {.name = "nextafter",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_nextafter,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_nextafter(input, other);",
                                      .outputs = 1,
                                      .inputs = 2}},
    {.name = "heaviside",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"values", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_heaviside,
     .formula = &(const clgi_formula){.names = "out input values",
                                      .body = "out = clgi_fn_heaviside(input, values);",
                                      .outputs = 1,
                                      .inputs = 2}},
    {.name = "nan_to_num",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"nan", CLGI_TYPE_SCALAR, .optional = true, .absent = 0, .usual = "0"},
                 {"posinf", CLGI_TYPE_SCALAR, .optional = true, .absent = DBL_MAX,
                  .usual = "clgi_largest()"},
                 {"neginf", CLGI_TYPE_SCALAR, .optional = true, .absent = -DBL_MAX,
                  .usual = "-clgi_largest()"}},
     .examples = {"x 1 1 1"},
     .invoke = invoke_nan_to_num,
     .formula =
         &(const clgi_formula){.names = "out input nan posinf neginf",
                               .body = "out = clgi_fn_nan_to_num(input, nan, posinf, neginf);",
                               .outputs = 1,
                               .inputs = 1,
                               .scalars = 3}},
    {.name = "floor",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_floor,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_floor(input);",
                                      .outputs = 1,
                                      .inputs = 1}},
    {.name = "ceil",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_ceil,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_ceil(input);",
                                      .outputs = 1,
                                      .inputs = 1}},
    {.name = "trunc",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_trunc,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_trunc(input);",
                                      .outputs = 1,
                                      .inputs = 1}},
    {.name = "round",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_round,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_round(input);",
                                      .outputs = 1,
                                      .inputs = 1}},
    {.name = "round_decimals",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"decimals", CLGI_TYPE_INTEGER}},
     .examples = {"x 2"},
     .invoke = invoke_round_decimals},
    {.name = "frac",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_frac,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_frac(input);",
                                      .outputs = 1,
                                      .inputs = 1}},
    {.name = "scaled_dot_product_attention",
     .engines = "attention",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"logsumexp", CLGI_TYPE_OUTPUT},
                 {"query", CLGI_TYPE_TENSOR},
                 {"key", CLGI_TYPE_TENSOR},
                 {"value", CLGI_TYPE_TENSOR},
                 {"attn_mask", CLGI_TYPE_TENSOR, .optional = true},
                 {"is_causal", CLGI_TYPE_BOOL},
                 {"scale", CLGI_TYPE_SCALAR}},
     .examples = {"heads heads heads none 0 0", "last_rows heads heads none 0 0"},
     .invoke = invoke_scaled_dot_product_attention},
    {.name = "scaled_dot_product_attention_backward",
     .engines = "attention reduce",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"grad_query", CLGI_TYPE_OUTPUT},
                 {"grad_key", CLGI_TYPE_OUTPUT},
                 {"grad_value", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"query", CLGI_TYPE_TENSOR},
                 {"key", CLGI_TYPE_TENSOR},
                 {"value", CLGI_TYPE_TENSOR},
                 {"out", CLGI_TYPE_TENSOR},
                 {"logsumexp", CLGI_TYPE_TENSOR},
                 {"attn_mask", CLGI_TYPE_TENSOR, .optional = true},
                 {"is_causal", CLGI_TYPE_BOOL},
                 {"scale", CLGI_TYPE_SCALAR}},
     .examples = {"heads heads heads heads heads head_rows none 1 0"},
     .invoke = invoke_scaled_dot_product_attention_backward},
    {.name = "gather_sum",
     .engines = "accumulate",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"destination", CLGI_TYPE_INDEX},
                 {"rows", CLGI_TYPE_INTEGER},
                 {"source", CLGI_TYPE_INDEX, .optional = true},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true}},
     .examples = {"matrix edges rows edges column", "matrix edges rows edges none"},
     .invoke = invoke_gather_sum},
    {.name = "gather_dot",
     .engines = "take",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"other", CLGI_TYPE_TENSOR},
                 {"destination", CLGI_TYPE_INDEX},
                 {"source", CLGI_TYPE_INDEX, .optional = true},
                 {"dtype", CLGI_TYPE_DTYPE}},
     .examples = {"matrix matrix edges edges dtype"},
     .invoke = invoke_gather_dot},
    {.name = "embedding_bag",
     .engines = "accumulate",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"offset2bag", CLGI_TYPE_OUTPUT},
                 {"bag_size", CLGI_TYPE_OUTPUT},
                 {"max_indices", CLGI_TYPE_OUTPUT},
                 {"weight", CLGI_TYPE_TENSOR},
                 {"indices", CLGI_TYPE_INDEX},
                 {"offsets", CLGI_TYPE_INDEX, .optional = true},
                 {"mode", CLGI_TYPE_CHOICE},
                 {"per_sample_weights", CLGI_TYPE_TENSOR, .optional = true},
                 {"include_last_offset", CLGI_TYPE_BOOL},
                 {"padding_idx", CLGI_TYPE_INTEGER}},
     .examples = {"matrix bags none 0 none 0 -1", "matrix bags none 2 none 0 -1"},
     .invoke = invoke_embedding_bag},
    {.name = "embedding_bag_backward",
     .engines = "accumulate",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"indices", CLGI_TYPE_INDEX},
                 {"offset2bag", CLGI_TYPE_INDEX},
                 {"bag_size", CLGI_TYPE_INDEX},
                 {"maximum_indices", CLGI_TYPE_INDEX},
                 {"num_weights", CLGI_TYPE_INTEGER},
                 {"scale_grad_by_freq", CLGI_TYPE_BOOL},
                 {"mode", CLGI_TYPE_CHOICE},
                 {"per_sample_weights", CLGI_TYPE_TENSOR, .optional = true},
                 {"padding_idx", CLGI_TYPE_INTEGER}},
     .examples = {"matrix edges edges edges edges rows 0 0 none -1"},
     .invoke = invoke_embedding_bag_backward},
    {.name = "embedding_bag_weights_backward",
     .engines = "take",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"weight", CLGI_TYPE_TENSOR},
                 {"indices", CLGI_TYPE_INDEX},
                 {"offset2bag", CLGI_TYPE_INDEX},
                 {"padding_idx", CLGI_TYPE_INTEGER},
                 {"dtype", CLGI_TYPE_DTYPE}},
     .examples = {"matrix matrix edges edges -1 dtype"},
     .invoke = invoke_embedding_bag_weights_backward},
    {.name = "bitwise_not",
     .engines = "pointwise",
     .dtypes = CLGI_INTEGERS_AND_BOOL,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_bitwise_not,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_bitwise_not(input);",
                                      .outputs = 1,
                                      .inputs = 1}},
    {.name = "bitwise_and",
     .engines = "pointwise",
     .dtypes = CLGI_INTEGERS_AND_BOOL,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_bitwise_and,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_bitwise_and(input, other);",
                                      .outputs = 1,
                                      .inputs = 2}},
    {.name = "bitwise_or",
     .engines = "pointwise",
     .dtypes = CLGI_INTEGERS_AND_BOOL,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_bitwise_or,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_bitwise_or(input, other);",
                                      .outputs = 1,
                                      .inputs = 2}},
    {.name = "bitwise_xor",
     .engines = "pointwise",
     .dtypes = CLGI_INTEGERS_AND_BOOL,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_bitwise_xor,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_bitwise_xor(input, other);",
                                      .outputs = 1,
                                      .inputs = 2}},
    {.name = "bitwise_left_shift",
     .engines = "pointwise",
     .dtypes = CLGI_INTEGERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_bitwise_left_shift,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_bitwise_left_shift(input, other);",
                                      .outputs = 1,
                                      .inputs = 2}},
    {.name = "bitwise_right_shift",
     .engines = "pointwise",
     .dtypes = CLGI_INTEGERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_bitwise_right_shift,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_bitwise_right_shift(input, other);",
                                      .outputs = 1,
                                      .inputs = 2}},
    {.name = "batch_norm",
     .engines = "reduce pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"mean", CLGI_TYPE_OUTPUT},
                 {"rstd", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true},
                 {"bias", CLGI_TYPE_TENSOR, .optional = true},
                 {"running_mean", CLGI_TYPE_TENSOR, .optional = true},
                 {"running_var", CLGI_TYPE_TENSOR, .optional = true},
                 {"training", CLGI_TYPE_BOOL},
                 {"momentum", CLGI_TYPE_SCALAR},
                 {"eps", CLGI_TYPE_SCALAR}},
     .examples = {"x channels channels none none 1 0 1"},
     .invoke = invoke_batch_norm},
    {.name = "batch_norm_backward",
     .engines = "reduce pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"grad_input", CLGI_TYPE_OUTPUT},
                 {"grad_weight", CLGI_TYPE_OUTPUT},
                 {"grad_bias", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input", CLGI_TYPE_TENSOR},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true},
                 {"running_mean", CLGI_TYPE_TENSOR, .optional = true},
                 {"running_var", CLGI_TYPE_TENSOR, .optional = true},
                 {"mean", CLGI_TYPE_TENSOR, .optional = true},
                 {"rstd", CLGI_TYPE_TENSOR, .optional = true},
                 {"training", CLGI_TYPE_BOOL},
                 {"eps", CLGI_TYPE_SCALAR}},
     .examples = {"x x channels none none channels channels 1 1"},
     .invoke = invoke_batch_norm_backward},
    {.name = "group_norm",
     .engines = "reduce pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"mean", CLGI_TYPE_OUTPUT},
                 {"rstd", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"num_groups", CLGI_TYPE_INTEGER},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true},
                 {"bias", CLGI_TYPE_TENSOR, .optional = true},
                 {"eps", CLGI_TYPE_SCALAR}},
     .examples = {"x 1 channels channels 1"},
     .invoke = invoke_group_norm},
    {.name = "group_norm_backward",
     .engines = "reduce pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"grad_input", CLGI_TYPE_OUTPUT},
                 {"grad_weight", CLGI_TYPE_OUTPUT},
                 {"grad_bias", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input", CLGI_TYPE_TENSOR},
                 {"mean", CLGI_TYPE_TENSOR},
                 {"rstd", CLGI_TYPE_TENSOR},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true}},
     .examples = {"x x samples samples channels"},
     .invoke = invoke_group_norm_backward},
    {.name = "weight_norm",
     .engines = "reduce pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"norms", CLGI_TYPE_OUTPUT},
                 {"v", CLGI_TYPE_TENSOR},
                 {"g", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM}},
     .examples = {"x samples 0"},
     .invoke = invoke_weight_norm},
    {.name = "weight_norm_backward",
     .engines = "reduce pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"grad_v", CLGI_TYPE_OUTPUT},
                 {"grad_g", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"v", CLGI_TYPE_TENSOR},
                 {"g", CLGI_TYPE_TENSOR},
                 {"norms", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM}},
     .examples = {"x x samples samples 0"},
     .invoke = invoke_weight_norm_backward},
    {.name = "cross_entropy",
     .engines = "rows",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"maximum", CLGI_TYPE_OUTPUT},
                 {"log_sum", CLGI_TYPE_OUTPUT},
                 {"total_weight", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"target", CLGI_TYPE_INDEX},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true},
                 {"reduction", CLGI_TYPE_CHOICE},
                 {"ignore_index", CLGI_TYPE_INTEGER},
                 {"label_smoothing", CLGI_TYPE_SCALAR}},
     .examples = {"matrix classes none 1 -100 0"},
     .invoke = invoke_cross_entropy},
    {.name = "cross_entropy_backward",
     .engines = "rows",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input", CLGI_TYPE_TENSOR},
                 {"target", CLGI_TYPE_INDEX},
                 {"maximum", CLGI_TYPE_TENSOR},
                 {"log_sum", CLGI_TYPE_TENSOR},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true},
                 {"reduction", CLGI_TYPE_CHOICE},
                 {"ignore_index", CLGI_TYPE_INTEGER},
                 {"label_smoothing", CLGI_TYPE_SCALAR},
                 {"total_weight", CLGI_TYPE_TENSOR, .optional = true}},
     .examples = {"element matrix classes column column none 1 -100 0 element"},
     .invoke = invoke_cross_entropy_backward},
    {.name = "nll_loss",
     .engines = "rows",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"total_weight", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"target", CLGI_TYPE_INDEX},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true},
                 {"reduction", CLGI_TYPE_CHOICE},
                 {"ignore_index", CLGI_TYPE_INTEGER}},
     .examples = {"matrix classes none 1 -100"},
     .invoke = invoke_nll_loss},
    {.name = "nll_loss_backward",
     .engines = "rows",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input", CLGI_TYPE_TENSOR},
                 {"target", CLGI_TYPE_INDEX},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true},
                 {"reduction", CLGI_TYPE_CHOICE},
                 {"ignore_index", CLGI_TYPE_INTEGER},
                 {"total_weight", CLGI_TYPE_TENSOR, .optional = true}},
     .examples = {"element matrix classes none 1 -100 element"},
     .invoke = invoke_nll_loss_backward},
    {.name = "eq",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x", "x 0"},
     .invoke = invoke_eq,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_eq(input, other);",
                                      .outputs = 1,
                                      .inputs = 2},
     .promote = CLGI_TO_BOOL},
    {.name = "ne",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x", "x 0"},
     .invoke = invoke_ne,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_ne(input, other);",
                                      .outputs = 1,
                                      .inputs = 2},
     .promote = CLGI_TO_BOOL},
    {.name = "lt",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x", "x 0"},
     .invoke = invoke_lt,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_lt(input, other);",
                                      .outputs = 1,
                                      .inputs = 2},
     .promote = CLGI_TO_BOOL},
    {.name = "le",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x", "x 0"},
     .invoke = invoke_le,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_le(input, other);",
                                      .outputs = 1,
                                      .inputs = 2},
     .promote = CLGI_TO_BOOL},
    {.name = "gt",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x", "x 0"},
     .invoke = invoke_gt,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_gt(input, other);",
                                      .outputs = 1,
                                      .inputs = 2},
     .promote = CLGI_TO_BOOL},
    {.name = "ge",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x", "x 0"},
     .invoke = invoke_ge,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_ge(input, other);",
                                      .outputs = 1,
                                      .inputs = 2},
     .promote = CLGI_TO_BOOL},
    {.name = "isnan",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_isnan,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_isnan(input);",
                                      .outputs = 1,
                                      .inputs = 1},
     .promote = CLGI_TO_BOOL},
    {.name = "isinf",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_isinf,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_isinf(input);",
                                      .outputs = 1,
                                      .inputs = 1},
     .promote = CLGI_TO_BOOL},
    {.name = "isposinf",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_isposinf,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_isposinf(input);",
                                      .outputs = 1,
                                      .inputs = 1},
     .promote = CLGI_TO_BOOL},
    {.name = "isneginf",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_isneginf,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_isneginf(input);",
                                      .outputs = 1,
                                      .inputs = 1},
     .promote = CLGI_TO_BOOL},
    {.name = "isfinite",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_isfinite,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_isfinite(input);",
                                      .outputs = 1,
                                      .inputs = 1},
     .promote = CLGI_TO_BOOL},
    {.name = "signbit",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_signbit,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_signbit(input);",
                                      .outputs = 1,
                                      .inputs = 1},
     .promote = CLGI_TO_BOOL},
    {.name = "logical_not",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_logical_not,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_logical_not(input);",
                                      .outputs = 1,
                                      .inputs = 1},
     .promote = CLGI_TO_BOOL},
    {.name = "logical_and",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_logical_and,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_logical_and(input, other);",
                                      .outputs = 1,
                                      .inputs = 2},
     .promote = CLGI_TO_BOOL},
    {.name = "logical_or",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_logical_or,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_logical_or(input, other);",
                                      .outputs = 1,
                                      .inputs = 2},
     .promote = CLGI_TO_BOOL},
    {.name = "logical_xor",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_logical_xor,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_logical_xor(input, other);",
                                      .outputs = 1,
                                      .inputs = 2},
     .promote = CLGI_TO_BOOL},
    {.name = "copy",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"source", CLGI_TYPE_TENSOR}},
     .examples = {"swapped"},
     .invoke = invoke_copy},
    {.name = "fill",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_UPDATED}, {"value", CLGI_TYPE_SCALAR}},
     .examples = {"1"},
     .invoke = invoke_fill},
    {.name = "cat",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"inputs", CLGI_TYPE_TENSORS}, {"dim", CLGI_TYPE_DIM}},
     .examples = {"x dim"},
     .invoke = invoke_cat},
    {.name = "stack",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"inputs", CLGI_TYPE_TENSORS}, {"dim", CLGI_TYPE_DIM}},
     .examples = {"x dim"},
     .invoke = invoke_stack},
    {.name = "flip",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS}},
     .examples = {"x dim"},
     .invoke = invoke_flip},
    {.name = "roll",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"shifts", CLGI_TYPE_INTEGERS},
                 {"dims", CLGI_TYPE_MORE_INTEGERS}},
     .examples = {"x 2 dim"},
     .invoke = invoke_roll},
    {.name = "repeat",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"repeats", CLGI_TYPE_INTEGERS}},
     .examples = {"x 2,..."},
     .invoke = invoke_repeat},
    {.name = "index_select",
     .engines = "take",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_INDEX}},
     .examples = {"x dim vector"},
     .invoke = invoke_index_select},
    {.name = "index_add",
     .engines = "accumulate",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_INDEX},
                 {"source", CLGI_TYPE_TENSOR},
                 {"alpha", CLGI_TYPE_SCALAR}},
     .examples = {"x dim vector picked 1"},
     .invoke = invoke_index_add},
    {.name = "index_copy",
     .engines = "accumulate",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_INDEX},
                 {"source", CLGI_TYPE_TENSOR}},
     .examples = {"x dim vector picked"},
     .invoke = invoke_index_copy},
    {.name = "index_fill",
     .engines = "accumulate",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_INDEX},
                 {"value", CLGI_TYPE_SCALAR}},
     .examples = {"x dim vector 1"},
     .invoke = invoke_index_fill},
    {.name = "take",
     .engines = "take",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"index", CLGI_TYPE_INDEX}},
     .examples = {"x index"},
     .invoke = invoke_take},
    {.name = "put",
     .engines = "accumulate",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"index", CLGI_TYPE_INDEX},
                 {"source", CLGI_TYPE_TENSOR},
                 {"accumulate", CLGI_TYPE_BOOL}},
     .examples = {"x vector values 0", "x vector values 1"},
     .invoke = invoke_put},
    {.name = "embedding",
     .engines = "take",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"weight", CLGI_TYPE_TENSOR},
                 {"indices", CLGI_TYPE_INDEX}},
     .examples = {"matrix tokens"},
     .invoke = invoke_embedding},
    {.name = "embedding_dense_backward",
     .engines = "accumulate",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"indices", CLGI_TYPE_INDEX},
                 {"num_weights", CLGI_TYPE_INTEGER},
                 {"padding_idx", CLGI_TYPE_INTEGER},
                 {"scale_grad_by_freq", CLGI_TYPE_BOOL}},
     .examples = {"x tokens vocabulary 0 0"},
     .invoke = invoke_embedding_dense_backward},
    {.name = "index",
     .engines = "take",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"indices", CLGI_TYPE_INDICES}},
     .examples = {"x vector"},
     .invoke = invoke_index},
    {.name = "index_put",
     .engines = "accumulate",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"indices", CLGI_TYPE_INDICES},
                 {"values", CLGI_TYPE_TENSOR},
                 {"accumulate", CLGI_TYPE_BOOL}},
     .examples = {"x vector picked 0", "x vector picked 1"},
     .invoke = invoke_index_put},
    {.name = "mse_loss",
     .engines = "reduce pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"target", CLGI_TYPE_TENSOR},
                 {"reduction", CLGI_TYPE_CHOICE}},
     .examples = {"x x 1", "x x 0"},
     .invoke = invoke_mse_loss},
    {.name = "mse_loss_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input", CLGI_TYPE_TENSOR},
                 {"target", CLGI_TYPE_TENSOR},
                 {"reduction", CLGI_TYPE_CHOICE}},
     .examples = {"element x x 1"},
     .invoke = invoke_mse_loss_backward},
    {.name = "smooth_l1_loss",
     .engines = "reduce pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"target", CLGI_TYPE_TENSOR},
                 {"reduction", CLGI_TYPE_CHOICE},
                 {"beta", CLGI_TYPE_SCALAR}},
     .examples = {"x x 1 1", "x x 0 1"},
     .invoke = invoke_smooth_l1_loss},
    {.name = "smooth_l1_loss_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input", CLGI_TYPE_TENSOR},
                 {"target", CLGI_TYPE_TENSOR},
                 {"reduction", CLGI_TYPE_CHOICE},
                 {"beta", CLGI_TYPE_SCALAR}},
     .examples = {"element x x 1 1"},
     .invoke = invoke_smooth_l1_loss_backward},
    {.name = "huber_loss",
     .engines = "reduce pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"target", CLGI_TYPE_TENSOR},
                 {"reduction", CLGI_TYPE_CHOICE},
                 {"delta", CLGI_TYPE_SCALAR}},
     .examples = {"x x 1 1", "x x 0 1"},
     .invoke = invoke_huber_loss},
    {.name = "huber_loss_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input", CLGI_TYPE_TENSOR},
                 {"target", CLGI_TYPE_TENSOR},
                 {"reduction", CLGI_TYPE_CHOICE},
                 {"delta", CLGI_TYPE_SCALAR}},
     .examples = {"element x x 1 1"},
     .invoke = invoke_huber_loss_backward},
    {.name = "binary_cross_entropy",
     .engines = "reduce pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"target", CLGI_TYPE_TENSOR},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true},
                 {"reduction", CLGI_TYPE_CHOICE}},
     .examples = {"x x none 1", "x x none 0"},
     .invoke = invoke_binary_cross_entropy},
    {.name = "binary_cross_entropy_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input", CLGI_TYPE_TENSOR},
                 {"target", CLGI_TYPE_TENSOR},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true},
                 {"reduction", CLGI_TYPE_CHOICE}},
     .examples = {"element x x none 1"},
     .invoke = invoke_binary_cross_entropy_backward},
    {.name = "binary_cross_entropy_with_logits",
     .engines = "reduce pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"target", CLGI_TYPE_TENSOR},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true},
                 {"pos_weight", CLGI_TYPE_TENSOR, .optional = true},
                 {"reduction", CLGI_TYPE_CHOICE}},
     .examples = {"x x none none 1", "x x none none 0"},
     .invoke = invoke_binary_cross_entropy_with_logits},
    {.name = "binary_cross_entropy_with_logits_backward",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input", CLGI_TYPE_TENSOR},
                 {"target", CLGI_TYPE_TENSOR},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true},
                 {"pos_weight", CLGI_TYPE_TENSOR, .optional = true},
                 {"reduction", CLGI_TYPE_CHOICE}},
     .examples = {"element x x none none 1"},
     .invoke = invoke_binary_cross_entropy_with_logits_backward},
    {.name = "where",
     .engines = "pointwise",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"condition", CLGI_TYPE_MASK},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"mask x x"},
     .invoke = invoke_where,
     .formula = &(const clgi_formula){.names = "out condition input other",
                                      .body = "out = clgi_fn_where(condition, input, other);",
                                      .outputs = 1,
                                      .inputs = 3}},
    {.name = "masked_fill",
     .engines = "pointwise",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"mask", CLGI_TYPE_MASK},
                 {"value", CLGI_TYPE_SCALAR}},
     .examples = {"x mask 1"},
     .invoke = invoke_masked_fill},
    {.name = "masked_select",
     .engines = "expand take",
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_TENSOR}, {"mask", CLGI_TYPE_MASK}},
     .examples = {"x mask"},
     .invoke = invoke_masked_select},
    {.name = "masked_scatter",
     .engines = "expand accumulate",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"mask", CLGI_TYPE_MASK},
                 {"source", CLGI_TYPE_TENSOR}},
     .examples = {"x mask x"},
     .invoke = invoke_masked_scatter},
    {.name = "nonzero",
     .engines = "expand",
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_TENSOR}},
     .examples = {"x"},
     .invoke = invoke_nonzero},
    {.name = "nonzero_static",
     .engines = "expand",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"size", CLGI_TYPE_INTEGER},
                 {"fill_value", CLGI_TYPE_INTEGER}},
     .examples = {"x size -1"},
     .invoke = invoke_nonzero_static},
    {.name = "layer_norm",
     .engines = "rows",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"mean", CLGI_TYPE_OUTPUT},
                 {"rstd", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"normalized_shape", CLGI_TYPE_INTEGERS},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true},
                 {"bias", CLGI_TYPE_TENSOR, .optional = true},
                 {"eps", CLGI_TYPE_SCALAR}},
     .examples = {"x columns row row 1"},
     .invoke = invoke_layer_norm},
    {.name = "layer_norm_backward",
     .engines = "rows reduce",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"grad_input", CLGI_TYPE_OUTPUT},
                 {"grad_weight", CLGI_TYPE_OUTPUT},
                 {"grad_bias", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input", CLGI_TYPE_TENSOR},
                 {"normalized_shape", CLGI_TYPE_INTEGERS},
                 {"mean", CLGI_TYPE_TENSOR},
                 {"rstd", CLGI_TYPE_TENSOR},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true},
                 {"bias", CLGI_TYPE_TENSOR, .optional = true}},
     .examples = {"x x columns column column row row"},
     .invoke = invoke_layer_norm_backward},
    {.name = "rms_norm",
     .engines = "rows",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"rstd", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"normalized_shape", CLGI_TYPE_INTEGERS},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true},
                 {"eps", CLGI_TYPE_SCALAR}},
     .examples = {"x columns row 1"},
     .invoke = invoke_rms_norm},
    {.name = "rms_norm_backward",
     .engines = "rows reduce",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"grad_input", CLGI_TYPE_OUTPUT},
                 {"grad_weight", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input", CLGI_TYPE_TENSOR},
                 {"normalized_shape", CLGI_TYPE_INTEGERS},
                 {"rstd", CLGI_TYPE_TENSOR},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true}},
     .examples = {"x x columns column row"},
     .invoke = invoke_rms_norm_backward},
    {.name = "add_rms_norm",
     .engines = "rows",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"sum", CLGI_TYPE_OUTPUT},
                 {"rstd", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"residual", CLGI_TYPE_TENSOR},
                 {"normalized_shape", CLGI_TYPE_INTEGERS},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true},
                 {"eps", CLGI_TYPE_SCALAR}},
     .examples = {"x x columns row 1"},
     .invoke = invoke_add_rms_norm},
    {.name = "add_rms_norm_backward",
     .engines = "rows reduce",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"grad_input", CLGI_TYPE_OUTPUT},
                 {"grad_weight", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"sum", CLGI_TYPE_TENSOR},
                 {"normalized_shape", CLGI_TYPE_INTEGERS},
                 {"rstd", CLGI_TYPE_TENSOR},
                 {"weight", CLGI_TYPE_TENSOR, .optional = true},
                 {"grad_sum", CLGI_TYPE_TENSOR, .optional = true}},
     .examples = {"x x columns column row x"},
     .invoke = invoke_add_rms_norm_backward},
    {.name = "pad",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"pad", CLGI_TYPE_INTEGERS},
                 {"mode", CLGI_TYPE_CHOICE},
                 {"value", CLGI_TYPE_SCALAR}},
     .examples = {"x 1,0 0 0", "x 1,0 1 0", "x 1,0 2 0", "x 1,0 3 0"},
     .invoke = invoke_pad},
    {.name = "pad_backward",
     .engines = "fold map",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input_shape", CLGI_TYPE_SHAPE},
                 {"pad", CLGI_TYPE_INTEGERS},
                 {"mode", CLGI_TYPE_CHOICE}},
     .examples = {"x unpadded 1,0 1", "x unpadded 1,0 2", "x unpadded 1,0 3", "x unpadded 1,0 0"},
     .invoke = invoke_pad_backward},
    {.name = "reflection_pad1d_backward",
     .engines = "fold",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input_shape", CLGI_TYPE_SHAPE},
                 {"left", CLGI_TYPE_INTEGER},
                 {"right", CLGI_TYPE_INTEGER}},
     .examples = {"x unpadded 1 0"},
     .invoke = invoke_reflection_pad1d_backward},
    {.name = "matmul",
     .engines = "matmul",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"other", CLGI_TYPE_TENSOR}},
     .examples = {"matrix weights_transposed", "matrix row"},
     .invoke = invoke_matmul},
    {.name = "linear",
     .engines = "matmul",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"weight", CLGI_TYPE_TENSOR},
                 {"bias", CLGI_TYPE_TENSOR, .optional = true}},
     .examples = {"x weights none", "row weights none"},
     .invoke = invoke_linear},
    {.name = "mm",
     .engines = "matmul",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"mat2", CLGI_TYPE_TENSOR}},
     .examples = {"matrix weights_transposed"},
     .invoke = invoke_mm},
    {.name = "bmm",
     .engines = "matmul",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"mat2", CLGI_TYPE_TENSOR}},
     .examples = {"batched batched_weights"},
     .invoke = invoke_bmm},
    {.name = "mv",
     .engines = "matmul",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_TENSOR}, {"vec", CLGI_TYPE_TENSOR}},
     .examples = {"matrix row"},
     .invoke = invoke_mv},
    {.name = "addmm",
     .engines = "matmul",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"mat1", CLGI_TYPE_TENSOR},
                 {"mat2", CLGI_TYPE_TENSOR},
                 {"beta", CLGI_TYPE_SCALAR},
                 {"alpha", CLGI_TYPE_SCALAR}},
     .examples = {"element matrix weights_transposed 1 1"},
     .invoke = invoke_addmm},
    {.name = "baddbmm",
     .engines = "matmul",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"batch1", CLGI_TYPE_TENSOR},
                 {"batch2", CLGI_TYPE_TENSOR},
                 {"beta", CLGI_TYPE_SCALAR},
                 {"alpha", CLGI_TYPE_SCALAR}},
     .examples = {"element batched batched_weights 1 1"},
     .invoke = invoke_baddbmm},
    {.name = "addmv",
     .engines = "matmul",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"mat", CLGI_TYPE_TENSOR},
                 {"vec", CLGI_TYPE_TENSOR},
                 {"beta", CLGI_TYPE_SCALAR},
                 {"alpha", CLGI_TYPE_SCALAR}},
     .examples = {"column matrix row 1 1"},
     .invoke = invoke_addmv},
    {.name = "addr",
     .engines = "matmul",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"vec1", CLGI_TYPE_TENSOR},
                 {"vec2", CLGI_TYPE_TENSOR},
                 {"beta", CLGI_TYPE_SCALAR},
                 {"alpha", CLGI_TYPE_SCALAR}},
     .examples = {"matrix column row 1 1"},
     .invoke = invoke_addr},
    {.name = "uniform",
     .engines = "random",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_UPDATED},
                 {"from", CLGI_TYPE_SCALAR},
                 {"to", CLGI_TYPE_SCALAR},
                 {"generator", CLGI_TYPE_GENERATOR}},
     .examples = {"0 1 generator"},
     .invoke = invoke_uniform},
    {.name = "normal",
     .engines = "random",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_UPDATED},
                 {"mean", CLGI_TYPE_SCALAR},
                 {"std", CLGI_TYPE_SCALAR},
                 {"generator", CLGI_TYPE_GENERATOR}},
     .examples = {"0 1 generator"},
     .invoke = invoke_normal},
    {.name = "exponential",
     .engines = "random",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_UPDATED},
                 {"lambd", CLGI_TYPE_SCALAR},
                 {"generator", CLGI_TYPE_GENERATOR}},
     .examples = {"1 generator"},
     .invoke = invoke_exponential},
    {.name = "randint",
     .engines = "random",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_UPDATED},
                 {"low", CLGI_TYPE_INTEGER},
                 {"high", CLGI_TYPE_INTEGER},
                 {"generator", CLGI_TYPE_GENERATOR}},
     .examples = {"0 2 generator"},
     .invoke = invoke_randint},
    {.name = "bernoulli",
     .engines = "random",
     .formals = {{"out", CLGI_TYPE_UPDATED},
                 {"p", CLGI_TYPE_SCALAR},
                 {"generator", CLGI_TYPE_GENERATOR}},
     .examples = {"1 generator"},
     .invoke = invoke_bernoulli},
    {.name = "bernoulli_tensor",
     .engines = "random",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"p", CLGI_TYPE_TENSOR},
                 {"generator", CLGI_TYPE_GENERATOR}},
     .examples = {"x generator"},
     .invoke = invoke_bernoulli_tensor},
    {.name = "dropout",
     .engines = "random",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"mask", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"p", CLGI_TYPE_SCALAR},
                 {"train", CLGI_TYPE_BOOL},
                 {"generator", CLGI_TYPE_GENERATOR}},
     .examples = {"x 0 1 generator"},
     .invoke = invoke_dropout},
    {.name = "sum",
     .engines = "reduce",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS},
                 {"keepdim", CLGI_TYPE_BOOL},
                 {"dtype", CLGI_TYPE_DTYPE}},
     .examples = {"x dim 0 0"},
     .invoke = invoke_sum},
    {.name = "nansum",
     .engines = "reduce",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS},
                 {"keepdim", CLGI_TYPE_BOOL},
                 {"dtype", CLGI_TYPE_DTYPE}},
     .examples = {"x dim 0 0"},
     .invoke = invoke_nansum},
    {.name = "mean",
     .engines = "reduce",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS},
                 {"keepdim", CLGI_TYPE_BOOL},
                 {"dtype", CLGI_TYPE_DTYPE}},
     .examples = {"x dim 0 9"},
     .invoke = invoke_mean},
    {.name = "prod",
     .engines = "reduce",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS},
                 {"keepdim", CLGI_TYPE_BOOL},
                 {"dtype", CLGI_TYPE_DTYPE}},
     .examples = {"x dim 0 0"},
     .invoke = invoke_prod},
    {.name = "amax",
     .engines = "reduce",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS},
                 {"keepdim", CLGI_TYPE_BOOL}},
     .examples = {"x dim 0"},
     .invoke = invoke_amax},
    {.name = "amin",
     .engines = "reduce",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS},
                 {"keepdim", CLGI_TYPE_BOOL}},
     .examples = {"x dim 0"},
     .invoke = invoke_amin},
    {.name = "aminmax",
     .engines = "reduce",
     .computes = true,
     .formals = {{"min", CLGI_TYPE_OUTPUT},
                 {"max", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS},
                 {"keepdim", CLGI_TYPE_BOOL}},
     .examples = {"x dim 0"},
     .invoke = invoke_aminmax},
    {.name = "max",
     .engines = "reduce",
     .computes = true,
     .formals = {{"values", CLGI_TYPE_OUTPUT},
                 {"indices", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"keepdim", CLGI_TYPE_BOOL}},
     .examples = {"x dim 0"},
     .invoke = invoke_max},
    {.name = "min",
     .engines = "reduce",
     .computes = true,
     .formals = {{"values", CLGI_TYPE_OUTPUT},
                 {"indices", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"keepdim", CLGI_TYPE_BOOL}},
     .examples = {"x dim 0"},
     .invoke = invoke_min},
    {.name = "argmax",
     .engines = "reduce",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS},
                 {"keepdim", CLGI_TYPE_BOOL}},
     .examples = {"x dim 0"},
     .invoke = invoke_argmax},
    {.name = "argmin",
     .engines = "reduce",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS},
                 {"keepdim", CLGI_TYPE_BOOL}},
     .examples = {"x dim 0"},
     .invoke = invoke_argmin},
    {.name = "any",
     .engines = "reduce",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS},
                 {"keepdim", CLGI_TYPE_BOOL}},
     .examples = {"x dim 0"},
     .invoke = invoke_any},
    {.name = "all",
     .engines = "reduce",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS},
                 {"keepdim", CLGI_TYPE_BOOL}},
     .examples = {"x dim 0"},
     .invoke = invoke_all},
    {.name = "count_nonzero",
     .engines = "reduce",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS}},
     .examples = {"x dim"},
     .invoke = invoke_count_nonzero},
    {.name = "var",
     .engines = "reduce",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS},
                 {"correction", CLGI_TYPE_SCALAR},
                 {"keepdim", CLGI_TYPE_BOOL}},
     .examples = {"x dim 1 0"},
     .invoke = invoke_var},
    {.name = "std",
     .engines = "reduce",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS},
                 {"correction", CLGI_TYPE_SCALAR},
                 {"keepdim", CLGI_TYPE_BOOL}},
     .examples = {"x dim 1 0"},
     .invoke = invoke_std},
    {.name = "var_mean",
     .engines = "reduce",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"var", CLGI_TYPE_OUTPUT},
                 {"mean", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS},
                 {"correction", CLGI_TYPE_SCALAR},
                 {"keepdim", CLGI_TYPE_BOOL}},
     .examples = {"x dim 1 0"},
     .invoke = invoke_var_mean},
    {.name = "std_mean",
     .engines = "reduce",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"std", CLGI_TYPE_OUTPUT},
                 {"mean", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS},
                 {"correction", CLGI_TYPE_SCALAR},
                 {"keepdim", CLGI_TYPE_BOOL}},
     .examples = {"x dim 1 0"},
     .invoke = invoke_std_mean},
    {.name = "vector_norm",
     .engines = "reduce",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"ord", CLGI_TYPE_SCALAR},
                 {"dims", CLGI_TYPE_INTEGERS},
                 {"keepdim", CLGI_TYPE_BOOL},
                 {"dtype", CLGI_TYPE_DTYPE}},
     .examples = {"x 2 dim 0 0", "x 1 dim 0 0"},
     .invoke = invoke_vector_norm},
    {.name = "logsumexp",
     .engines = "reduce",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dims", CLGI_TYPE_INTEGERS},
                 {"keepdim", CLGI_TYPE_BOOL}},
     .examples = {"x dim 0"},
     .invoke = invoke_logsumexp},
    {.name = "dot",
     .engines = "reduce",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"other", CLGI_TYPE_TENSOR}},
     .examples = {"flat flat"},
     .invoke = invoke_dot},
    {.name = "trace",
     .engines = "reduce",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_TENSOR}},
     .examples = {"matrix"},
     .invoke = invoke_trace},
    {.name = "equal",
     .engines = "reduce",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"other", CLGI_TYPE_TENSOR}},
     .examples = {"x x"},
     .invoke = invoke_equal},
    {.name = "repeat_interleave",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"repeats", CLGI_TYPE_INTEGER},
                 {"dim", CLGI_TYPE_DIM},
                 {"output_size", CLGI_TYPE_INTEGER}},
     .examples = {"x 2 dim -1"},
     .invoke = invoke_repeat_interleave},
    {.name = "repeat_interleave_tensor",
     .engines = "take expand",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"repeats", CLGI_TYPE_INDEX},
                 {"dim", CLGI_TYPE_DIM},
                 {"output_size", CLGI_TYPE_INTEGER}},
     .examples = {"x counts dim -1"},
     .invoke = invoke_repeat_interleave_tensor},
    {.name = "repeat_indices",
     .engines = "expand",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"repeats", CLGI_TYPE_INDEX},
                 {"output_size", CLGI_TYPE_INTEGER}},
     .examples = {"counts -1"},
     .invoke = invoke_repeat_indices},
    {.name = "rotary_embedding",
     .engines = "rotary",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"cos", CLGI_TYPE_TENSOR},
                 {"sin", CLGI_TYPE_TENSOR},
                 {"interleaved", CLGI_TYPE_BOOL}},
     .examples = {"x half half 0"},
     .invoke = invoke_rotary_embedding},
    {.name = "rotary_qkv",
     .engines = "rotary",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"query_out", CLGI_TYPE_OUTPUT},
                 {"key_out", CLGI_TYPE_OUTPUT},
                 {"value_out", CLGI_TYPE_OUTPUT},
                 {"query", CLGI_TYPE_TENSOR},
                 {"key", CLGI_TYPE_TENSOR},
                 {"value", CLGI_TYPE_TENSOR},
                 {"cos", CLGI_TYPE_TENSOR},
                 {"sin", CLGI_TYPE_TENSOR},
                 {"interleaved", CLGI_TYPE_BOOL}},
     .examples = {"x x x half half 0"},
     .invoke = invoke_rotary_qkv},
    {.name = "gather",
     .engines = "take",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_ELEMENT_INDEX}},
     .examples = {"x dim index", "x dim shared_index"},
     .invoke = invoke_gather},
    {.name = "gather_backward",
     .engines = "accumulate",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input_shape", CLGI_TYPE_SHAPE},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_ELEMENT_INDEX}},
     .examples = {"picked x dim index", "picked x dim shared_index"},
     .invoke = invoke_gather_backward},
    {.name = "scatter",
     .engines = "accumulate",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_ELEMENT_INDEX},
                 {"source", CLGI_TYPE_TENSOR}},
     .examples = {"x dim index picked", "x dim shared_index picked"},
     .invoke = invoke_scatter},
    {.name = "scatter_value",
     .engines = "accumulate",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_ELEMENT_INDEX},
                 {"value", CLGI_TYPE_SCALAR}},
     .examples = {"x dim index 1", "x dim shared_index 1"},
     .invoke = invoke_scatter_value},
    {.name = "scatter_add",
     .engines = "accumulate",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_ELEMENT_INDEX},
                 {"source", CLGI_TYPE_TENSOR}},
     .examples = {"x dim index picked", "x dim shared_index picked"},
     .invoke = invoke_scatter_add},
    {.name = "scatter_reduce",
     .engines = "accumulate",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_ELEMENT_INDEX},
                 {"source", CLGI_TYPE_TENSOR},
                 {"reduce", CLGI_TYPE_CHOICE},
                 {"include_self", CLGI_TYPE_BOOL}},
     .examples = {"x dim index picked 0 0", "x dim index picked 1 0", "x dim index picked 2 0",
                  "x dim index picked 3 0", "x dim index picked 4 0",
                  "x dim shared_index picked 0 0", "x dim shared_index picked 1 0",
                  "x dim shared_index picked 2 0", "x dim shared_index picked 3 0",
                  "x dim shared_index picked 4 0"},
     .invoke = invoke_scatter_reduce},
    {.name = "index_reduce",
     .engines = "accumulate",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_INDEX},
                 {"source", CLGI_TYPE_TENSOR},
                 {"reduce", CLGI_TYPE_CHOICE},
                 {"include_self", CLGI_TYPE_BOOL}},
     .examples = {"x dim vector picked 1 0", "x dim vector picked 2 0", "x dim vector picked 3 0",
                  "x dim vector picked 4 0"},
     .invoke = invoke_index_reduce},
    {.name = "searchsorted",
     .engines = "search take",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"sorted_sequence", CLGI_TYPE_TENSOR},
                 {"input", CLGI_TYPE_OPERAND},
                 {"out_int32", CLGI_TYPE_BOOL},
                 {"right", CLGI_TYPE_BOOL},
                 {"sorter", CLGI_TYPE_INDEX, .optional = true}},
     .examples = {"x x 0 0 none"},
     .invoke = invoke_searchsorted},
    {.name = "bucketize",
     .engines = "search",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"boundaries", CLGI_TYPE_TENSOR},
                 {"out_int32", CLGI_TYPE_BOOL},
                 {"right", CLGI_TYPE_BOOL}},
     .examples = {"x row 0 0"},
     .invoke = invoke_bucketize},
    {.name = "bincount",
     .engines = "search reduce accumulate",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"weights", CLGI_TYPE_TENSOR, .optional = true},
                 {"minlength", CLGI_TYPE_INTEGER}},
     .examples = {"vector none 0"},
     .invoke = invoke_bincount},
    {.name = "histc",
     .engines = "search reduce",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"bins", CLGI_TYPE_INTEGER},
                 {"min", CLGI_TYPE_SCALAR},
                 {"max", CLGI_TYPE_SCALAR}},
     .examples = {"x 100 -8 8", "x 100 -8 -8"},
     .invoke = invoke_histc},
    {.name = "multinomial",
     .engines = "random reduce search scan sort",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"num_samples", CLGI_TYPE_INTEGER},
                 {"replacement", CLGI_TYPE_BOOL},
                 {"generator", CLGI_TYPE_GENERATOR}},
     .examples = {"matrix 1 0 generator", "matrix 1 1 generator", "matrix 2 0 generator",
                  "matrix 2 1 generator"},
     .invoke = invoke_multinomial},
    {.name = "arange",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"start", CLGI_TYPE_SCALAR},
                 {"end", CLGI_TYPE_SCALAR},
                 {"step", CLGI_TYPE_SCALAR},
                 {"dtype", CLGI_TYPE_DTYPE}},
     .examples = {"0 numel 1 dtype"},
     .invoke = invoke_arange},
    {.name = "linspace",
     .engines = "pointwise",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"start", CLGI_TYPE_SCALAR},
                 {"end", CLGI_TYPE_SCALAR},
                 {"steps", CLGI_TYPE_INTEGER},
                 {"dtype", CLGI_TYPE_DTYPE}},
     .examples = {"0 1 numel dtype"},
     .invoke = invoke_linspace},
    {.name = "cumsum",
     .engines = "scan",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"dtype", CLGI_TYPE_DTYPE}},
     .examples = {"x dim 0"},
     .invoke = invoke_cumsum},
    {.name = "cumprod",
     .engines = "scan",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"dtype", CLGI_TYPE_DTYPE}},
     .examples = {"x dim 0"},
     .invoke = invoke_cumprod},
    {.name = "cummax",
     .engines = "scan",
     .computes = true,
     .formals = {{"values", CLGI_TYPE_OUTPUT},
                 {"indices", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM}},
     .examples = {"x dim"},
     .invoke = invoke_cummax},
    {.name = "cummin",
     .engines = "scan",
     .computes = true,
     .formals = {{"values", CLGI_TYPE_OUTPUT},
                 {"indices", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM}},
     .examples = {"x dim"},
     .invoke = invoke_cummin},
    {.name = "logcumsumexp",
     .engines = "scan",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_TENSOR}, {"dim", CLGI_TYPE_DIM}},
     .examples = {"x dim"},
     .invoke = invoke_logcumsumexp},
    {.name = "select_backward",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input_shape", CLGI_TYPE_SHAPE},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_INTEGER}},
     .examples = {"slice x dim 0"},
     .invoke = invoke_select_backward},
    {.name = "slice_backward",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input_shape", CLGI_TYPE_SHAPE},
                 {"dim", CLGI_TYPE_DIM},
                 {"start", CLGI_TYPE_INTEGER},
                 {"end", CLGI_TYPE_INTEGER},
                 {"step", CLGI_TYPE_INTEGER}},
     .examples = {"x x dim 0 end 1"},
     .invoke = invoke_slice_backward},
    {.name = "select_scatter",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"source", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"index", CLGI_TYPE_INTEGER}},
     .examples = {"x slice dim 0"},
     .invoke = invoke_select_scatter},
    {.name = "slice_scatter",
     .engines = "map",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"source", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"start", CLGI_TYPE_INTEGER},
                 {"end", CLGI_TYPE_INTEGER},
                 {"step", CLGI_TYPE_INTEGER}},
     .examples = {"x x dim 0 end 1"},
     .invoke = invoke_slice_scatter},
    {.name = "unfold_backward",
     .engines = "fold map",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"input_shape", CLGI_TYPE_SHAPE},
                 {"dim", CLGI_TYPE_DIM},
                 {"size", CLGI_TYPE_INTEGER},
                 {"step", CLGI_TYPE_INTEGER}},
     .examples = {"windows x dim 2 1"},
     .invoke = invoke_unfold_backward},
    {.name = "softmax",
     .engines = "rows",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_TENSOR}, {"dim", CLGI_TYPE_DIM}},
     .examples = {"x -1", "x 0"},
     .invoke = invoke_softmax},
    {.name = "log_softmax",
     .engines = "rows",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_TENSOR}, {"dim", CLGI_TYPE_DIM}},
     .examples = {"x -1", "x 0"},
     .invoke = invoke_log_softmax},
    {.name = "softmax_backward",
     .engines = "rows",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"output", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"input_dtype", CLGI_TYPE_DTYPE}},
     .examples = {"x x -1 0", "x x 0 0"},
     .invoke = invoke_softmax_backward},
    {.name = "log_softmax_backward",
     .engines = "rows",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"grad", CLGI_TYPE_TENSOR},
                 {"output", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"input_dtype", CLGI_TYPE_DTYPE}},
     .examples = {"x x -1 0", "x x 0 0"},
     .invoke = invoke_log_softmax_backward},
    {.name = "sort",
     .engines = "sort",
     .formals = {{"values", CLGI_TYPE_OUTPUT},
                 {"indices", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"descending", CLGI_TYPE_BOOL}},
     .examples = {"x dim 0"},
     .invoke = invoke_sort},
    {.name = "argsort",
     .engines = "sort",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"descending", CLGI_TYPE_BOOL}},
     .examples = {"x dim 0"},
     .invoke = invoke_argsort},
    {.name = "topk",
     .engines = "sort",
     .formals = {{"values", CLGI_TYPE_OUTPUT},
                 {"indices", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"k", CLGI_TYPE_INTEGER},
                 {"dim", CLGI_TYPE_DIM},
                 {"largest", CLGI_TYPE_BOOL}},
     .examples = {"x 1 dim 1"},
     .invoke = invoke_topk},
    {.name = "kthvalue",
     .engines = "sort",
     .formals = {{"values", CLGI_TYPE_OUTPUT},
                 {"indices", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"k", CLGI_TYPE_INTEGER},
                 {"dim", CLGI_TYPE_DIM},
                 {"keepdim", CLGI_TYPE_BOOL}},
     .examples = {"x 1 dim 0"},
     .invoke = invoke_kthvalue},
    {.name = "median",
     .engines = "sort",
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_TENSOR}},
     .examples = {"x"},
     .invoke = invoke_median},
    {.name = "median_dim",
     .engines = "sort",
     .formals = {{"values", CLGI_TYPE_OUTPUT},
                 {"indices", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"dim", CLGI_TYPE_DIM},
                 {"keepdim", CLGI_TYPE_BOOL}},
     .examples = {"x dim 0"},
     .invoke = invoke_median_dim},
    {.name = "unique",
     .engines = "sort expand",
     .formals = {{"values", CLGI_TYPE_OUTPUT},
                 {"inverse", CLGI_TYPE_OUTPUT},
                 {"counts", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR}},
     .examples = {"x"},
     .invoke = invoke_unique},
    {.name = "unique_consecutive",
     .engines = "sort expand",
     .formals = {{"values", CLGI_TYPE_OUTPUT},
                 {"inverse", CLGI_TYPE_OUTPUT},
                 {"counts", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR}},
     .examples = {"x"},
     .invoke = invoke_unique_consecutive},
    {.name = "isin",
     .engines = "sort",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"elements", CLGI_TYPE_OPERAND},
                 {"test_elements", CLGI_TYPE_OPERAND},
                 {"assume_unique", CLGI_TYPE_BOOL},
                 {"invert", CLGI_TYPE_BOOL}},
     .examples = {"x row 0 0"},
     .invoke = invoke_isin},
    {.name = "randperm",
     .engines = "sort random",
     .dtypes = CLGI_NUMBERS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"n", CLGI_TYPE_INTEGER},
                 {"dtype", CLGI_TYPE_DTYPE},
                 {"generator", CLGI_TYPE_GENERATOR}},
     .examples = {"100 dtype generator"},
     .invoke = invoke_randperm},
    {.name = "exp",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_exp,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_exp(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 4},
    {.name = "exp2",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_exp2,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_exp2(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 4},
    {.name = "expm1",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_expm1,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_expm1(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 4},
    {.name = "log",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_log,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_log(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 4},
    {.name = "log2",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_log2,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_log2(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 4},
    {.name = "log10",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_log10,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_log10(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 4},
    {.name = "log1p",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_log1p,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_log1p(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 4},
    {.name = "logit",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"eps", CLGI_TYPE_SCALAR, .optional = true, .absent = -1, .usual = "-1"}},
     .examples = {"x -1"},
     .invoke = invoke_logit,
     .formula = &(const clgi_formula){.names = "out input eps",
                                      .body = "out = clgi_fn_logit(input, eps);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .scalars = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 7},
    {.name = "logaddexp",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_logaddexp,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_logaddexp(input, other);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .effort = 1,
                                      .approximate = true},
     .ulp = 8},
    {.name = "logaddexp2",
     .engines = "pointwise",
     .dtypes = CLGI_FLOATS,
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_logaddexp2,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_logaddexp2(input, other);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .effort = 1,
                                      .approximate = true},
     .ulp = 8},
    {.name = "xlogy",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_xlogy,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_xlogy(input, other);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 6},
    {.name = "sin",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_sin,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_sin(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 4},
    {.name = "cos",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_cos,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_cos(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 4},
    {.name = "tan",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_tan,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_tan(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 5},
    {.name = "asin",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_asin,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_asin(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 4},
    {.name = "acos",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_acos,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_acos(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 4},
    {.name = "atan",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_atan,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_atan(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 5},
    {.name = "atan2",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_OPERAND},
                 {"other", CLGI_TYPE_OPERAND}},
     .examples = {"x x"},
     .invoke = invoke_atan2,
     .formula = &(const clgi_formula){.names = "out input other",
                                      .body = "out = clgi_fn_atan2(input, other);",
                                      .outputs = 1,
                                      .inputs = 2,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 6},
    {.name = "sinh",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_sinh,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_sinh(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 4},
    {.name = "cosh",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_cosh,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_cosh(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 4},
    {.name = "tanh",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_tanh,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_tanh(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 5},
    {.name = "asinh",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_asinh,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_asinh(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 8},
    {.name = "acosh",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_acosh,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_acosh(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 4},
    {.name = "atanh",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_atanh,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_atanh(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 5},
    {.name = "sinc",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_sinc,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_sinc(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 8},
    {.name = "erf",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_erf,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_erf(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 16},
    {.name = "erfc",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_erfc,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_erfc(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 16},
    {.name = "erfinv",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_erfinv,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_erfinv(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 1,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 8},
    {.name = "lgamma",
     .engines = "pointwise",
     .computes = true,
     .formals = {{"out", CLGI_TYPE_OUTPUT}, {"input", CLGI_TYPE_OPERAND}},
     .examples = {"x"},
     .invoke = invoke_lgamma,
     .formula = &(const clgi_formula){.names = "out input",
                                      .body = "out = clgi_fn_lgamma(input);",
                                      .outputs = 1,
                                      .inputs = 1,
                                      .effort = 2,
                                      .approximate = true},
     .promote = CLGI_TO_FLOAT,
     .ulp = 16},
    {.name = "tril",
     .engines = "pointwise",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"diagonal", CLGI_TYPE_INTEGER}},
     .examples = {"x 0"},
     .invoke = invoke_tril},
    {.name = "triu",
     .engines = "pointwise",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"input", CLGI_TYPE_TENSOR},
                 {"diagonal", CLGI_TYPE_INTEGER}},
     .examples = {"x 0"},
     .invoke = invoke_triu},
    {.name = "eye",
     .engines = "pointwise",
     .formals = {{"out", CLGI_TYPE_OUTPUT},
                 {"rows", CLGI_TYPE_INTEGER},
                 {"columns", CLGI_TYPE_INTEGER},
                 {"dtype", CLGI_TYPE_DTYPE}},
     .examples = {"rows columns dtype"},
     .invoke = invoke_eye},
};

const int clgi_operator_count = sizeof clgi_operators / sizeof *clgi_operators;
