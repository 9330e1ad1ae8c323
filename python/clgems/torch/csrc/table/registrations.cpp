// Generated from the operator table by ci/generate. Do not edit.
#include "dispatch/meta.h"
#include "operators/lists.h"
#include "table/adapters.h"

namespace at::meta {
struct structured_relu;
struct structured_threshold;
struct structured_threshold_backward;
struct structured_leaky_relu;
struct structured_leaky_relu_backward;
struct structured__prelu_kernel;
struct structured__prelu_kernel_backward;
struct structured_elu;
struct structured_elu_backward;
struct structured_sigmoid;
struct structured_sigmoid_backward;
struct structured_tanh_backward;
struct structured_log_sigmoid_forward;
struct structured_log_sigmoid_backward;
struct structured_softplus;
struct structured_softplus_backward;
struct structured_silu;
struct structured_silu_backward;
struct structured_gelu;
struct structured_gelu_backward;
struct structured_mish;
struct structured_mish_backward;
struct structured_hardtanh;
struct structured_hardtanh_backward;
struct structured_hardsigmoid;
struct structured_hardsigmoid_backward;
struct structured_hardswish;
struct structured_hardswish_backward;
struct structured_hardshrink;
struct structured_hardshrink_backward;
struct structured_softshrink;
struct structured_softshrink_backward;
struct structured_glu;
struct structured_glu_backward;
struct structured_native_dropout_backward;
struct structured_add_Tensor;
struct structured_sub_Tensor;
struct structured_rsub_Tensor;
struct structured_mul_Tensor;
struct structured_div_Tensor;
struct structured_div_Tensor_mode;
struct structured_floor_divide;
struct structured_fmod_Tensor;
struct structured_remainder_Tensor;
struct structured_remainder_Scalar_Tensor;
struct structured_pow_Tensor_Tensor;
struct structured_pow_Tensor_Scalar;
struct structured_pow_Scalar;
struct structured_neg;
struct structured_abs;
struct structured_sign;
struct structured_sgn;
struct structured_copysign_Tensor;
struct structured_reciprocal;
struct structured_sqrt;
struct structured_rsqrt;
struct structured_hypot;
struct structured_addcmul;
struct structured_addcdiv;
struct structured_lerp_Tensor;
struct structured_lerp_Scalar;
struct structured_maximum;
struct structured_minimum;
struct structured_fmax;
struct structured_fmin;
struct structured_clamp;
struct structured_clamp_Tensor;
struct structured_clamp_min;
struct structured_clamp_min_Tensor;
struct structured_clamp_max;
struct structured_clamp_max_Tensor;
struct structured_nextafter;
struct structured_heaviside;
struct structured_nan_to_num;
struct structured_floor;
struct structured_ceil;
struct structured_trunc;
struct structured_round;
struct structured_round_decimals;
struct structured_frac;
struct structured__scaled_dot_product_fused_attention_overrideable;
struct structured__scaled_dot_product_fused_attention_overrideable_backward;
struct structured__embedding_bag;
struct structured__embedding_bag_forward_only;
struct structured__embedding_bag_dense_backward;
struct structured__embedding_bag_per_sample_weights_backward;
struct structured_bitwise_not;
struct structured_bitwise_and_Tensor;
struct structured_bitwise_or_Tensor;
struct structured_bitwise_xor_Tensor;
struct structured_bitwise_left_shift_Tensor;
struct structured___lshift___Tensor;
struct structured___lshift___Scalar;
struct structured___ilshift___Tensor;
struct structured___ilshift___Scalar;
struct structured_bitwise_right_shift_Tensor;
struct structured___rshift___Tensor;
struct structured___rshift___Scalar;
struct structured___irshift___Tensor;
struct structured___irshift___Scalar;
struct structured_native_batch_norm;
struct structured__native_batch_norm_legit;
struct structured__native_batch_norm_legit_no_stats;
struct structured_native_batch_norm_backward;
struct structured_native_group_norm;
struct structured_native_group_norm_backward;
struct structured__weight_norm_interface;
struct structured__weight_norm_interface_backward;
struct structured_nll_loss_forward;
struct structured_nll_loss2d_forward;
struct structured_nll_loss_backward;
struct structured_nll_loss2d_backward;
struct structured_eq_Tensor;
struct structured_eq_Scalar;
struct structured_ne_Tensor;
struct structured_ne_Scalar;
struct structured_lt_Tensor;
struct structured_lt_Scalar;
struct structured_le_Tensor;
struct structured_le_Scalar;
struct structured_gt_Tensor;
struct structured_gt_Scalar;
struct structured_ge_Tensor;
struct structured_ge_Scalar;
struct structured_isnan;
struct structured_isinf;
struct structured_isposinf;
struct structured_isneginf;
struct structured_signbit;
struct structured_logical_not;
struct structured_logical_and;
struct structured_logical_or;
struct structured_logical_xor;
struct structured_fill__Scalar;
struct structured_fill__Tensor;
struct structured_zero_;
struct structured_cat;
struct structured_stack;
struct structured_flip;
struct structured_roll;
struct structured_repeat;
struct structured_index_select;
struct structured_index_add;
struct structured_index_copy;
struct structured_index_fill_int_Scalar;
struct structured_index_fill_int_Tensor;
struct structured_take;
struct structured_put;
struct structured_embedding;
struct structured_embedding_dense_backward;
struct structured_index_Tensor;
struct structured_index_put;
struct structured__index_put_impl_;
struct structured_mse_loss;
struct structured_mse_loss_backward;
struct structured_smooth_l1_loss;
struct structured_smooth_l1_loss_backward;
struct structured_huber_loss;
struct structured_huber_loss_backward;
struct structured_binary_cross_entropy;
struct structured_binary_cross_entropy_backward;
struct structured_binary_cross_entropy_with_logits;
struct structured_where_self;
struct structured_masked_fill_Scalar;
struct structured_masked_fill_Tensor;
struct structured_masked_select;
struct structured_masked_scatter;
struct structured_nonzero;
struct structured_nonzero_static;
struct structured_native_layer_norm;
struct structured_native_layer_norm_backward;
struct structured__fused_rms_norm;
struct structured__fused_rms_norm_backward;
struct structured_constant_pad_nd;
struct structured_reflection_pad1d;
struct structured_reflection_pad2d;
struct structured_reflection_pad3d;
struct structured_replication_pad1d;
struct structured_replication_pad2d;
struct structured_replication_pad3d;
struct structured_reflection_pad1d_backward;
struct structured_reflection_pad2d_backward;
struct structured_reflection_pad3d_backward;
struct structured_replication_pad1d_backward;
struct structured_replication_pad2d_backward;
struct structured_replication_pad3d_backward;
struct structured_mm;
struct structured_bmm;
struct structured_mv;
struct structured_addmm;
struct structured_baddbmm;
struct structured_addmv;
struct structured_addr;
struct structured_uniform_;
struct structured_normal_;
struct structured_exponential_;
struct structured_random__from;
struct structured_random__to;
struct structured_random_;
struct structured_bernoulli__float;
struct structured_bernoulli;
struct structured_bernoulli__Tensor;
struct structured_native_dropout;
struct structured_sum;
struct structured_sum_dim_IntList;
struct structured_nansum;
struct structured_mean;
struct structured_mean_dim;
struct structured_prod;
struct structured_prod_dim_int;
struct structured_amax;
struct structured_max;
struct structured_amin;
struct structured_min;
struct structured_aminmax;
struct structured_max_dim;
struct structured_min_dim;
struct structured_argmax;
struct structured_argmin;
struct structured_any;
struct structured_any_dim;
struct structured_any_dims;
struct structured_all;
struct structured_all_dim;
struct structured_all_dims;
struct structured_count_nonzero_dim_IntList;
struct structured_var_correction;
struct structured_std_correction;
struct structured_var_mean_correction;
struct structured_std_mean_correction;
struct structured_linalg_vector_norm;
struct structured_norm_ScalarOpt_dim;
struct structured_norm_ScalarOpt_dim_dtype;
struct structured_logsumexp;
struct structured_dot;
struct structured_vdot;
struct structured_trace;
struct structured_equal;
struct structured_repeat_interleave_Tensor;
struct structured_gather;
struct structured_scatter_src;
struct structured_scatter_value;
struct structured_scatter_add;
struct structured_scatter_reduce_two;
struct structured_index_reduce;
struct structured_searchsorted_Tensor;
struct structured_searchsorted_Scalar;
struct structured_bucketize_Tensor;
struct structured_bucketize_Scalar;
struct structured_bincount;
struct structured_histc;
struct structured_multinomial;
struct structured_arange_start_out;
struct structured_linspace_out;
struct structured_cumsum;
struct structured_cumprod;
struct structured_cummax;
struct structured_cummin;
struct structured_logcumsumexp;
struct structured_select_backward;
struct structured_slice_backward;
struct structured_select_scatter;
struct structured_slice_scatter;
struct structured_unfold_backward;
struct structured__softmax;
struct structured__log_softmax;
struct structured__softmax_backward_data;
struct structured__log_softmax_backward_data;
struct structured_sort_stable;
struct structured_topk;
struct structured_kthvalue;
struct structured_median;
struct structured_median_dim;
struct structured__unique2;
struct structured__unique;
struct structured_unique_consecutive;
struct structured_isin_Tensor_Tensor;
struct structured_isin_Tensor_Scalar;
struct structured_isin_Scalar_Tensor;
struct structured_randperm_generator_out;
struct structured_exp;
struct structured_exp2;
struct structured_expm1;
struct structured_log;
struct structured_log2;
struct structured_log10;
struct structured_log1p;
struct structured_logit;
struct structured_logaddexp;
struct structured_logaddexp2;
struct structured_xlogy_Tensor;
struct structured_sin;
struct structured_cos;
struct structured_tan;
struct structured_asin;
struct structured_acos;
struct structured_atan;
struct structured_atan2;
struct structured_sinh;
struct structured_cosh;
struct structured_tanh;
struct structured_asinh;
struct structured_acosh;
struct structured_atanh;
struct structured_sinc;
struct structured_erf;
struct structured_erfc;
struct structured_erfinv;
struct structured_lgamma;
struct structured_tril;
struct structured_triu;
struct structured_eye_m_out;
struct structured_eye_out;
} // namespace at::meta

