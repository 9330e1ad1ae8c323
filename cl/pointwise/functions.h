/* Generated from the operator table by ci/generate. Do not edit. */
/* Each pointwise operator as a function of T. This is both OpenCL C and C. */
#pragma once

#ifndef CLG_VERSION_MAJOR
enum {
    CLG_APPROXIMATE_NONE = 0,
    CLG_APPROXIMATE_TANH = 1,
    CLG_ROUNDING_NONE = 0,
    CLG_ROUNDING_TRUNC = 1,
    CLG_ROUNDING_FLOOR = 2
};
#endif

#if T_IS_FLOAT

INLINE T clgi_fn_relu(T input) {
    return input < 0 ? 0 : input;
}

INLINE T clgi_fn_threshold_backward(T grad, T input, T threshold) {
    return input <= threshold ? 0 : grad;
}

INLINE T clgi_fn_relu_backward(T grad, T input) {
    return clgi_fn_threshold_backward(grad, input, 0);
}

INLINE T clgi_fn_threshold(T input, T threshold, T value) {
    return input <= threshold ? value : input;
}

INLINE T clgi_fn_prelu(T input, T weight) {
    return input > 0 ? input : input * weight;
}

INLINE T clgi_fn_leaky_relu(T input, T negative_slope) {
    return clgi_fn_prelu(input, negative_slope);
}

INLINE T clgi_fn_leaky_relu_backward(T grad, T input, T negative_slope, T self_is_result) {
    (void)self_is_result;
    return input > 0 ? grad : grad * negative_slope;
}

INLINE T clgi_fn_prelu_backward_0(T grad, T input, T weight) {
    return input > 0 ? grad : grad * weight;
}

INLINE T clgi_fn_prelu_backward_1(T grad, T input, T weight) {
    (void)weight;
    return input > 0 ? 0 : grad * input;
}

INLINE T clgi_fn_expm1(T input) {
    return math_expm1(input);
}

INLINE T clgi_fn_elu(T input, T alpha, T scale, T input_scale) {
    T below = clgi_fn_expm1(input * input_scale) * (alpha * scale);
    return input > 0 ? input * scale : below;
}

INLINE T clgi_fn_exp(T input) {
    return math_exp(input);
}

INLINE T clgi_fn_elu_backward(T grad, T alpha, T scale, T input_scale, T is_result,
                              T self_or_result) {
    T from_input = clgi_fn_exp(self_or_result * input_scale) * (alpha * scale);
    T below = input_scale * (is_result != 0 ? self_or_result + alpha * scale : from_input);
    return grad * (self_or_result <= 0 ? below : scale);
}

INLINE T clgi_fn_sigmoid(T input) {
    return math_divide(1, 1 + clgi_fn_exp(-input));
}

INLINE T clgi_fn_sigmoid_backward(T grad, T output) {
    return grad * (1 - output) * output;
}

INLINE T clgi_fn_tanh_backward(T grad, T output) {
    return grad * math_fma(-output, output, 1);
}

INLINE int clgi_fn_isnan(T input) {
    return input != input;
}

INLINE T clgi_fn_minimum(T input, T other) {
    return input <= other || clgi_fn_isnan(input) ? input : other;
}

INLINE T clgi_fn_log1p(T input) {
    return math_log1p(input);
}

INLINE T clgi_fn_abs(T input) {
    return math_fabs(input);
}

INLINE T clgi_fn_log_sigmoid(T input) {
    return clgi_fn_minimum(input, 0) - clgi_fn_log1p(clgi_fn_exp(-clgi_fn_abs(input)));
}

INLINE T clgi_fn_log_sigmoid_backward(T grad, T input) {
    return grad * clgi_fn_sigmoid(-input);
}

INLINE T clgi_fn_softplus(T input, T beta, T threshold) {
    T scaled = input * beta, smooth = clgi_fn_log_sigmoid(-scaled) * (-1 / beta);
    return scaled > threshold ? input : smooth;
}

INLINE T clgi_fn_softplus_backward(T grad, T input, T beta, T threshold) {
    T scaled = input * beta, slope = clgi_fn_sigmoid(scaled);
    return scaled > threshold ? grad : grad * slope;
}

INLINE T clgi_fn_silu(T input) {
    return math_divide(input, 1 + clgi_fn_exp(-input));
}

