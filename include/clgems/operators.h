/* The operators, with PyTorch's results. Each one enqueues its work and returns.
 *
 * A zeroed `out` (clg_tensor out = {0}) is allocated, contiguous, and is yours to release. Any
 * other `out` must have the result's shape and dtype; it may be strided, but no two of its elements
 * may share memory. An input that shares memory with `out` is copied first, if need be.
 * An operator that gives a changed `input` works in place if `out` is the same view as that.
 *
 * Indices are int32 or int64. A bad one is skipped (a read gives zero) and reported by clg_sync,
 * or in checked mode by the call itself, before anything is written. Of several sources that are
 * assigned to one place, any may win; in deterministic mode, the last.
 *
 * float16 and bfloat16 sums are kept in float32 and rounded once. */
#ifndef CLGEMS_OPERATORS_H
#define CLGEMS_OPERATORS_H

#include "random.h"
#include "tensor.h"

#define CLG_FLATTEN INT64_MIN /* as `dim`: the input counts as one-dimensional */
#define CLG_UNKNOWN_SIZE (-1) /* as `output_size` */

/* Generated from the operator table by ci/generate. Do not edit from here on. */

/* ---- Activations and their gradients ---- */

typedef enum clg_approximation {
    CLG_APPROXIMATE_NONE = 0,
    CLG_APPROXIMATE_TANH = 1
} clg_approximation;

/* `input`, but at least 0. */
CLG_API clg_status clg_relu(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The gradient of relu, from its input or its result. */
CLG_API clg_status clg_relu_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                     const clg_tensor *input);

/* `input`, with `value` where it is at most `threshold`. */
CLG_API clg_status clg_threshold(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                 clg_scalar threshold, clg_scalar value);

/* The gradient of threshold. */
CLG_API clg_status clg_threshold_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                          const clg_tensor *input, clg_scalar threshold);

/* `input`, times `negative_slope` where it is negative. */
CLG_API clg_status clg_leaky_relu(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                  clg_scalar negative_slope);

/* The gradient of leaky_relu, from its input, or from its result if the slope is not negative. */
CLG_API clg_status clg_leaky_relu_backward(clg_context *ctx, clg_tensor *out,
                                           const clg_tensor *grad, const clg_tensor *input,
                                           clg_scalar negative_slope, bool self_is_result);

/* `input`, times `weight` where it is negative. That has one element, or one for each position of
 * dimension 1, or else as many dimensions as `input`. */
CLG_API clg_status clg_prelu(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             const clg_tensor *weight);

/* The gradient of prelu's input, and in the same shape the terms whose sums are that of its
 * weight. */
CLG_API clg_status clg_prelu_backward(clg_context *ctx, clg_tensor *grad_input,
                                      clg_tensor *weight_terms, const clg_tensor *grad,
                                      const clg_tensor *input, const clg_tensor *weight);

/* scale * input above 0, and else scale * alpha * expm1(input_scale * input). */
CLG_API clg_status clg_elu(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           clg_scalar alpha, clg_scalar scale, clg_scalar input_scale);

/* The gradient of elu, from its input, or from its result if `alpha` is not negative. */
CLG_API clg_status clg_elu_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                    clg_scalar alpha, clg_scalar scale, clg_scalar input_scale,
                                    bool is_result, const clg_tensor *self_or_result);

/* 1 / (1 + exp(-input)). */
CLG_API clg_status clg_sigmoid(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The gradient of sigmoid, from its result. */
CLG_API clg_status clg_sigmoid_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                        const clg_tensor *output);

/* The gradient of tanh, from its result. */
CLG_API clg_status clg_tanh_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                     const clg_tensor *output);

/* log(sigmoid(input)). */
CLG_API clg_status clg_log_sigmoid(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The gradient of log_sigmoid. */
CLG_API clg_status clg_log_sigmoid_backward(clg_context *ctx, clg_tensor *out,
                                            const clg_tensor *grad, const clg_tensor *input);

/* log(1 + exp(beta * input)) / beta, or `input` where beta * input is above `threshold`. */
CLG_API clg_status clg_softplus(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                clg_scalar beta, clg_scalar threshold);

/* The gradient of softplus. */
CLG_API clg_status clg_softplus_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                         const clg_tensor *input, clg_scalar beta,
                                         clg_scalar threshold);

/* input * sigmoid(input). */
CLG_API clg_status clg_silu(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The gradient of silu. */
CLG_API clg_status clg_silu_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                     const clg_tensor *input);

/* `input` times the standard normal distribution function at it, or that approximated by tanh. */
CLG_API clg_status clg_gelu(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                            clg_approximation approximate);

/* The gradient of gelu. */
CLG_API clg_status clg_gelu_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                     const clg_tensor *input, clg_approximation approximate);

/* input * tanh(softplus(input)). */
CLG_API clg_status clg_mish(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The gradient of mish. */
CLG_API clg_status clg_mish_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                     const clg_tensor *input);

/* `input`, but at least `min_val` and at most `max_val`. */
CLG_API clg_status clg_hardtanh(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                clg_scalar min_val, clg_scalar max_val);

/* The gradient of hardtanh. */
CLG_API clg_status clg_hardtanh_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                         const clg_tensor *input, clg_scalar min_val,
                                         clg_scalar max_val);

/* input / 6 + 1 / 2, but from 0 to 1. */
CLG_API clg_status clg_hardsigmoid(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The gradient of hardsigmoid. */
CLG_API clg_status clg_hardsigmoid_backward(clg_context *ctx, clg_tensor *out,
                                            const clg_tensor *grad, const clg_tensor *input);

/* input * hardsigmoid(input). */
CLG_API clg_status clg_hardswish(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The gradient of hardswish. */
CLG_API clg_status clg_hardswish_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                          const clg_tensor *input);

/* `input`, with 0 where it is within `lambd` of that. */
CLG_API clg_status clg_hardshrink(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                  clg_scalar lambd);

/* The gradient of hardshrink. */
CLG_API clg_status clg_hardshrink_backward(clg_context *ctx, clg_tensor *out,
                                           const clg_tensor *grad, const clg_tensor *input,
                                           clg_scalar lambd);

/* `input`, moved towards 0 by `lambd` at most. */
CLG_API clg_status clg_softshrink(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                  clg_scalar lambd);

/* The gradient of softshrink. */
CLG_API clg_status clg_softshrink_backward(clg_context *ctx, clg_tensor *out,
                                           const clg_tensor *grad, const clg_tensor *input,
                                           clg_scalar lambd);

/* The first half of `input` along `dim`, times the sigmoid of the second. */
CLG_API clg_status clg_glu(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim);

/* The gradient of glu. */
CLG_API clg_status clg_glu_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                    const clg_tensor *input, int64_t dim);

/* silu(input) * other. */
CLG_API clg_status clg_silu_and_mul(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                    const clg_tensor *other);

/* The gradients of silu_and_mul. */
CLG_API clg_status clg_silu_and_mul_backward(clg_context *ctx, clg_tensor *grad_input,
                                             clg_tensor *grad_other, const clg_tensor *grad,
                                             const clg_tensor *input, const clg_tensor *other);

/* gelu(input) * other. */
CLG_API clg_status clg_gelu_and_mul(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                    const clg_tensor *other, clg_approximation approximate);

/* The gradients of gelu_and_mul. */
CLG_API clg_status clg_gelu_and_mul_backward(clg_context *ctx, clg_tensor *grad_input,
                                             clg_tensor *grad_other, const clg_tensor *grad,
                                             const clg_tensor *input, const clg_tensor *other,
                                             clg_approximation approximate);

/* The gradient of dropout: grad * mask * scale, where `scale` is 1 / (1 - p). */
CLG_API clg_status clg_dropout_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                        const clg_tensor *mask, clg_scalar scale);

