/* Generated from the operator table by ci/generate. Do not edit. */
/* The table's formulas on the host. `v` has a value for each argument. */
#pragma once

#include "ops/table/numbers.h"
#include "pointwise/functions.h"

#if T_IS_FLOAT

INLINE T result_of(int op, int output, const T *v) {
    switch (op) {
    case CLGI_OP_RELU:
        return clgi_fn_relu(v[0]);
    case CLGI_OP_RELU_BACKWARD:
        return clgi_fn_relu_backward(v[0], v[1]);
    case CLGI_OP_THRESHOLD:
        return clgi_fn_threshold(v[0], v[1], v[2]);
    case CLGI_OP_THRESHOLD_BACKWARD:
        return clgi_fn_threshold_backward(v[0], v[1], v[2]);
    case CLGI_OP_LEAKY_RELU:
        return clgi_fn_leaky_relu(v[0], v[1]);
    case CLGI_OP_LEAKY_RELU_BACKWARD:
        return clgi_fn_leaky_relu_backward(v[0], v[1], v[2], v[3]);
    case CLGI_OP_ELU:
        return clgi_fn_elu(v[0], v[1], v[2], v[3]);
    case CLGI_OP_ELU_BACKWARD:
        return clgi_fn_elu_backward(v[0], v[1], v[2], v[3], v[4], v[5]);
    case CLGI_OP_SIGMOID:
        return clgi_fn_sigmoid(v[0]);
    case CLGI_OP_SIGMOID_BACKWARD:
        return clgi_fn_sigmoid_backward(v[0], v[1]);
    case CLGI_OP_TANH_BACKWARD:
        return clgi_fn_tanh_backward(v[0], v[1]);
    case CLGI_OP_LOG_SIGMOID:
        return clgi_fn_log_sigmoid(v[0]);
    case CLGI_OP_LOG_SIGMOID_BACKWARD:
        return clgi_fn_log_sigmoid_backward(v[0], v[1]);
    case CLGI_OP_SOFTPLUS:
        return clgi_fn_softplus(v[0], v[1], v[2]);
    case CLGI_OP_SOFTPLUS_BACKWARD:
        return clgi_fn_softplus_backward(v[0], v[1], v[2], v[3]);
    case CLGI_OP_SILU:
        return clgi_fn_silu(v[0]);
    case CLGI_OP_SILU_BACKWARD:
        return clgi_fn_silu_backward(v[0], v[1]);
    case CLGI_OP_GELU:
        return clgi_fn_gelu(v[0], (int)v[1]);
    case CLGI_OP_GELU_BACKWARD:
        return clgi_fn_gelu_backward(v[0], v[1], (int)v[2]);
    case CLGI_OP_MISH:
        return clgi_fn_mish(v[0]);
    case CLGI_OP_MISH_BACKWARD:
        return clgi_fn_mish_backward(v[0], v[1]);
    case CLGI_OP_HARDTANH:
        return clgi_fn_hardtanh(v[0], v[1], v[2]);
    case CLGI_OP_HARDTANH_BACKWARD:
        return clgi_fn_hardtanh_backward(v[0], v[1], v[2], v[3]);
    case CLGI_OP_HARDSIGMOID:
        return clgi_fn_hardsigmoid(v[0]);
    case CLGI_OP_HARDSIGMOID_BACKWARD:
        return clgi_fn_hardsigmoid_backward(v[0], v[1]);
    case CLGI_OP_HARDSWISH:
        return clgi_fn_hardswish(v[0]);
    case CLGI_OP_HARDSWISH_BACKWARD:
        return clgi_fn_hardswish_backward(v[0], v[1]);
    case CLGI_OP_HARDSHRINK:
        return clgi_fn_hardshrink(v[0], v[1]);
    case CLGI_OP_HARDSHRINK_BACKWARD:
        return clgi_fn_hardshrink_backward(v[0], v[1], v[2]);
    case CLGI_OP_SOFTSHRINK:
        return clgi_fn_softshrink(v[0], v[1]);
    case CLGI_OP_SOFTSHRINK_BACKWARD:
        return clgi_fn_softshrink_backward(v[0], v[1], v[2]);
    case CLGI_OP_SILU_AND_MUL:
        return clgi_fn_silu_and_mul(v[0], v[1]);
    case CLGI_OP_SILU_AND_MUL_BACKWARD:
        return output == 0 ? clgi_fn_silu_and_mul_backward_0(v[0], v[1], v[2])
                           : clgi_fn_silu_and_mul_backward_1(v[0], v[1], v[2]);
    case CLGI_OP_GELU_AND_MUL:
        return clgi_fn_gelu_and_mul(v[0], v[1], (int)v[2]);
    case CLGI_OP_GELU_AND_MUL_BACKWARD:
        return output == 0 ? clgi_fn_gelu_and_mul_backward_0(v[0], v[1], v[2], (int)v[3])
                           : clgi_fn_gelu_and_mul_backward_1(v[0], v[1], v[2], (int)v[3]);
    case CLGI_OP_DROPOUT_BACKWARD:
        return clgi_fn_dropout_backward(v[0], v[1], v[2]);
    case CLGI_OP_ADD:
        return clgi_fn_add(v[0], v[1], v[2]);
    case CLGI_OP_SUB:
        return clgi_fn_sub(v[0], v[1], v[2]);
    case CLGI_OP_RSUB:
        return clgi_fn_rsub(v[0], v[1], v[2]);
    case CLGI_OP_MUL:
        return clgi_fn_mul(v[0], v[1]);
    case CLGI_OP_SQUARE:
        return clgi_fn_square(v[0]);
    case CLGI_OP_DIV:
        return clgi_fn_div(v[0], v[1], (int)v[2]);
    case CLGI_OP_FLOOR_DIVIDE:
        return clgi_fn_floor_divide(v[0], v[1]);
    case CLGI_OP_FMOD:
        return clgi_fn_fmod(v[0], v[1]);
    case CLGI_OP_REMAINDER:
        return clgi_fn_remainder(v[0], v[1]);
    case CLGI_OP_POW:
        return clgi_fn_pow(v[0], v[1]);
    case CLGI_OP_NEG:
        return clgi_fn_neg(v[0]);
    case CLGI_OP_ABS:
        return clgi_fn_abs(v[0]);
    case CLGI_OP_SIGN:
        return clgi_fn_sign(v[0]);
    case CLGI_OP_SGN:
        return clgi_fn_sgn(v[0]);
    case CLGI_OP_COPYSIGN:
        return clgi_fn_copysign(v[0], v[1]);
    case CLGI_OP_RECIPROCAL:
        return clgi_fn_reciprocal(v[0]);
    case CLGI_OP_SQRT:
        return clgi_fn_sqrt(v[0]);
    case CLGI_OP_RSQRT:
        return clgi_fn_rsqrt(v[0]);
    case CLGI_OP_HYPOT:
        return clgi_fn_hypot(v[0], v[1]);
    case CLGI_OP_ADDCMUL:
        return clgi_fn_addcmul(v[0], v[1], v[2], v[3]);
    case CLGI_OP_ADDCDIV:
        return clgi_fn_addcdiv(v[0], v[1], v[2], v[3]);
    case CLGI_OP_LERP:
        return clgi_fn_lerp(v[0], v[1], v[2]);
    case CLGI_OP_MAXIMUM:
        return clgi_fn_maximum(v[0], v[1]);
    case CLGI_OP_MINIMUM:
        return clgi_fn_minimum(v[0], v[1]);
    case CLGI_OP_FMAX:
        return clgi_fn_fmax(v[0], v[1]);
    case CLGI_OP_FMIN:
        return clgi_fn_fmin(v[0], v[1]);
    case CLGI_OP_CLAMP:
        return clgi_fn_clamp(v[0], v[1], v[2]);
    case CLGI_OP_CLAMP_MIN:
        return clgi_fn_clamp_min(v[0], v[1]);
    case CLGI_OP_CLAMP_MAX:
        return clgi_fn_clamp_max(v[0], v[1]);
    case CLGI_OP_HEAVISIDE:
        return clgi_fn_heaviside(v[0], v[1]);
    case CLGI_OP_NAN_TO_NUM:
        return clgi_fn_nan_to_num(v[0], v[1], v[2], v[3]);
    case CLGI_OP_FLOOR:
        return clgi_fn_floor(v[0]);
    case CLGI_OP_CEIL:
        return clgi_fn_ceil(v[0]);
    case CLGI_OP_TRUNC:
        return clgi_fn_trunc(v[0]);
    case CLGI_OP_ROUND:
        return clgi_fn_round(v[0]);
    case CLGI_OP_FRAC:
        return clgi_fn_frac(v[0]);
    case CLGI_OP_EQ:
        return clgi_fn_eq(v[0], v[1]);
    case CLGI_OP_NE:
        return clgi_fn_ne(v[0], v[1]);
    case CLGI_OP_LT:
        return clgi_fn_lt(v[0], v[1]);
    case CLGI_OP_LE:
        return clgi_fn_le(v[0], v[1]);
    case CLGI_OP_GT:
        return clgi_fn_gt(v[0], v[1]);
    case CLGI_OP_GE:
        return clgi_fn_ge(v[0], v[1]);
    case CLGI_OP_ISNAN:
        return clgi_fn_isnan(v[0]);
    case CLGI_OP_ISINF:
        return clgi_fn_isinf(v[0]);
    case CLGI_OP_ISPOSINF:
        return clgi_fn_isposinf(v[0]);
    case CLGI_OP_ISNEGINF:
        return clgi_fn_isneginf(v[0]);
    case CLGI_OP_ISFINITE:
        return clgi_fn_isfinite(v[0]);
    case CLGI_OP_SIGNBIT:
        return clgi_fn_signbit(v[0]);
    case CLGI_OP_LOGICAL_NOT:
        return clgi_fn_logical_not(v[0]);
    case CLGI_OP_LOGICAL_AND:
        return clgi_fn_logical_and(v[0], v[1]);
    case CLGI_OP_LOGICAL_OR:
        return clgi_fn_logical_or(v[0], v[1]);
    case CLGI_OP_LOGICAL_XOR:
        return clgi_fn_logical_xor(v[0], v[1]);
    case CLGI_OP_EXP:
        return clgi_fn_exp(v[0]);
    case CLGI_OP_EXP2:
        return clgi_fn_exp2(v[0]);
    case CLGI_OP_EXPM1:
        return clgi_fn_expm1(v[0]);
    case CLGI_OP_LOG:
        return clgi_fn_log(v[0]);
    case CLGI_OP_LOG2:
        return clgi_fn_log2(v[0]);
    case CLGI_OP_LOG10:
        return clgi_fn_log10(v[0]);
    case CLGI_OP_LOG1P:
        return clgi_fn_log1p(v[0]);
    case CLGI_OP_LOGIT:
        return clgi_fn_logit(v[0], v[1]);
    case CLGI_OP_LOGADDEXP:
        return clgi_fn_logaddexp(v[0], v[1]);
    case CLGI_OP_LOGADDEXP2:
        return clgi_fn_logaddexp2(v[0], v[1]);
    case CLGI_OP_XLOGY:
        return clgi_fn_xlogy(v[0], v[1]);
    case CLGI_OP_SIN:
        return clgi_fn_sin(v[0]);
    case CLGI_OP_COS:
        return clgi_fn_cos(v[0]);
    case CLGI_OP_TAN:
        return clgi_fn_tan(v[0]);
    case CLGI_OP_ASIN:
        return clgi_fn_asin(v[0]);
    case CLGI_OP_ACOS:
        return clgi_fn_acos(v[0]);
    case CLGI_OP_ATAN:
        return clgi_fn_atan(v[0]);
    case CLGI_OP_ATAN2:
        return clgi_fn_atan2(v[0], v[1]);
    case CLGI_OP_SINH:
        return clgi_fn_sinh(v[0]);
    case CLGI_OP_COSH:
        return clgi_fn_cosh(v[0]);
    case CLGI_OP_TANH:
        return clgi_fn_tanh(v[0]);
    case CLGI_OP_ASINH:
        return clgi_fn_asinh(v[0]);
    case CLGI_OP_ACOSH:
        return clgi_fn_acosh(v[0]);
    case CLGI_OP_ATANH:
        return clgi_fn_atanh(v[0]);
    case CLGI_OP_SINC:
        return clgi_fn_sinc(v[0]);
    case CLGI_OP_ERF:
        return clgi_fn_erf(v[0]);
    case CLGI_OP_ERFC:
        return clgi_fn_erfc(v[0]);
    case CLGI_OP_ERFINV:
        return clgi_fn_erfinv(v[0]);
    case CLGI_OP_LGAMMA:
        return clgi_fn_lgamma(v[0]);
    default:
        return 0;
    }
}