INLINE T clgi_fn_silu_backward(T grad, T input) {
    T gate = clgi_fn_sigmoid(input);
    return grad * (gate * math_fma(input, 1 - gate, 1));
}

INLINE T clgi_fn_tanh(T input) {
    return math_tanh(input);
}

INLINE T clgi_fn_gelu(T input, int approximate) {
    /* (1 + tanh(u)) / 2 is sigmoid(2 * u), which keeps its accuracy far below zero. */
    T inner = input * math_fma(input * input, 0.07135481627260025, 1.5957691216057308);
    return input *
           (approximate == CLG_APPROXIMATE_TANH ? clgi_fn_sigmoid(inner) : math_normal_cdf(input));
}

INLINE T clgi_fn_gelu_backward(T grad, T input, int approximate) {
    if (approximate == CLG_APPROXIMATE_NONE) {
        T density = clgi_fn_exp(-0.5 * input * input) * 0.3989422804014327;
        return grad * math_fma(input, density, math_normal_cdf(input));
    }
    /* The gate is 0 or 1 long before the square could overflow. */
    T square = input * input < 900 ? input * input : 900;
    T gate = clgi_fn_sigmoid(input * math_fma(square, 0.07135481627260025, 1.5957691216057308));
    T steepness = math_fma(square, 0.21406444881780073, 1.5957691216057308);
    return grad * math_fma(input * (gate * (1 - gate)), steepness, gate);
}

INLINE T clgi_fn_mish(T input) {
    /* With e = exp(input), that tanh is e * (e + 2) / (e * (e + 2) + 2). */
    T e = clgi_fn_exp(input > 20 ? 20 : input), above = e * (e + 2);
    return input * math_divide(above, above + 2);
}

INLINE T clgi_fn_mish_backward(T grad, T input) {
    T e = clgi_fn_exp(input > 20 ? 20 : input), above = e * (e + 2),
      over = math_divide(1, above + 2);
    T slope = input > 20 ? 0 : 4 * (e * over) * ((e + 1) * over);
    return grad * math_fma(input, slope, above * over);
}

INLINE T clgi_fn_maximum(T input, T other) {
    return input >= other || clgi_fn_isnan(input) ? input : other;
}

INLINE T clgi_fn_clamp(T input, T min, T max) {
    return clgi_fn_minimum(clgi_fn_maximum(input, min), max);
}

INLINE T clgi_fn_hardtanh(T input, T min_val, T max_val) {
    return clgi_fn_clamp(input, min_val, max_val);
}

INLINE T clgi_fn_hardtanh_backward(T grad, T input, T min_val, T max_val) {
    return input <= min_val || input >= max_val ? 0 : grad;
}

INLINE T clgi_fn_hardsigmoid(T input) {
    return clgi_fn_clamp(input + 3, 0, 6) * 0.16666666666666666;
}

INLINE T clgi_fn_hardsigmoid_backward(T grad, T input) {
    return clgi_fn_abs(input) < 3 ? grad * 0.16666666666666666 : 0;
}

INLINE T clgi_fn_hardswish(T input) {
    return input * clgi_fn_hardsigmoid(input);
}

INLINE T clgi_fn_hardswish_backward(T grad, T input) {
    return input <= -3 ? 0 : input < 3 ? grad * ((input + 1.5) * 0.3333333333333333) : grad;
}

INLINE T clgi_fn_hardshrink_backward(T grad, T input, T lambd) {
    return clgi_fn_abs(input) <= lambd ? 0 : grad;
}

INLINE T clgi_fn_hardshrink(T input, T lambd) {
    return clgi_fn_hardshrink_backward(input, input, lambd);
}

INLINE T clgi_fn_softshrink(T input, T lambd) {
    return clgi_fn_abs(input) <= lambd ? 0 : input - math_copysign(lambd, input);
}

INLINE T clgi_fn_softshrink_backward(T grad, T input, T lambd) {
    return clgi_fn_hardshrink_backward(grad, input, lambd);
}

INLINE T clgi_fn_silu_and_mul(T input, T other) {
    return clgi_fn_silu(input) * other;
}

INLINE T clgi_fn_silu_and_mul_backward_0(T grad, T input, T other) {
    return clgi_fn_silu_backward(grad * other, input);
}