/* ---- Arithmetic ---- */

typedef enum clg_rounding {
    CLG_ROUNDING_NONE = 0,
    CLG_ROUNDING_TRUNC = 1,
    CLG_ROUNDING_FLOOR = 2
} clg_rounding;

/* input + alpha * other. */
CLG_API clg_status clg_add(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           const clg_tensor *other, clg_scalar alpha);

/* input - alpha * other. */
CLG_API clg_status clg_sub(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           const clg_tensor *other, clg_scalar alpha);

/* other - alpha * input. */
CLG_API clg_status clg_rsub(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                            const clg_tensor *other, clg_scalar alpha);

/* input * other. */
CLG_API clg_status clg_mul(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           const clg_tensor *other);

/* input * input. */
CLG_API clg_status clg_square(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* input / other, in floats unless it is rounded towards zero or down. An integer over 0 is 0. */
CLG_API clg_status clg_div(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           const clg_tensor *other, clg_rounding rounding_mode);

/* input / other, rounded down. An integer over 0 is 0. */
CLG_API clg_status clg_floor_divide(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                    const clg_tensor *other);

/* The rest of input / other, with the sign of `input`. That of an integer over 0 is 0. */
CLG_API clg_status clg_fmod(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                            const clg_tensor *other);

/* The rest of input / other, with the sign of `other`. That of an integer over 0 is 0. */
CLG_API clg_status clg_remainder(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                 const clg_tensor *other);

/* `input` to the power of `exponent`. */
CLG_API clg_status clg_pow(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           const clg_tensor *exponent);

/* -input. */
CLG_API clg_status clg_neg(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* `input` without its sign. */
CLG_API clg_status clg_abs(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* -1, 0 or 1, as `input` is. NaN gives 0. */
CLG_API clg_status clg_sign(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The same as sign. */
CLG_API clg_status clg_sgn(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* `input` with the sign of `other`. */
CLG_API clg_status clg_copysign(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                const clg_tensor *other);

/* 1 / input. */
CLG_API clg_status clg_reciprocal(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The square root. */
CLG_API clg_status clg_sqrt(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* 1 over the square root. */
CLG_API clg_status clg_rsqrt(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The square root of input * input + other * other, without overflow on the way. */
CLG_API clg_status clg_hypot(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             const clg_tensor *other);

/* input + value * tensor1 * tensor2. */
CLG_API clg_status clg_addcmul(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                               const clg_tensor *tensor1, const clg_tensor *tensor2,
                               clg_scalar value);

/* input + value * tensor1 / tensor2. */
CLG_API clg_status clg_addcdiv(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                               const clg_tensor *tensor1, const clg_tensor *tensor2,
                               clg_scalar value);

/* input + weight * (end - input), which is exact at weights of 0 and 1. */
CLG_API clg_status clg_lerp(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                            const clg_tensor *end, const clg_tensor *weight);

/* The larger one; NaN if either is. */
CLG_API clg_status clg_maximum(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                               const clg_tensor *other);

/* The smaller one; NaN if either is. */
CLG_API clg_status clg_minimum(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                               const clg_tensor *other);

/* The larger one, leaving out a NaN. */
CLG_API clg_status clg_fmax(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                            const clg_tensor *other);

/* The smaller one, leaving out a NaN. */
CLG_API clg_status clg_fmin(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                            const clg_tensor *other);

/* `input`, but at least `min` and then at most `max`. One of them may be NULL. NaN stays. */
CLG_API clg_status clg_clamp(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             const clg_tensor *min, const clg_tensor *max);

/* `input`, but at least `min`. */
CLG_API clg_status clg_clamp_min(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                 const clg_tensor *min);

/* `input`, but at most `max`. */
CLG_API clg_status clg_clamp_max(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                 const clg_tensor *max);

/* The value of the result's dtype that follows `input` on the way to `other`. */
CLG_API clg_status clg_nextafter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                 const clg_tensor *other);

/* 0 below zero, 1 above it, and `values` at zero. */
CLG_API clg_status clg_heaviside(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                 const clg_tensor *values);

/* `input`, with these for NaN and the infinities: by default 0 and the dtype's finite limits. A
 * zeroed scalar asks for the default. */
CLG_API clg_status clg_nan_to_num(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                  clg_scalar nan, clg_scalar posinf, clg_scalar neginf);

/* Rounded down. */
CLG_API clg_status clg_floor(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* Rounded up. */
CLG_API clg_status clg_ceil(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* Rounded towards zero. */
CLG_API clg_status clg_trunc(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* Rounded to the nearest whole number, and a half to the even one. */
CLG_API clg_status clg_round(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The same, to that many decimal places; if negative, to tens, hundreds and so on. */
CLG_API clg_status clg_round_decimals(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                      int64_t decimals);

/* input - trunc(input). */
CLG_API clg_status clg_frac(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* ---- Attention ---- */

/* softmax(query @ key^T * scale + attn_mask) @ value, for tensors of shape [..., heads, length,
 * size]. If `key` and `value` have fewer heads, neighbouring heads of `query` share one. A boolean
 * mask is true where a query sees a key, and with `is_causal`, query i sees only the keys up to i.
 * `logsumexp` is that of each query's scores, in float32 for 16 bits. A zeroed `scale`, or the
 * integer 0, stands for 1 / sqrt(size). */
CLG_API clg_status clg_scaled_dot_product_attention(clg_context *ctx, clg_tensor *out,
                                                    clg_tensor *logsumexp, const clg_tensor *query,
                                                    const clg_tensor *key, const clg_tensor *value,
                                                    const clg_tensor *attn_mask, bool is_causal,
                                                    clg_scalar scale);

/* The gradients of scaled_dot_product_attention, from both of its results. `query`, `key` and
 * `value` must have the same leading dimensions. A zeroed `scale`, or the integer 0, stands for 1 /
 * sqrt(size). */
CLG_API clg_status clg_scaled_dot_product_attention_backward(
    clg_context *ctx, clg_tensor *grad_query, clg_tensor *grad_key, clg_tensor *grad_value,
    const clg_tensor *grad, const clg_tensor *query, const clg_tensor *key, const clg_tensor *value,
    const clg_tensor *out, const clg_tensor *logsumexp, const clg_tensor *attn_mask, bool is_causal,
    clg_scalar scale);

/* ---- Sums of gathered rows: along the edges of a graph, and in bags ---- */

typedef enum clg_bag_mode { CLG_BAG_SUM = 0, CLG_BAG_MEAN = 1, CLG_BAG_MAX = 2 } clg_bag_mode;

/* Zeros of `rows` rows, then out[destination[e]] += weight[e] * input[source[e]] for each edge e.
 * `input` is 2-d. Without `source`, edge e reads row e. `weight` may be float32 beside 16-bit
 * rows. */
CLG_API clg_status clg_gather_sum(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                  const clg_tensor *destination, int64_t rows,
                                  const clg_tensor *source, const clg_tensor *weight);

/* out[e] = dot(input[source[e]], other[destination[e]]) for each edge e. With the gradient of
 * gather_sum's result as `other`, that is the gradient of its weight. `dtype` is that of the rows,
 * or float32 beside 16-bit ones. */
CLG_API clg_status clg_gather_dot(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                  const clg_tensor *other, const clg_tensor *destination,
                                  const clg_tensor *source, clg_dtype dtype);

/* The sum, mean or maximum of the rows of `weight` in each bag, and zeros for an empty one. Bags
 * start at `offsets` of the 1-d `indices`, or are the rows of 2-d ones. Index `padding_idx` is left
 * out; -1 names none. The other outputs are for the backward, in the dtype of `indices`: each
 * index's bag, each bag's number of terms, and the row that each maximum came from, or -1.
 * `max_indices` has shape [0] unless the mode is max. */
CLG_API clg_status clg_embedding_bag(clg_context *ctx, clg_tensor *out, clg_tensor *offset2bag,
                                     clg_tensor *bag_size, clg_tensor *max_indices,
                                     const clg_tensor *weight, const clg_tensor *indices,
                                     const clg_tensor *offsets, clg_bag_mode mode,
                                     const clg_tensor *per_sample_weights, bool include_last_offset,
                                     int64_t padding_idx);

/* The gradient of embedding_bag for its weight, from what that returned. */
CLG_API clg_status clg_embedding_bag_backward(
    clg_context *ctx, clg_tensor *out, const clg_tensor *grad, const clg_tensor *indices,
    const clg_tensor *offset2bag, const clg_tensor *bag_size, const clg_tensor *maximum_indices,
    int64_t num_weights, bool scale_grad_by_freq, clg_bag_mode mode,
    const clg_tensor *per_sample_weights, int64_t padding_idx);

/* The gradient of embedding_bag for its `per_sample_weights`: 1-d, in a `dtype` as for
 * gather_dot. */
CLG_API clg_status clg_embedding_bag_weights_backward(
    clg_context *ctx, clg_tensor *out, const clg_tensor *grad, const clg_tensor *weight,
    const clg_tensor *indices, const clg_tensor *offset2bag, int64_t padding_idx, clg_dtype dtype);

/* ---- Bits ---- */

/* ~input; for bool, its opposite. */
CLG_API clg_status clg_bitwise_not(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* input & other. */
CLG_API clg_status clg_bitwise_and(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                   const clg_tensor *other);

/* input | other. */
CLG_API clg_status clg_bitwise_or(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                  const clg_tensor *other);

/* input ^ other. */
CLG_API clg_status clg_bitwise_xor(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                   const clg_tensor *other);

/* input << other. A negative shift, or one of the dtype's width or more, gives 0. */
CLG_API clg_status clg_bitwise_left_shift(clg_context *ctx, clg_tensor *out,
                                          const clg_tensor *input, const clg_tensor *other);

/* input >> other. A negative shift, or one of the dtype's width or more, leaves the sign. */
CLG_API clg_status clg_bitwise_right_shift(clg_context *ctx, clg_tensor *out,
                                           const clg_tensor *input, const clg_tensor *other);

/* ---- Norms by channel ---- */

/* (input - mean) * rstd * weight + bias, with one of each for every channel of an input of
 * [samples, channels, ...]. rstd is 1 / sqrt(variance + eps). In training, the mean and the biased
 * variance are the input's own, and the running ones are changed in place: they move by `momentum`
 * towards the mean and the unbiased variance. Otherwise the running ones are used. For an input of
 * 16 bits, `mean` and `rstd` are float32, and the other vectors may be. */
CLG_API clg_status clg_batch_norm(clg_context *ctx, clg_tensor *out, clg_tensor *mean,
                                  clg_tensor *rstd, const clg_tensor *input,
                                  const clg_tensor *weight, const clg_tensor *bias,
                                  const clg_tensor *running_mean, const clg_tensor *running_var,
                                  bool training, clg_scalar momentum, clg_scalar eps);

/* The gradients of batch_norm: from `mean` and `rstd` in training, and else from the running
 * statistics. Those of the parameters have the dtype of `weight`, or if it is absent the
 * input's. */
CLG_API clg_status clg_batch_norm_backward(clg_context *ctx, clg_tensor *grad_input,
                                           clg_tensor *grad_weight, clg_tensor *grad_bias,
                                           const clg_tensor *grad, const clg_tensor *input,
                                           const clg_tensor *weight, const clg_tensor *running_mean,
                                           const clg_tensor *running_var, const clg_tensor *mean,
                                           const clg_tensor *rstd, bool training, clg_scalar eps);

/* Like batch_norm in training, but each sample has a mean and a variance for each of `num_groups`
 * equal groups of its channels. `mean` and `rstd` are of [samples, num_groups]. */
CLG_API clg_status clg_group_norm(clg_context *ctx, clg_tensor *out, clg_tensor *mean,
                                  clg_tensor *rstd, const clg_tensor *input, int64_t num_groups,
                                  const clg_tensor *weight, const clg_tensor *bias, clg_scalar eps);

/* The gradients of group_norm. Those of the parameters have the dtype of `weight`, or if it is
 * absent the input's. */
CLG_API clg_status clg_group_norm_backward(clg_context *ctx, clg_tensor *grad_input,
                                           clg_tensor *grad_weight, clg_tensor *grad_bias,
                                           const clg_tensor *grad, const clg_tensor *input,
                                           const clg_tensor *mean, const clg_tensor *rstd,
                                           const clg_tensor *weight);

/* Each slice of `v` along `dim`, scaled so that its Euclidean norm is its element of `g`; or if `g`
 * is 0-d, all of `v`. `norms` are those of `v`, in the shape of `g`, and float32 for 16 bits. */
CLG_API clg_status clg_weight_norm(clg_context *ctx, clg_tensor *out, clg_tensor *norms,
                                   const clg_tensor *v, const clg_tensor *g, int64_t dim);

/* The gradients of weight_norm. */
CLG_API clg_status clg_weight_norm_backward(clg_context *ctx, clg_tensor *grad_v,
                                            clg_tensor *grad_g, const clg_tensor *grad,
                                            const clg_tensor *v, const clg_tensor *g,
                                            const clg_tensor *norms, int64_t dim);

/* ---- Losses with a class for each sample ---- */

typedef enum clg_loss_reduction {
    CLG_REDUCTION_NONE = 0,
    CLG_REDUCTION_MEAN = 1,
    CLG_REDUCTION_SUM = 2
} clg_loss_reduction;

/* nll_loss of log_softmax along the classes, in one pass over the logits. `label_smoothing` is the
 * share of each target that is spread over all classes. `maximum` is that of each sample's logits,
 * and `log_sum` the logarithm of the sum of exp(logits - maximum). Both have the target's shape,
 * and are float32 for an input of 16 bits. */
CLG_API clg_status clg_cross_entropy(clg_context *ctx, clg_tensor *out, clg_tensor *maximum,
                                     clg_tensor *log_sum, clg_tensor *total_weight,
                                     const clg_tensor *input, const clg_tensor *target,
                                     const clg_tensor *weight, clg_loss_reduction reduction,
                                     int64_t ignore_index, clg_scalar label_smoothing);

/* The gradient of cross_entropy's input. Only a mean needs `total_weight`. */
CLG_API clg_status clg_cross_entropy_backward(clg_context *ctx, clg_tensor *out,
                                              const clg_tensor *grad, const clg_tensor *input,
                                              const clg_tensor *target, const clg_tensor *maximum,
                                              const clg_tensor *log_sum, const clg_tensor *weight,
                                              clg_loss_reduction reduction, int64_t ignore_index,
                                              clg_scalar label_smoothing,
                                              const clg_tensor *total_weight);

/* -weight[target] * input[target], for an input of [classes] or [samples, classes, ...]. Targets
 * that equal `ignore_index` give zero. A mean divides by `total_weight`: the sum of the other
 * targets' weights, or zero without a reduction. */
CLG_API clg_status clg_nll_loss(clg_context *ctx, clg_tensor *out, clg_tensor *total_weight,
                                const clg_tensor *input, const clg_tensor *target,
                                const clg_tensor *weight, clg_loss_reduction reduction,
                                int64_t ignore_index);

/* The gradient of nll_loss's input, whose elements are not read. Only a mean needs
 * `total_weight`. */
CLG_API clg_status clg_nll_loss_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                         const clg_tensor *input, const clg_tensor *target,
                                         const clg_tensor *weight, clg_loss_reduction reduction,
                                         int64_t ignore_index, const clg_tensor *total_weight);

/* ---- Comparisons and logic, whose results are bool ---- */

/* Whether input == other. */
CLG_API clg_status clg_eq(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                          const clg_tensor *other);

/* Whether input != other. */
CLG_API clg_status clg_ne(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                          const clg_tensor *other);

/* Whether input < other. */
CLG_API clg_status clg_lt(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                          const clg_tensor *other);

/* Whether input <= other. */
CLG_API clg_status clg_le(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                          const clg_tensor *other);

/* Whether input > other. */
CLG_API clg_status clg_gt(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                          const clg_tensor *other);

/* Whether input >= other. */
CLG_API clg_status clg_ge(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                          const clg_tensor *other);

/* Whether `input` is NaN. */
CLG_API clg_status clg_isnan(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* Whether `input` is infinite. */
CLG_API clg_status clg_isinf(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* Whether `input` is plus infinity. */
CLG_API clg_status clg_isposinf(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* Whether `input` is minus infinity. */
CLG_API clg_status clg_isneginf(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* Whether `input` is neither NaN nor infinite. */
CLG_API clg_status clg_isfinite(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* Whether `input` has a minus sign, as -0.0 has. */
CLG_API clg_status clg_signbit(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* Whether `input` is zero. */
CLG_API clg_status clg_logical_not(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* Whether neither is zero. */
CLG_API clg_status clg_logical_and(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                   const clg_tensor *other);

/* Whether either is not zero. */
CLG_API clg_status clg_logical_or(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                  const clg_tensor *other);

/* Whether just one is zero. */
CLG_API clg_status clg_logical_xor(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                   const clg_tensor *other);

/* ---- Copies ---- */

/* A contiguous clone of `source`; or `source` broadcast and cast into a given `out`. */
CLG_API clg_status clg_copy(clg_context *ctx, clg_tensor *out, const clg_tensor *source);

/* Sets every element of `out`. A value that the dtype cannot hold is refused. */
CLG_API clg_status clg_fill(clg_context *ctx, const clg_tensor *out, clg_scalar value);

/* The tensors one after the other along `dim`, in their promoted dtype. */
CLG_API clg_status clg_cat(clg_context *ctx, clg_tensor *out, int count, const clg_tensor *inputs,
                           int64_t dim);

/* The tensors one after the other along a new dimension. */
CLG_API clg_status clg_stack(clg_context *ctx, clg_tensor *out, int count, const clg_tensor *inputs,
                             int64_t dim);

/* `input`, reversed along `dims`. */
CLG_API clg_status clg_flip(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                            const int64_t *dims);

/* `input`, with dims[i] shifted round by shifts[i]. With NULL `dims`, one shift moves the flattened
 * tensor. */
CLG_API clg_status clg_roll(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                            const int64_t *shifts, const int64_t *dims);

/* `input`, tiled repeats[d] times along each dimension. Any more counts add leading ones. */
CLG_API clg_status clg_repeat(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                              const int64_t *repeats);

/* ---- Whole slices by a 0-d or 1-d index, and indexing by several tensors ---- */

/* Slice i of the result along `dim` is slice index[i] of `input`. */
CLG_API clg_status clg_index_select(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                    int64_t dim, const clg_tensor *index);

/* `input`, with alpha * source[i] added to its slice index[i] along `dim`. Repeated indices add
 * up. */
CLG_API clg_status clg_index_add(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                 int64_t dim, const clg_tensor *index, const clg_tensor *source,
                                 clg_scalar alpha);

/* `input`, with its slice index[i] along `dim` replaced by source[i]. */
CLG_API clg_status clg_index_copy(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                  int64_t dim, const clg_tensor *index, const clg_tensor *source);

/* `input`, with the slices that `index` points at set to `value`. A negative index counts from the
 * end. */
CLG_API clg_status clg_index_fill(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                  int64_t dim, const clg_tensor *index, clg_scalar value);

/* The elements of the flattened `input` that `index`, of any shape, points at. A negative index
 * counts from the end. */
CLG_API clg_status clg_take(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                            const clg_tensor *index);

/* `input`, with the elements of `source` stored or added where `index` points into the flattened
 * `input`. The two have as many elements, in any shapes. A negative index counts from the end. */
CLG_API clg_status clg_put(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           const clg_tensor *index, const clg_tensor *source, bool accumulate);

/* The rows of the 2-d `weight` that `indices`, of any shape, point at. */
CLG_API clg_status clg_embedding(clg_context *ctx, clg_tensor *out, const clg_tensor *weight,
                                 const clg_tensor *indices);

/* The gradient of embedding. Row `padding_idx` is zero; -1 names no row. */
CLG_API clg_status clg_embedding_dense_backward(clg_context *ctx, clg_tensor *out,
                                                const clg_tensor *grad, const clg_tensor *indices,
                                                int64_t num_weights, int64_t padding_idx,
                                                bool scale_grad_by_freq);

/* input[indices[0], indices[1], ...], where NULL stands for `:`. Integer indices broadcast
 * together, and negative ones count from the end. A bool or uint8 tensor is a mask over as many
 * dimensions as it has, and the call waits for its count. */
CLG_API clg_status clg_index(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                             const clg_tensor *const *indices);

/* `input`, with `values` broadcast and stored at input[indices], or added there. `values` has the
 * input's dtype, but one value that is stored under one mask is cast. */
CLG_API clg_status clg_index_put(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                 int count, const clg_tensor *const *indices,
                                 const clg_tensor *values, bool accumulate);

/* ---- Losses with a target for each element ---- */

/* (input - target) ** 2; or the mean or the sum of that, in one pass. In these losses, the operands
 * broadcast and promote as those of `add` do. */
CLG_API clg_status clg_mse_loss(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                const clg_tensor *target, clg_loss_reduction reduction);

/* The gradient of mse_loss's input. */
CLG_API clg_status clg_mse_loss_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                         const clg_tensor *input, const clg_tensor *target,
                                         clg_loss_reduction reduction);

/* |input - target| - beta / 2, but where that difference is under `beta`, its square over 2 * beta.
 * A `beta` of 0 gives l1_loss. */
CLG_API clg_status clg_smooth_l1_loss(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                      const clg_tensor *target, clg_loss_reduction reduction,
                                      clg_scalar beta);

/* The gradient of smooth_l1_loss's input. */
CLG_API clg_status clg_smooth_l1_loss_backward(clg_context *ctx, clg_tensor *out,
                                               const clg_tensor *grad, const clg_tensor *input,
                                               const clg_tensor *target,
                                               clg_loss_reduction reduction, clg_scalar beta);

/* `delta` times smooth_l1_loss, with `delta` as its beta. */
CLG_API clg_status clg_huber_loss(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                  const clg_tensor *target, clg_loss_reduction reduction,
                                  clg_scalar delta);

/* The gradient of huber_loss's input. */
CLG_API clg_status clg_huber_loss_backward(clg_context *ctx, clg_tensor *out,
                                           const clg_tensor *grad, const clg_tensor *input,
                                           const clg_tensor *target, clg_loss_reduction reduction,
                                           clg_scalar delta);

/* -weight * (target * log(input) + (1 - target) * log(1 - input)), where each logarithm is at least
 * -100. `input` and `target` have one shape, and `weight` broadcasts to it. */
CLG_API clg_status clg_binary_cross_entropy(clg_context *ctx, clg_tensor *out,
                                            const clg_tensor *input, const clg_tensor *target,
                                            const clg_tensor *weight, clg_loss_reduction reduction);

/* The gradient of binary_cross_entropy's input. */
CLG_API clg_status clg_binary_cross_entropy_backward(
    clg_context *ctx, clg_tensor *out, const clg_tensor *grad, const clg_tensor *input,
    const clg_tensor *target, const clg_tensor *weight, clg_loss_reduction reduction);

/* binary_cross_entropy of sigmoid(input), without that rounding or limit. `pos_weight` multiplies
 * the term of a positive target. */
CLG_API clg_status clg_binary_cross_entropy_with_logits(
    clg_context *ctx, clg_tensor *out, const clg_tensor *input, const clg_tensor *target,
    const clg_tensor *weight, const clg_tensor *pos_weight, clg_loss_reduction reduction);

/* The gradient of binary_cross_entropy_with_logits's input. */
CLG_API clg_status clg_binary_cross_entropy_with_logits_backward(
    clg_context *ctx, clg_tensor *out, const clg_tensor *grad, const clg_tensor *input,
    const clg_tensor *target, const clg_tensor *weight, const clg_tensor *pos_weight,
    clg_loss_reduction reduction);

/* ---- Masks, which are bool and broadcast with the input ---- */

/* `input` where `condition` is set, else `other`. */
CLG_API clg_status clg_where(clg_context *ctx, clg_tensor *out, const clg_tensor *condition,
                             const clg_tensor *input, const clg_tensor *other);

/* `input`, with `value` where `mask` is set. */
CLG_API clg_status clg_masked_fill(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                   const clg_tensor *mask, clg_scalar value);

/* The elements of `input` where `mask` is set, 1-d. Waits for their number. */
CLG_API clg_status clg_masked_select(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                     const clg_tensor *mask);

/* `input`, with the elements of `source` in turn where `mask` is set. Too few are an index
 * error. */
CLG_API clg_status clg_masked_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                      const clg_tensor *mask, const clg_tensor *source);

/* The coordinates of the elements that are not zero: int64, [n, rank]. Waits for n. */
CLG_API clg_status clg_nonzero(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The first `size` rows of nonzero, and `fill_value` in any that are left over. Does not wait. */
CLG_API clg_status clg_nonzero_static(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                      int64_t size, int64_t fill_value);

/* ---- Norms ---- */

/* (input - mean) * rstd * weight + bias, where rstd is 1 / sqrt(variance + eps). The mean and the
 * biased variance are over the last dimensions, which have `normalized_shape`, and keep those with
 * size 1. For an input of 16 bits they are float32, and `weight` and `bias` may be. */
CLG_API clg_status clg_layer_norm(clg_context *ctx, clg_tensor *out, clg_tensor *mean,
                                  clg_tensor *rstd, const clg_tensor *input, int count,
                                  const int64_t *normalized_shape, const clg_tensor *weight,
                                  const clg_tensor *bias, clg_scalar eps);

/* The gradients of layer_norm. That of a parameter has its dtype, or if it is absent the
 * input's. */
CLG_API clg_status clg_layer_norm_backward(clg_context *ctx, clg_tensor *grad_input,
                                           clg_tensor *grad_weight, clg_tensor *grad_bias,
                                           const clg_tensor *grad, const clg_tensor *input,
                                           int count, const int64_t *normalized_shape,
                                           const clg_tensor *mean, const clg_tensor *rstd,
                                           const clg_tensor *weight, const clg_tensor *bias);

/* input * rstd * weight, where rstd is 1 / sqrt(the mean of the squares + eps). Shapes and dtypes
 * are as in layer_norm. */
CLG_API clg_status clg_rms_norm(clg_context *ctx, clg_tensor *out, clg_tensor *rstd,
                                const clg_tensor *input, int count, const int64_t *normalized_shape,
                                const clg_tensor *weight, clg_scalar eps);

/* The gradients of rms_norm. */
CLG_API clg_status clg_rms_norm_backward(clg_context *ctx, clg_tensor *grad_input,
                                         clg_tensor *grad_weight, const clg_tensor *grad,
                                         const clg_tensor *input, int count,
                                         const int64_t *normalized_shape, const clg_tensor *rstd,
                                         const clg_tensor *weight);

/* sum = input + residual, and the rms_norm of that sum, in one pass. */
CLG_API clg_status clg_add_rms_norm(clg_context *ctx, clg_tensor *out, clg_tensor *sum,
                                    clg_tensor *rstd, const clg_tensor *input,
                                    const clg_tensor *residual, int count,
                                    const int64_t *normalized_shape, const clg_tensor *weight,
                                    clg_scalar eps);

/* The gradients of add_rms_norm, from those of its `out` and its `sum`. `grad_input` is that of the
 * residual too. */
CLG_API clg_status clg_add_rms_norm_backward(clg_context *ctx, clg_tensor *grad_input,
                                             clg_tensor *grad_weight, const clg_tensor *grad,
                                             const clg_tensor *sum, int count,
                                             const int64_t *normalized_shape,
                                             const clg_tensor *rstd, const clg_tensor *weight,
                                             const clg_tensor *grad_sum);

/* ---- Pads ---- */

typedef enum clg_pad_mode {
    CLG_PAD_CONSTANT = 0,
    CLG_PAD_REFLECT = 1,
    CLG_PAD_REPLICATE = 2,
    CLG_PAD_CIRCULAR = 3
} clg_pad_mode;

/* `input`, padded by the amounts in `pad`: before and after the last dimension, then the one before
 * it, and so on. Negative amounts crop. All modes but the constant one pad 1 to 3 dimensions, and
 * take a `value` of zero. */
CLG_API clg_status clg_pad(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                           const int64_t *pad, clg_pad_mode mode, clg_scalar value);

/* The gradient of pad, for an input of shape `input_shape`. It takes floating-point dtypes, unless
 * the mode is constant. */
CLG_API clg_status clg_pad_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                    int rank, const int64_t *input_shape, int count,
                                    const int64_t *pad, clg_pad_mode mode);

/* The gradient of padding the last dimension by reflection. Negative amounts crop. */
CLG_API clg_status clg_reflection_pad1d_backward(clg_context *ctx, clg_tensor *out,
                                                 const clg_tensor *grad, int rank,
                                                 const int64_t *input_shape, int64_t left,
                                                 int64_t right);

/* ---- Matrix products ---- */

/* The matrix product of the last two dimensions, with the others broadcast. A 1-d `input` is one
 * row and a 1-d `other` one column, and the result lacks that dimension. */
CLG_API clg_status clg_matmul(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              const clg_tensor *other);

/* input @ transpose(weight) + bias, for a `weight` of [outputs, inputs] or [inputs]. `bias`
 * broadcasts to the result. */
CLG_API clg_status clg_linear(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              const clg_tensor *weight, const clg_tensor *bias);

/* The product of two matrices. */
CLG_API clg_status clg_mm(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                          const clg_tensor *mat2);

/* The products of two batches of as many matrices. */
CLG_API clg_status clg_bmm(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           const clg_tensor *mat2);

/* The product of a matrix and a vector. */
CLG_API clg_status clg_mv(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                          const clg_tensor *vec);

/* beta * input + alpha * mm(mat1, mat2), where `input` broadcasts. If beta is 0, `input` is not
 * read, and if alpha is 0, the factors are not. */
CLG_API clg_status clg_addmm(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             const clg_tensor *mat1, const clg_tensor *mat2, clg_scalar beta,
                             clg_scalar alpha);

/* beta * input + alpha * bmm(batch1, batch2), as in addmm. */
CLG_API clg_status clg_baddbmm(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                               const clg_tensor *batch1, const clg_tensor *batch2, clg_scalar beta,
                               clg_scalar alpha);

/* beta * input + alpha * mv(mat, vec), as in addmm. */
CLG_API clg_status clg_addmv(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             const clg_tensor *mat, const clg_tensor *vec, clg_scalar beta,
                             clg_scalar alpha);

/* beta * input + alpha * the outer product of two vectors. If beta is 0, `input` is not read. */
CLG_API clg_status clg_addr(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                            const clg_tensor *vec1, const clg_tensor *vec2, clg_scalar beta,
                            clg_scalar alpha);

/* ---- Random numbers ---- */

/* Fills `out` evenly from `from` up to but not including `to`, both rounded to its dtype. */
CLG_API clg_status clg_uniform(clg_context *ctx, const clg_tensor *out, clg_scalar from,
                               clg_scalar to, clg_generator *generator);

/* Fills `out` from a normal distribution. Every element is finite. */
CLG_API clg_status clg_normal(clg_context *ctx, const clg_tensor *out, clg_scalar mean,
                              clg_scalar std, clg_generator *generator);

/* Fills `out` from the exponential distribution of rate `lambd`. Every element is positive and
 * finite. */
CLG_API clg_status clg_exponential(clg_context *ctx, const clg_tensor *out, clg_scalar lambd,
                                   clg_generator *generator);

/* Fills `out` evenly with the integers from `low` up to but not including `high`. Its dtype must
 * hold each of them. `high` may be CLG_NO_BOUND. */
CLG_API clg_status clg_randint(clg_context *ctx, const clg_tensor *out, int64_t low, int64_t high,
                               clg_generator *generator);

/* Sets each element of `out` to 1 with probability `p`, and else to 0. */
CLG_API clg_status clg_bernoulli(clg_context *ctx, const clg_tensor *out, clg_scalar p,
                                 clg_generator *generator);

/* 1 with the probability that `p` has for each element, and else 0. `p` is broadcast to a given
 * `out`, which may have any dtype. A probability outside 0 to 1 is reported as a bad index is. */
CLG_API clg_status clg_bernoulli_tensor(clg_context *ctx, clg_tensor *out, const clg_tensor *p,
                                        clg_generator *generator);

/* `input` times 0 with probability `p`, and else times 1 / (1 - p). The bool `mask` is set where an
 * element is kept. Unless `train` is set, all are kept as they are and nothing is drawn. `mask` may
 * be NULL. */
CLG_API clg_status clg_dropout(clg_context *ctx, clg_tensor *out, clg_tensor *mask,
                               const clg_tensor *input, clg_scalar p, bool train,
                               clg_generator *generator);

/* ---- Reductions ---- */

/* The sum over `dims` of `input` cast to `dtype`. By default that is the dtype of a given `out`,
 * else int64 for integers and bool, else the input's. In every reduction, a `count` of 0 stands for
 * all dimensions, `keepdim` leaves them in the result with size 1, and CLG_NONE asks for the
 * default dtype. */
CLG_API clg_status clg_sum(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                           const int64_t *dims, bool keepdim, clg_dtype dtype);

/* The sum, in which a NaN counts as 0. */
CLG_API clg_status clg_nansum(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                              const int64_t *dims, bool keepdim, clg_dtype dtype);

/* The mean over `dims` of `input` cast to `dtype`, which must be a floating-point one. */
CLG_API clg_status clg_mean(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                            const int64_t *dims, bool keepdim, clg_dtype dtype);

/* The product over `dims`, with the dtype that `sum` would have. */
CLG_API clg_status clg_prod(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                            const int64_t *dims, bool keepdim, clg_dtype dtype);

/* The greatest element over `dims`, or NaN if there is one. */
CLG_API clg_status clg_amax(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                            const int64_t *dims, bool keepdim);

/* The least element over `dims`, or NaN if there is one. */
CLG_API clg_status clg_amin(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                            const int64_t *dims, bool keepdim);

/* The least and the greatest element over `dims`, in one pass. */
CLG_API clg_status clg_aminmax(clg_context *ctx, clg_tensor *min, clg_tensor *max,
                               const clg_tensor *input, int count, const int64_t *dims,
                               bool keepdim);

/* The greatest element along `dim`, and its lowest position. A NaN is greater than any number. */
CLG_API clg_status clg_max(clg_context *ctx, clg_tensor *values, clg_tensor *indices,
                           const clg_tensor *input, int64_t dim, bool keepdim);

/* The least element along `dim`, and its lowest position. A NaN is less than any number. */
CLG_API clg_status clg_min(clg_context *ctx, clg_tensor *values, clg_tensor *indices,
                           const clg_tensor *input, int64_t dim, bool keepdim);

/* The position that `max` gives along one dimension, or with none, among all elements in their
 * logical order. */
CLG_API clg_status clg_argmax(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                              const int64_t *dims, bool keepdim);

/* The position that `min` gives along one dimension, or with none, among all elements in their
 * logical order. */
CLG_API clg_status clg_argmin(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                              const int64_t *dims, bool keepdim);

/* Whether any element over `dims` is not zero: as bool, or for an input of uint8, as that. */
CLG_API clg_status clg_any(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                           const int64_t *dims, bool keepdim);

/* Whether no element over `dims` is zero: as bool, or for an input of uint8, as that. */
CLG_API clg_status clg_all(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                           const int64_t *dims, bool keepdim);

/* How many elements over `dims` are not zero, as int64. */
CLG_API clg_status clg_count_nonzero(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                     int count, const int64_t *dims);

/* The variance over `dims`: the squared deviations from the mean, summed and divided by their
 * number less `correction`. */
CLG_API clg_status clg_var(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                           const int64_t *dims, clg_scalar correction, bool keepdim);

/* The square root of `var`. */
CLG_API clg_status clg_std(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                           const int64_t *dims, clg_scalar correction, bool keepdim);

/* `var` and `mean`, in one pass. */
CLG_API clg_status clg_var_mean(clg_context *ctx, clg_tensor *var, clg_tensor *mean,
                                const clg_tensor *input, int count, const int64_t *dims,
                                clg_scalar correction, bool keepdim);

/* `std` and `mean`, in one pass. */
CLG_API clg_status clg_std_mean(clg_context *ctx, clg_tensor *std, clg_tensor *mean,
                                const clg_tensor *input, int count, const int64_t *dims,
                                clg_scalar correction, bool keepdim);

/* The `ord`-th root of the sum of |x| ** `ord` over `dims`. An `ord` of 0 counts what is not zero,
 * and an infinite one gives the greatest or the least magnitude. `dtype` may widen the result. */
CLG_API clg_status clg_vector_norm(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                   clg_scalar ord, int count, const int64_t *dims, bool keepdim,
                                   clg_dtype dtype);

/* The logarithm of the sum of exp(input) over `dims`, which does not overflow on the way. */
CLG_API clg_status clg_logsumexp(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                 int count, const int64_t *dims, bool keepdim);

/* The sum of the products of two vectors of one dtype and length. */
CLG_API clg_status clg_dot(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           const clg_tensor *other);

/* The sum of a matrix's diagonal: int64 for integers and bool. */
CLG_API clg_status clg_trace(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* Whether two tensors have the same shape and equal elements, as a 0-d tensor of bool. */
CLG_API clg_status clg_equal(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             const clg_tensor *other);

/* ---- Repeats ---- */

/* Each slice along `dim`, `repeats` times over. */
CLG_API clg_status clg_repeat_interleave(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                         int64_t repeats, int64_t dim, int64_t output_size);

/* Slice i along `dim`, repeats[i] times over; a single count serves all slices. `output_size` is
 * the sum of the counts: with CLG_UNKNOWN_SIZE the call waits for the device to find it. */
CLG_API clg_status clg_repeat_interleave_tensor(clg_context *ctx, clg_tensor *out,
                                                const clg_tensor *input, const clg_tensor *repeats,
                                                int64_t dim, int64_t output_size);

/* Each i, repeats[i] times over, in the dtype of `repeats`. `output_size` is as for
 * clg_repeat_interleave_tensor. */
CLG_API clg_status clg_repeat_indices(clg_context *ctx, clg_tensor *out, const clg_tensor *repeats,
                                      int64_t output_size);

/* ---- Rotary embeddings ---- */

/* Turns pairs (x, y) of the last dimension to (x * cos - y * sin, y * cos + x * sin). The last size
 * of `cos` and `sin` counts the pairs, and their other dimensions broadcast to the input's. With n
 * pairs, element i goes with i + n, or if `interleaved`, 2i with 2i + 1; those from 2n on are
 * copied. `cos` and `sin` have the input's dtype or float32, and `out` may be `input`. */
CLG_API clg_status clg_rotary_embedding(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                        const clg_tensor *cos, const clg_tensor *sin,
                                        bool interleaved);

/* The rotary_embedding of `query` and of `key`, and a copy of `value`. It takes one launch if their
 * shapes differ only in the number and the size of their heads. Each output may be its own input,
 * or a view into a cache. */
CLG_API clg_status clg_rotary_qkv(clg_context *ctx, clg_tensor *query_out, clg_tensor *key_out,
                                  clg_tensor *value_out, const clg_tensor *query,
                                  const clg_tensor *key, const clg_tensor *value,
                                  const clg_tensor *cos, const clg_tensor *sin, bool interleaved);

/* ---- Gathers and scatters, with an index for each element ---- */

typedef enum clg_reduction {
    CLG_REDUCE_SUM = 0,
    CLG_REDUCE_PROD = 1,
    CLG_REDUCE_MEAN = 2,
    CLG_REDUCE_AMAX = 3,
    CLG_REDUCE_AMIN = 4
} clg_reduction;

/* out[i][j] = input[index[i][j]][j] for dim 0, and likewise for any rank and dim. */
CLG_API clg_status clg_gather(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              int64_t dim, const clg_tensor *index);

/* Zeros of shape `input_shape`, then out[index[i][j]][j] += grad[i][j] for dim 0, and likewise. */
CLG_API clg_status clg_gather_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                       int rank, const int64_t *input_shape, int64_t dim,
                                       const clg_tensor *index);

/* `input`, with source[i][j] sent to [index[i][j]][j] for dim 0, and likewise. */
CLG_API clg_status clg_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                               int64_t dim, const clg_tensor *index, const clg_tensor *source);

/* As scatter, with one value for all. */
CLG_API clg_status clg_scatter_value(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                     int64_t dim, const clg_tensor *index, clg_scalar value);

/* As scatter, but the sources are added. */
CLG_API clg_status clg_scatter_add(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                   int64_t dim, const clg_tensor *index, const clg_tensor *source);

/* As scatter, but the sources are reduced by sum, prod, mean, amax or amin. Without `include_self`,
 * an element that any source reaches does not count its old value. */
CLG_API clg_status clg_scatter_reduce(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                      int64_t dim, const clg_tensor *index,
                                      const clg_tensor *source, clg_reduction reduce,
                                      bool include_self);

/* `input`, with source[i] reduced into its slice index[i] along `dim`, by sum, prod, mean, amax or
 * amin. Without `include_self`, a slice that any source reaches does not count its old values. */
CLG_API clg_status clg_index_reduce(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                    int64_t dim, const clg_tensor *index, const clg_tensor *source,
                                    clg_reduction reduce, bool include_self);

/* ---- Searching, counting and sampling ---- */

/* Where each element of `input` would go in `sorted_sequence`: before its equals, or with `right`
 * after them. The sequence is 1-d, or has a row for each row of `input`. `sorter` holds the
 * positions that would sort an unsorted one. */
CLG_API clg_status clg_searchsorted(clg_context *ctx, clg_tensor *out,
                                    const clg_tensor *sorted_sequence, const clg_tensor *input,
                                    bool out_int32, bool right, const clg_tensor *sorter);

/* Where each element of `input` would go among the sorted, 1-d `boundaries`: before its equals, or
 * with `right` after them. */
CLG_API clg_status clg_bucketize(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                 const clg_tensor *boundaries, bool out_int32, bool right);

/* How often each number from 0 up occurs among the integers of the 1-d `input`, or the sum of its
 * `weights`. The result has `minlength` elements at least. Sums are float32 for weights of float32,
 * and else float64. Waits for the size. */
CLG_API clg_status clg_bincount(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                const clg_tensor *weights, int64_t minlength);

/* How many elements lie in each of `bins` equal parts of the range from `min` to `max`, in the
 * dtype of `input`. If the two are equal, the range is that of the elements, and the call waits for
 * it. */
CLG_API clg_status clg_histc(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             int64_t bins, clg_scalar min, clg_scalar max);

/* For each row of the 1-d or 2-d `input`, `num_samples` int64 positions, drawn in proportion to its
 * elements. A row that holds a negative number, an infinity or NaN, or only zeros, is reported as a
 * bad index is. */
CLG_API clg_status clg_multinomial(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                   int64_t num_samples, bool replacement, clg_generator *generator);

/* ---- Ranges and scans ---- */

/* start, start + step, ... up to but not including `end`. CLG_NONE stands for the dtype of a given
 * `out`, else int64 if all three are integers, else float32. For an integer dtype, `start` and
 * `step` lose their fractions; for int64, they and `end` do so before the elements are counted. */
CLG_API clg_status clg_arange(clg_context *ctx, clg_tensor *out, clg_scalar start, clg_scalar end,
                              clg_scalar step, clg_dtype dtype);

/* `steps` evenly spaced values from `start` to `end`, both included. CLG_NONE stands for the dtype
 * of a given `out`, else float32. For an integer dtype, the ends and then the values lose their
 * fractions. */
CLG_API clg_status clg_linspace(clg_context *ctx, clg_tensor *out, clg_scalar start, clg_scalar end,
                                int64_t steps, clg_dtype dtype);

/* Running sums along `dim` of `input` cast to `dtype`. By default that is the dtype of a given
 * `out`, else int64 for integers and bool, else the input's. CLG_NONE asks for the default. */
CLG_API clg_status clg_cumsum(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              int64_t dim, clg_dtype dtype);

/* Running products along `dim` of `input` cast to `dtype`. By default that is the dtype of a given
 * `out`, else int64 for integers and bool, else the input's. CLG_NONE asks for the default. */
CLG_API clg_status clg_cumprod(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                               int64_t dim, clg_dtype dtype);

/* Running maxima along `dim`, and their int64 positions. A NaN beats any number. Of equal elements,
 * or of NaNs, the last one wins. */
CLG_API clg_status clg_cummax(clg_context *ctx, clg_tensor *values, clg_tensor *indices,
                              const clg_tensor *input, int64_t dim);

/* Running minima along `dim`, and their int64 positions. A NaN beats any number. Of equal elements,
 * or of NaNs, the last one wins. */
CLG_API clg_status clg_cummin(clg_context *ctx, clg_tensor *values, clg_tensor *indices,
                              const clg_tensor *input, int64_t dim);

/* The logarithms of the running sums of exp(input) along `dim`, without overflow on the way. */
CLG_API clg_status clg_logcumsumexp(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                    int64_t dim);

/* ---- Selects and slices, with the bounds of clg_select and clg_slice ---- */

/* Zeros of shape `input_shape`, with `grad` broadcast into slice `index` of `dim`. */
CLG_API clg_status clg_select_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                       int rank, const int64_t *input_shape, int64_t dim,
                                       int64_t index);

/* Zeros of shape `input_shape`, with `grad` broadcast into start:end:step of `dim`. */
CLG_API clg_status clg_slice_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                      int rank, const int64_t *input_shape, int64_t dim,
                                      int64_t start, int64_t end, int64_t step);

/* `input`, with slice `index` of `dim` replaced by `source`, which has its shape and is cast. */
CLG_API clg_status clg_select_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                      const clg_tensor *source, int64_t dim, int64_t index);

/* `input`, with start:end:step of `dim` replaced by `source`, which has its shape and is cast. */
CLG_API clg_status clg_slice_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                     const clg_tensor *source, int64_t dim, int64_t start,
                                     int64_t end, int64_t step);

/* The gradient of the view that has a window of `size` at every `step` along `dim`: each element is
 * the sum of `grad` over the windows that hold it. */
CLG_API clg_status clg_unfold_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                       int rank, const int64_t *input_shape, int64_t dim,
                                       int64_t size, int64_t step);

/* ---- Softmax ---- */

/* exp(input), divided by its sum along `dim`. A given `out` may be float32 for an input of 16
 * bits. */
CLG_API clg_status clg_softmax(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                               int64_t dim);

/* The logarithm of softmax, which stays finite where that is zero by rounding. A given `out` may be
 * float32 for an input of 16 bits. */
CLG_API clg_status clg_log_softmax(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                   int64_t dim);

/* The gradient of softmax's input, from its `output`. `input_dtype` may be one of 16 bits for a
 * float32 output. CLG_NONE stands for the dtype of a given `out`, else that of `grad`. */
CLG_API clg_status clg_softmax_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                        const clg_tensor *output, int64_t dim,
                                        clg_dtype input_dtype);

/* The gradient of log_softmax's input, from its `output`. `input_dtype` may be one of 16 bits for a
 * float32 output. CLG_NONE stands for the dtype of a given `out`, else that of `grad`. */
CLG_API clg_status clg_log_softmax_backward(clg_context *ctx, clg_tensor *out,
                                            const clg_tensor *grad, const clg_tensor *output,
                                            int64_t dim, clg_dtype input_dtype);

/* ---- Sorting ---- */

/* The elements in order along `dim`, and their int64 positions. Equal ones keep their order, and
 * NaN is the largest. */
CLG_API clg_status clg_sort(clg_context *ctx, clg_tensor *values, clg_tensor *indices,
                            const clg_tensor *input, int64_t dim, bool descending);

/* The int64 positions that sort `input` along `dim`. */
CLG_API clg_status clg_argsort(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                               int64_t dim, bool descending);

/* The `k` largest or smallest elements along `dim` in order, and their int64 positions. Of equal
 * ones the first are taken. */
CLG_API clg_status clg_topk(clg_context *ctx, clg_tensor *values, clg_tensor *indices,
                            const clg_tensor *input, int64_t k, int64_t dim, bool largest);

/* The `k`-th smallest element along `dim`, counted from 1, and its int64 position. */
CLG_API clg_status clg_kthvalue(clg_context *ctx, clg_tensor *values, clg_tensor *indices,
                                const clg_tensor *input, int64_t k, int64_t dim, bool keepdim);

/* The lower median of all elements, 0-d. It is NaN if one of them is, or if there are none, which
 * only a float dtype allows. */
CLG_API clg_status clg_median(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The lower median along `dim`, and its int64 position; the first NaN if there is one. */
CLG_API clg_status clg_median_dim(clg_context *ctx, clg_tensor *values, clg_tensor *indices,
                                  const clg_tensor *input, int64_t dim, bool keepdim);

/* The distinct elements in order, 1-d; where each element of `input` is among them; and how often
 * each occurs. Every NaN is distinct. Waits for their number. */
CLG_API clg_status clg_unique(clg_context *ctx, clg_tensor *values, clg_tensor *inverse,
                              clg_tensor *counts, const clg_tensor *input);

/* The first element of each run of equal ones, 1-d; the run of each element of `input`; and the
 * length of each run. Waits for their number. */
CLG_API clg_status clg_unique_consecutive(clg_context *ctx, clg_tensor *values, clg_tensor *inverse,
                                          clg_tensor *counts, const clg_tensor *input);

/* Whether each of `elements` equals one of `test_elements`, or with `invert` none. `assume_unique`
 * changes nothing. */
CLG_API clg_status clg_isin(clg_context *ctx, clg_tensor *out, const clg_tensor *elements,
                            const clg_tensor *test_elements, bool assume_unique, bool invert);

/* The integers from 0 to `n` - 1 in a random order. The dtype must hold each of them. CLG_NONE
 * stands for the dtype of a given `out`, else int64. */
CLG_API clg_status clg_randperm(clg_context *ctx, clg_tensor *out, int64_t n, clg_dtype dtype,
                                clg_generator *generator);

/* ---- Exponentials, logarithms, angles and special functions ---- */

/* e to the power of `input`. */
CLG_API clg_status clg_exp(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* 2 to the power of `input`. */
CLG_API clg_status clg_exp2(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* exp(input) - 1, which stays accurate near 0. */
CLG_API clg_status clg_expm1(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The natural logarithm. */
CLG_API clg_status clg_log(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The logarithm to base 2. */
CLG_API clg_status clg_log2(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The logarithm to base 10. */
CLG_API clg_status clg_log10(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* log(1 + input), which stays accurate near 0. */
CLG_API clg_status clg_log1p(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* log(p / (1 - p)) of p = `input`, which is first kept `eps` away from 0 and 1 if that is given. A
 * zeroed or negative scalar is none. */
CLG_API clg_status clg_logit(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             clg_scalar eps);

/* log(exp(input) + exp(other)), without overflow on the way. */
CLG_API clg_status clg_logaddexp(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                 const clg_tensor *other);

/* The same to base 2. */
CLG_API clg_status clg_logaddexp2(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                  const clg_tensor *other);

/* input * log(other), but 0 where `input` is, unless `other` is NaN. */
CLG_API clg_status clg_xlogy(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             const clg_tensor *other);

/* The sine. */
CLG_API clg_status clg_sin(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The cosine. */
CLG_API clg_status clg_cos(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The tangent. */
CLG_API clg_status clg_tan(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The inverse sine. */
CLG_API clg_status clg_asin(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The inverse cosine. */
CLG_API clg_status clg_acos(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The inverse tangent. */
CLG_API clg_status clg_atan(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The angle of the point (other, input). */
CLG_API clg_status clg_atan2(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             const clg_tensor *other);

/* The hyperbolic sine. */
CLG_API clg_status clg_sinh(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The hyperbolic cosine. */
CLG_API clg_status clg_cosh(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The hyperbolic tangent. */
CLG_API clg_status clg_tanh(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The inverse hyperbolic sine. */
CLG_API clg_status clg_asinh(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The inverse hyperbolic cosine. */
CLG_API clg_status clg_acosh(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The inverse hyperbolic tangent. */
CLG_API clg_status clg_atanh(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* sin(pi * input) / (pi * input), and 1 at 0. */
CLG_API clg_status clg_sinc(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The error function. */
CLG_API clg_status clg_erf(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* 1 - erf(input), which stays accurate for large inputs. */
CLG_API clg_status clg_erfc(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The inverse of erf. */
CLG_API clg_status clg_erfinv(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* The logarithm of the magnitude of the gamma function. */
CLG_API clg_status clg_lgamma(clg_context *ctx, clg_tensor *out, const clg_tensor *input);

/* ---- Triangles and diagonals ---- */

/* Each matrix of `input`, with zeros above that diagonal. The main one is 0, and 1 is above it. */
CLG_API clg_status clg_tril(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                            int64_t diagonal);

/* The same, with zeros below that diagonal. */
CLG_API clg_status clg_triu(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                            int64_t diagonal);

/* A matrix with ones on its main diagonal, and zeros elsewhere. CLG_NONE stands for the dtype of a
 * given `out`, else float32. */
CLG_API clg_status clg_eye(clg_context *ctx, clg_tensor *out, int64_t rows, int64_t columns,
                           clg_dtype dtype);

/* End of what is generated. */

#endif