INLINE T scale_of(int op, const T *v) {
    switch (op) {
    case CLGI_OP_ELU_BACKWARD:
        return v[0] * v[1] * v[2] * v[3];
    case CLGI_OP_TANH_BACKWARD:
    case CLGI_OP_LOG_SIGMOID_BACKWARD:
    case CLGI_OP_SOFTPLUS_BACKWARD:
    case CLGI_OP_SILU_BACKWARD:
    case CLGI_OP_GELU:
    case CLGI_OP_GELU_BACKWARD:
    case CLGI_OP_MISH_BACKWARD:
    case CLGI_OP_HARDSWISH_BACKWARD:
    case CLGI_OP_ADDCMUL:
    case CLGI_OP_ADDCDIV:
        return v[0];
    case CLGI_OP_SOFTPLUS:
        return 1 / v[1];
    case CLGI_OP_SOFTSHRINK:
        return v[1];
    case CLGI_OP_SILU_AND_MUL_BACKWARD:
        return v[0] * v[2];
    case CLGI_OP_GELU_AND_MUL:
        return v[0] * v[1];
    case CLGI_OP_GELU_AND_MUL_BACKWARD:
        return clgi_fn_abs(v[0]) * (clgi_fn_abs(v[1]) + clgi_fn_abs(v[2]));
    case CLGI_OP_LERP:
        return clgi_fn_abs(v[0]) + clgi_fn_abs(v[1]);
    case CLGI_OP_LOGIT:
    case CLGI_OP_LOGADDEXP:
    case CLGI_OP_LOGADDEXP2:
    case CLGI_OP_SINC:
        return 1;
    case CLGI_OP_LGAMMA:
        return 1 + clgi_fn_abs(v[0]);
    default:
        return 0;
    }
}