INLINE T clgi_fn_silu_and_mul_backward_1(T grad, T input, T other) {
    (void)other;
    return grad * (input * clgi_fn_sigmoid(input));
}

INLINE T clgi_fn_gelu_and_mul(T input, T other, int approximate) {
    return clgi_fn_gelu(input, approximate) * other;
}

INLINE T clgi_fn_gelu_and_mul_backward_0(T grad, T input, T other, int approximate) {
    return clgi_fn_gelu_backward(grad * other, input, approximate);
}

INLINE T clgi_fn_gelu_and_mul_backward_1(T grad, T input, T other, int approximate) {
    (void)other;
    return grad * clgi_fn_gelu(input, approximate);
}

INLINE T clgi_fn_dropout_backward(T grad, T mask, T scale) {
    return grad * mask * scale;
}

INLINE T clgi_fn_add(T input, T other, T alpha) {
    return math_fma(alpha, other, input);
}

INLINE T clgi_fn_sub(T input, T other, T alpha) {
    return math_fma(-alpha, other, input);
}

INLINE T clgi_fn_rsub(T input, T other, T alpha) {
    return clgi_fn_sub(other, input, alpha);
}

INLINE T clgi_fn_mul(T input, T other) {
    return input * other;
}

INLINE T clgi_fn_square(T input) {
    return clgi_fn_mul(input, input);
}

INLINE T clgi_fn_floor_divide(T input, T other) {
    /* A small quotient is off by one at most, and the sign of its exact rest tells. */
    T guess = math_rint(math_divide(input, other)), over = math_fma(-guess, other, input);
    if (clgi_fn_abs(guess) < 500000 && clgi_fn_abs(other) < INFINITY)
        return over != 0 && (over < 0) != (other < 0) ? guess - 1 : guess;
    /* Without the rest any quotient is whole, but for the error of its own rounding. */
    T rest = math_fmod(input, other), quotient = (input - rest) / other;
    quotient -= rest != 0 && (other < 0) != (rest < 0) ? 1 : 0;
    T whole = math_floor(quotient);
    whole += quotient - whole > 0.5 ? 1 : 0;
    return other == 0      ? input * math_copysign(INFINITY, other)
           : quotient == 0 ? math_copysign(0, input) * math_copysign(1, other)
                           : whole;
}

INLINE T clgi_fn_div(T input, T other, int rounding_mode) {
    return rounding_mode == CLG_ROUNDING_FLOOR   ? clgi_fn_floor_divide(input, other)
           : rounding_mode == CLG_ROUNDING_TRUNC ? math_trunc(input / other)
                                                 : input / other;
}

INLINE T clgi_fn_fmod(T input, T other) {
    return math_fmod(input, other);
}

INLINE T clgi_fn_remainder(T input, T other) {
    T rest = clgi_fn_fmod(input, other);
    return rest != 0 && (other < 0) != (rest < 0) ? rest + other : rest;
}

INLINE T clgi_fn_pow(T input, T exponent) {
    return math_pow(input, exponent);
}

INLINE T clgi_fn_neg(T input) {
    return -input;
}

INLINE T clgi_fn_sign(T input) {
    return (input > 0) - (input < 0);
}

INLINE T clgi_fn_sgn(T input) {
    return clgi_fn_sign(input);
}

INLINE T clgi_fn_copysign(T input, T other) {
    return math_copysign(input, other);
}

INLINE T clgi_fn_reciprocal(T input) {
    return 1 / input;
}

INLINE T clgi_fn_sqrt(T input) {
    return math_sqrt(input);
}

INLINE T clgi_fn_rsqrt(T input) {
    return math_rsqrt(input);
}

INLINE T clgi_fn_hypot(T input, T other) {
    return math_hypot(input, other);
}

INLINE T clgi_fn_addcmul(T input, T tensor1, T tensor2, T value) {
    return clgi_fn_add(input, tensor2, clgi_fn_mul(value, tensor1));
}

INLINE T clgi_fn_addcdiv(T input, T tensor1, T tensor2, T value) {
    return input + value * tensor1 / tensor2;
}

INLINE T clgi_fn_lerp(T input, T end, T weight) {
    return clgi_fn_abs(weight) < 0.5 ? clgi_fn_add(input, end - input, weight)
                                     : clgi_fn_add(end, end - input, weight - 1);
}