namespace clgems {

using namespace at::meta;

TORCH_LIBRARY_IMPL(aten, PrivateUse1, library) {
    add(library, "relu.default",
        {[](Call &call) { call.check(clg_relu(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_relu>, Formula{Promotion::common, {0}}, shortcut(clg_relu)});
    add(library, "threshold.default",
        {[](Call &call) {
             call.check(clg_threshold(call.ctx(), call.out(0), call.operand(0), call.scalar(1),
                                      call.scalar(2)));
         },
         meta_of<structured_threshold>, Formula{Promotion::common, {0}}});
    add(library, "threshold_backward.default",
        {[](Call &call) {
             call.check(clg_threshold_backward(call.ctx(), call.out(0), call.operand(0),
                                               call.operand(1), call.scalar(2)));
         },
         meta_of<structured_threshold_backward>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_threshold_backward)});
    add(library, "leaky_relu.default",
        {[](Call &call) {
             call.check(clg_leaky_relu(call.ctx(), call.out(0), call.operand(0), call.scalar(1)));
         },
         meta_of<structured_leaky_relu>, Formula{Promotion::common, {0}}});
    add(library, "leaky_relu_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_leaky_relu_backward(call.ctx(), call.out(0), call.operand(0),
                                                call.operand(1), call.scalar(2), call.flag(3)));
         },
         meta_of<structured_leaky_relu_backward>, Formula{Promotion::common, {0, 1}}});
    add(library, "_prelu_kernel.default",
        {[](Call &call) {
             call.check(clg_prelu(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured__prelu_kernel>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_prelu)});
    add(library, "_prelu_kernel_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_prelu_backward(call.ctx(), call.out(0), call.out(1), call.operand(0),
                                           call.operand(1), call.operand(2)));
         },
         meta_of<structured__prelu_kernel_backward>, Formula{Promotion::common, {0, 1, 2}}});
    add(library, "elu.default",
        {[](Call &call) {
             call.check(clg_elu(call.ctx(), call.out(0), call.operand(0), call.scalar(1),
                                call.scalar(2), call.scalar(3)));
         },
         meta_of<structured_elu>, Formula{Promotion::common, {0}}});
    add(library, "elu_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_elu_backward(call.ctx(), call.out(0), call.operand(0), call.scalar(1),
                                         call.scalar(2), call.scalar(3), call.flag(4),
                                         call.operand(5)));
         },
         meta_of<structured_elu_backward>, Formula{Promotion::common, {0, 5}}});
    add(library, "sigmoid.default",
        {[](Call &call) { call.check(clg_sigmoid(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_sigmoid>, Formula{Promotion::to_float, {0}}, shortcut(clg_sigmoid)});
    add(library, "sigmoid_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(
                 clg_sigmoid_backward(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_sigmoid_backward>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_sigmoid_backward)});
    add(library, "tanh_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(
                 clg_tanh_backward(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_tanh_backward>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_tanh_backward)});
    add(library, "log_sigmoid_forward.default",
        {adapters::log_sigmoid, meta_of<structured_log_sigmoid_forward>});
    add(library, "log_sigmoid_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_log_sigmoid_backward(call.ctx(), call.out(0), call.operand(0),
                                                 call.operand(1)));
         },
         meta_of<structured_log_sigmoid_backward>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_log_sigmoid_backward)});
    add(library, "softplus.default",
        {[](Call &call) {
             call.check(clg_softplus(call.ctx(), call.out(0), call.operand(0), call.scalar(1),
                                     call.scalar(2)));
         },
         meta_of<structured_softplus>, Formula{Promotion::common, {0}}});
    add(library, "softplus_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_softplus_backward(call.ctx(), call.out(0), call.operand(0),
                                              call.operand(1), call.scalar(2), call.scalar(3)));
         },
         meta_of<structured_softplus_backward>, Formula{Promotion::common, {0, 1}}});
    add(library, "silu.default",
        {[](Call &call) { call.check(clg_silu(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_silu>, Formula{Promotion::common, {0}}, shortcut(clg_silu)});
    add(library, "silu_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(
                 clg_silu_backward(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_silu_backward>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_silu_backward)});
    add(library, "gelu.default",
        {[](Call &call) {
             call.check(clg_gelu(call.ctx(), call.out(0), call.operand(0),
                                 clg_approximation(call.choice(1, {"none", "tanh"}))));
         },
         meta_of<structured_gelu>, Formula{Promotion::common, {0}}});
    add(library, "gelu_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_gelu_backward(call.ctx(), call.out(0), call.operand(0), call.operand(1),
                                          clg_approximation(call.choice(2, {"none", "tanh"}))));
         },
         meta_of<structured_gelu_backward>, Formula{Promotion::common, {0, 1}}});
    add(library, "mish.default",
        {[](Call &call) { call.check(clg_mish(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_mish>, Formula{Promotion::common, {0}}, shortcut(clg_mish)});
    add(library, "mish_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(
                 clg_mish_backward(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_mish_backward>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_mish_backward)});
    add(library, "hardtanh.default",
        {[](Call &call) {
             call.check(clg_hardtanh(call.ctx(), call.out(0), call.operand(0), call.scalar(1),
                                     call.scalar(2)));
         },
         meta_of<structured_hardtanh>, Formula{Promotion::common, {0}}});
    add(library, "hardtanh_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_hardtanh_backward(call.ctx(), call.out(0), call.operand(0),
                                              call.operand(1), call.scalar(2), call.scalar(3)));
         },
         meta_of<structured_hardtanh_backward>, Formula{Promotion::common, {0, 1}}});
    add(library, "hardsigmoid.default",
        {[](Call &call) { call.check(clg_hardsigmoid(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_hardsigmoid>, Formula{Promotion::common, {0}},
         shortcut(clg_hardsigmoid)});
    add(library, "hardsigmoid_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_hardsigmoid_backward(call.ctx(), call.out(0), call.operand(0),
                                                 call.operand(1)));
         },
         meta_of<structured_hardsigmoid_backward>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_hardsigmoid_backward)});
    add(library, "hardswish.default",
        {[](Call &call) { call.check(clg_hardswish(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_hardswish>, Formula{Promotion::common, {0}}, shortcut(clg_hardswish)});
    add(library, "hardswish_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(
                 clg_hardswish_backward(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_hardswish_backward>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_hardswish_backward)});
    add(library, "hardshrink.default",
        {[](Call &call) {
             call.check(clg_hardshrink(call.ctx(), call.out(0), call.operand(0), call.scalar(1)));
         },
         meta_of<structured_hardshrink>, Formula{Promotion::common, {0}}});
    add(library, "hardshrink_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_hardshrink_backward(call.ctx(), call.out(0), call.operand(0),
                                                call.operand(1), call.scalar(2)));
         },
         meta_of<structured_hardshrink_backward>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_hardshrink_backward)});
    add(library, "softshrink.default",
        {[](Call &call) {
             call.check(clg_softshrink(call.ctx(), call.out(0), call.operand(0), call.scalar(1)));
         },
         meta_of<structured_softshrink>, Formula{Promotion::common, {0}}});
    add(library, "softshrink_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_softshrink_backward(call.ctx(), call.out(0), call.operand(0),
                                                call.operand(1), call.scalar(2)));
         },
         meta_of<structured_softshrink_backward>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_softshrink_backward)});
    add(library, "glu.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_glu(call.ctx(), call.out(0), call.tensor(0), call.integer(1)));
         },
         meta_of<structured_glu>});
    add(library, "glu_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_glu_backward(call.ctx(), call.out(0), call.tensor(0), call.tensor(1),
                                         call.integer(2)));
         },
         meta_of<structured_glu_backward>});
    add(library, "native_dropout_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_dropout_backward(call.ctx(), call.out(0), call.operand(0),
                                             call.operand(1), call.scalar(2)));
         },
         meta_of<structured_native_dropout_backward>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_dropout_backward)});
    add(library, "add.Tensor",
        {[](Call &call) {
             call.check(clg_add(call.ctx(), call.out(0), call.operand(0), call.operand(1),
                                call.scalar(2)));
         },
         meta_of<structured_add_Tensor>, Formula{Promotion::common, {0, 1}}, shortcut(clg_add)});
    add(library, "sub.Tensor",
        {[](Call &call) {
             call.check(clg_sub(call.ctx(), call.out(0), call.operand(0), call.operand(1),
                                call.scalar(2)));
         },
         meta_of<structured_sub_Tensor>, Formula{Promotion::common, {0, 1}}, shortcut(clg_sub)});
    add(library, "rsub.Tensor",
        {[](Call &call) {
             call.check(clg_rsub(call.ctx(), call.out(0), call.operand(0), call.operand(1),
                                 call.scalar(2)));
         },
         meta_of<structured_rsub_Tensor>, Formula{Promotion::common, {0, 1}}, shortcut(clg_rsub)});
    add(library, "mul.Tensor",
        {[](Call &call) {
             call.check(clg_mul(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_mul_Tensor>, Formula{Promotion::common, {0, 1}}, shortcut(clg_mul)});
    add(library, "div.Tensor",
        {[](Call &call) {
             call.check(clg_div(call.ctx(), call.out(0), call.operand(0), call.operand(1),
                                clg_rounding(call.choice(2, {"none", "trunc", "floor"}))));
         },
         meta_of<structured_div_Tensor>, Formula{Promotion::quotient, {0, 1}}, shortcut(clg_div)});
    add(library, "div.Tensor_mode",
        {[](Call &call) {
             call.check(clg_div(call.ctx(), call.out(0), call.operand(0), call.operand(1),
                                clg_rounding(call.choice(2, {"none", "trunc", "floor"}))));
         },
         meta_of<structured_div_Tensor_mode>, Formula{Promotion::quotient, {0, 1}},
         shortcut(clg_div)});
    add(library, "floor_divide.default",
        {[](Call &call) {
             call.check(
                 clg_floor_divide(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_floor_divide>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_floor_divide)});
    add(library, "fmod.Tensor",
        {[](Call &call) {
             call.check(clg_fmod(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_fmod_Tensor>, Formula{Promotion::common, {0, 1}}, shortcut(clg_fmod)});
    add(library, "remainder.Tensor",
        {[](Call &call) {
             call.check(clg_remainder(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_remainder_Tensor>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_remainder)});
    add(library, "remainder.Scalar_Tensor",
        {[](Call &call) {
             call.check(clg_remainder(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_remainder_Scalar_Tensor>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_remainder)});
    add(library, "pow.Tensor_Tensor",
        {[](Call &call) {
             call.check(clg_pow(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_pow_Tensor_Tensor>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_pow)});
    add(library, "pow.Tensor_Scalar",
        {[](Call &call) {
             call.check(clg_pow(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_pow_Tensor_Scalar>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_pow)});
    add(library, "pow.Scalar",
        {[](Call &call) {
             call.check(clg_pow(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_pow_Scalar>, Formula{Promotion::common, {0, 1}}, shortcut(clg_pow)});
    add(library, "neg.default",
        {[](Call &call) { call.check(clg_neg(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_neg>, Formula{Promotion::common, {0}}, shortcut(clg_neg)});
    add(library, "abs.default",
        {[](Call &call) { call.check(clg_abs(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_abs>, Formula{Promotion::common, {0}}, shortcut(clg_abs)});
    add(library, "sign.default",
        {[](Call &call) { call.check(clg_sign(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_sign>, Formula{Promotion::common, {0}}, shortcut(clg_sign)});
    add(library, "sgn.default",
        {[](Call &call) { call.check(clg_sgn(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_sgn>, Formula{Promotion::common, {0}}, shortcut(clg_sgn)});
    add(library, "copysign.Tensor",
        {[](Call &call) {
             call.check(clg_copysign(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_copysign_Tensor>, Formula{Promotion::to_float, {0, 1}},
         shortcut(clg_copysign)});
    add(library, "reciprocal.default",
        {[](Call &call) { call.check(clg_reciprocal(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_reciprocal>, Formula{Promotion::to_float, {0}},
         shortcut(clg_reciprocal)});
    add(library, "sqrt.default",
        {[](Call &call) { call.check(clg_sqrt(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_sqrt>, Formula{Promotion::to_float, {0}}, shortcut(clg_sqrt)});
    add(library, "rsqrt.default",
        {[](Call &call) { call.check(clg_rsqrt(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_rsqrt>, Formula{Promotion::to_float, {0}}, shortcut(clg_rsqrt)});
    add(library, "hypot.default",
        {[](Call &call) {
             call.check(clg_hypot(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_hypot>, Formula{Promotion::common, {0, 1}}, shortcut(clg_hypot)});
    add(library, "addcmul.default",
        {[](Call &call) {
             call.check(clg_addcmul(call.ctx(), call.out(0), call.operand(0), call.operand(1),
                                    call.operand(2), call.scalar(3)));
         },
         meta_of<structured_addcmul>, Formula{Promotion::common, {0, 1, 2}}});
    add(library, "addcdiv.default",
        {[](Call &call) {
             call.check(clg_addcdiv(call.ctx(), call.out(0), call.operand(0), call.operand(1),
                                    call.operand(2), call.scalar(3)));
         },
         meta_of<structured_addcdiv>, Formula{Promotion::common, {0, 1, 2}}});
    add(library, "lerp.Tensor",
        {[](Call &call) {
             call.check(clg_lerp(call.ctx(), call.out(0), call.operand(0), call.operand(1),
                                 call.operand(2)));
         },
         meta_of<structured_lerp_Tensor>, Formula{Promotion::common, {0, 1, 2}}});
    add(library, "lerp.Scalar",
        {[](Call &call) {
             call.check(clg_lerp(call.ctx(), call.out(0), call.operand(0), call.operand(1),
                                 call.operand(2)));
         },
         meta_of<structured_lerp_Scalar>, Formula{Promotion::common, {0, 1, 2}}});
    add(library, "maximum.default",
        {[](Call &call) {
             call.check(clg_maximum(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_maximum>, Formula{Promotion::common, {0, 1}}, shortcut(clg_maximum)});
    add(library, "minimum.default",
        {[](Call &call) {
             call.check(clg_minimum(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_minimum>, Formula{Promotion::common, {0, 1}}, shortcut(clg_minimum)});
    add(library, "fmax.default",
        {[](Call &call) {
             call.check(clg_fmax(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_fmax>, Formula{Promotion::common, {0, 1}}, shortcut(clg_fmax)});
    add(library, "fmin.default",
        {[](Call &call) {
             call.check(clg_fmin(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_fmin>, Formula{Promotion::common, {0, 1}}, shortcut(clg_fmin)});
    add(library, "clamp.default",
        {[](Call &call) {
             call.check(clg_clamp(call.ctx(), call.out(0), call.operand(0), call.operand(1),
                                  call.operand(2)));
         },
         meta_of<structured_clamp>, Formula{Promotion::common, {0, 1, 2}}});
    add(library, "clamp.Tensor",
        {[](Call &call) {
             call.check(clg_clamp(call.ctx(), call.out(0), call.operand(0), call.operand(1),
                                  call.operand(2)));
         },
         meta_of<structured_clamp_Tensor>, Formula{Promotion::common, {0, 1, 2}}});
    add(library, "clamp_min.default",
        {[](Call &call) {
             call.check(clg_clamp_min(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_clamp_min>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_clamp_min)});
    add(library, "clamp_min.Tensor",
        {[](Call &call) {
             call.check(clg_clamp_min(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_clamp_min_Tensor>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_clamp_min)});
    add(library, "clamp_max.default",
        {[](Call &call) {
             call.check(clg_clamp_max(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_clamp_max>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_clamp_max)});
    add(library, "clamp_max.Tensor",
        {[](Call &call) {
             call.check(clg_clamp_max(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_clamp_max_Tensor>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_clamp_max)});
    add(library, "nextafter.default",
        {[](Call &call) {
             call.check(clg_nextafter(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_nextafter>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_nextafter)});
    add(library, "heaviside.default",
        {[](Call &call) {
             call.check(clg_heaviside(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_heaviside>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_heaviside)});
    add(library, "nan_to_num.default",
        {[](Call &call) {
             call.check(clg_nan_to_num(call.ctx(), call.out(0), call.operand(0), call.scalar(1),
                                       call.scalar(2), call.scalar(3)));
         },
         meta_of<structured_nan_to_num>, Formula{Promotion::common, {0}}});
    add(library, "floor.default",
        {[](Call &call) { call.check(clg_floor(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_floor>, Formula{Promotion::common, {0}}, shortcut(clg_floor)});
    add(library, "ceil.default",
        {[](Call &call) { call.check(clg_ceil(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_ceil>, Formula{Promotion::common, {0}}, shortcut(clg_ceil)});
    add(library, "trunc.default",
        {[](Call &call) { call.check(clg_trunc(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_trunc>, Formula{Promotion::common, {0}}, shortcut(clg_trunc)});
    add(library, "round.default",
        {[](Call &call) { call.check(clg_round(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_round>, Formula{Promotion::common, {0}}, shortcut(clg_round)});
    add(library, "round.decimals",
        {[](Call &call) {
             call.require_floats(0);
             call.check(
                 clg_round_decimals(call.ctx(), call.out(0), call.tensor(0), call.integer(1)));
         },
         meta_of<structured_round_decimals>});
    add(library, "frac.default",
        {[](Call &call) { call.check(clg_frac(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_frac>, Formula{Promotion::common, {0}}, shortcut(clg_frac)});
    add(library, "_scaled_dot_product_fused_attention_overrideable.default",
        {adapters::attention,
         meta_of<structured__scaled_dot_product_fused_attention_overrideable>});
    add(library, "_scaled_dot_product_fused_attention_overrideable_backward.default",
        {adapters::attention_backward,
         meta_of<structured__scaled_dot_product_fused_attention_overrideable_backward>});
    add(library, "_embedding_bag.default",
        {[](Call &call) {
             call.require_floats("weight");
             call.check(clg_embedding_bag(
                 call.ctx(), call.out(0), call.out(1), call.out(2), call.out(3),
                 call.tensor("weight"), call.tensor("indices"), call.tensor("offsets"),
                 clg_bag_mode(call.choice("mode", {"sum", "mean", "max"})),
                 call.tensor("per_sample_weights"), call.flag("include_last_offset"),
                 call.integer("padding_idx")));
         },
         meta_of<structured__embedding_bag>});
    add(library, "_embedding_bag_forward_only.default",
        {[](Call &call) {
             call.require_floats("weight");
             call.check(clg_embedding_bag(
                 call.ctx(), call.out(0), call.out(1), call.out(2), call.out(3),
                 call.tensor("weight"), call.tensor("indices"), call.tensor("offsets"),
                 clg_bag_mode(call.choice("mode", {"sum", "mean", "max"})),
                 call.tensor("per_sample_weights"), call.flag("include_last_offset"),
                 call.integer("padding_idx")));
         },
         meta_of<structured__embedding_bag_forward_only>});
    add(library, "_embedding_bag_dense_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_embedding_bag_backward(
                 call.ctx(), call.out(0), call.tensor(0), call.tensor(1), call.tensor(2),
                 call.tensor(3), call.tensor(4), call.integer(5), call.flag(6),
                 clg_bag_mode(call.choice(7, {"sum", "mean", "max"})), call.tensor(8),
                 call.integer(9)));
         },
         meta_of<structured__embedding_bag_dense_backward>});
    add(library, "_embedding_bag_per_sample_weights_backward.default",
        {[](Call &call) {
             call.require_floats("grad");
             call.check(clg_embedding_bag_weights_backward(
                 call.ctx(), call.out(0), call.tensor("grad"), call.tensor("weight"),
                 call.tensor("indices"), call.tensor("offset2bag"), call.integer("padding_idx"),
                 call.dtype("grad")));
         },
         meta_of<structured__embedding_bag_per_sample_weights_backward>});
    add(library, "bitwise_not.default",
        {[](Call &call) { call.check(clg_bitwise_not(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_bitwise_not>, Formula{Promotion::common, {0}},
         shortcut(clg_bitwise_not)});
    add(library, "bitwise_and.Tensor",
        {[](Call &call) {
             call.check(clg_bitwise_and(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_bitwise_and_Tensor>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_bitwise_and)});
    add(library, "bitwise_or.Tensor",
        {[](Call &call) {
             call.check(clg_bitwise_or(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_bitwise_or_Tensor>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_bitwise_or)});
    add(library, "bitwise_xor.Tensor",
        {[](Call &call) {
             call.check(clg_bitwise_xor(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_bitwise_xor_Tensor>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_bitwise_xor)});
    add(library, "bitwise_left_shift.Tensor",
        {[](Call &call) {
             call.check(
                 clg_bitwise_left_shift(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_bitwise_left_shift_Tensor>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_bitwise_left_shift)});
    add(library, "__lshift__.Tensor",
        {[](Call &call) {
             call.check(
                 clg_bitwise_left_shift(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured___lshift___Tensor>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_bitwise_left_shift)});
    add(library, "__lshift__.Scalar",
        {[](Call &call) {
             call.check(
                 clg_bitwise_left_shift(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured___lshift___Scalar>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_bitwise_left_shift)});
    add(library, "__ilshift__.Tensor",
        {[](Call &call) {
             call.check(
                 clg_bitwise_left_shift(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured___ilshift___Tensor>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_bitwise_left_shift)});
    add(library, "__ilshift__.Scalar",
        {[](Call &call) {
             call.check(
                 clg_bitwise_left_shift(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured___ilshift___Scalar>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_bitwise_left_shift)});
    add(library, "bitwise_right_shift.Tensor",
        {[](Call &call) {
             call.check(clg_bitwise_right_shift(call.ctx(), call.out(0), call.operand(0),
                                                call.operand(1)));
         },
         meta_of<structured_bitwise_right_shift_Tensor>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_bitwise_right_shift)});
    add(library, "__rshift__.Tensor",
        {[](Call &call) {
             call.check(clg_bitwise_right_shift(call.ctx(), call.out(0), call.operand(0),
                                                call.operand(1)));
         },
         meta_of<structured___rshift___Tensor>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_bitwise_right_shift)});
    add(library, "__rshift__.Scalar",
        {[](Call &call) {
             call.check(clg_bitwise_right_shift(call.ctx(), call.out(0), call.operand(0),
                                                call.operand(1)));
         },
         meta_of<structured___rshift___Scalar>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_bitwise_right_shift)});
    add(library, "__irshift__.Tensor",
        {[](Call &call) {
             call.check(clg_bitwise_right_shift(call.ctx(), call.out(0), call.operand(0),
                                                call.operand(1)));
         },
         meta_of<structured___irshift___Tensor>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_bitwise_right_shift)});
    add(library, "__irshift__.Scalar",
        {[](Call &call) {
             call.check(clg_bitwise_right_shift(call.ctx(), call.out(0), call.operand(0),
                                                call.operand(1)));
         },
         meta_of<structured___irshift___Scalar>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_bitwise_right_shift)});
    add(library, "native_batch_norm.default",
        {adapters::batch_norm, meta_of<structured_native_batch_norm>});
    add(library, "_native_batch_norm_legit.default",
        {adapters::batch_norm, meta_of<structured__native_batch_norm_legit>});
    add(library, "_native_batch_norm_legit.no_stats",
        {adapters::batch_norm, meta_of<structured__native_batch_norm_legit_no_stats>});
    add(library, "native_batch_norm_backward.default",
        {adapters::batch_norm_backward, meta_of<structured_native_batch_norm_backward>});
    add(library, "native_group_norm.default",
        {adapters::group_norm, meta_of<structured_native_group_norm>});
    add(library, "native_group_norm_backward.default",
        {adapters::group_norm_backward, meta_of<structured_native_group_norm_backward>});
    add(library, "_weight_norm_interface.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_weight_norm(call.ctx(), call.out(0), call.out(1), call.tensor(0),
                                        call.tensor(1), call.integer(2)));
         },
         meta_of<structured__weight_norm_interface>});
    add(library, "_weight_norm_interface_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_weight_norm_backward(call.ctx(), call.out(0), call.out(1),
                                                 call.tensor(0), call.tensor(1), call.tensor(2),
                                                 call.tensor(3), call.integer(4)));
         },
         meta_of<structured__weight_norm_interface_backward>});
    add(library, "nll_loss_forward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_nll_loss(call.ctx(), call.out(0), call.out(1), call.tensor(0),
                                     call.tensor(1), call.tensor(2),
                                     clg_loss_reduction(call.choice(3, {"none", "mean", "sum"})),
                                     call.integer(4)));
         },
         meta_of<structured_nll_loss_forward>});
    add(library, "nll_loss2d_forward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_nll_loss(call.ctx(), call.out(0), call.out(1), call.tensor(0),
                                     call.tensor(1), call.tensor(2),
                                     clg_loss_reduction(call.choice(3, {"none", "mean", "sum"})),
                                     call.integer(4)));
         },
         meta_of<structured_nll_loss2d_forward>});
    add(library, "nll_loss_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_nll_loss_backward(
                 call.ctx(), call.out(0), call.tensor(0), call.tensor(1), call.tensor(2),
                 call.tensor(3), clg_loss_reduction(call.choice(4, {"none", "mean", "sum"})),
                 call.integer(5), call.tensor(6)));
         },
         meta_of<structured_nll_loss_backward>});
    add(library, "nll_loss2d_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_nll_loss_backward(
                 call.ctx(), call.out(0), call.tensor(0), call.tensor(1), call.tensor(2),
                 call.tensor(3), clg_loss_reduction(call.choice(4, {"none", "mean", "sum"})),
                 call.integer(5), call.tensor(6)));
         },
         meta_of<structured_nll_loss2d_backward>});
    add(library, "eq.Tensor",
        {[](Call &call) {
             call.check(clg_eq(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_eq_Tensor>, Formula{Promotion::to_bool, {0, 1}}, shortcut(clg_eq)});
    add(library, "eq.Scalar",
        {[](Call &call) {
             call.check(clg_eq(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_eq_Scalar>, Formula{Promotion::to_bool, {0, 1}}, shortcut(clg_eq)});
    add(library, "ne.Tensor",
        {[](Call &call) {
             call.check(clg_ne(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_ne_Tensor>, Formula{Promotion::to_bool, {0, 1}}, shortcut(clg_ne)});
    add(library, "ne.Scalar",
        {[](Call &call) {
             call.check(clg_ne(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_ne_Scalar>, Formula{Promotion::to_bool, {0, 1}}, shortcut(clg_ne)});
    add(library, "lt.Tensor",
        {[](Call &call) {
             call.check(clg_lt(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_lt_Tensor>, Formula{Promotion::to_bool, {0, 1}}, shortcut(clg_lt)});
    add(library, "lt.Scalar",
        {[](Call &call) {
             call.check(clg_lt(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_lt_Scalar>, Formula{Promotion::to_bool, {0, 1}}, shortcut(clg_lt)});
    add(library, "le.Tensor",
        {[](Call &call) {
             call.check(clg_le(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_le_Tensor>, Formula{Promotion::to_bool, {0, 1}}, shortcut(clg_le)});
    add(library, "le.Scalar",
        {[](Call &call) {
             call.check(clg_le(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_le_Scalar>, Formula{Promotion::to_bool, {0, 1}}, shortcut(clg_le)});
    add(library, "gt.Tensor",
        {[](Call &call) {
             call.check(clg_gt(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_gt_Tensor>, Formula{Promotion::to_bool, {0, 1}}, shortcut(clg_gt)});
    add(library, "gt.Scalar",
        {[](Call &call) {
             call.check(clg_gt(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_gt_Scalar>, Formula{Promotion::to_bool, {0, 1}}, shortcut(clg_gt)});
    add(library, "ge.Tensor",
        {[](Call &call) {
             call.check(clg_ge(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_ge_Tensor>, Formula{Promotion::to_bool, {0, 1}}, shortcut(clg_ge)});
    add(library, "ge.Scalar",
        {[](Call &call) {
             call.check(clg_ge(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_ge_Scalar>, Formula{Promotion::to_bool, {0, 1}}, shortcut(clg_ge)});
    add(library, "isnan.default",
        {[](Call &call) { call.check(clg_isnan(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_isnan>, Formula{Promotion::to_bool, {0}}, shortcut(clg_isnan)});
    add(library, "isinf.default",
        {[](Call &call) { call.check(clg_isinf(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_isinf>, Formula{Promotion::to_bool, {0}}, shortcut(clg_isinf)});
    add(library, "isposinf.default",
        {[](Call &call) { call.check(clg_isposinf(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_isposinf>, Formula{Promotion::to_bool, {0}}, shortcut(clg_isposinf)});
    add(library, "isneginf.default",
        {[](Call &call) { call.check(clg_isneginf(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_isneginf>, Formula{Promotion::to_bool, {0}}, shortcut(clg_isneginf)});
    add(library, "signbit.default",
        {[](Call &call) { call.check(clg_signbit(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_signbit>, Formula{Promotion::to_bool, {0}}, shortcut(clg_signbit)});
    add(library, "logical_not.default",
        {[](Call &call) { call.check(clg_logical_not(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_logical_not>, Formula{Promotion::to_bool, {0}},
         shortcut(clg_logical_not)});
    add(library, "logical_and.default",
        {[](Call &call) {
             call.check(clg_logical_and(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_logical_and>, Formula{Promotion::to_bool, {0, 1}},
         shortcut(clg_logical_and)});
    add(library, "logical_or.default",
        {[](Call &call) {
             call.check(clg_logical_or(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_logical_or>, Formula{Promotion::to_bool, {0, 1}},
         shortcut(clg_logical_or)});
    add(library, "logical_xor.default",
        {[](Call &call) {
             call.check(clg_logical_xor(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_logical_xor>, Formula{Promotion::to_bool, {0, 1}},
         shortcut(clg_logical_xor)});
    add(library, "fill_.Scalar", {adapters::fill, meta_of<structured_fill__Scalar>});
    add(library, "fill_.Tensor", {adapters::fill, meta_of<structured_fill__Tensor>});
    add(library, "zero_.default", {adapters::fill, meta_of<structured_zero_>});
    add(library, "cat.default",
        {[](Call &call) {
             const auto inputs = call.tensors(0);
             call.check(
                 clg_cat(call.ctx(), call.out(0), inputs.count(), inputs.data(), call.integer(1)));
         },
         meta_of<structured_cat>});
    add(library, "stack.default",
        {[](Call &call) {
             const auto inputs = call.tensors(0);
             call.check(clg_stack(call.ctx(), call.out(0), inputs.count(), inputs.data(),
                                  call.integer(1)));
         },
         meta_of<structured_stack>});
    add(library, "flip.default",
        {[](Call &call) {
             const auto dims = call.integers(1);
             call.check(
                 clg_flip(call.ctx(), call.out(0), call.tensor(0), dims.count(), dims.data()));
         },
         meta_of<structured_flip>});
    add(library, "roll.default", {adapters::roll, meta_of<structured_roll>});
    add(library, "repeat.default",
        {[](Call &call) {
             const auto repeats = call.integers(1);
             call.check(clg_repeat(call.ctx(), call.out(0), call.tensor(0), repeats.count(),
                                   repeats.data()));
         },
         meta_of<structured_repeat>});
    add(library, "index_select.default",
        {[](Call &call) {
             call.check(clg_index_select(call.ctx(), call.out(0), call.tensor(0), call.integer(1),
                                         call.tensor(2)));
         },
         meta_of<structured_index_select>});
    add(library, "index_add.default",
        {[](Call &call) {
             call.check(clg_index_add(call.ctx(), call.out(0), call.tensor(0), call.integer(1),
                                      call.tensor(2), call.tensor(3), call.scalar(4)));
         },
         meta_of<structured_index_add>});
    add(library, "index_copy.default",
        {[](Call &call) {
             call.check(clg_index_copy(call.ctx(), call.out(0), call.tensor(0), call.integer(1),
                                       call.tensor(2), call.tensor(3)));
         },
         meta_of<structured_index_copy>});
    add(library, "index_fill.int_Scalar",
        {[](Call &call) {
             call.check(clg_index_fill(call.ctx(), call.out(0), call.tensor(0), call.integer(1),
                                       call.tensor(2), call.scalar(3)));
         },
         meta_of<structured_index_fill_int_Scalar>});
    add(library, "index_fill.int_Tensor",
        {[](Call &call) {
             call.check(clg_index_fill(call.ctx(), call.out(0), call.tensor(0), call.integer(1),
                                       call.tensor(2), call.scalar(3)));
         },
         meta_of<structured_index_fill_int_Tensor>});
    add(library, "take.default",
        {[](Call &call) {
             call.check(clg_take(call.ctx(), call.out(0), call.tensor(0), call.tensor(1)));
         },
         meta_of<structured_take>});
    add(library, "put.default",
        {[](Call &call) {
             call.check(clg_put(call.ctx(), call.out(0), call.tensor(0), call.tensor(1),
                                call.tensor(2), call.flag(3)));
         },
         meta_of<structured_put>});
    add(library, "embedding.default",
        {[](Call &call) {
             call.check(clg_embedding(call.ctx(), call.out(0), call.tensor(0), call.tensor(1)));
         },
         meta_of<structured_embedding>});
    add(library, "embedding_dense_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_embedding_dense_backward(call.ctx(), call.out(0), call.tensor(0),
                                                     call.tensor(1), call.integer(2),
                                                     call.integer(3), call.flag(4)));
         },
         meta_of<structured_embedding_dense_backward>});
    add(library, "index.Tensor",
        {[](Call &call) {
             const auto indices = call.indices(1);
             call.check(clg_index(call.ctx(), call.out(0), call.tensor(0), indices.count(),
                                  indices.data()));
         },
         meta_of<structured_index_Tensor>});
    add(library, "index_put.default",
        {[](Call &call) {
             const auto indices = call.indices(1);
             call.check(clg_index_put(call.ctx(), call.out(0), call.tensor(0), indices.count(),
                                      indices.data(), call.tensor(2), call.flag(3)));
         },
         meta_of<structured_index_put>});
    add(library, "_index_put_impl_.default",
        {[](Call &call) {
             const auto indices = call.indices(1);
             call.check(clg_index_put(call.ctx(), call.out(0), call.tensor(0), indices.count(),
                                      indices.data(), call.tensor(2), call.flag(3)));
         },
         meta_of<structured__index_put_impl_>});
    add(library, "mse_loss.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_mse_loss(call.ctx(), call.out(0), call.tensor(0), call.tensor(1),
                                     clg_loss_reduction(call.choice(2, {"none", "mean", "sum"}))));
         },
         meta_of<structured_mse_loss>});
    add(library, "mse_loss_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_mse_loss_backward(
                 call.ctx(), call.out(0), call.tensor(0), call.tensor(1), call.tensor(2),
                 clg_loss_reduction(call.choice(3, {"none", "mean", "sum"}))));
         },
         meta_of<structured_mse_loss_backward>});
    add(library, "smooth_l1_loss.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_smooth_l1_loss(
                 call.ctx(), call.out(0), call.tensor(0), call.tensor(1),
                 clg_loss_reduction(call.choice(2, {"none", "mean", "sum"})), call.scalar(3)));
         },
         meta_of<structured_smooth_l1_loss>});
    add(library, "smooth_l1_loss_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_smooth_l1_loss_backward(
                 call.ctx(), call.out(0), call.tensor(0), call.tensor(1), call.tensor(2),
                 clg_loss_reduction(call.choice(3, {"none", "mean", "sum"})), call.scalar(4)));
         },
         meta_of<structured_smooth_l1_loss_backward>});
    add(library, "huber_loss.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_huber_loss(call.ctx(), call.out(0), call.tensor(0), call.tensor(1),
                                       clg_loss_reduction(call.choice(2, {"none", "mean", "sum"})),
                                       call.scalar(3)));
         },
         meta_of<structured_huber_loss>});
    add(library, "huber_loss_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_huber_loss_backward(
                 call.ctx(), call.out(0), call.tensor(0), call.tensor(1), call.tensor(2),
                 clg_loss_reduction(call.choice(3, {"none", "mean", "sum"})), call.scalar(4)));
         },
         meta_of<structured_huber_loss_backward>});
    add(library, "binary_cross_entropy.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_binary_cross_entropy(
                 call.ctx(), call.out(0), call.tensor(0), call.tensor(1), call.tensor(2),
                 clg_loss_reduction(call.choice(3, {"none", "mean", "sum"}))));
         },
         meta_of<structured_binary_cross_entropy>});
    add(library, "binary_cross_entropy_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_binary_cross_entropy_backward(
                 call.ctx(), call.out(0), call.tensor(0), call.tensor(1), call.tensor(2),
                 call.tensor(3), clg_loss_reduction(call.choice(4, {"none", "mean", "sum"}))));
         },
         meta_of<structured_binary_cross_entropy_backward>});
    add(library, "binary_cross_entropy_with_logits.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_binary_cross_entropy_with_logits(
                 call.ctx(), call.out(0), call.tensor(0), call.tensor(1), call.tensor(2),
                 call.tensor(3), clg_loss_reduction(call.choice(4, {"none", "mean", "sum"}))));
         },
         meta_of<structured_binary_cross_entropy_with_logits>});
    add(library, "where.self",
        {[](Call &call) {
             call.check(clg_where(call.ctx(), call.out(0), call.tensor(0), call.operand(1),
                                  call.operand(2)));
         },
         meta_of<structured_where_self>, Formula{Promotion::common, {1, 2}}});
    add(library, "masked_fill.Scalar",
        {[](Call &call) {
             call.check(clg_masked_fill(call.ctx(), call.out(0), call.tensor(0), call.tensor(1),
                                        call.scalar(2)));
         },
         meta_of<structured_masked_fill_Scalar>});
    add(library, "masked_fill.Tensor",
        {[](Call &call) {
             call.check(clg_masked_fill(call.ctx(), call.out(0), call.tensor(0), call.tensor(1),
                                        call.scalar(2)));
         },
         meta_of<structured_masked_fill_Tensor>});
    add(library, "masked_select.default",
        {[](Call &call) {
             call.check(clg_masked_select(call.ctx(), call.out(0), call.tensor(0), call.tensor(1)));
         },
         meta_of<structured_masked_select>});
    add(library, "masked_scatter.default",
        {[](Call &call) {
             call.check(clg_masked_scatter(call.ctx(), call.out(0), call.tensor(0), call.tensor(1),
                                           call.tensor(2)));
         },
         meta_of<structured_masked_scatter>});
    add(library, "nonzero.default",
        {[](Call &call) { call.check(clg_nonzero(call.ctx(), call.out(0), call.tensor(0))); },
         meta_of<structured_nonzero>});
    add(library, "nonzero_static.default",
        {[](Call &call) {
             call.check(clg_nonzero_static(call.ctx(), call.out(0), call.tensor(0), call.integer(1),
                                           call.integer(2)));
         },
         meta_of<structured_nonzero_static>});
    add(library, "native_layer_norm.default",
        {[](Call &call) {
             call.require_floats(0);
             const auto normalized_shape = call.integers(1);
             call.check(clg_layer_norm(call.ctx(), call.out(0), call.out(1), call.out(2),
                                       call.tensor(0), normalized_shape.count(),
                                       normalized_shape.data(), call.tensor(2), call.tensor(3),
                                       call.scalar(4)));
         },
         meta_of<structured_native_layer_norm>});
    add(library, "native_layer_norm_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             const auto normalized_shape = call.integers(2);
             call.check(clg_layer_norm_backward(
                 call.ctx(), call.out(0), call.out(1), call.out(2), call.tensor(0), call.tensor(1),
                 normalized_shape.count(), normalized_shape.data(), call.tensor(3), call.tensor(4),
                 call.tensor(5), call.tensor(6)));
         },
         meta_of<structured_native_layer_norm_backward>});
    add(library, "_fused_rms_norm.default",
        {adapters::rms_norm, meta_of<structured__fused_rms_norm>});
    add(library, "_fused_rms_norm_backward.default",
        {[](Call &call) {
             call.require_floats(0);
             const auto normalized_shape = call.integers(2);
             call.check(clg_rms_norm_backward(call.ctx(), call.out(0), call.out(1), call.tensor(0),
                                              call.tensor(1), normalized_shape.count(),
                                              normalized_shape.data(), call.tensor(3),
                                              call.tensor(4)));
         },
         meta_of<structured__fused_rms_norm_backward>});
    add(library, "constant_pad_nd.default",
        {[](Call &call) {
             const auto pad = call.integers("pad");
             call.check(clg_pad(call.ctx(), call.out(0), call.tensor("self"), pad.count(),
                                pad.data(), CLG_PAD_CONSTANT, call.scalar("value")));
         },
         meta_of<structured_constant_pad_nd>});
    add(library, "reflection_pad1d.default",
        {[](Call &call) {
             const auto pad = call.integers("padding");
             call.check(clg_pad(call.ctx(), call.out(0), call.tensor("self"), pad.count(),
                                pad.data(), CLG_PAD_REFLECT, clg_int(0)));
         },
         meta_of<structured_reflection_pad1d>});
    add(library, "reflection_pad2d.default",
        {[](Call &call) {
             const auto pad = call.integers("padding");
             call.check(clg_pad(call.ctx(), call.out(0), call.tensor("self"), pad.count(),
                                pad.data(), CLG_PAD_REFLECT, clg_int(0)));
         },
         meta_of<structured_reflection_pad2d>});
    add(library, "reflection_pad3d.default",
        {[](Call &call) {
             const auto pad = call.integers("padding");
             call.check(clg_pad(call.ctx(), call.out(0), call.tensor("self"), pad.count(),
                                pad.data(), CLG_PAD_REFLECT, clg_int(0)));
         },
         meta_of<structured_reflection_pad3d>});
    add(library, "replication_pad1d.default",
        {[](Call &call) {
             const auto pad = call.integers("padding");
             call.check(clg_pad(call.ctx(), call.out(0), call.tensor("self"), pad.count(),
                                pad.data(), CLG_PAD_REPLICATE, clg_int(0)));
         },
         meta_of<structured_replication_pad1d>});
    add(library, "replication_pad2d.default",
        {[](Call &call) {
             const auto pad = call.integers("padding");
             call.check(clg_pad(call.ctx(), call.out(0), call.tensor("self"), pad.count(),
                                pad.data(), CLG_PAD_REPLICATE, clg_int(0)));
         },
         meta_of<structured_replication_pad2d>});
    add(library, "replication_pad3d.default",
        {[](Call &call) {
             const auto pad = call.integers("padding");
             call.check(clg_pad(call.ctx(), call.out(0), call.tensor("self"), pad.count(),
                                pad.data(), CLG_PAD_REPLICATE, clg_int(0)));
         },
         meta_of<structured_replication_pad3d>});
    add(library, "reflection_pad1d_backward.default",
        {[](Call &call) {
             const auto input_shape = call.integers("self");
             const auto pad = call.integers("padding");
             call.check(clg_pad_backward(call.ctx(), call.out(0), call.tensor("grad_output"),
                                         input_shape.count(), input_shape.data(), pad.count(),
                                         pad.data(), CLG_PAD_REFLECT));
         },
         meta_of<structured_reflection_pad1d_backward>});
    add(library, "reflection_pad2d_backward.default",
        {[](Call &call) {
             const auto input_shape = call.integers("self");
             const auto pad = call.integers("padding");
             call.check(clg_pad_backward(call.ctx(), call.out(0), call.tensor("grad_output"),
                                         input_shape.count(), input_shape.data(), pad.count(),
                                         pad.data(), CLG_PAD_REFLECT));
         },
         meta_of<structured_reflection_pad2d_backward>});
    add(library, "reflection_pad3d_backward.default",
        {[](Call &call) {
             const auto input_shape = call.integers("self");
             const auto pad = call.integers("padding");
             call.check(clg_pad_backward(call.ctx(), call.out(0), call.tensor("grad_output"),
                                         input_shape.count(), input_shape.data(), pad.count(),
                                         pad.data(), CLG_PAD_REFLECT));
         },
         meta_of<structured_reflection_pad3d_backward>});
    add(library, "replication_pad1d_backward.default",
        {[](Call &call) {
             const auto input_shape = call.integers("self");
             const auto pad = call.integers("padding");
             call.check(clg_pad_backward(call.ctx(), call.out(0), call.tensor("grad_output"),
                                         input_shape.count(), input_shape.data(), pad.count(),
                                         pad.data(), CLG_PAD_REPLICATE));
         },
         meta_of<structured_replication_pad1d_backward>});
    add(library, "replication_pad2d_backward.default",
        {[](Call &call) {
             const auto input_shape = call.integers("self");
             const auto pad = call.integers("padding");
             call.check(clg_pad_backward(call.ctx(), call.out(0), call.tensor("grad_output"),
                                         input_shape.count(), input_shape.data(), pad.count(),
                                         pad.data(), CLG_PAD_REPLICATE));
         },
         meta_of<structured_replication_pad2d_backward>});
    add(library, "replication_pad3d_backward.default",
        {[](Call &call) {
             const auto input_shape = call.integers("self");
             const auto pad = call.integers("padding");
             call.check(clg_pad_backward(call.ctx(), call.out(0), call.tensor("grad_output"),
                                         input_shape.count(), input_shape.data(), pad.count(),
                                         pad.data(), CLG_PAD_REPLICATE));
         },
         meta_of<structured_replication_pad3d_backward>});
    add(library, "mm.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_mm(call.ctx(), call.out(0), call.tensor(0), call.tensor(1)));
         },
         meta_of<structured_mm>});
    add(library, "bmm.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_bmm(call.ctx(), call.out(0), call.tensor(0), call.tensor(1)));
         },
         meta_of<structured_bmm>});
    add(library, "mv.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_mv(call.ctx(), call.out(0), call.tensor(0), call.tensor(1)));
         },
         meta_of<structured_mv>});
    add(library, "addmm.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_addmm(call.ctx(), call.out(0), call.tensor(0), call.tensor(1),
                                  call.tensor(2), call.scalar(3), call.scalar(4)));
         },
         meta_of<structured_addmm>});
    add(library, "baddbmm.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_baddbmm(call.ctx(), call.out(0), call.tensor(0), call.tensor(1),
                                    call.tensor(2), call.scalar(3), call.scalar(4)));
         },
         meta_of<structured_baddbmm>});
    add(library, "addmv.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_addmv(call.ctx(), call.out(0), call.tensor(0), call.tensor(1),
                                  call.tensor(2), call.scalar(3), call.scalar(4)));
         },
         meta_of<structured_addmv>});
    add(library, "addr.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_addr(call.ctx(), call.out(0), call.tensor(0), call.tensor(1),
                                 call.tensor(2), call.scalar(3), call.scalar(4)));
         },
         meta_of<structured_addr>});
    add(library, "uniform_.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_uniform(call.ctx(), call.out(0), call.scalar(1), call.scalar(2),
                                    call.generator(3)));
         },
         meta_of<structured_uniform_>});
    add(library, "normal_.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_normal(call.ctx(), call.out(0), call.scalar(1), call.scalar(2),
                                   call.generator(3)));
         },
         meta_of<structured_normal_>});
    add(library, "exponential_.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(
                 clg_exponential(call.ctx(), call.out(0), call.scalar(1), call.generator(2)));
         },
         meta_of<structured_exponential_>});
    add(library, "random_.from",
        {[](Call &call) {
             call.check(clg_randint(call.ctx(), call.out(0), call.integer("from"),
                                    call.integer("to", CLG_NO_BOUND), call.generator("generator")));
         },
         meta_of<structured_random__from>});
    add(library, "random_.to",
        {[](Call &call) {
             call.check(clg_randint(call.ctx(), call.out(0), 0, call.integer("to"),
                                    call.generator("generator")));
         },
         meta_of<structured_random__to>});
    add(library, "random_.default",
        {[](Call &call) {
             call.check(clg_randint(call.ctx(), call.out(0), 0, CLG_NO_BOUND,
                                    call.generator("generator")));
         },
         meta_of<structured_random_>});
    add(library, "bernoulli_.float",
        {[](Call &call) {
             call.check(clg_bernoulli(call.ctx(), call.out(0), call.scalar(1), call.generator(2)));
         },
         meta_of<structured_bernoulli__float>});
    add(library, "bernoulli.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(
                 clg_bernoulli_tensor(call.ctx(), call.out(0), call.tensor(0), call.generator(1)));
         },
         meta_of<structured_bernoulli>});
    add(library, "bernoulli_.Tensor",
        {[](Call &call) {
             call.require_floats("p");
             call.check(clg_bernoulli_tensor(call.ctx(), call.out(0), call.tensor("p"),
                                             call.generator("generator")));
         },
         meta_of<structured_bernoulli__Tensor>});
    add(library, "native_dropout.default",
        {[](Call &call) {
             call.require_floats("input");
             call.check(clg_dropout(call.ctx(), call.out(0), call.out(1), call.tensor("input"),
                                    call.scalar("p"), call.flag("train", true),
                                    call.generator("generator")));
         },
         meta_of<structured_native_dropout>});
    add(library, "sum.default",
        {[](Call &call) {
             call.check(clg_sum(call.ctx(), call.out(0), call.tensor("self"), 0, nullptr, false,
                                call.dtype("dtype")));
         },
         meta_of<structured_sum>});
    add(library, "sum.dim_IntList",
        {[](Call &call) {
             const auto dims = call.integers(1);
             call.check(clg_sum(call.ctx(), call.out(0), call.tensor(0), dims.count(), dims.data(),
                                call.flag(2), call.dtype(3)));
         },
         meta_of<structured_sum_dim_IntList>});
    add(library, "nansum.default",
        {[](Call &call) {
             const auto dims = call.integers(1);
             call.check(clg_nansum(call.ctx(), call.out(0), call.tensor(0), dims.count(),
                                   dims.data(), call.flag(2), call.dtype(3)));
         },
         meta_of<structured_nansum>});
    add(library, "mean.default",
        {[](Call &call) {
             call.check(clg_mean(call.ctx(), call.out(0), call.tensor("self"), 0, nullptr, false,
                                 call.dtype("dtype")));
         },
         meta_of<structured_mean>});
    add(library, "mean.dim",
        {[](Call &call) {
             const auto dims = call.integers(1);
             call.check(clg_mean(call.ctx(), call.out(0), call.tensor(0), dims.count(), dims.data(),
                                 call.flag(2), call.dtype(3)));
         },
         meta_of<structured_mean_dim>});
    add(library, "prod.default",
        {[](Call &call) {
             call.check(clg_prod(call.ctx(), call.out(0), call.tensor("self"), 0, nullptr, false,
                                 call.dtype("dtype")));
         },
         meta_of<structured_prod>});
    add(library, "prod.dim_int",
        {[](Call &call) {
             const auto dims = call.integers(1);
             call.check(clg_prod(call.ctx(), call.out(0), call.tensor(0), dims.count(), dims.data(),
                                 call.flag(2), call.dtype(3)));
         },
         meta_of<structured_prod_dim_int>});
    add(library, "amax.default",
        {[](Call &call) {
             const auto dims = call.integers(1);
             call.check(clg_amax(call.ctx(), call.out(0), call.tensor(0), dims.count(), dims.data(),
                                 call.flag(2)));
         },
         meta_of<structured_amax>});
    add(library, "max.default",
        {[](Call &call) {
             const auto dims = call.integers(1);
             call.check(clg_amax(call.ctx(), call.out(0), call.tensor(0), dims.count(), dims.data(),
                                 call.flag(2)));
         },
         meta_of<structured_max>});
    add(library, "amin.default",
        {[](Call &call) {
             const auto dims = call.integers(1);
             call.check(clg_amin(call.ctx(), call.out(0), call.tensor(0), dims.count(), dims.data(),
                                 call.flag(2)));
         },
         meta_of<structured_amin>});
    add(library, "min.default",
        {[](Call &call) {
             const auto dims = call.integers(1);
             call.check(clg_amin(call.ctx(), call.out(0), call.tensor(0), dims.count(), dims.data(),
                                 call.flag(2)));
         },
         meta_of<structured_min>});
    add(library, "aminmax.default",
        {[](Call &call) {
             const auto dims = call.integers(1);
             call.check(clg_aminmax(call.ctx(), call.out(0), call.out(1), call.tensor(0),
                                    dims.count(), dims.data(), call.flag(2)));
         },
         meta_of<structured_aminmax>});
    add(library, "max.dim",
        {[](Call &call) {
             call.check(clg_max(call.ctx(), call.out(0), call.out(1), call.tensor(0),
                                call.integer(1), call.flag(2)));
         },
         meta_of<structured_max_dim>});
    add(library, "min.dim",
        {[](Call &call) {
             call.check(clg_min(call.ctx(), call.out(0), call.out(1), call.tensor(0),
                                call.integer(1), call.flag(2)));
         },
         meta_of<structured_min_dim>});
    add(library, "argmax.default",
        {[](Call &call) {
             const auto dims = call.integers(1);
             call.check(clg_argmax(call.ctx(), call.out(0), call.tensor(0), dims.count(),
                                   dims.data(), call.flag(2)));
         },
         meta_of<structured_argmax>});
    add(library, "argmin.default",
        {[](Call &call) {
             const auto dims = call.integers(1);
             call.check(clg_argmin(call.ctx(), call.out(0), call.tensor(0), dims.count(),
                                   dims.data(), call.flag(2)));
         },
         meta_of<structured_argmin>});
    add(library, "any.default",
        {[](Call &call) {
             const auto dims = call.integers(1);
             call.check(clg_any(call.ctx(), call.out(0), call.tensor(0), dims.count(), dims.data(),
                                call.flag(2)));
         },
         meta_of<structured_any>});
    add(library, "any.dim",
        {[](Call &call) {
             const auto dims = call.integers(1);
             call.check(clg_any(call.ctx(), call.out(0), call.tensor(0), dims.count(), dims.data(),
                                call.flag(2)));
         },
         meta_of<structured_any_dim>});
    add(library, "any.dims", {adapters::any_dims, meta_of<structured_any_dims>});
    add(library, "all.default",
        {[](Call &call) {
             const auto dims = call.integers(1);
             call.check(clg_all(call.ctx(), call.out(0), call.tensor(0), dims.count(), dims.data(),
                                call.flag(2)));
         },
         meta_of<structured_all>});
    add(library, "all.dim",
        {[](Call &call) {
             const auto dims = call.integers(1);
             call.check(clg_all(call.ctx(), call.out(0), call.tensor(0), dims.count(), dims.data(),
                                call.flag(2)));
         },
         meta_of<structured_all_dim>});
    add(library, "all.dims", {adapters::all_dims, meta_of<structured_all_dims>});
    add(library, "count_nonzero.dim_IntList",
        {[](Call &call) {
             const auto dims = call.integers(1);
             call.check(clg_count_nonzero(call.ctx(), call.out(0), call.tensor(0), dims.count(),
                                          dims.data()));
         },
         meta_of<structured_count_nonzero_dim_IntList>});
    add(library, "var.correction",
        {[](Call &call) {
             call.require_floats("self");
             const auto dims = call.integers("dim");
             call.check(clg_var(call.ctx(), call.out(0), call.tensor("self"), dims.count(),
                                dims.data(), call.scalar("correction", clg_int(1)),
                                call.flag("keepdim")));
         },
         meta_of<structured_var_correction>});
    add(library, "std.correction",
        {[](Call &call) {
             call.require_floats("self");
             const auto dims = call.integers("dim");
             call.check(clg_std(call.ctx(), call.out(0), call.tensor("self"), dims.count(),
                                dims.data(), call.scalar("correction", clg_int(1)),
                                call.flag("keepdim")));
         },
         meta_of<structured_std_correction>});
    add(library, "var_mean.correction",
        {[](Call &call) {
             call.require_floats("self");
             const auto dims = call.integers("dim");
             call.check(clg_var_mean(call.ctx(), call.out(0), call.out(1), call.tensor("self"),
                                     dims.count(), dims.data(),
                                     call.scalar("correction", clg_int(1)), call.flag("keepdim")));
         },
         meta_of<structured_var_mean_correction>});
    add(library, "std_mean.correction",
        {[](Call &call) {
             call.require_floats("self");
             const auto dims = call.integers("dim");
             call.check(clg_std_mean(call.ctx(), call.out(0), call.out(1), call.tensor("self"),
                                     dims.count(), dims.data(),
                                     call.scalar("correction", clg_int(1)), call.flag("keepdim")));
         },
         meta_of<structured_std_mean_correction>});
    add(library, "linalg_vector_norm.default",
        {[](Call &call) {
             call.require_floats(0);
             const auto dims = call.integers(2);
             call.check(clg_vector_norm(call.ctx(), call.out(0), call.tensor(0), call.scalar(1),
                                        dims.count(), dims.data(), call.flag(3), call.dtype(4)));
         },
         meta_of<structured_linalg_vector_norm>});
    add(library, "norm.ScalarOpt_dim",
        {[](Call &call) {
             call.require_floats("self");
             const auto dims = call.integers("dim");
             call.check(clg_vector_norm(call.ctx(), call.out(0), call.tensor("self"),
                                        call.scalar("p", clg_int(2)), dims.count(), dims.data(),
                                        call.flag("keepdim"), CLG_NONE));
         },
         meta_of<structured_norm_ScalarOpt_dim>});
    add(library, "norm.ScalarOpt_dim_dtype",
        {[](Call &call) {
             call.require_floats("self");
             const auto dims = call.integers("dim");
             call.check(clg_vector_norm(call.ctx(), call.out(0), call.tensor("self"),
                                        call.scalar("p", clg_int(2)), dims.count(), dims.data(),
                                        call.flag("keepdim"), call.dtype("dtype")));
         },
         meta_of<structured_norm_ScalarOpt_dim_dtype>});
    add(library, "logsumexp.default", {adapters::logsumexp, meta_of<structured_logsumexp>});
    add(library, "dot.default",
        {[](Call &call) {
             call.check(clg_dot(call.ctx(), call.out(0), call.tensor(0), call.tensor(1)));
         },
         meta_of<structured_dot>});
    add(library, "vdot.default",
        {[](Call &call) {
             call.check(clg_dot(call.ctx(), call.out(0), call.tensor(0), call.tensor(1)));
         },
         meta_of<structured_vdot>});
    add(library, "trace.default",
        {[](Call &call) { call.check(clg_trace(call.ctx(), call.out(0), call.tensor(0))); },
         meta_of<structured_trace>});
    add(library, "equal.default", {adapters::equal, meta_of<structured_equal>});
    add(library, "repeat_interleave.Tensor",
        {[](Call &call) {
             call.check(clg_repeat_indices(call.ctx(), call.out(0), call.tensor("repeats"),
                                           call.integer("output_size", CLG_UNKNOWN_SIZE)));
         },
         meta_of<structured_repeat_interleave_Tensor>});
    add(library, "gather.default",
        {[](Call &call) {
             call.check(clg_gather(call.ctx(), call.out(0), call.tensor(0), call.integer(1),
                                   call.tensor(2)));
         },
         meta_of<structured_gather>});
    add(library, "scatter.src",
        {[](Call &call) {
             call.check(clg_scatter(call.ctx(), call.out(0), call.tensor(0), call.integer(1),
                                    call.tensor(2), call.tensor(3)));
         },
         meta_of<structured_scatter_src>});
    add(library, "scatter.value",
        {[](Call &call) {
             call.check(clg_scatter_value(call.ctx(), call.out(0), call.tensor(0), call.integer(1),
                                          call.tensor(2), call.scalar(3)));
         },
         meta_of<structured_scatter_value>});
    add(library, "scatter_add.default",
        {[](Call &call) {
             call.check(clg_scatter_add(call.ctx(), call.out(0), call.tensor(0), call.integer(1),
                                        call.tensor(2), call.tensor(3)));
         },
         meta_of<structured_scatter_add>});
    add(library, "scatter_reduce.two",
        {[](Call &call) {
             call.check(clg_scatter_reduce(
                 call.ctx(), call.out(0), call.tensor(0), call.integer(1), call.tensor(2),
                 call.tensor(3),
                 clg_reduction(call.choice(4, {"sum", "prod", "mean", "amax", "amin"})),
                 call.flag(5)));
         },
         meta_of<structured_scatter_reduce_two>});
    add(library, "index_reduce.default",
        {[](Call &call) {
             call.check(clg_index_reduce(
                 call.ctx(), call.out(0), call.tensor(0), call.integer(1), call.tensor(2),
                 call.tensor(3),
                 clg_reduction(call.choice(4, {"sum", "prod", "mean", "amax", "amin"})),
                 call.flag(5)));
         },
         meta_of<structured_index_reduce>});
    add(library, "searchsorted.Tensor",
        {adapters::searchsorted, meta_of<structured_searchsorted_Tensor>});
    add(library, "searchsorted.Scalar",
        {adapters::searchsorted, meta_of<structured_searchsorted_Scalar>});
    add(library, "bucketize.Tensor",
        {[](Call &call) {
             call.check(clg_bucketize(call.ctx(), call.out(0), call.operand(0), call.tensor(1),
                                      call.flag(2), call.flag(3)));
         },
         meta_of<structured_bucketize_Tensor>});
    add(library, "bucketize.Scalar",
        {[](Call &call) {
             call.check(clg_bucketize(call.ctx(), call.out(0), call.operand(0), call.tensor(1),
                                      call.flag(2), call.flag(3)));
         },
         meta_of<structured_bucketize_Scalar>});
    add(library, "bincount.default",
        {[](Call &call) {
             call.check(clg_bincount(call.ctx(), call.out(0), call.tensor(0), call.tensor(1),
                                     call.integer(2)));
         },
         meta_of<structured_bincount>});
    add(library, "histc.default",
        {[](Call &call) {
             call.check(clg_histc(call.ctx(), call.out(0), call.tensor(0), call.integer(1),
                                  call.scalar(2), call.scalar(3)));
         },
         meta_of<structured_histc>});
    add(library, "multinomial.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_multinomial(call.ctx(), call.out(0), call.tensor(0), call.integer(1),
                                        call.flag(2), call.generator(3)));
         },
         meta_of<structured_multinomial>});
    add(library, "arange.start_out", {adapters::arange, meta_of<structured_arange_start_out>});
    add(library, "linspace.out",
        {[](Call &call) {
             call.check(clg_linspace(call.ctx(), call.out(0), call.scalar("start"),
                                     call.scalar("end"), call.integer("steps"), call.dtype("out")));
         },
         meta_of<structured_linspace_out>});
    add(library, "cumsum.default",
        {[](Call &call) {
             call.check(clg_cumsum(call.ctx(), call.out(0), call.tensor(0), call.integer(1),
                                   call.dtype(2)));
         },
         meta_of<structured_cumsum>});
    add(library, "cumprod.default",
        {[](Call &call) {
             call.check(clg_cumprod(call.ctx(), call.out(0), call.tensor(0), call.integer(1),
                                    call.dtype(2)));
         },
         meta_of<structured_cumprod>});
    add(library, "cummax.default",
        {[](Call &call) {
             call.check(
                 clg_cummax(call.ctx(), call.out(0), call.out(1), call.tensor(0), call.integer(1)));
         },
         meta_of<structured_cummax>});
    add(library, "cummin.default",
        {[](Call &call) {
             call.check(
                 clg_cummin(call.ctx(), call.out(0), call.out(1), call.tensor(0), call.integer(1)));
         },
         meta_of<structured_cummin>});
    add(library, "logcumsumexp.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_logcumsumexp(call.ctx(), call.out(0), call.tensor(0), call.integer(1)));
         },
         meta_of<structured_logcumsumexp>});
    add(library, "select_backward.default",
        {[](Call &call) {
             const auto input_shape = call.integers(1);
             call.check(clg_select_backward(call.ctx(), call.out(0), call.tensor(0),
                                            input_shape.count(), input_shape.data(),
                                            call.integer(2), call.integer(3)));
         },
         meta_of<structured_select_backward>});
    add(library, "slice_backward.default",
        {[](Call &call) {
             const auto input_shape = call.integers(1);
             call.check(clg_slice_backward(call.ctx(), call.out(0), call.tensor(0),
                                           input_shape.count(), input_shape.data(), call.integer(2),
                                           call.integer(3), call.integer(4), call.integer(5)));
         },
         meta_of<structured_slice_backward>});
    add(library, "select_scatter.default",
        {adapters::select_scatter, meta_of<structured_select_scatter>});
    add(library, "slice_scatter.default",
        {adapters::slice_scatter, meta_of<structured_slice_scatter>});
    add(library, "unfold_backward.default",
        {[](Call &call) {
             const auto input_shape = call.integers(1);
             call.check(clg_unfold_backward(call.ctx(), call.out(0), call.tensor(0),
                                            input_shape.count(), input_shape.data(),
                                            call.integer(2), call.integer(3), call.integer(4)));
         },
         meta_of<structured_unfold_backward>});
    add(library, "_softmax.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_softmax(call.ctx(), call.out(0), call.tensor(0), call.integer(1)));
         },
         meta_of<structured__softmax>});
    add(library, "_log_softmax.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_log_softmax(call.ctx(), call.out(0), call.tensor(0), call.integer(1)));
         },
         meta_of<structured__log_softmax>});
    add(library, "_softmax_backward_data.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_softmax_backward(call.ctx(), call.out(0), call.tensor(0),
                                             call.tensor(1), call.integer(2), call.dtype(3)));
         },
         meta_of<structured__softmax_backward_data>});
    add(library, "_log_softmax_backward_data.default",
        {[](Call &call) {
             call.require_floats(0);
             call.check(clg_log_softmax_backward(call.ctx(), call.out(0), call.tensor(0),
                                                 call.tensor(1), call.integer(2), call.dtype(3)));
         },
         meta_of<structured__log_softmax_backward_data>});
    add(library, "sort.stable",
        {[](Call &call) {
             call.check(clg_sort(call.ctx(), call.out(0), call.out(1), call.tensor("self"),
                                 call.integer("dim"), call.flag("descending")));
         },
         meta_of<structured_sort_stable>});
    add(library, "topk.default",
        {[](Call &call) {
             call.check(clg_topk(call.ctx(), call.out(0), call.out(1), call.tensor(0),
                                 call.integer(1), call.integer(2), call.flag(3)));
         },
         meta_of<structured_topk>});
    add(library, "kthvalue.default",
        {[](Call &call) {
             call.check(clg_kthvalue(call.ctx(), call.out(0), call.out(1), call.tensor(0),
                                     call.integer(1), call.integer(2), call.flag(3)));
         },
         meta_of<structured_kthvalue>});
    add(library, "median.default",
        {[](Call &call) { call.check(clg_median(call.ctx(), call.out(0), call.tensor(0))); },
         meta_of<structured_median>});
    add(library, "median.dim",
        {[](Call &call) {
             call.check(clg_median_dim(call.ctx(), call.out(0), call.out(1), call.tensor(0),
                                       call.integer(1), call.flag(2)));
         },
         meta_of<structured_median_dim>});
    add(library, "_unique2.default", {adapters::unique, meta_of<structured__unique2>});
    add(library, "_unique.default", {adapters::unique, meta_of<structured__unique>});
    add(library, "unique_consecutive.default",
        {adapters::unique_consecutive, meta_of<structured_unique_consecutive>});
    add(library, "isin.Tensor_Tensor",
        {[](Call &call) {
             call.check(clg_isin(call.ctx(), call.out(0), call.operand(0), call.operand(1),
                                 call.flag(2), call.flag(3)));
         },
         meta_of<structured_isin_Tensor_Tensor>});
    add(library, "isin.Tensor_Scalar",
        {[](Call &call) {
             call.check(clg_isin(call.ctx(), call.out(0), call.operand(0), call.operand(1),
                                 call.flag(2), call.flag(3)));
         },
         meta_of<structured_isin_Tensor_Scalar>});
    add(library, "isin.Scalar_Tensor",
        {[](Call &call) {
             call.check(clg_isin(call.ctx(), call.out(0), call.operand(0), call.operand(1),
                                 call.flag(2), call.flag(3)));
         },
         meta_of<structured_isin_Scalar_Tensor>});
    add(library, "randperm.generator_out",
        {[](Call &call) {
             call.check(clg_randperm(call.ctx(), call.out(0), call.integer("n"), call.dtype("out"),
                                     call.generator("generator")));
         },
         meta_of<structured_randperm_generator_out>});
    add(library, "exp.default",
        {[](Call &call) { call.check(clg_exp(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_exp>, Formula{Promotion::to_float, {0}}, shortcut(clg_exp)});
    add(library, "exp2.default",
        {[](Call &call) { call.check(clg_exp2(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_exp2>, Formula{Promotion::to_float, {0}}, shortcut(clg_exp2)});
    add(library, "expm1.default",
        {[](Call &call) { call.check(clg_expm1(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_expm1>, Formula{Promotion::to_float, {0}}, shortcut(clg_expm1)});
    add(library, "log.default",
        {[](Call &call) { call.check(clg_log(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_log>, Formula{Promotion::to_float, {0}}, shortcut(clg_log)});
    add(library, "log2.default",
        {[](Call &call) { call.check(clg_log2(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_log2>, Formula{Promotion::to_float, {0}}, shortcut(clg_log2)});
    add(library, "log10.default",
        {[](Call &call) { call.check(clg_log10(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_log10>, Formula{Promotion::to_float, {0}}, shortcut(clg_log10)});
    add(library, "log1p.default",
        {[](Call &call) { call.check(clg_log1p(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_log1p>, Formula{Promotion::to_float, {0}}, shortcut(clg_log1p)});
    add(library, "logit.default",
        {[](Call &call) {
             call.check(clg_logit(call.ctx(), call.out(0), call.operand(0), call.scalar(1)));
         },
         meta_of<structured_logit>, Formula{Promotion::to_float, {0}}});
    add(library, "logaddexp.default",
        {[](Call &call) {
             call.check(clg_logaddexp(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_logaddexp>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_logaddexp)});
    add(library, "logaddexp2.default",
        {[](Call &call) {
             call.check(clg_logaddexp2(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_logaddexp2>, Formula{Promotion::common, {0, 1}},
         shortcut(clg_logaddexp2)});
    add(library, "xlogy.Tensor",
        {[](Call &call) {
             call.check(clg_xlogy(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_xlogy_Tensor>, Formula{Promotion::to_float, {0, 1}},
         shortcut(clg_xlogy)});
    add(library, "sin.default",
        {[](Call &call) { call.check(clg_sin(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_sin>, Formula{Promotion::to_float, {0}}, shortcut(clg_sin)});
    add(library, "cos.default",
        {[](Call &call) { call.check(clg_cos(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_cos>, Formula{Promotion::to_float, {0}}, shortcut(clg_cos)});
    add(library, "tan.default",
        {[](Call &call) { call.check(clg_tan(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_tan>, Formula{Promotion::to_float, {0}}, shortcut(clg_tan)});
    add(library, "asin.default",
        {[](Call &call) { call.check(clg_asin(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_asin>, Formula{Promotion::to_float, {0}}, shortcut(clg_asin)});
    add(library, "acos.default",
        {[](Call &call) { call.check(clg_acos(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_acos>, Formula{Promotion::to_float, {0}}, shortcut(clg_acos)});
    add(library, "atan.default",
        {[](Call &call) { call.check(clg_atan(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_atan>, Formula{Promotion::to_float, {0}}, shortcut(clg_atan)});
    add(library, "atan2.default",
        {[](Call &call) {
             call.check(clg_atan2(call.ctx(), call.out(0), call.operand(0), call.operand(1)));
         },
         meta_of<structured_atan2>, Formula{Promotion::to_float, {0, 1}}, shortcut(clg_atan2)});
    add(library, "sinh.default",
        {[](Call &call) { call.check(clg_sinh(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_sinh>, Formula{Promotion::to_float, {0}}, shortcut(clg_sinh)});
    add(library, "cosh.default",
        {[](Call &call) { call.check(clg_cosh(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_cosh>, Formula{Promotion::to_float, {0}}, shortcut(clg_cosh)});
    add(library, "tanh.default",
        {[](Call &call) { call.check(clg_tanh(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_tanh>, Formula{Promotion::to_float, {0}}, shortcut(clg_tanh)});
    add(library, "asinh.default",
        {[](Call &call) { call.check(clg_asinh(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_asinh>, Formula{Promotion::to_float, {0}}, shortcut(clg_asinh)});
    add(library, "acosh.default",
        {[](Call &call) { call.check(clg_acosh(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_acosh>, Formula{Promotion::to_float, {0}}, shortcut(clg_acosh)});
    add(library, "atanh.default",
        {[](Call &call) { call.check(clg_atanh(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_atanh>, Formula{Promotion::to_float, {0}}, shortcut(clg_atanh)});
    add(library, "sinc.default",
        {[](Call &call) { call.check(clg_sinc(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_sinc>, Formula{Promotion::to_float, {0}}, shortcut(clg_sinc)});
    add(library, "erf.default",
        {[](Call &call) { call.check(clg_erf(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_erf>, Formula{Promotion::to_float, {0}}, shortcut(clg_erf)});
    add(library, "erfc.default",
        {[](Call &call) { call.check(clg_erfc(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_erfc>, Formula{Promotion::to_float, {0}}, shortcut(clg_erfc)});
    add(library, "erfinv.default",
        {[](Call &call) { call.check(clg_erfinv(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_erfinv>, Formula{Promotion::to_float, {0}}, shortcut(clg_erfinv)});
    add(library, "lgamma.default",
        {[](Call &call) { call.check(clg_lgamma(call.ctx(), call.out(0), call.operand(0))); },
         meta_of<structured_lgamma>, Formula{Promotion::to_float, {0}}, shortcut(clg_lgamma)});
    add(library, "tril.default",
        {[](Call &call) {
             call.check(clg_tril(call.ctx(), call.out(0), call.tensor(0), call.integer(1)));
         },
         meta_of<structured_tril>});
    add(library, "triu.default",
        {[](Call &call) {
             call.check(clg_triu(call.ctx(), call.out(0), call.tensor(0), call.integer(1)));
         },
         meta_of<structured_triu>});
    add(library, "eye.m_out",
        {[](Call &call) {
             call.check(clg_eye(call.ctx(), call.out(0), call.integer("n"), call.integer("m"),
                                call.dtype("out")));
         },
         meta_of<structured_eye_m_out>});
    add(library, "eye.out",
        {[](Call &call) {
             call.check(clg_eye(call.ctx(), call.out(0), call.integer("n"), call.integer("n"),
                                call.dtype("out")));
         },
         meta_of<structured_eye_out>});
    for (const char *name : {"relu",
                             "relu_backward",
                             "threshold",
                             "threshold_backward",
                             "leaky_relu",
                             "leaky_relu_backward",
                             "prelu",
                             "elu",
                             "elu_backward",
                             "sigmoid",
                             "sigmoid_backward",
                             "tanh_backward",
                             "log_sigmoid",
                             "log_sigmoid_backward",
                             "softplus",
                             "softplus_backward",
                             "silu",
                             "silu_backward",
                             "gelu",
                             "gelu_backward",
                             "mish",
                             "mish_backward",
                             "hardtanh",
                             "hardtanh_backward",
                             "hardsigmoid",
                             "hardsigmoid_backward",
                             "hardswish",
                             "hardswish_backward",
                             "hardshrink",
                             "hardshrink_backward",
                             "softshrink",
                             "softshrink_backward",
                             "silu_and_mul",
                             "gelu_and_mul",
                             "dropout_backward",
                             "add",
                             "sub",
                             "rsub",
                             "mul",
                             "square",
                             "div",
                             "floor_divide",
                             "fmod",
                             "remainder",
                             "pow",
                             "neg",
                             "abs",
                             "sign",
                             "sgn",
                             "copysign",
                             "reciprocal",
                             "sqrt",
                             "rsqrt",
                             "hypot",
                             "addcmul",
                             "addcdiv",
                             "lerp",
                             "maximum",
                             "minimum",
                             "fmax",
                             "fmin",
                             "clamp",
                             "clamp_min",
                             "clamp_max",
                             "nextafter",
                             "heaviside",
                             "nan_to_num",
                             "floor",
                             "ceil",
                             "trunc",
                             "round",
                             "frac",
                             "bitwise_not",
                             "bitwise_and",
                             "bitwise_or",
                             "bitwise_xor",
                             "bitwise_left_shift",
                             "bitwise_right_shift",
                             "eq",
                             "ne",
                             "lt",
                             "le",
                             "gt",
                             "ge",
                             "isnan",
                             "isinf",
                             "isposinf",
                             "isneginf",
                             "isfinite",
                             "signbit",
                             "logical_not",
                             "logical_and",
                             "logical_or",
                             "logical_xor",
                             "where",
                             "exp",
                             "exp2",
                             "expm1",
                             "log",
                             "log2",
                             "log10",
                             "log1p",
                             "logit",
                             "logaddexp",
                             "logaddexp2",
                             "xlogy",
                             "sin",
                             "cos",
                             "tan",
                             "asin",
                             "acos",
                             "atan",
                             "atan2",
                             "sinh",
                             "cosh",
                             "tanh",
                             "asinh",
                             "acosh",
                             "atanh",
                             "sinc",
                             "erf",
                             "erfc",
                             "erfinv",
                             "lgamma"})
        add_foreach(library, name);
}

} // namespace clgems