#else

INLINE T result_of(int op, int output, const T *v) {
    (void)output;
    switch (op) {
    case CLGI_OP_RELU:
        return clgi_fn_relu(v[0]);
    case CLGI_OP_RELU_BACKWARD:
        return clgi_fn_relu_backward(v[0], v[1]);
    case CLGI_OP_THRESHOLD:
        return clgi_fn_threshold(v[0], v[1], v[2]);
    case CLGI_OP_THRESHOLD_BACKWARD:
        return clgi_fn_threshold_backward(v[0], v[1], v[2]);
    case CLGI_OP_HARDTANH:
        return clgi_fn_hardtanh(v[0], v[1], v[2]);
    case CLGI_OP_ADD:
        return clgi_fn_add(v[0], v[1], v[2]);
    case CLGI_OP_SUB:
        return clgi_fn_sub(v[0], v[1], v[2]);
    case CLGI_OP_RSUB:
        return clgi_fn_rsub(v[0], v[1], v[2]);
    case CLGI_OP_MUL:
        return clgi_fn_mul(v[0], v[1]);
    case CLGI_OP_SQUARE:
        return clgi_fn_square(v[0]);
    case CLGI_OP_DIV:
        return clgi_fn_div(v[0], v[1], (int)v[2]);
    case CLGI_OP_FLOOR_DIVIDE:
        return clgi_fn_floor_divide(v[0], v[1]);
    case CLGI_OP_FMOD:
        return clgi_fn_fmod(v[0], v[1]);
    case CLGI_OP_REMAINDER:
        return clgi_fn_remainder(v[0], v[1]);
    case CLGI_OP_POW:
        return clgi_fn_pow(v[0], v[1]);
    case CLGI_OP_NEG:
        return clgi_fn_neg(v[0]);
    case CLGI_OP_ABS:
        return clgi_fn_abs(v[0]);
    case CLGI_OP_SIGN:
        return clgi_fn_sign(v[0]);
    case CLGI_OP_SGN:
        return clgi_fn_sgn(v[0]);
    case CLGI_OP_ADDCMUL:
        return clgi_fn_addcmul(v[0], v[1], v[2], v[3]);
    case CLGI_OP_MAXIMUM:
        return clgi_fn_maximum(v[0], v[1]);
    case CLGI_OP_MINIMUM:
        return clgi_fn_minimum(v[0], v[1]);
    case CLGI_OP_FMAX:
        return clgi_fn_fmax(v[0], v[1]);
    case CLGI_OP_FMIN:
        return clgi_fn_fmin(v[0], v[1]);
    case CLGI_OP_CLAMP:
        return clgi_fn_clamp(v[0], v[1], v[2]);
    case CLGI_OP_CLAMP_MIN:
        return clgi_fn_clamp_min(v[0], v[1]);
    case CLGI_OP_CLAMP_MAX:
        return clgi_fn_clamp_max(v[0], v[1]);
    case CLGI_OP_HEAVISIDE:
        return clgi_fn_heaviside(v[0], v[1]);
    case CLGI_OP_NAN_TO_NUM:
        return clgi_fn_nan_to_num(v[0], v[1], v[2], v[3]);
    case CLGI_OP_FLOOR:
        return clgi_fn_floor(v[0]);
    case CLGI_OP_CEIL:
        return clgi_fn_ceil(v[0]);
    case CLGI_OP_TRUNC:
        return clgi_fn_trunc(v[0]);
    case CLGI_OP_ROUND:
        return clgi_fn_round(v[0]);
    case CLGI_OP_BITWISE_AND:
        return clgi_fn_bitwise_and(v[0], v[1]);
    case CLGI_OP_BITWISE_OR:
        return clgi_fn_bitwise_or(v[0], v[1]);
    case CLGI_OP_BITWISE_XOR:
        return clgi_fn_bitwise_xor(v[0], v[1]);
    case CLGI_OP_BITWISE_LEFT_SHIFT:
        return clgi_fn_bitwise_left_shift(v[0], v[1]);
    case CLGI_OP_BITWISE_RIGHT_SHIFT:
        return clgi_fn_bitwise_right_shift(v[0], v[1]);
    case CLGI_OP_EQ:
        return clgi_fn_eq(v[0], v[1]);
    case CLGI_OP_NE:
        return clgi_fn_ne(v[0], v[1]);
    case CLGI_OP_LT:
        return clgi_fn_lt(v[0], v[1]);
    case CLGI_OP_LE:
        return clgi_fn_le(v[0], v[1]);
    case CLGI_OP_GT:
        return clgi_fn_gt(v[0], v[1]);
    case CLGI_OP_GE:
        return clgi_fn_ge(v[0], v[1]);
    case CLGI_OP_ISNAN:
        return clgi_fn_isnan(v[0]);
    case CLGI_OP_ISINF:
        return clgi_fn_isinf(v[0]);
    case CLGI_OP_ISPOSINF:
        return clgi_fn_isposinf(v[0]);
    case CLGI_OP_ISNEGINF:
        return clgi_fn_isneginf(v[0]);
    case CLGI_OP_ISFINITE:
        return clgi_fn_isfinite(v[0]);
    case CLGI_OP_SIGNBIT:
        return clgi_fn_signbit(v[0]);
    case CLGI_OP_LOGICAL_NOT:
        return clgi_fn_logical_not(v[0]);
    case CLGI_OP_LOGICAL_AND:
        return clgi_fn_logical_and(v[0], v[1]);
    case CLGI_OP_LOGICAL_OR:
        return clgi_fn_logical_or(v[0], v[1]);
    case CLGI_OP_LOGICAL_XOR:
        return clgi_fn_logical_xor(v[0], v[1]);
    default:
        return 0;
    }
}

#endif