INLINE T clgi_fn_fmax(T input, T other) {
    return input > other || clgi_fn_isnan(other) ? input : other;
}

INLINE T clgi_fn_fmin(T input, T other) {
    return input < other || clgi_fn_isnan(other) ? input : other;
}

INLINE T clgi_fn_clamp_min(T input, T min) {
    return clgi_fn_maximum(input, min);
}

INLINE T clgi_fn_clamp_max(T input, T max) {
    return clgi_fn_minimum(input, max);
}

INLINE T clgi_fn_nextafter(T input, T other) {
    return next_value(input, other);
}

INLINE T clgi_fn_heaviside(T input, T values) {
    return input == 0 ? values : input > 0 ? 1 : 0;
}

INLINE int clgi_fn_isposinf(T input) {
    return input == INFINITY;
}

INLINE int clgi_fn_isneginf(T input) {
    return input == -INFINITY;
}

INLINE T clgi_fn_nan_to_num(T input, T nan, T posinf, T neginf) {
    return clgi_fn_isnan(input)      ? nan
           : clgi_fn_isposinf(input) ? posinf
           : clgi_fn_isneginf(input) ? neginf
                                     : input;
}

INLINE T clgi_fn_floor(T input) {
    return math_floor(input);
}

INLINE T clgi_fn_ceil(T input) {
    return math_ceil(input);
}

INLINE T clgi_fn_trunc(T input) {
    return math_trunc(input);
}

INLINE T clgi_fn_round(T input) {
    return math_rint(input);
}

INLINE T clgi_fn_frac(T input) {
    return input - clgi_fn_trunc(input);
}

INLINE int clgi_fn_eq(T input, T other) {
    return input == other;
}

INLINE int clgi_fn_ne(T input, T other) {
    return input != other;
}

INLINE int clgi_fn_lt(T input, T other) {
    return input < other;
}

INLINE int clgi_fn_le(T input, T other) {
    return input <= other;
}

INLINE int clgi_fn_gt(T input, T other) {
    return input > other;
}

INLINE int clgi_fn_ge(T input, T other) {
    return input >= other;
}

INLINE int clgi_fn_isinf(T input) {
    return clgi_fn_abs(input) == INFINITY;
}

INLINE int clgi_fn_isfinite(T input) {
    return clgi_fn_abs(input) < INFINITY;
}

INLINE int clgi_fn_signbit(T input) {
    return math_signbit(input);
}

INLINE int clgi_fn_logical_not(T input) {
    return input == 0;
}

INLINE int clgi_fn_logical_and(T input, T other) {
    return input != 0 && other != 0;
}

INLINE int clgi_fn_logical_or(T input, T other) {
    return input != 0 || other != 0;
}

INLINE int clgi_fn_logical_xor(T input, T other) {
    return (input != 0) != (other != 0);
}

INLINE T clgi_fn_where(T condition, T input, T other) {
    return condition != 0 ? input : other;
}

INLINE T clgi_fn_exp2(T input) {
    return math_exp2(input);
}

INLINE T clgi_fn_log(T input) {
    return math_log(input);
}

INLINE T clgi_fn_log2(T input) {
    return math_log2(input);
}

INLINE T clgi_fn_log10(T input) {
    return math_log10(input);
}

INLINE T clgi_fn_logit(T input, T eps) {
    T least = eps < 0 ? -INFINITY : eps, most = 1 - least;
    T p = input < least ? least : input > most ? most : input;
    /* An eighth of any float is small enough for a quick quotient. */
    return clgi_fn_log(math_quick_divide(p, math_fma(p, -0.125, 0.125)) * 0.125);
}

INLINE T clgi_fn_logaddexp(T input, T other) {
    return clgi_fn_maximum(input, other) +
           clgi_fn_log1p(clgi_fn_exp(input == other ? 0 : -clgi_fn_abs(input - other)));
}

INLINE T clgi_fn_logaddexp2(T input, T other) {
    return clgi_fn_maximum(input, other) +
           clgi_fn_log1p(clgi_fn_exp2(input == other ? 0 : -clgi_fn_abs(input - other))) *
               1.4426950408889634;
}

INLINE T clgi_fn_xlogy(T input, T other) {
    T product = input * clgi_fn_log(other);
    return input == 0 && !clgi_fn_isnan(other) ? 0 : product;
}

INLINE T clgi_fn_sin(T input) {
    return math_sin(input);
}

INLINE T clgi_fn_cos(T input) {
    return math_cos(input);
}

INLINE T clgi_fn_tan(T input) {
    return math_tan(input);
}

INLINE T clgi_fn_asin(T input) {
    return math_asin(input);
}

INLINE T clgi_fn_acos(T input) {
    return math_acos(input);
}

INLINE T clgi_fn_atan(T input) {
    return math_atan(input);
}

INLINE T clgi_fn_atan2(T input, T other) {
    return math_atan2(input, other);
}

INLINE T clgi_fn_sinh(T input) {
    return math_sinh(input);
}

INLINE T clgi_fn_cosh(T input) {
    return math_cosh(input);
}

INLINE T clgi_fn_asinh(T input) {
    return math_asinh(input);
}

INLINE T clgi_fn_acosh(T input) {
    return math_acosh(input);
}

INLINE T clgi_fn_atanh(T input) {
    return math_atanh(input);
}

INLINE T clgi_fn_sinc(T input) {
    T quotient = math_quick_divide(math_sinpi(input) * 0.3183098861837907, input);
    return clgi_fn_abs(input) < 1e-9 ? 1 : quotient;
}

INLINE T clgi_fn_erf(T input) {
    return math_erf(input);
}

INLINE T clgi_fn_erfc(T input) {
    return math_erfc(input);
}

INLINE T clgi_fn_erfinv(T input) {
    return math_erfinv(input);
}

INLINE T clgi_fn_lgamma(T input) {
    return math_lgamma(input);
}

#else

INLINE T clgi_fn_relu(T input) {
    return input < 0 ? 0 : input;
}

INLINE T clgi_fn_threshold_backward(T grad, T input, T threshold) {
    return input <= threshold ? 0 : grad;
}

INLINE T clgi_fn_relu_backward(T grad, T input) {
    return clgi_fn_threshold_backward(grad, input, 0);
}

INLINE T clgi_fn_threshold(T input, T threshold, T value) {
    return input <= threshold ? value : input;
}

INLINE int clgi_fn_isnan(T input) {
    (void)input;
    return 0;
}

INLINE T clgi_fn_minimum(T input, T other) {
    return input <= other || clgi_fn_isnan(input) ? input : other;
}

INLINE T clgi_fn_maximum(T input, T other) {
    return input >= other || clgi_fn_isnan(input) ? input : other;
}

INLINE T clgi_fn_clamp(T input, T min, T max) {
    return clgi_fn_minimum(clgi_fn_maximum(input, min), max);
}

INLINE T clgi_fn_hardtanh(T input, T min_val, T max_val) {
    return clgi_fn_clamp(input, min_val, max_val);
}

INLINE T clgi_fn_add(T input, T other, T alpha) {
    return (U)input + (U)alpha * (U)other;
}

INLINE T clgi_fn_sub(T input, T other, T alpha) {
    return (U)input - (U)alpha * (U)other;
}

INLINE T clgi_fn_rsub(T input, T other, T alpha) {
    return clgi_fn_sub(other, input, alpha);
}

INLINE T clgi_fn_mul(T input, T other) {
    return (U)input * (U)other;
}

INLINE T clgi_fn_square(T input) {
    return clgi_fn_mul(input, input);
}

INLINE T clgi_fn_div(T input, T other, int rounding_mode) {
    /* A CPU traps on a divisor of 0, and on the lowest integer over -1. */
    T divisor = other == 0 || other == -1 ? 1 : other, quotient = input / divisor;
    bool is_above = quotient * divisor != input && (input < 0) != (divisor < 0);
    quotient -= rounding_mode == CLG_ROUNDING_FLOOR && is_above;
    return other == divisor ? quotient : clgi_fn_mul(input, other);
}

INLINE T clgi_fn_floor_divide(T input, T other) {
    return clgi_fn_div(input, other, CLG_ROUNDING_FLOOR);
}

INLINE T clgi_fn_fmod(T input, T other) {
    return input % (other == 0 || other == -1 ? 1 : other);
}

INLINE T clgi_fn_remainder(T input, T other) {
    T rest = clgi_fn_fmod(input, other);
    return rest != 0 && (other < 0) != (rest < 0) ? rest + other : rest;
}

INLINE T clgi_fn_pow(T input, T exponent) {
    if (exponent < 0)
        return input == 1 ? 1 : input == -1 ? 1 - 2 * (exponent & 1) : 0;
    T power = 1;
    for (; exponent > 0; exponent >>= 1, input = clgi_fn_square(input))
        power = exponent & 1 ? clgi_fn_mul(power, input) : power;
    return power;
}

INLINE T clgi_fn_neg(T input) {
    return -(U)input;
}

INLINE T clgi_fn_sign(T input) {
    return (input > 0) - (input < 0);
}

INLINE T clgi_fn_abs(T input) {
    return clgi_fn_mul(input, clgi_fn_sign(input));
}

INLINE T clgi_fn_sgn(T input) {
    return clgi_fn_sign(input);
}

INLINE T clgi_fn_addcmul(T input, T tensor1, T tensor2, T value) {
    return clgi_fn_add(input, tensor2, clgi_fn_mul(value, tensor1));
}

INLINE T clgi_fn_fmax(T input, T other) {
    return input > other || clgi_fn_isnan(other) ? input : other;
}

INLINE T clgi_fn_fmin(T input, T other) {
    return input < other || clgi_fn_isnan(other) ? input : other;
}

INLINE T clgi_fn_clamp_min(T input, T min) {
    return clgi_fn_maximum(input, min);
}

INLINE T clgi_fn_clamp_max(T input, T max) {
    return clgi_fn_minimum(input, max);
}

INLINE T clgi_fn_heaviside(T input, T values) {
    return input == 0 ? values : input > 0 ? 1 : 0;
}

INLINE int clgi_fn_isposinf(T input) {
    (void)input;
    return 0;
}

INLINE int clgi_fn_isneginf(T input) {
    (void)input;
    return 0;
}

INLINE T clgi_fn_nan_to_num(T input, T nan, T posinf, T neginf) {
    return clgi_fn_isnan(input)      ? nan
           : clgi_fn_isposinf(input) ? posinf
           : clgi_fn_isneginf(input) ? neginf
                                     : input;
}

INLINE T clgi_fn_floor(T input) {
    return input;
}

INLINE T clgi_fn_ceil(T input) {
    return input;
}

INLINE T clgi_fn_trunc(T input) {
    return input;
}

INLINE T clgi_fn_round(T input) {
    return input;
}

INLINE T clgi_fn_bitwise_not(T input) {
    return ~input;
}

INLINE T clgi_fn_bitwise_and(T input, T other) {
    return input & other;
}

INLINE T clgi_fn_bitwise_or(T input, T other) {
    return input | other;
}

INLINE T clgi_fn_bitwise_xor(T input, T other) {
    return input ^ other;
}

INLINE T clgi_fn_bitwise_left_shift(T input, T other) {
    return (U)other < 8 * sizeof(T) ? (U)input << other : 0;
}

INLINE T clgi_fn_bitwise_right_shift(T input, T other) {
    return (U)other < 8 * sizeof(T) ? input >> other : -(input < 0);
}

INLINE int clgi_fn_eq(T input, T other) {
    return input == other;
}

INLINE int clgi_fn_ne(T input, T other) {
    return input != other;
}

INLINE int clgi_fn_lt(T input, T other) {
    return input < other;
}

INLINE int clgi_fn_le(T input, T other) {
    return input <= other;
}

INLINE int clgi_fn_gt(T input, T other) {
    return input > other;
}

INLINE int clgi_fn_ge(T input, T other) {
    return input >= other;
}

INLINE int clgi_fn_isinf(T input) {
    (void)input;
    return 0;
}

INLINE int clgi_fn_isfinite(T input) {
    (void)input;
    return 1;
}

INLINE int clgi_fn_signbit(T input) {
    return input < 0;
}

INLINE int clgi_fn_logical_not(T input) {
    return input == 0;
}

INLINE int clgi_fn_logical_and(T input, T other) {
    return input != 0 && other != 0;
}

INLINE int clgi_fn_logical_or(T input, T other) {
    return input != 0 || other != 0;
}

INLINE int clgi_fn_logical_xor(T input, T other) {
    return (input != 0) != (other != 0);
}

INLINE T clgi_fn_where(T condition, T input, T other) {
    return condition != 0 ? input : other;
}

#endif
