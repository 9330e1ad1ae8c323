# Generated from the operator table by ci/generate. Do not edit.
cdef extern from "clgems/clgems.h" nogil:
    ctypedef int clg_approximation
    ctypedef int clg_rounding
    ctypedef int clg_bag_mode
    ctypedef int clg_loss_reduction
    ctypedef int clg_pad_mode
    ctypedef int clg_reduction
    clg_status clg_relu(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_relu_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_threshold(Ctx, clg_tensor *, const clg_tensor *, clg_scalar, clg_scalar)
    clg_status clg_threshold_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                      clg_scalar)
    clg_status clg_leaky_relu(Ctx, clg_tensor *, const clg_tensor *, clg_scalar)
    clg_status clg_leaky_relu_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                       clg_scalar, c_bool)
    clg_status clg_prelu(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_prelu_backward(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, const
                                  clg_tensor *, const clg_tensor *)
    clg_status clg_elu(Ctx, clg_tensor *, const clg_tensor *, clg_scalar, clg_scalar, clg_scalar)
    clg_status clg_elu_backward(Ctx, clg_tensor *, const clg_tensor *, clg_scalar, clg_scalar,
                                clg_scalar, c_bool, const clg_tensor *)
    clg_status clg_sigmoid(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_sigmoid_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_tanh_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_log_sigmoid(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_log_sigmoid_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_softplus(Ctx, clg_tensor *, const clg_tensor *, clg_scalar, clg_scalar)
    clg_status clg_softplus_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                     clg_scalar, clg_scalar)
    clg_status clg_silu(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_silu_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_gelu(Ctx, clg_tensor *, const clg_tensor *, clg_approximation)
    clg_status clg_gelu_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                 clg_approximation)
    clg_status clg_mish(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_mish_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_hardtanh(Ctx, clg_tensor *, const clg_tensor *, clg_scalar, clg_scalar)
    clg_status clg_hardtanh_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                     clg_scalar, clg_scalar)
    clg_status clg_hardsigmoid(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_hardsigmoid_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_hardswish(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_hardswish_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_hardshrink(Ctx, clg_tensor *, const clg_tensor *, clg_scalar)
    clg_status clg_hardshrink_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                       clg_scalar)
    clg_status clg_softshrink(Ctx, clg_tensor *, const clg_tensor *, clg_scalar)
    clg_status clg_softshrink_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                       clg_scalar)
    clg_status clg_glu(Ctx, clg_tensor *, const clg_tensor *, int64_t)
    clg_status clg_glu_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, int64_t)
    clg_status clg_silu_and_mul(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_silu_and_mul_backward(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, const
                                         clg_tensor *, const clg_tensor *)
    clg_status clg_gelu_and_mul(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                clg_approximation)
    clg_status clg_gelu_and_mul_backward(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, const
                                         clg_tensor *, const clg_tensor *, clg_approximation)
    clg_status clg_dropout_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                    clg_scalar)
    clg_status clg_add(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, clg_scalar)
    clg_status clg_sub(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, clg_scalar)
    clg_status clg_rsub(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, clg_scalar)
    clg_status clg_mul(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_square(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_div(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, clg_rounding)
    clg_status clg_floor_divide(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_fmod(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_remainder(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_pow(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_neg(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_abs(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_sign(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_sgn(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_copysign(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_reciprocal(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_sqrt(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_rsqrt(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_hypot(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_addcmul(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, const
                           clg_tensor *, clg_scalar)
    clg_status clg_addcdiv(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, const
                           clg_tensor *, clg_scalar)
    clg_status clg_lerp(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, const clg_tensor
                        *)
    clg_status clg_maximum(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_minimum(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_fmax(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_fmin(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_clamp(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, const clg_tensor
                         *)
    clg_status clg_clamp_min(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_clamp_max(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_nextafter(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_heaviside(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_nan_to_num(Ctx, clg_tensor *, const clg_tensor *, clg_scalar, clg_scalar,
                              clg_scalar)
    clg_status clg_floor(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_ceil(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_trunc(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_round(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_round_decimals(Ctx, clg_tensor *, const clg_tensor *, int64_t)
    clg_status clg_frac(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_scaled_dot_product_attention(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *,
                                                const clg_tensor *, const clg_tensor *, const
                                                clg_tensor *, c_bool, clg_scalar)
    clg_status clg_scaled_dot_product_attention_backward(Ctx, clg_tensor *, clg_tensor *, clg_tensor
                                                         *, const clg_tensor *, const clg_tensor *,
                                                         const clg_tensor *, const clg_tensor *,
                                                         const clg_tensor *, const clg_tensor *,
                                                         const clg_tensor *, c_bool, clg_scalar)
    clg_status clg_gather_sum(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, int64_t,
                              const clg_tensor *, const clg_tensor *)
    clg_status clg_gather_dot(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, const
                              clg_tensor *, const clg_tensor *, clg_dtype)
    clg_status clg_embedding_bag(Ctx, clg_tensor *, clg_tensor *, clg_tensor *, clg_tensor *, const
                                 clg_tensor *, const clg_tensor *, const clg_tensor *, clg_bag_mode,
                                 const clg_tensor *, c_bool, int64_t)
    clg_status clg_embedding_bag_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                          const clg_tensor *, const clg_tensor *, const clg_tensor
                                          *, int64_t, c_bool, clg_bag_mode, const clg_tensor *,
                                          int64_t)
    clg_status clg_embedding_bag_weights_backward(Ctx, clg_tensor *, const clg_tensor *, const
                                                  clg_tensor *, const clg_tensor *, const clg_tensor
                                                  *, int64_t, clg_dtype)
    clg_status clg_bitwise_not(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_bitwise_and(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_bitwise_or(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_bitwise_xor(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_bitwise_left_shift(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_bitwise_right_shift(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_batch_norm(Ctx, clg_tensor *, clg_tensor *, clg_tensor *, const clg_tensor *,
                              const clg_tensor *, const clg_tensor *, const clg_tensor *, const
                              clg_tensor *, c_bool, clg_scalar, clg_scalar)
    clg_status clg_batch_norm_backward(Ctx, clg_tensor *, clg_tensor *, clg_tensor *, const
                                       clg_tensor *, const clg_tensor *, const clg_tensor *, const
                                       clg_tensor *, const clg_tensor *, const clg_tensor *, const
                                       clg_tensor *, c_bool, clg_scalar)
    clg_status clg_group_norm(Ctx, clg_tensor *, clg_tensor *, clg_tensor *, const clg_tensor *,
                              int64_t, const clg_tensor *, const clg_tensor *, clg_scalar)
    clg_status clg_group_norm_backward(Ctx, clg_tensor *, clg_tensor *, clg_tensor *, const
                                       clg_tensor *, const clg_tensor *, const clg_tensor *, const
                                       clg_tensor *, const clg_tensor *)
    clg_status clg_weight_norm(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, const clg_tensor
                               *, int64_t)
    clg_status clg_weight_norm_backward(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, const
                                        clg_tensor *, const clg_tensor *, const clg_tensor *,
                                        int64_t)
    clg_status clg_cross_entropy(Ctx, clg_tensor *, clg_tensor *, clg_tensor *, clg_tensor *, const
                                 clg_tensor *, const clg_tensor *, const clg_tensor *,
                                 clg_loss_reduction, int64_t, clg_scalar)
    clg_status clg_cross_entropy_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                          const clg_tensor *, const clg_tensor *, const clg_tensor
                                          *, const clg_tensor *, clg_loss_reduction, int64_t,
                                          clg_scalar, const clg_tensor *)
    clg_status clg_nll_loss(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, const clg_tensor *,
                            const clg_tensor *, clg_loss_reduction, int64_t)
    clg_status clg_nll_loss_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                     const clg_tensor *, const clg_tensor *, clg_loss_reduction,
                                     int64_t, const clg_tensor *)
    clg_status clg_eq(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_ne(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_lt(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_le(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_gt(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_ge(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_isnan(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_isinf(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_isposinf(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_isneginf(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_isfinite(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_signbit(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_logical_not(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_logical_and(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_logical_or(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_logical_xor(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_copy(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_fill(Ctx, const clg_tensor *, clg_scalar)
    clg_status clg_cat(Ctx, clg_tensor *, int, const clg_tensor *, int64_t)
    clg_status clg_stack(Ctx, clg_tensor *, int, const clg_tensor *, int64_t)
    clg_status clg_flip(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *)
    clg_status clg_roll(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, const int64_t
                        *)
    clg_status clg_repeat(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *)
    clg_status clg_index_select(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor *)
    clg_status clg_index_add(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor *,
                             const clg_tensor *, clg_scalar)
    clg_status clg_index_copy(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor *,
                              const clg_tensor *)
    clg_status clg_index_fill(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor *,
                              clg_scalar)
    clg_status clg_take(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_put(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, const clg_tensor
                       *, c_bool)
    clg_status clg_embedding(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_embedding_dense_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor
                                            *, int64_t, int64_t, c_bool)
    clg_status clg_index(Ctx, clg_tensor *, const clg_tensor *, int, const clg_tensor *const *)
    clg_status clg_index_put(Ctx, clg_tensor *, const clg_tensor *, int, const clg_tensor *const *,
                             const clg_tensor *, c_bool)
    clg_status clg_mse_loss(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                            clg_loss_reduction)
    clg_status clg_mse_loss_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                     const clg_tensor *, clg_loss_reduction)
    clg_status clg_smooth_l1_loss(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                  clg_loss_reduction, clg_scalar)
    clg_status clg_smooth_l1_loss_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor
                                           *, const clg_tensor *, clg_loss_reduction, clg_scalar)
    clg_status clg_huber_loss(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                              clg_loss_reduction, clg_scalar)
    clg_status clg_huber_loss_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                       const clg_tensor *, clg_loss_reduction, clg_scalar)
    clg_status clg_binary_cross_entropy(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                        const clg_tensor *, clg_loss_reduction)
    clg_status clg_binary_cross_entropy_backward(Ctx, clg_tensor *, const clg_tensor *, const
                                                 clg_tensor *, const clg_tensor *, const clg_tensor
                                                 *, clg_loss_reduction)
    clg_status clg_binary_cross_entropy_with_logits(Ctx, clg_tensor *, const clg_tensor *, const
                                                    clg_tensor *, const clg_tensor *, const
                                                    clg_tensor *, clg_loss_reduction)
    clg_status clg_binary_cross_entropy_with_logits_backward(Ctx, clg_tensor *, const clg_tensor *,
                                                             const clg_tensor *, const clg_tensor *,
                                                             const clg_tensor *, const clg_tensor *,
                                                             clg_loss_reduction)
    clg_status clg_where(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, const clg_tensor
                         *)
    clg_status clg_masked_fill(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                               clg_scalar)
    clg_status clg_masked_select(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_masked_scatter(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, const
                                  clg_tensor *)
    clg_status clg_nonzero(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_nonzero_static(Ctx, clg_tensor *, const clg_tensor *, int64_t, int64_t)
    clg_status clg_layer_norm(Ctx, clg_tensor *, clg_tensor *, clg_tensor *, const clg_tensor *,
                              int, const int64_t *, const clg_tensor *, const clg_tensor *,
                              clg_scalar)
    clg_status clg_layer_norm_backward(Ctx, clg_tensor *, clg_tensor *, clg_tensor *, const
                                       clg_tensor *, const clg_tensor *, int, const int64_t *, const
                                       clg_tensor *, const clg_tensor *, const clg_tensor *, const
                                       clg_tensor *)
    clg_status clg_rms_norm(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, int, const int64_t
                            *, const clg_tensor *, clg_scalar)
    clg_status clg_rms_norm_backward(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, const
                                     clg_tensor *, int, const int64_t *, const clg_tensor *, const
                                     clg_tensor *)
    clg_status clg_add_rms_norm(Ctx, clg_tensor *, clg_tensor *, clg_tensor *, const clg_tensor *,
                                const clg_tensor *, int, const int64_t *, const clg_tensor *,
                                clg_scalar)
    clg_status clg_add_rms_norm_backward(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, const
                                         clg_tensor *, int, const int64_t *, const clg_tensor *,
                                         const clg_tensor *, const clg_tensor *)
    clg_status clg_pad(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, clg_pad_mode,
                       clg_scalar)
    clg_status clg_pad_backward(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, int,
                                const int64_t *, clg_pad_mode)
    clg_status clg_reflection_pad1d_backward(Ctx, clg_tensor *, const clg_tensor *, int, const
                                             int64_t *, int64_t, int64_t)
    clg_status clg_matmul(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_linear(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, const
                          clg_tensor *)
    clg_status clg_mm(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_bmm(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_mv(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_addmm(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, const clg_tensor
                         *, clg_scalar, clg_scalar)
    clg_status clg_baddbmm(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, const
                           clg_tensor *, clg_scalar, clg_scalar)
    clg_status clg_addmv(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, const clg_tensor
                         *, clg_scalar, clg_scalar)
    clg_status clg_addr(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, const clg_tensor
                        *, clg_scalar, clg_scalar)
    clg_status clg_uniform(Ctx, const clg_tensor *, clg_scalar, clg_scalar, clg_generator *)
    clg_status clg_normal(Ctx, const clg_tensor *, clg_scalar, clg_scalar, clg_generator *)
    clg_status clg_exponential(Ctx, const clg_tensor *, clg_scalar, clg_generator *)
    clg_status clg_randint(Ctx, const clg_tensor *, int64_t, int64_t, clg_generator *)
    clg_status clg_bernoulli(Ctx, const clg_tensor *, clg_scalar, clg_generator *)
    clg_status clg_bernoulli_tensor(Ctx, clg_tensor *, const clg_tensor *, clg_generator *)
    clg_status clg_dropout(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, clg_scalar, c_bool,
                           clg_generator *)
    clg_status clg_sum(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, c_bool,
                       clg_dtype)
    clg_status clg_nansum(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, c_bool,
                          clg_dtype)
    clg_status clg_mean(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, c_bool,
                        clg_dtype)
    clg_status clg_prod(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, c_bool,
                        clg_dtype)
    clg_status clg_amax(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, c_bool)
    clg_status clg_amin(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, c_bool)
    clg_status clg_aminmax(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, int, const int64_t
                           *, c_bool)
    clg_status clg_max(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, int64_t, c_bool)
    clg_status clg_min(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, int64_t, c_bool)
    clg_status clg_argmax(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, c_bool)
    clg_status clg_argmin(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, c_bool)
    clg_status clg_any(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, c_bool)
    clg_status clg_all(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, c_bool)
    clg_status clg_count_nonzero(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *)
    clg_status clg_var(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, clg_scalar,
                       c_bool)
    clg_status clg_std(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, clg_scalar,
                       c_bool)
    clg_status clg_var_mean(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, int, const int64_t
                            *, clg_scalar, c_bool)
    clg_status clg_std_mean(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, int, const int64_t
                            *, clg_scalar, c_bool)
    clg_status clg_vector_norm(Ctx, clg_tensor *, const clg_tensor *, clg_scalar, int, const int64_t
                               *, c_bool, clg_dtype)
    clg_status clg_logsumexp(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *, c_bool)
    clg_status clg_dot(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_trace(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_equal(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_repeat_interleave(Ctx, clg_tensor *, const clg_tensor *, int64_t, int64_t,
                                     int64_t)
    clg_status clg_repeat_interleave_tensor(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor
                                            *, int64_t, int64_t)
    clg_status clg_repeat_indices(Ctx, clg_tensor *, const clg_tensor *, int64_t)
    clg_status clg_rotary_embedding(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, const
                                    clg_tensor *, c_bool)
    clg_status clg_rotary_qkv(Ctx, clg_tensor *, clg_tensor *, clg_tensor *, const clg_tensor *,
                              const clg_tensor *, const clg_tensor *, const clg_tensor *, const
                              clg_tensor *, c_bool)
    clg_status clg_gather(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor *)
    clg_status clg_gather_backward(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *,
                                   int64_t, const clg_tensor *)
    clg_status clg_scatter(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor *, const
                           clg_tensor *)
    clg_status clg_scatter_value(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor *,
                                 clg_scalar)
    clg_status clg_scatter_add(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor *,
                               const clg_tensor *)
    clg_status clg_scatter_reduce(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor
                                  *, const clg_tensor *, clg_reduction, c_bool)
    clg_status clg_index_reduce(Ctx, clg_tensor *, const clg_tensor *, int64_t, const clg_tensor *,
                                const clg_tensor *, clg_reduction, c_bool)
    clg_status clg_searchsorted(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, c_bool,
                                c_bool, const clg_tensor *)
    clg_status clg_bucketize(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, c_bool,
                             c_bool)
    clg_status clg_bincount(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, int64_t)
    clg_status clg_histc(Ctx, clg_tensor *, const clg_tensor *, int64_t, clg_scalar, clg_scalar)
    clg_status clg_multinomial(Ctx, clg_tensor *, const clg_tensor *, int64_t, c_bool, clg_generator
                               *)
    clg_status clg_arange(Ctx, clg_tensor *, clg_scalar, clg_scalar, clg_scalar, clg_dtype)
    clg_status clg_linspace(Ctx, clg_tensor *, clg_scalar, clg_scalar, int64_t, clg_dtype)
    clg_status clg_cumsum(Ctx, clg_tensor *, const clg_tensor *, int64_t, clg_dtype)
    clg_status clg_cumprod(Ctx, clg_tensor *, const clg_tensor *, int64_t, clg_dtype)
    clg_status clg_cummax(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, int64_t)
    clg_status clg_cummin(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, int64_t)
    clg_status clg_logcumsumexp(Ctx, clg_tensor *, const clg_tensor *, int64_t)
    clg_status clg_select_backward(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *,
                                   int64_t, int64_t)
    clg_status clg_slice_backward(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *,
                                  int64_t, int64_t, int64_t, int64_t)
    clg_status clg_select_scatter(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                  int64_t, int64_t)
    clg_status clg_slice_scatter(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, int64_t,
                                 int64_t, int64_t, int64_t)
    clg_status clg_unfold_backward(Ctx, clg_tensor *, const clg_tensor *, int, const int64_t *,
                                   int64_t, int64_t, int64_t)
    clg_status clg_softmax(Ctx, clg_tensor *, const clg_tensor *, int64_t)
    clg_status clg_log_softmax(Ctx, clg_tensor *, const clg_tensor *, int64_t)
    clg_status clg_softmax_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                    int64_t, clg_dtype)
    clg_status clg_log_softmax_backward(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *,
                                        int64_t, clg_dtype)
    clg_status clg_sort(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, int64_t, c_bool)
    clg_status clg_argsort(Ctx, clg_tensor *, const clg_tensor *, int64_t, c_bool)
    clg_status clg_topk(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, int64_t, int64_t,
                        c_bool)
    clg_status clg_kthvalue(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, int64_t, int64_t,
                            c_bool)
    clg_status clg_median(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_median_dim(Ctx, clg_tensor *, clg_tensor *, const clg_tensor *, int64_t, c_bool)
    clg_status clg_unique(Ctx, clg_tensor *, clg_tensor *, clg_tensor *, const clg_tensor *)
    clg_status clg_unique_consecutive(Ctx, clg_tensor *, clg_tensor *, clg_tensor *, const
                                      clg_tensor *)
    clg_status clg_isin(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *, c_bool, c_bool)
    clg_status clg_randperm(Ctx, clg_tensor *, int64_t, clg_dtype, clg_generator *)
    clg_status clg_exp(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_exp2(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_expm1(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_log(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_log2(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_log10(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_log1p(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_logit(Ctx, clg_tensor *, const clg_tensor *, clg_scalar)
    clg_status clg_logaddexp(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_logaddexp2(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_xlogy(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_sin(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_cos(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_tan(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_asin(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_acos(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_atan(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_atan2(Ctx, clg_tensor *, const clg_tensor *, const clg_tensor *)
    clg_status clg_sinh(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_cosh(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_tanh(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_asinh(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_acosh(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_atanh(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_sinc(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_erf(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_erfc(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_erfinv(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_lgamma(Ctx, clg_tensor *, const clg_tensor *)
    clg_status clg_tril(Ctx, clg_tensor *, const clg_tensor *, int64_t)
    clg_status clg_triu(Ctx, clg_tensor *, const clg_tensor *, int64_t)
    clg_status clg_eye(Ctx, clg_tensor *, int64_t, int64_t, clg_dtype)


GradInputWeightTerms = collections.namedtuple("GradInputWeightTerms", ['grad_input',
                                              'weight_terms'], module=__name__)
GradInputGradOther = collections.namedtuple("GradInputGradOther", ['grad_input', 'grad_other'],
                                            module=__name__)
OutLogsumexp = collections.namedtuple("OutLogsumexp", ['out', 'logsumexp'], module=__name__)
GradQueryGradKeyGradValue = collections.namedtuple("GradQueryGradKeyGradValue", ['grad_query',
                                                   'grad_key', 'grad_value'], module=__name__)
OutOffset2BagBagSizeMaxIndices = collections.namedtuple("OutOffset2BagBagSizeMaxIndices", ['out',
                                                        'offset2bag', 'bag_size', 'max_indices'],
                                                        module=__name__)
OutMeanRstd = collections.namedtuple("OutMeanRstd", ['out', 'mean', 'rstd'], module=__name__)
GradInputGradWeightGradBias = collections.namedtuple("GradInputGradWeightGradBias", ['grad_input',
                                                     'grad_weight', 'grad_bias'], module=__name__)
OutNorms = collections.namedtuple("OutNorms", ['out', 'norms'], module=__name__)
GradVGradG = collections.namedtuple("GradVGradG", ['grad_v', 'grad_g'], module=__name__)
OutMaximumLogSumTotalWeight = collections.namedtuple("OutMaximumLogSumTotalWeight", ['out',
                                                     'maximum', 'log_sum', 'total_weight'],
                                                     module=__name__)
OutTotalWeight = collections.namedtuple("OutTotalWeight", ['out', 'total_weight'], module=__name__)
OutRstd = collections.namedtuple("OutRstd", ['out', 'rstd'], module=__name__)
GradInputGradWeight = collections.namedtuple("GradInputGradWeight", ['grad_input', 'grad_weight'],
                                             module=__name__)
OutSumRstd = collections.namedtuple("OutSumRstd", ['out', 'sum', 'rstd'], module=__name__)
MinMax = collections.namedtuple("MinMax", ['min', 'max'], module=__name__)
ValuesIndices = collections.namedtuple("ValuesIndices", ['values', 'indices'], module=__name__)
VarMean = collections.namedtuple("VarMean", ['var', 'mean'], module=__name__)
StdMean = collections.namedtuple("StdMean", ['std', 'mean'], module=__name__)
QueryOutKeyOutValueOut = collections.namedtuple("QueryOutKeyOutValueOut", ['query_out', 'key_out',
                                                'value_out'], module=__name__)
ValuesInverseCounts = collections.namedtuple("ValuesInverseCounts", ['values', 'inverse', 'counts'],
                                             module=__name__)


def relu(input, *, out=None):
    """`input`, but at least 0."""
    cdef Call call = operator_call("relu", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_relu(call.ctx, call.out, input_)
    return call.end(status)


def relu_backward(grad, input, *, out=None):
    """The gradient of relu, from its input or its result."""
    cdef Call call = operator_call("relu_backward", out)
    cdef In grad_ = call.operand("grad", grad)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_relu_backward(call.ctx, call.out, grad_, input_)
    return call.end(status)


def threshold(input, threshold, value, *, out=None):
    """`input`, with `value` where it is at most `threshold`."""
    cdef Call call = operator_call("threshold", out)
    cdef In input_ = call.operand("input", input)
    cdef clg_scalar threshold_ = call.scalar("threshold", threshold)
    cdef clg_scalar value_ = call.scalar("value", value)
    call.begin(takes_index=False)
    with nogil:
        status = clg_threshold(call.ctx, call.out, input_, threshold_, value_)
    return call.end(status)


def threshold_backward(grad, input, threshold, *, out=None):
    """The gradient of threshold."""
    cdef Call call = operator_call("threshold_backward", out)
    cdef In grad_ = call.operand("grad", grad)
    cdef In input_ = call.operand("input", input)
    cdef clg_scalar threshold_ = call.scalar("threshold", threshold)
    call.begin(takes_index=False)
    with nogil:
        status = clg_threshold_backward(call.ctx, call.out, grad_, input_, threshold_)
    return call.end(status)


def leaky_relu(input, negative_slope=0.01, *, out=None):
    """`input`, times `negative_slope` where it is negative."""
    cdef Call call = operator_call("leaky_relu", out)
    cdef In input_ = call.operand("input", input)
    cdef clg_scalar negative_slope_ = call.scalar("negative_slope", negative_slope)
    call.begin(takes_index=False)
    with nogil:
        status = clg_leaky_relu(call.ctx, call.out, input_, negative_slope_)
    return call.end(status)


def leaky_relu_backward(grad, input, negative_slope=0.01, self_is_result=False, *, out=None):
    """The gradient of leaky_relu, from its input, or from its result if the slope is not
    negative."""
    cdef Call call = operator_call("leaky_relu_backward", out)
    cdef In grad_ = call.operand("grad", grad)
    cdef In input_ = call.operand("input", input)
    cdef clg_scalar negative_slope_ = call.scalar("negative_slope", negative_slope)
    cdef bint self_is_result_ = self_is_result
    call.begin(takes_index=False)
    with nogil:
        status = clg_leaky_relu_backward(call.ctx, call.out, grad_, input_, negative_slope_,
                                         self_is_result_)
    return call.end(status)


def prelu(input, weight, *, out=None):
    """`input`, times `weight` where it is negative. That has one element, or one for each position
    of dimension 1, or else as many dimensions as `input`."""
    cdef Call call = operator_call("prelu", out)
    cdef In input_ = call.operand("input", input)
    cdef In weight_ = call.operand("weight", weight)
    call.begin(takes_index=False)
    with nogil:
        status = clg_prelu(call.ctx, call.out, input_, weight_)
    return call.end(status)


def prelu_backward(grad, input, weight, *, out=None):
    """The gradient of prelu's input, and in the same shape the terms whose sums are that of its
    weight."""
    cdef Call call = Call("prelu_backward")
    cdef In grad_ = call.operand("grad", grad)
    cdef In input_ = call.operand("input", input)
    cdef In weight_ = call.operand("weight", weight)
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_prelu_backward(call.ctx, outputs.at(0), outputs.at(1), grad_, input_, weight_)
    return GradInputWeightTerms(*outputs.end(status))


def elu(input, alpha=1, scale=1, input_scale=1, *, out=None):
    """scale * input above 0, and else scale * alpha * expm1(input_scale * input)."""
    cdef Call call = operator_call("elu", out)
    cdef In input_ = call.operand("input", input)
    cdef clg_scalar alpha_ = call.scalar("alpha", alpha)
    cdef clg_scalar scale_ = call.scalar("scale", scale)
    cdef clg_scalar input_scale_ = call.scalar("input_scale", input_scale)
    call.begin(takes_index=False)
    with nogil:
        status = clg_elu(call.ctx, call.out, input_, alpha_, scale_, input_scale_)
    return call.end(status)


def elu_backward(grad, alpha, scale, input_scale, is_result, self_or_result, *, out=None):
    """The gradient of elu, from its input, or from its result if `alpha` is not negative."""
    cdef Call call = operator_call("elu_backward", out)
    cdef In grad_ = call.operand("grad", grad)
    cdef clg_scalar alpha_ = call.scalar("alpha", alpha)
    cdef clg_scalar scale_ = call.scalar("scale", scale)
    cdef clg_scalar input_scale_ = call.scalar("input_scale", input_scale)
    cdef bint is_result_ = is_result
    cdef In self_or_result_ = call.operand("self_or_result", self_or_result)
    call.begin(takes_index=False)
    with nogil:
        status = clg_elu_backward(call.ctx, call.out, grad_, alpha_, scale_, input_scale_,
                                  is_result_, self_or_result_)
    return call.end(status)


def sigmoid(input, *, out=None):
    """1 / (1 + exp(-input))."""
    cdef Call call = operator_call("sigmoid", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_sigmoid(call.ctx, call.out, input_)
    return call.end(status)


def sigmoid_backward(grad, output, *, out=None):
    """The gradient of sigmoid, from its result."""
    cdef Call call = operator_call("sigmoid_backward", out)
    cdef In grad_ = call.operand("grad", grad)
    cdef In output_ = call.operand("output", output)
    call.begin(takes_index=False)
    with nogil:
        status = clg_sigmoid_backward(call.ctx, call.out, grad_, output_)
    return call.end(status)


def tanh_backward(grad, output, *, out=None):
    """The gradient of tanh, from its result."""
    cdef Call call = operator_call("tanh_backward", out)
    cdef In grad_ = call.operand("grad", grad)
    cdef In output_ = call.operand("output", output)
    call.begin(takes_index=False)
    with nogil:
        status = clg_tanh_backward(call.ctx, call.out, grad_, output_)
    return call.end(status)


def log_sigmoid(input, *, out=None):
    """log(sigmoid(input))."""
    cdef Call call = operator_call("log_sigmoid", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_log_sigmoid(call.ctx, call.out, input_)
    return call.end(status)


def log_sigmoid_backward(grad, input, *, out=None):
    """The gradient of log_sigmoid."""
    cdef Call call = operator_call("log_sigmoid_backward", out)
    cdef In grad_ = call.operand("grad", grad)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_log_sigmoid_backward(call.ctx, call.out, grad_, input_)
    return call.end(status)


def softplus(input, beta=1, threshold=20, *, out=None):
    """log(1 + exp(beta * input)) / beta, or `input` where beta * input is above `threshold`."""
    cdef Call call = operator_call("softplus", out)
    cdef In input_ = call.operand("input", input)
    cdef clg_scalar beta_ = call.scalar("beta", beta)
    cdef clg_scalar threshold_ = call.scalar("threshold", threshold)
    call.begin(takes_index=False)
    with nogil:
        status = clg_softplus(call.ctx, call.out, input_, beta_, threshold_)
    return call.end(status)


def softplus_backward(grad, input, beta=1, threshold=20, *, out=None):
    """The gradient of softplus."""
    cdef Call call = operator_call("softplus_backward", out)
    cdef In grad_ = call.operand("grad", grad)
    cdef In input_ = call.operand("input", input)
    cdef clg_scalar beta_ = call.scalar("beta", beta)
    cdef clg_scalar threshold_ = call.scalar("threshold", threshold)
    call.begin(takes_index=False)
    with nogil:
        status = clg_softplus_backward(call.ctx, call.out, grad_, input_, beta_, threshold_)
    return call.end(status)


def silu(input, *, out=None):
    """input * sigmoid(input)."""
    cdef Call call = operator_call("silu", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_silu(call.ctx, call.out, input_)
    return call.end(status)


def silu_backward(grad, input, *, out=None):
    """The gradient of silu."""
    cdef Call call = operator_call("silu_backward", out)
    cdef In grad_ = call.operand("grad", grad)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_silu_backward(call.ctx, call.out, grad_, input_)
    return call.end(status)


def gelu(input, approximate="none", *, out=None):
    """`input` times the standard normal distribution function at it, or that approximated by
    tanh."""
    cdef Call call = operator_call("gelu", out)
    cdef In input_ = call.operand("input", input)
    cdef int approximate_ = choice(call.name, "approximate", approximate, ('none', 'tanh'))
    call.begin(takes_index=False)
    with nogil:
        status = clg_gelu(call.ctx, call.out, input_, <clg_approximation>approximate_)
    return call.end(status)


def gelu_backward(grad, input, approximate="none", *, out=None):
    """The gradient of gelu."""
    cdef Call call = operator_call("gelu_backward", out)
    cdef In grad_ = call.operand("grad", grad)
    cdef In input_ = call.operand("input", input)
    cdef int approximate_ = choice(call.name, "approximate", approximate, ('none', 'tanh'))
    call.begin(takes_index=False)
    with nogil:
        status = clg_gelu_backward(call.ctx, call.out, grad_, input_,
                                   <clg_approximation>approximate_)
    return call.end(status)


def mish(input, *, out=None):
    """input * tanh(softplus(input))."""
    cdef Call call = operator_call("mish", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_mish(call.ctx, call.out, input_)
    return call.end(status)


def mish_backward(grad, input, *, out=None):
    """The gradient of mish."""
    cdef Call call = operator_call("mish_backward", out)
    cdef In grad_ = call.operand("grad", grad)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_mish_backward(call.ctx, call.out, grad_, input_)
    return call.end(status)


def hardtanh(input, min_val=-1, max_val=1, *, out=None):
    """`input`, but at least `min_val` and at most `max_val`."""
    cdef Call call = operator_call("hardtanh", out)
    cdef In input_ = call.operand("input", input)
    cdef clg_scalar min_val_ = call.scalar("min_val", min_val)
    cdef clg_scalar max_val_ = call.scalar("max_val", max_val)
    call.begin(takes_index=False)
    with nogil:
        status = clg_hardtanh(call.ctx, call.out, input_, min_val_, max_val_)
    return call.end(status)


def hardtanh_backward(grad, input, min_val=-1, max_val=1, *, out=None):
    """The gradient of hardtanh."""
    cdef Call call = operator_call("hardtanh_backward", out)
    cdef In grad_ = call.operand("grad", grad)
    cdef In input_ = call.operand("input", input)
    cdef clg_scalar min_val_ = call.scalar("min_val", min_val)
    cdef clg_scalar max_val_ = call.scalar("max_val", max_val)
    call.begin(takes_index=False)
    with nogil:
        status = clg_hardtanh_backward(call.ctx, call.out, grad_, input_, min_val_, max_val_)
    return call.end(status)


def hardsigmoid(input, *, out=None):
    """input / 6 + 1 / 2, but from 0 to 1."""
    cdef Call call = operator_call("hardsigmoid", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_hardsigmoid(call.ctx, call.out, input_)
    return call.end(status)


def hardsigmoid_backward(grad, input, *, out=None):
    """The gradient of hardsigmoid."""
    cdef Call call = operator_call("hardsigmoid_backward", out)
    cdef In grad_ = call.operand("grad", grad)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_hardsigmoid_backward(call.ctx, call.out, grad_, input_)
    return call.end(status)


def hardswish(input, *, out=None):
    """input * hardsigmoid(input)."""
    cdef Call call = operator_call("hardswish", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_hardswish(call.ctx, call.out, input_)
    return call.end(status)


def hardswish_backward(grad, input, *, out=None):
    """The gradient of hardswish."""
    cdef Call call = operator_call("hardswish_backward", out)
    cdef In grad_ = call.operand("grad", grad)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_hardswish_backward(call.ctx, call.out, grad_, input_)
    return call.end(status)


def hardshrink(input, lambd=0.5, *, out=None):
    """`input`, with 0 where it is within `lambd` of that."""
    cdef Call call = operator_call("hardshrink", out)
    cdef In input_ = call.operand("input", input)
    cdef clg_scalar lambd_ = call.scalar("lambd", lambd)
    call.begin(takes_index=False)
    with nogil:
        status = clg_hardshrink(call.ctx, call.out, input_, lambd_)
    return call.end(status)


def hardshrink_backward(grad, input, lambd=0.5, *, out=None):
    """The gradient of hardshrink."""
    cdef Call call = operator_call("hardshrink_backward", out)
    cdef In grad_ = call.operand("grad", grad)
    cdef In input_ = call.operand("input", input)
    cdef clg_scalar lambd_ = call.scalar("lambd", lambd)
    call.begin(takes_index=False)
    with nogil:
        status = clg_hardshrink_backward(call.ctx, call.out, grad_, input_, lambd_)
    return call.end(status)


def softshrink(input, lambd=0.5, *, out=None):
    """`input`, moved towards 0 by `lambd` at most."""
    cdef Call call = operator_call("softshrink", out)
    cdef In input_ = call.operand("input", input)
    cdef clg_scalar lambd_ = call.scalar("lambd", lambd)
    call.begin(takes_index=False)
    with nogil:
        status = clg_softshrink(call.ctx, call.out, input_, lambd_)
    return call.end(status)


def softshrink_backward(grad, input, lambd=0.5, *, out=None):
    """The gradient of softshrink."""
    cdef Call call = operator_call("softshrink_backward", out)
    cdef In grad_ = call.operand("grad", grad)
    cdef In input_ = call.operand("input", input)
    cdef clg_scalar lambd_ = call.scalar("lambd", lambd)
    call.begin(takes_index=False)
    with nogil:
        status = clg_softshrink_backward(call.ctx, call.out, grad_, input_, lambd_)
    return call.end(status)


def glu(input, dim=-1, *, out=None):
    """The first half of `input` along `dim`, times the sigmoid of the second."""
    cdef Call call = operator_call("glu", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    call.begin(takes_index=False)
    with nogil:
        status = clg_glu(call.ctx, call.out, input_, dim_)
    return call.end(status)


def glu_backward(grad, input, dim=-1, *, out=None):
    """The gradient of glu."""
    cdef Call call = operator_call("glu_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    call.begin(takes_index=False)
    with nogil:
        status = clg_glu_backward(call.ctx, call.out, grad_, input_, dim_)
    return call.end(status)


def silu_and_mul(input, other, *, out=None):
    """silu(input) * other."""
    cdef Call call = operator_call("silu_and_mul", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_silu_and_mul(call.ctx, call.out, input_, other_)
    return call.end(status)


def silu_and_mul_backward(grad, input, other, *, out=None):
    """The gradients of silu_and_mul."""
    cdef Call call = Call("silu_and_mul_backward")
    cdef In grad_ = call.operand("grad", grad)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_silu_and_mul_backward(call.ctx, outputs.at(0), outputs.at(1), grad_, input_,
                                           other_)
    return GradInputGradOther(*outputs.end(status))


def gelu_and_mul(input, other, approximate="none", *, out=None):
    """gelu(input) * other."""
    cdef Call call = operator_call("gelu_and_mul", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    cdef int approximate_ = choice(call.name, "approximate", approximate, ('none', 'tanh'))
    call.begin(takes_index=False)
    with nogil:
        status = clg_gelu_and_mul(call.ctx, call.out, input_, other_,
                                  <clg_approximation>approximate_)
    return call.end(status)


def gelu_and_mul_backward(grad, input, other, approximate="none", *, out=None):
    """The gradients of gelu_and_mul."""
    cdef Call call = Call("gelu_and_mul_backward")
    cdef In grad_ = call.operand("grad", grad)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    cdef int approximate_ = choice(call.name, "approximate", approximate, ('none', 'tanh'))
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_gelu_and_mul_backward(call.ctx, outputs.at(0), outputs.at(1), grad_, input_,
                                           other_, <clg_approximation>approximate_)
    return GradInputGradOther(*outputs.end(status))


def dropout_backward(grad, mask, scale, *, out=None):
    """The gradient of dropout: grad * mask * scale, where `scale` is 1 / (1 - p)."""
    cdef Call call = operator_call("dropout_backward", out)
    cdef In grad_ = call.operand("grad", grad)
    cdef In mask_ = call.operand("mask", mask)
    cdef clg_scalar scale_ = call.scalar("scale", scale)
    call.begin(takes_index=False)
    with nogil:
        status = clg_dropout_backward(call.ctx, call.out, grad_, mask_, scale_)
    return call.end(status)


def add(input, other, *, alpha=1, out=None):
    """input + alpha * other."""
    cdef Call call = operator_call("add", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    cdef clg_scalar alpha_ = call.scalar("alpha", alpha)
    call.begin(takes_index=False)
    with nogil:
        status = clg_add(call.ctx, call.out, input_, other_, alpha_)
    return call.end(status)


def sub(input, other, *, alpha=1, out=None):
    """input - alpha * other."""
    cdef Call call = operator_call("sub", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    cdef clg_scalar alpha_ = call.scalar("alpha", alpha)
    call.begin(takes_index=False)
    with nogil:
        status = clg_sub(call.ctx, call.out, input_, other_, alpha_)
    return call.end(status)


def rsub(input, other, *, alpha=1, out=None):
    """other - alpha * input."""
    cdef Call call = operator_call("rsub", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    cdef clg_scalar alpha_ = call.scalar("alpha", alpha)
    call.begin(takes_index=False)
    with nogil:
        status = clg_rsub(call.ctx, call.out, input_, other_, alpha_)
    return call.end(status)


def mul(input, other, *, out=None):
    """input * other."""
    cdef Call call = operator_call("mul", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_mul(call.ctx, call.out, input_, other_)
    return call.end(status)


def square(input, *, out=None):
    """input * input."""
    cdef Call call = operator_call("square", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_square(call.ctx, call.out, input_)
    return call.end(status)


def div(input, other, *, rounding_mode=None, out=None):
    """input / other, in floats unless it is rounded towards zero or down. An integer over 0 is
    0."""
    cdef Call call = operator_call("div", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    rounding_mode = "none" if rounding_mode is None else rounding_mode
    cdef int rounding_mode_ = choice(call.name, "rounding_mode", rounding_mode, ('none', 'trunc',
                                     'floor'))
    call.begin(takes_index=False)
    with nogil:
        status = clg_div(call.ctx, call.out, input_, other_, <clg_rounding>rounding_mode_)
    return call.end(status)


def floor_divide(input, other, *, out=None):
    """input / other, rounded down. An integer over 0 is 0."""
    cdef Call call = operator_call("floor_divide", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_floor_divide(call.ctx, call.out, input_, other_)
    return call.end(status)


def fmod(input, other, *, out=None):
    """The rest of input / other, with the sign of `input`. That of an integer over 0 is 0."""
    cdef Call call = operator_call("fmod", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_fmod(call.ctx, call.out, input_, other_)
    return call.end(status)


def remainder(input, other, *, out=None):
    """The rest of input / other, with the sign of `other`. That of an integer over 0 is 0."""
    cdef Call call = operator_call("remainder", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_remainder(call.ctx, call.out, input_, other_)
    return call.end(status)


def pow(input, exponent, *, out=None):
    """`input` to the power of `exponent`."""
    cdef Call call = operator_call("pow", out)
    cdef In input_ = call.operand("input", input)
    cdef In exponent_ = call.operand("exponent", exponent)
    call.begin(takes_index=False)
    with nogil:
        status = clg_pow(call.ctx, call.out, input_, exponent_)
    return call.end(status)


def neg(input, *, out=None):
    """-input."""
    cdef Call call = operator_call("neg", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_neg(call.ctx, call.out, input_)
    return call.end(status)


def abs(input, *, out=None):
    """`input` without its sign."""
    cdef Call call = operator_call("abs", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_abs(call.ctx, call.out, input_)
    return call.end(status)


def sign(input, *, out=None):
    """-1, 0 or 1, as `input` is. NaN gives 0."""
    cdef Call call = operator_call("sign", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_sign(call.ctx, call.out, input_)
    return call.end(status)


def sgn(input, *, out=None):
    """The same as sign."""
    cdef Call call = operator_call("sgn", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_sgn(call.ctx, call.out, input_)
    return call.end(status)


def copysign(input, other, *, out=None):
    """`input` with the sign of `other`."""
    cdef Call call = operator_call("copysign", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_copysign(call.ctx, call.out, input_, other_)
    return call.end(status)


def reciprocal(input, *, out=None):
    """1 / input."""
    cdef Call call = operator_call("reciprocal", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_reciprocal(call.ctx, call.out, input_)
    return call.end(status)


def sqrt(input, *, out=None):
    """The square root."""
    cdef Call call = operator_call("sqrt", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_sqrt(call.ctx, call.out, input_)
    return call.end(status)


def rsqrt(input, *, out=None):
    """1 over the square root."""
    cdef Call call = operator_call("rsqrt", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_rsqrt(call.ctx, call.out, input_)
    return call.end(status)


def hypot(input, other, *, out=None):
    """The square root of input * input + other * other, without overflow on the way."""
    cdef Call call = operator_call("hypot", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_hypot(call.ctx, call.out, input_, other_)
    return call.end(status)


def addcmul(input, tensor1, tensor2, *, value=1, out=None):
    """input + value * tensor1 * tensor2."""
    cdef Call call = operator_call("addcmul", out)
    cdef In input_ = call.operand("input", input)
    cdef In tensor1_ = call.operand("tensor1", tensor1)
    cdef In tensor2_ = call.operand("tensor2", tensor2)
    cdef clg_scalar value_ = call.scalar("value", value)
    call.begin(takes_index=False)
    with nogil:
        status = clg_addcmul(call.ctx, call.out, input_, tensor1_, tensor2_, value_)
    return call.end(status)


def addcdiv(input, tensor1, tensor2, *, value=1, out=None):
    """input + value * tensor1 / tensor2."""
    cdef Call call = operator_call("addcdiv", out)
    cdef In input_ = call.operand("input", input)
    cdef In tensor1_ = call.operand("tensor1", tensor1)
    cdef In tensor2_ = call.operand("tensor2", tensor2)
    cdef clg_scalar value_ = call.scalar("value", value)
    call.begin(takes_index=False)
    with nogil:
        status = clg_addcdiv(call.ctx, call.out, input_, tensor1_, tensor2_, value_)
    return call.end(status)


def lerp(input, end, weight, *, out=None):
    """input + weight * (end - input), which is exact at weights of 0 and 1."""
    cdef Call call = operator_call("lerp", out)
    cdef In input_ = call.operand("input", input)
    cdef In end_ = call.operand("end", end)
    cdef In weight_ = call.operand("weight", weight)
    call.begin(takes_index=False)
    with nogil:
        status = clg_lerp(call.ctx, call.out, input_, end_, weight_)
    return call.end(status)


def maximum(input, other, *, out=None):
    """The larger one; NaN if either is."""
    cdef Call call = operator_call("maximum", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_maximum(call.ctx, call.out, input_, other_)
    return call.end(status)


def minimum(input, other, *, out=None):
    """The smaller one; NaN if either is."""
    cdef Call call = operator_call("minimum", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_minimum(call.ctx, call.out, input_, other_)
    return call.end(status)


def fmax(input, other, *, out=None):
    """The larger one, leaving out a NaN."""
    cdef Call call = operator_call("fmax", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_fmax(call.ctx, call.out, input_, other_)
    return call.end(status)


def fmin(input, other, *, out=None):
    """The smaller one, leaving out a NaN."""
    cdef Call call = operator_call("fmin", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_fmin(call.ctx, call.out, input_, other_)
    return call.end(status)


def clamp(input, min=None, max=None, *, out=None):
    """`input`, but at least `min` and then at most `max`. One of them may be None. NaN stays."""
    cdef Call call = operator_call("clamp", out)
    cdef In input_ = call.operand("input", input)
    cdef In min_ = call.optional_operand("min", min)
    cdef In max_ = call.optional_operand("max", max)
    call.begin(takes_index=False)
    with nogil:
        status = clg_clamp(call.ctx, call.out, input_, min_, max_)
    return call.end(status)


def clamp_min(input, min, *, out=None):
    """`input`, but at least `min`."""
    cdef Call call = operator_call("clamp_min", out)
    cdef In input_ = call.operand("input", input)
    cdef In min_ = call.operand("min", min)
    call.begin(takes_index=False)
    with nogil:
        status = clg_clamp_min(call.ctx, call.out, input_, min_)
    return call.end(status)


def clamp_max(input, max, *, out=None):
    """`input`, but at most `max`."""
    cdef Call call = operator_call("clamp_max", out)
    cdef In input_ = call.operand("input", input)
    cdef In max_ = call.operand("max", max)
    call.begin(takes_index=False)
    with nogil:
        status = clg_clamp_max(call.ctx, call.out, input_, max_)
    return call.end(status)


def nextafter(input, other, *, out=None):
    """The value of the result's dtype that follows `input` on the way to `other`."""
    cdef Call call = operator_call("nextafter", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_nextafter(call.ctx, call.out, input_, other_)
    return call.end(status)


def heaviside(input, values, *, out=None):
    """0 below zero, 1 above it, and `values` at zero."""
    cdef Call call = operator_call("heaviside", out)
    cdef In input_ = call.operand("input", input)
    cdef In values_ = call.operand("values", values)
    call.begin(takes_index=False)
    with nogil:
        status = clg_heaviside(call.ctx, call.out, input_, values_)
    return call.end(status)


def nan_to_num(input, nan=None, posinf=None, neginf=None, *, out=None):
    """`input`, with these for NaN and the infinities: by default 0 and the dtype's finite
    limits."""
    cdef Call call = operator_call("nan_to_num", out)
    cdef In input_ = call.operand("input", input)
    cdef clg_scalar nan_ = call.optional_scalar("nan", nan)
    cdef clg_scalar posinf_ = call.optional_scalar("posinf", posinf)
    cdef clg_scalar neginf_ = call.optional_scalar("neginf", neginf)
    call.begin(takes_index=False)
    with nogil:
        status = clg_nan_to_num(call.ctx, call.out, input_, nan_, posinf_, neginf_)
    return call.end(status)


def floor(input, *, out=None):
    """Rounded down."""
    cdef Call call = operator_call("floor", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_floor(call.ctx, call.out, input_)
    return call.end(status)


def ceil(input, *, out=None):
    """Rounded up."""
    cdef Call call = operator_call("ceil", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_ceil(call.ctx, call.out, input_)
    return call.end(status)


def trunc(input, *, out=None):
    """Rounded towards zero."""
    cdef Call call = operator_call("trunc", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_trunc(call.ctx, call.out, input_)
    return call.end(status)


def round(input, *, out=None):
    """Rounded to the nearest whole number, and a half to the even one."""
    cdef Call call = operator_call("round", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_round(call.ctx, call.out, input_)
    return call.end(status)


def round_decimals(input, decimals, *, out=None):
    """The same, to that many decimal places; if negative, to tens, hundreds and so on."""
    cdef Call call = operator_call("round", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t decimals_ = call.whole("decimals", decimals)
    call.begin(takes_index=False)
    with nogil:
        status = clg_round_decimals(call.ctx, call.out, input_, decimals_)
    return call.end(status)


def frac(input, *, out=None):
    """input - trunc(input)."""
    cdef Call call = operator_call("frac", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_frac(call.ctx, call.out, input_)
    return call.end(status)


def scaled_dot_product_attention(query, key, value, attn_mask=None, is_causal=False, scale=None, *,
                                 out=None):
    """softmax(query @ key^T * scale + attn_mask) @ value, for tensors of shape [..., heads, length,
    size]. If `key` and `value` have fewer heads, neighbouring heads of `query` share one. A boolean
    mask is true where a query sees a key, and with `is_causal`, query i sees only the keys up to i.
    `logsumexp` is that of each query's scores, in float32 for 16 bits."""
    cdef Call call = Call("scaled_dot_product_attention")
    cdef In query_ = call.tensor("query", query)
    cdef In key_ = call.tensor("key", key)
    cdef In value_ = call.tensor("value", value)
    cdef In attn_mask_ = call.optional_tensor("attn_mask", attn_mask)
    cdef bint is_causal_ = is_causal
    cdef clg_scalar scale_ = call.real_or_default("scale", scale)
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_scaled_dot_product_attention(call.ctx, outputs.at(0), outputs.at(1), query_,
                                                  key_, value_, attn_mask_, is_causal_, scale_)
    return OutLogsumexp(*outputs.end(status))


def scaled_dot_product_attention_backward(grad, query, key, value, output, logsumexp,
                                          attn_mask=None, is_causal=False, scale=None, *, out=None):
    """The gradients of scaled_dot_product_attention, from both of its results. `query`, `key` and
    `value` must have the same leading dimensions."""
    cdef Call call = Call("scaled_dot_product_attention_backward")
    cdef In grad_ = call.tensor("grad", grad)
    cdef In query_ = call.tensor("query", query)
    cdef In key_ = call.tensor("key", key)
    cdef In value_ = call.tensor("value", value)
    cdef In output_ = call.tensor("output", output)
    cdef In logsumexp_ = call.tensor("logsumexp", logsumexp)
    cdef In attn_mask_ = call.optional_tensor("attn_mask", attn_mask)
    cdef bint is_causal_ = is_causal
    cdef clg_scalar scale_ = call.real_or_default("scale", scale)
    cdef Outputs outputs = Outputs(call, out, 3, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_scaled_dot_product_attention_backward(call.ctx, outputs.at(0), outputs.at(1),
                                                           outputs.at(2), grad_, query_, key_,
                                                           value_, output_, logsumexp_, attn_mask_,
                                                           is_causal_, scale_)
    return GradQueryGradKeyGradValue(*outputs.end(status))


def gather_sum(input, destination, rows, source=None, weight=None, *, out=None):
    """Zeros of `rows` rows, then out[destination[e]] += weight[e] * input[source[e]] for each edge
    e. `input` is 2-d. Without `source`, edge e reads row e. `weight` may be float32 beside 16-bit
    rows."""
    cdef Call call = operator_call("gather_sum", out)
    cdef In input_ = call.tensor("input", input)
    cdef In destination_ = call.tensor("destination", destination)
    cdef int64_t rows_ = call.whole("rows", rows)
    cdef In source_ = call.optional_tensor("source", source)
    cdef In weight_ = call.optional_tensor("weight", weight)
    call.begin(takes_index=True)
    with nogil:
        status = clg_gather_sum(call.ctx, call.out, input_, destination_, rows_, source_, weight_)
    return call.end(status)


def gather_dot(input, other, destination, source=None, *, dtype=None, out=None):
    """out[e] = dot(input[source[e]], other[destination[e]]) for each edge e. With the gradient of
    gather_sum's result as `other`, that is the gradient of its weight. `dtype` is that of the rows,
    or float32 beside 16-bit ones."""
    cdef Call call = operator_call("gather_dot", out)
    cdef In input_ = call.tensor("input", input)
    cdef In other_ = call.tensor("other", other)
    cdef In destination_ = call.tensor("destination", destination)
    cdef In source_ = call.optional_tensor("source", source)
    cdef clg_dtype dtype_ = code_of(call.name, dtype)
    call.begin(takes_index=True)
    with nogil:
        status = clg_gather_dot(call.ctx, call.out, input_, other_, destination_, source_, dtype_)
    return call.end(status)


def embedding_bag(weight, indices, offsets=None, mode="sum", per_sample_weights=None,
                  include_last_offset=False, padding_idx=-1, *, out=None):
    """The sum, mean or maximum of the rows of `weight` in each bag, and zeros for an empty one.
    Bags start at `offsets` of the 1-d `indices`, or are the rows of 2-d ones. Index `padding_idx`
    is left out; -1 names none. The other outputs are for the backward, in the dtype of `indices`:
    each index's bag, each bag's number of terms, and the row that each maximum came from, or -1."""
    cdef Call call = Call("embedding_bag")
    cdef In weight_ = call.tensor("weight", weight)
    cdef In indices_ = call.tensor("indices", indices)
    cdef In offsets_ = call.optional_tensor("offsets", offsets)
    cdef int mode_ = choice(call.name, "mode", mode, ('sum', 'mean', 'max'))
    cdef In per_sample_weights_ = call.optional_tensor("per_sample_weights", per_sample_weights)
    cdef bint include_last_offset_ = include_last_offset
    cdef int64_t padding_idx_ = call.whole("padding_idx", padding_idx)
    cdef Outputs outputs = Outputs(call, out, 4, may_skip=True)
    call.begin(takes_index=True)
    with nogil:
        status = clg_embedding_bag(call.ctx, outputs.at(0), outputs.at(1), outputs.at(2),
                                   outputs.at(3), weight_, indices_, offsets_, <clg_bag_mode>mode_,
                                   per_sample_weights_, include_last_offset_, padding_idx_)
    return OutOffset2BagBagSizeMaxIndices(*outputs.end(status))


def embedding_bag_backward(grad, indices, offset2bag, bag_size, maximum_indices, num_weights,
                           scale_grad_by_freq=False, mode="sum", per_sample_weights=None,
                           padding_idx=-1, *, out=None):
    """The gradient of embedding_bag for its weight, from what that returned."""
    cdef Call call = operator_call("embedding_bag_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef In indices_ = call.tensor("indices", indices)
    cdef In offset2bag_ = call.tensor("offset2bag", offset2bag)
    cdef In bag_size_ = call.tensor("bag_size", bag_size)
    cdef In maximum_indices_ = call.tensor("maximum_indices", maximum_indices)
    cdef int64_t num_weights_ = call.whole("num_weights", num_weights)
    cdef bint scale_grad_by_freq_ = scale_grad_by_freq
    cdef int mode_ = choice(call.name, "mode", mode, ('sum', 'mean', 'max'))
    cdef In per_sample_weights_ = call.optional_tensor("per_sample_weights", per_sample_weights)
    cdef int64_t padding_idx_ = call.whole("padding_idx", padding_idx)
    call.begin(takes_index=True)
    with nogil:
        status = clg_embedding_bag_backward(call.ctx, call.out, grad_, indices_, offset2bag_,
                                            bag_size_, maximum_indices_, num_weights_,
                                            scale_grad_by_freq_, <clg_bag_mode>mode_,
                                            per_sample_weights_, padding_idx_)
    return call.end(status)


def embedding_bag_weights_backward(grad, weight, indices, offset2bag, padding_idx=-1, *, dtype=None,
                                   out=None):
    """The gradient of embedding_bag for its `per_sample_weights`: 1-d, in a `dtype` as for
    gather_dot."""
    cdef Call call = operator_call("embedding_bag_weights_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef In weight_ = call.tensor("weight", weight)
    cdef In indices_ = call.tensor("indices", indices)
    cdef In offset2bag_ = call.tensor("offset2bag", offset2bag)
    cdef int64_t padding_idx_ = call.whole("padding_idx", padding_idx)
    cdef clg_dtype dtype_ = code_of(call.name, dtype)
    call.begin(takes_index=True)
    with nogil:
        status = clg_embedding_bag_weights_backward(call.ctx, call.out, grad_, weight_, indices_,
                                                    offset2bag_, padding_idx_, dtype_)
    return call.end(status)


def bitwise_not(input, *, out=None):
    """~input; for bool, its opposite."""
    cdef Call call = operator_call("bitwise_not", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_bitwise_not(call.ctx, call.out, input_)
    return call.end(status)


def bitwise_and(input, other, *, out=None):
    """input & other."""
    cdef Call call = operator_call("bitwise_and", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_bitwise_and(call.ctx, call.out, input_, other_)
    return call.end(status)


def bitwise_or(input, other, *, out=None):
    """input | other."""
    cdef Call call = operator_call("bitwise_or", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_bitwise_or(call.ctx, call.out, input_, other_)
    return call.end(status)


def bitwise_xor(input, other, *, out=None):
    """input ^ other."""
    cdef Call call = operator_call("bitwise_xor", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_bitwise_xor(call.ctx, call.out, input_, other_)
    return call.end(status)


def bitwise_left_shift(input, other, *, out=None):
    """input << other. A negative shift, or one of the dtype's width or more, gives 0."""
    cdef Call call = operator_call("bitwise_left_shift", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_bitwise_left_shift(call.ctx, call.out, input_, other_)
    return call.end(status)


def bitwise_right_shift(input, other, *, out=None):
    """input >> other. A negative shift, or one of the dtype's width or more, leaves the sign."""
    cdef Call call = operator_call("bitwise_right_shift", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_bitwise_right_shift(call.ctx, call.out, input_, other_)
    return call.end(status)


def batch_norm(input, weight=None, bias=None, running_mean=None, running_var=None, training=False,
               momentum=0.1, eps=1e-05, *, out=None):
    """(input - mean) * rstd * weight + bias, with one of each for every channel of an input of
    [samples, channels, ...]. rstd is 1 / sqrt(variance + eps). In training, the mean and the biased
    variance are the input's own, and the running ones are changed in place: they move by `momentum`
    towards the mean and the unbiased variance. Otherwise the running ones are used."""
    cdef Call call = Call("batch_norm")
    cdef In input_ = call.tensor("input", input)
    cdef In weight_ = call.optional_tensor("weight", weight)
    cdef In bias_ = call.optional_tensor("bias", bias)
    cdef In running_mean_ = call.optional_tensor("running_mean", running_mean)
    cdef In running_var_ = call.optional_tensor("running_var", running_var)
    cdef bint training_ = training
    cdef clg_scalar momentum_ = call.scalar("momentum", momentum)
    cdef clg_scalar eps_ = call.scalar("eps", eps)
    cdef Outputs outputs = Outputs(call, out, 3, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_batch_norm(call.ctx, outputs.at(0), outputs.at(1), outputs.at(2), input_,
                                weight_, bias_, running_mean_, running_var_, training_, momentum_,
                                eps_)
    return OutMeanRstd(*outputs.end(status))


def batch_norm_backward(grad, input, weight=None, running_mean=None, running_var=None, mean=None,
                        rstd=None, training=True, eps=1e-05, *, out=None):
    """The gradients of batch_norm: from `mean` and `rstd` in training, and else from the running
    statistics. Those of the parameters have the dtype of `weight`, or if it is absent the
    input's."""
    cdef Call call = Call("batch_norm_backward")
    cdef In grad_ = call.tensor("grad", grad)
    cdef In input_ = call.tensor("input", input)
    cdef In weight_ = call.optional_tensor("weight", weight)
    cdef In running_mean_ = call.optional_tensor("running_mean", running_mean)
    cdef In running_var_ = call.optional_tensor("running_var", running_var)
    cdef In mean_ = call.optional_tensor("mean", mean)
    cdef In rstd_ = call.optional_tensor("rstd", rstd)
    cdef bint training_ = training
    cdef clg_scalar eps_ = call.scalar("eps", eps)
    cdef Outputs outputs = Outputs(call, out, 3, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_batch_norm_backward(call.ctx, outputs.at(0), outputs.at(1), outputs.at(2),
                                         grad_, input_, weight_, running_mean_, running_var_, mean_,
                                         rstd_, training_, eps_)
    return GradInputGradWeightGradBias(*outputs.end(status))


def group_norm(input, num_groups, weight=None, bias=None, eps=1e-05, *, out=None):
    """Like batch_norm in training, but each sample has a mean and a variance for each of
    `num_groups` equal groups of its channels. `mean` and `rstd` are of [samples, num_groups]."""
    cdef Call call = Call("group_norm")
    cdef In input_ = call.tensor("input", input)
    cdef int64_t num_groups_ = call.whole("num_groups", num_groups)
    cdef In weight_ = call.optional_tensor("weight", weight)
    cdef In bias_ = call.optional_tensor("bias", bias)
    cdef clg_scalar eps_ = call.scalar("eps", eps)
    cdef Outputs outputs = Outputs(call, out, 3, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_group_norm(call.ctx, outputs.at(0), outputs.at(1), outputs.at(2), input_,
                                num_groups_, weight_, bias_, eps_)
    return OutMeanRstd(*outputs.end(status))


def group_norm_backward(grad, input, mean, rstd, weight=None, *, out=None):
    """The gradients of group_norm. Those of the parameters have the dtype of `weight`, or if it is
    absent the input's."""
    cdef Call call = Call("group_norm_backward")
    cdef In grad_ = call.tensor("grad", grad)
    cdef In input_ = call.tensor("input", input)
    cdef In mean_ = call.tensor("mean", mean)
    cdef In rstd_ = call.tensor("rstd", rstd)
    cdef In weight_ = call.optional_tensor("weight", weight)
    cdef Outputs outputs = Outputs(call, out, 3, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_group_norm_backward(call.ctx, outputs.at(0), outputs.at(1), outputs.at(2),
                                         grad_, input_, mean_, rstd_, weight_)
    return GradInputGradWeightGradBias(*outputs.end(status))


def weight_norm(v, g, dim=0, *, out=None):
    """Each slice of `v` along `dim`, scaled so that its Euclidean norm is its element of `g`; or if
    `g` is 0-d, all of `v`. `norms` are those of `v`, in the shape of `g`, and float32 for 16
    bits."""
    cdef Call call = Call("weight_norm")
    cdef In v_ = call.tensor("v", v)
    cdef In g_ = call.tensor("g", g)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_weight_norm(call.ctx, outputs.at(0), outputs.at(1), v_, g_, dim_)
    return OutNorms(*outputs.end(status))


def weight_norm_backward(grad, v, g, norms, dim=0, *, out=None):
    """The gradients of weight_norm."""
    cdef Call call = Call("weight_norm_backward")
    cdef In grad_ = call.tensor("grad", grad)
    cdef In v_ = call.tensor("v", v)
    cdef In g_ = call.tensor("g", g)
    cdef In norms_ = call.tensor("norms", norms)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_weight_norm_backward(call.ctx, outputs.at(0), outputs.at(1), grad_, v_, g_,
                                          norms_, dim_)
    return GradVGradG(*outputs.end(status))


def cross_entropy(input, target, weight=None, reduction="mean", ignore_index=-100,
                  label_smoothing=0.0, *, out=None):
    """nll_loss of log_softmax along the classes, in one pass over the logits. `label_smoothing` is
    the share of each target that is spread over all classes. `maximum` is that of each sample's
    logits, and `log_sum` the logarithm of the sum of exp(logits - maximum). Both have the target's
    shape, and are float32 for an input of 16 bits."""
    cdef Call call = Call("cross_entropy")
    cdef In input_ = call.tensor("input", input)
    cdef In target_ = call.tensor("target", target)
    cdef In weight_ = call.optional_tensor("weight", weight)
    cdef int reduction_ = choice(call.name, "reduction", reduction, ('none', 'mean', 'sum'))
    cdef int64_t ignore_index_ = call.whole("ignore_index", ignore_index)
    cdef clg_scalar label_smoothing_ = call.scalar("label_smoothing", label_smoothing)
    cdef Outputs outputs = Outputs(call, out, 4, may_skip=True)
    call.begin(takes_index=True)
    with nogil:
        status = clg_cross_entropy(call.ctx, outputs.at(0), outputs.at(1), outputs.at(2),
                                   outputs.at(3), input_, target_, weight_,
                                   <clg_loss_reduction>reduction_, ignore_index_, label_smoothing_)
    return OutMaximumLogSumTotalWeight(*outputs.end(status))


def cross_entropy_backward(grad, input, target, maximum, log_sum, weight=None, reduction="mean",
                           ignore_index=-100, label_smoothing=0.0, total_weight=None, *, out=None):
    """The gradient of cross_entropy's input. Only a mean needs `total_weight`."""
    cdef Call call = operator_call("cross_entropy_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef In input_ = call.tensor("input", input)
    cdef In target_ = call.tensor("target", target)
    cdef In maximum_ = call.tensor("maximum", maximum)
    cdef In log_sum_ = call.tensor("log_sum", log_sum)
    cdef In weight_ = call.optional_tensor("weight", weight)
    cdef int reduction_ = choice(call.name, "reduction", reduction, ('none', 'mean', 'sum'))
    cdef int64_t ignore_index_ = call.whole("ignore_index", ignore_index)
    cdef clg_scalar label_smoothing_ = call.scalar("label_smoothing", label_smoothing)
    cdef In total_weight_ = call.optional_tensor("total_weight", total_weight)
    call.begin(takes_index=True)
    with nogil:
        status = clg_cross_entropy_backward(call.ctx, call.out, grad_, input_, target_, maximum_,
                                            log_sum_, weight_, <clg_loss_reduction>reduction_,
                                            ignore_index_, label_smoothing_, total_weight_)
    return call.end(status)


def nll_loss(input, target, weight=None, reduction="mean", ignore_index=-100, *, out=None):
    """-weight[target] * input[target], for an input of [classes] or [samples, classes, ...].
    Targets that equal `ignore_index` give zero. A mean divides by `total_weight`: the sum of the
    other targets' weights, or zero without a reduction."""
    cdef Call call = Call("nll_loss")
    cdef In input_ = call.tensor("input", input)
    cdef In target_ = call.tensor("target", target)
    cdef In weight_ = call.optional_tensor("weight", weight)
    cdef int reduction_ = choice(call.name, "reduction", reduction, ('none', 'mean', 'sum'))
    cdef int64_t ignore_index_ = call.whole("ignore_index", ignore_index)
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=True)
    with nogil:
        status = clg_nll_loss(call.ctx, outputs.at(0), outputs.at(1), input_, target_, weight_,
                              <clg_loss_reduction>reduction_, ignore_index_)
    return OutTotalWeight(*outputs.end(status))


def nll_loss_backward(grad, input, target, weight=None, reduction="mean", ignore_index=-100,
                      total_weight=None, *, out=None):
    """The gradient of nll_loss's input, whose elements are not read. Only a mean needs
    `total_weight`."""
    cdef Call call = operator_call("nll_loss_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef In input_ = call.tensor("input", input)
    cdef In target_ = call.tensor("target", target)
    cdef In weight_ = call.optional_tensor("weight", weight)
    cdef int reduction_ = choice(call.name, "reduction", reduction, ('none', 'mean', 'sum'))
    cdef int64_t ignore_index_ = call.whole("ignore_index", ignore_index)
    cdef In total_weight_ = call.optional_tensor("total_weight", total_weight)
    call.begin(takes_index=True)
    with nogil:
        status = clg_nll_loss_backward(call.ctx, call.out, grad_, input_, target_, weight_,
                                       <clg_loss_reduction>reduction_, ignore_index_, total_weight_)
    return call.end(status)


def eq(input, other, *, out=None):
    """Whether input == other."""
    cdef Call call = operator_call("eq", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_eq(call.ctx, call.out, input_, other_)
    return call.end(status)


def ne(input, other, *, out=None):
    """Whether input != other."""
    cdef Call call = operator_call("ne", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_ne(call.ctx, call.out, input_, other_)
    return call.end(status)


def lt(input, other, *, out=None):
    """Whether input < other."""
    cdef Call call = operator_call("lt", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_lt(call.ctx, call.out, input_, other_)
    return call.end(status)


def le(input, other, *, out=None):
    """Whether input <= other."""
    cdef Call call = operator_call("le", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_le(call.ctx, call.out, input_, other_)
    return call.end(status)


def gt(input, other, *, out=None):
    """Whether input > other."""
    cdef Call call = operator_call("gt", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_gt(call.ctx, call.out, input_, other_)
    return call.end(status)


def ge(input, other, *, out=None):
    """Whether input >= other."""
    cdef Call call = operator_call("ge", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_ge(call.ctx, call.out, input_, other_)
    return call.end(status)


def isnan(input, *, out=None):
    """Whether `input` is NaN."""
    cdef Call call = operator_call("isnan", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_isnan(call.ctx, call.out, input_)
    return call.end(status)


def isinf(input, *, out=None):
    """Whether `input` is infinite."""
    cdef Call call = operator_call("isinf", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_isinf(call.ctx, call.out, input_)
    return call.end(status)


def isposinf(input, *, out=None):
    """Whether `input` is plus infinity."""
    cdef Call call = operator_call("isposinf", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_isposinf(call.ctx, call.out, input_)
    return call.end(status)


def isneginf(input, *, out=None):
    """Whether `input` is minus infinity."""
    cdef Call call = operator_call("isneginf", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_isneginf(call.ctx, call.out, input_)
    return call.end(status)


def isfinite(input, *, out=None):
    """Whether `input` is neither NaN nor infinite."""
    cdef Call call = operator_call("isfinite", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_isfinite(call.ctx, call.out, input_)
    return call.end(status)


def signbit(input, *, out=None):
    """Whether `input` has a minus sign, as -0.0 has."""
    cdef Call call = operator_call("signbit", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_signbit(call.ctx, call.out, input_)
    return call.end(status)


def logical_not(input, *, out=None):
    """Whether `input` is zero."""
    cdef Call call = operator_call("logical_not", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_logical_not(call.ctx, call.out, input_)
    return call.end(status)


def logical_and(input, other, *, out=None):
    """Whether neither is zero."""
    cdef Call call = operator_call("logical_and", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_logical_and(call.ctx, call.out, input_, other_)
    return call.end(status)


def logical_or(input, other, *, out=None):
    """Whether either is not zero."""
    cdef Call call = operator_call("logical_or", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_logical_or(call.ctx, call.out, input_, other_)
    return call.end(status)


def logical_xor(input, other, *, out=None):
    """Whether just one is zero."""
    cdef Call call = operator_call("logical_xor", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_logical_xor(call.ctx, call.out, input_, other_)
    return call.end(status)


def copy(source, *, out=None):
    """A contiguous clone of `source`; or `source` broadcast and cast into a given `out`."""
    cdef Call call = operator_call("copy", out)
    cdef In source_ = call.tensor("source", source)
    call.begin(takes_index=False)
    with nogil:
        status = clg_copy(call.ctx, call.out, source_)
    return call.end(status)


def fill(out, value):
    """Sets every element of `out`. A value that the dtype cannot hold is refused."""
    cdef Call call = operator_call("fill", as_tensor("fill", "out", out))
    cdef clg_scalar value_ = call.scalar("value", value)
    call.begin(takes_index=False)
    with nogil:
        status = clg_fill(call.ctx, call.out, value_)
    return call.end(status)


def cat(tensors, dim=0, *, out=None):
    """The tensors one after the other along `dim`, in their promoted dtype."""
    cdef Call call = operator_call("cat", out)
    cdef Tensors tensors_ = Tensors(call, "tensors", tensors)
    cdef int64_t dim_ = call.whole("dim", dim)
    call.begin(takes_index=False)
    with nogil:
        status = clg_cat(call.ctx, call.out, tensors_.count, tensors_.values, dim_)
    return call.end(status)


def stack(tensors, dim=0, *, out=None):
    """The tensors one after the other along a new dimension."""
    cdef Call call = operator_call("stack", out)
    cdef Tensors tensors_ = Tensors(call, "tensors", tensors)
    cdef int64_t dim_ = call.whole("dim", dim)
    call.begin(takes_index=False)
    with nogil:
        status = clg_stack(call.ctx, call.out, tensors_.count, tensors_.values, dim_)
    return call.end(status)


def flip(input, dims, *, out=None):
    """`input`, reversed along `dims`."""
    cdef Call call = operator_call("flip", out)
    cdef In input_ = call.tensor("input", input)
    cdef Integers dims_ = call.integers("dims", dims)
    call.begin(takes_index=False)
    with nogil:
        status = clg_flip(call.ctx, call.out, input_, dims_.count, dims_.values)
    return call.end(status)


def repeat(input, repeats, *, out=None):
    """`input`, tiled repeats[d] times along each dimension. Any more counts add leading ones."""
    cdef Call call = operator_call("repeat", out)
    cdef In input_ = call.tensor("input", input)
    cdef Integers repeats_ = call.integers("repeats", repeats)
    call.begin(takes_index=False)
    with nogil:
        status = clg_repeat(call.ctx, call.out, input_, repeats_.count, repeats_.values)
    return call.end(status)


def index_select(input, dim, index, *, out=None):
    """Slice i of the result along `dim` is slice index[i] of `input`."""
    cdef Call call = operator_call("index_select", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    call.begin(takes_index=True)
    with nogil:
        status = clg_index_select(call.ctx, call.out, input_, dim_, index_)
    return call.end(status)


def index_add(input, dim, index, source, *, alpha=1, out=None):
    """`input`, with alpha * source[i] added to its slice index[i] along `dim`. Repeated indices add
    up."""
    cdef Call call = operator_call("index_add", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    cdef In source_ = call.tensor("source", source)
    cdef clg_scalar alpha_ = call.scalar("alpha", alpha)
    call.begin(takes_index=True)
    with nogil:
        status = clg_index_add(call.ctx, call.out, input_, dim_, index_, source_, alpha_)
    return call.end(status)


def index_copy(input, dim, index, source, *, out=None):
    """`input`, with its slice index[i] along `dim` replaced by source[i]."""
    cdef Call call = operator_call("index_copy", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    cdef In source_ = call.tensor("source", source)
    call.begin(takes_index=True)
    with nogil:
        status = clg_index_copy(call.ctx, call.out, input_, dim_, index_, source_)
    return call.end(status)


def index_fill(input, dim, index, value, *, out=None):
    """`input`, with the slices that `index` points at set to `value`. A negative index counts from
    the end."""
    cdef Call call = operator_call("index_fill", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    cdef clg_scalar value_ = call.scalar("value", value)
    call.begin(takes_index=True)
    with nogil:
        status = clg_index_fill(call.ctx, call.out, input_, dim_, index_, value_)
    return call.end(status)


def take(input, index, *, out=None):
    """The elements of the flattened `input` that `index`, of any shape, points at. A negative index
    counts from the end."""
    cdef Call call = operator_call("take", out)
    cdef In input_ = call.tensor("input", input)
    cdef In index_ = call.tensor("index", index)
    call.begin(takes_index=True)
    with nogil:
        status = clg_take(call.ctx, call.out, input_, index_)
    return call.end(status)


def put(input, index, source, accumulate=False, *, out=None):
    """`input`, with the elements of `source` stored or added where `index` points into the
    flattened `input`. The two have as many elements, in any shapes. A negative index counts from
    the end."""
    cdef Call call = operator_call("put", out)
    cdef In input_ = call.tensor("input", input)
    cdef In index_ = call.tensor("index", index)
    cdef In source_ = call.tensor("source", source)
    cdef bint accumulate_ = accumulate
    call.begin(takes_index=True)
    with nogil:
        status = clg_put(call.ctx, call.out, input_, index_, source_, accumulate_)
    return call.end(status)


def embedding(weight, indices, *, out=None):
    """The rows of the 2-d `weight` that `indices`, of any shape, point at."""
    cdef Call call = operator_call("embedding", out)
    cdef In weight_ = call.tensor("weight", weight)
    cdef In indices_ = call.tensor("indices", indices)
    call.begin(takes_index=True)
    with nogil:
        status = clg_embedding(call.ctx, call.out, weight_, indices_)
    return call.end(status)


def embedding_dense_backward(grad, indices, num_weights, padding_idx=-1, scale_grad_by_freq=False,
                             *, out=None):
    """The gradient of embedding. Row `padding_idx` is zero; -1 names no row."""
    cdef Call call = operator_call("embedding_dense_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef In indices_ = call.tensor("indices", indices)
    cdef int64_t num_weights_ = call.whole("num_weights", num_weights)
    cdef int64_t padding_idx_ = call.whole("padding_idx", padding_idx)
    cdef bint scale_grad_by_freq_ = scale_grad_by_freq
    call.begin(takes_index=True)
    with nogil:
        status = clg_embedding_dense_backward(call.ctx, call.out, grad_, indices_, num_weights_,
                                              padding_idx_, scale_grad_by_freq_)
    return call.end(status)


def index(input, indices, *, out=None):
    """input[indices[0], indices[1], ...], where None stands for `:`. Integer indices broadcast
    together, and negative ones count from the end. A bool or uint8 tensor is a mask over as many
    dimensions as it has, and the call waits for its count."""
    cdef Call call = operator_call("index", out)
    cdef In input_ = call.tensor("input", input)
    cdef Indices indices_ = Indices(call, "indices", indices)
    call.begin(takes_index=True)
    with nogil:
        status = clg_index(call.ctx, call.out, input_, indices_.count, indices_.values)
    return call.end(status)


def index_put(input, indices, values, accumulate=False, *, out=None):
    """`input`, with `values` broadcast and stored at input[indices], or added there. `values` has
    the input's dtype, but one value that is stored under one mask is cast."""
    cdef Call call = operator_call("index_put", out)
    cdef In input_ = call.tensor("input", input)
    cdef Indices indices_ = Indices(call, "indices", indices)
    cdef In values_ = call.tensor("values", values)
    cdef bint accumulate_ = accumulate
    call.begin(takes_index=True)
    with nogil:
        status = clg_index_put(call.ctx, call.out, input_, indices_.count, indices_.values, values_,
                               accumulate_)
    return call.end(status)


def mse_loss(input, target, reduction="mean", *, out=None):
    """(input - target) ** 2; or the mean or the sum of that, in one pass."""
    cdef Call call = operator_call("mse_loss", out)
    cdef In input_ = call.tensor("input", input)
    cdef In target_ = call.tensor("target", target)
    cdef int reduction_ = choice(call.name, "reduction", reduction, ('none', 'mean', 'sum'))
    call.begin(takes_index=False)
    with nogil:
        status = clg_mse_loss(call.ctx, call.out, input_, target_, <clg_loss_reduction>reduction_)
    return call.end(status)


def mse_loss_backward(grad, input, target, reduction="mean", *, out=None):
    """The gradient of mse_loss's input."""
    cdef Call call = operator_call("mse_loss_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef In input_ = call.tensor("input", input)
    cdef In target_ = call.tensor("target", target)
    cdef int reduction_ = choice(call.name, "reduction", reduction, ('none', 'mean', 'sum'))
    call.begin(takes_index=False)
    with nogil:
        status = clg_mse_loss_backward(call.ctx, call.out, grad_, input_, target_,
                                       <clg_loss_reduction>reduction_)
    return call.end(status)


def smooth_l1_loss(input, target, reduction="mean", beta=1.0, *, out=None):
    """|input - target| - beta / 2, but where that difference is under `beta`, its square over 2 *
    beta. A `beta` of 0 gives l1_loss."""
    cdef Call call = operator_call("smooth_l1_loss", out)
    cdef In input_ = call.tensor("input", input)
    cdef In target_ = call.tensor("target", target)
    cdef int reduction_ = choice(call.name, "reduction", reduction, ('none', 'mean', 'sum'))
    cdef clg_scalar beta_ = call.scalar("beta", beta)
    call.begin(takes_index=False)
    with nogil:
        status = clg_smooth_l1_loss(call.ctx, call.out, input_, target_,
                                    <clg_loss_reduction>reduction_, beta_)
    return call.end(status)


def smooth_l1_loss_backward(grad, input, target, reduction="mean", beta=1.0, *, out=None):
    """The gradient of smooth_l1_loss's input."""
    cdef Call call = operator_call("smooth_l1_loss_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef In input_ = call.tensor("input", input)
    cdef In target_ = call.tensor("target", target)
    cdef int reduction_ = choice(call.name, "reduction", reduction, ('none', 'mean', 'sum'))
    cdef clg_scalar beta_ = call.scalar("beta", beta)
    call.begin(takes_index=False)
    with nogil:
        status = clg_smooth_l1_loss_backward(call.ctx, call.out, grad_, input_, target_,
                                             <clg_loss_reduction>reduction_, beta_)
    return call.end(status)


def huber_loss(input, target, reduction="mean", delta=1.0, *, out=None):
    """`delta` times smooth_l1_loss, with `delta` as its beta."""
    cdef Call call = operator_call("huber_loss", out)
    cdef In input_ = call.tensor("input", input)
    cdef In target_ = call.tensor("target", target)
    cdef int reduction_ = choice(call.name, "reduction", reduction, ('none', 'mean', 'sum'))
    cdef clg_scalar delta_ = call.scalar("delta", delta)
    call.begin(takes_index=False)
    with nogil:
        status = clg_huber_loss(call.ctx, call.out, input_, target_, <clg_loss_reduction>reduction_,
                                delta_)
    return call.end(status)


def huber_loss_backward(grad, input, target, reduction="mean", delta=1.0, *, out=None):
    """The gradient of huber_loss's input."""
    cdef Call call = operator_call("huber_loss_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef In input_ = call.tensor("input", input)
    cdef In target_ = call.tensor("target", target)
    cdef int reduction_ = choice(call.name, "reduction", reduction, ('none', 'mean', 'sum'))
    cdef clg_scalar delta_ = call.scalar("delta", delta)
    call.begin(takes_index=False)
    with nogil:
        status = clg_huber_loss_backward(call.ctx, call.out, grad_, input_, target_,
                                         <clg_loss_reduction>reduction_, delta_)
    return call.end(status)


def binary_cross_entropy(input, target, weight=None, reduction="mean", *, out=None):
    """-weight * (target * log(input) + (1 - target) * log(1 - input)), where each logarithm is at
    least -100. `input` and `target` have one shape, and `weight` broadcasts to it."""
    cdef Call call = operator_call("binary_cross_entropy", out)
    cdef In input_ = call.tensor("input", input)
    cdef In target_ = call.tensor("target", target)
    cdef In weight_ = call.optional_tensor("weight", weight)
    cdef int reduction_ = choice(call.name, "reduction", reduction, ('none', 'mean', 'sum'))
    call.begin(takes_index=False)
    with nogil:
        status = clg_binary_cross_entropy(call.ctx, call.out, input_, target_, weight_,
                                          <clg_loss_reduction>reduction_)
    return call.end(status)


def binary_cross_entropy_backward(grad, input, target, weight=None, reduction="mean", *, out=None):
    """The gradient of binary_cross_entropy's input."""
    cdef Call call = operator_call("binary_cross_entropy_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef In input_ = call.tensor("input", input)
    cdef In target_ = call.tensor("target", target)
    cdef In weight_ = call.optional_tensor("weight", weight)
    cdef int reduction_ = choice(call.name, "reduction", reduction, ('none', 'mean', 'sum'))
    call.begin(takes_index=False)
    with nogil:
        status = clg_binary_cross_entropy_backward(call.ctx, call.out, grad_, input_, target_,
                                                   weight_, <clg_loss_reduction>reduction_)
    return call.end(status)


def binary_cross_entropy_with_logits(input, target, weight=None, pos_weight=None, reduction="mean",
                                     *, out=None):
    """binary_cross_entropy of sigmoid(input), without that rounding or limit. `pos_weight`
    multiplies the term of a positive target."""
    cdef Call call = operator_call("binary_cross_entropy_with_logits", out)
    cdef In input_ = call.tensor("input", input)
    cdef In target_ = call.tensor("target", target)
    cdef In weight_ = call.optional_tensor("weight", weight)
    cdef In pos_weight_ = call.optional_tensor("pos_weight", pos_weight)
    cdef int reduction_ = choice(call.name, "reduction", reduction, ('none', 'mean', 'sum'))
    call.begin(takes_index=False)
    with nogil:
        status = clg_binary_cross_entropy_with_logits(call.ctx, call.out, input_, target_, weight_,
                                                      pos_weight_, <clg_loss_reduction>reduction_)
    return call.end(status)


def binary_cross_entropy_with_logits_backward(grad, input, target, weight=None, pos_weight=None,
                                              reduction="mean", *, out=None):
    """The gradient of binary_cross_entropy_with_logits's input."""
    cdef Call call = operator_call("binary_cross_entropy_with_logits_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef In input_ = call.tensor("input", input)
    cdef In target_ = call.tensor("target", target)
    cdef In weight_ = call.optional_tensor("weight", weight)
    cdef In pos_weight_ = call.optional_tensor("pos_weight", pos_weight)
    cdef int reduction_ = choice(call.name, "reduction", reduction, ('none', 'mean', 'sum'))
    call.begin(takes_index=False)
    with nogil:
        status = clg_binary_cross_entropy_with_logits_backward(call.ctx, call.out, grad_, input_,
                                                               target_, weight_, pos_weight_,
                                                               <clg_loss_reduction>reduction_)
    return call.end(status)


def where(condition, input, other, *, out=None):
    """`input` where `condition` is set, else `other`."""
    cdef Call call = operator_call("where", out)
    cdef In condition_ = call.tensor("condition", condition)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_where(call.ctx, call.out, condition_, input_, other_)
    return call.end(status)


def masked_fill(input, mask, value, *, out=None):
    """`input`, with `value` where `mask` is set."""
    cdef Call call = operator_call("masked_fill", out)
    cdef In input_ = call.tensor("input", input)
    cdef In mask_ = call.tensor("mask", mask)
    cdef clg_scalar value_ = call.scalar("value", value)
    call.begin(takes_index=False)
    with nogil:
        status = clg_masked_fill(call.ctx, call.out, input_, mask_, value_)
    return call.end(status)


def masked_select(input, mask, *, out=None):
    """The elements of `input` where `mask` is set, 1-d. Waits for their number."""
    cdef Call call = operator_call("masked_select", out)
    cdef In input_ = call.tensor("input", input)
    cdef In mask_ = call.tensor("mask", mask)
    call.begin(takes_index=False)
    with nogil:
        status = clg_masked_select(call.ctx, call.out, input_, mask_)
    return call.end(status)


def masked_scatter(input, mask, source, *, out=None):
    """`input`, with the elements of `source` in turn where `mask` is set. Too few are an index
    error."""
    cdef Call call = operator_call("masked_scatter", out)
    cdef In input_ = call.tensor("input", input)
    cdef In mask_ = call.tensor("mask", mask)
    cdef In source_ = call.tensor("source", source)
    call.begin(takes_index=True)
    with nogil:
        status = clg_masked_scatter(call.ctx, call.out, input_, mask_, source_)
    return call.end(status)


def nonzero(input, *, out=None):
    """The coordinates of the elements that are not zero: int64, [n, rank]. Waits for n."""
    cdef Call call = operator_call("nonzero", out)
    cdef In input_ = call.tensor("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_nonzero(call.ctx, call.out, input_)
    return call.end(status)


def nonzero_static(input, *, size, fill_value=-1, out=None):
    """The first `size` rows of nonzero, and `fill_value` in any that are left over. Does not
    wait."""
    cdef Call call = operator_call("nonzero_static", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t size_ = call.whole("size", size)
    cdef int64_t fill_value_ = call.whole("fill_value", fill_value)
    call.begin(takes_index=False)
    with nogil:
        status = clg_nonzero_static(call.ctx, call.out, input_, size_, fill_value_)
    return call.end(status)


def layer_norm(input, normalized_shape, weight=None, bias=None, eps=1e-05, *, out=None):
    """(input - mean) * rstd * weight + bias, where rstd is 1 / sqrt(variance + eps). The mean and
    the biased variance are over the last dimensions, which have `normalized_shape`, and keep those
    with size 1. For an input of 16 bits they are float32, and `weight` and `bias` may be."""
    cdef Call call = Call("layer_norm")
    cdef In input_ = call.tensor("input", input)
    cdef Integers normalized_shape_ = call.integers("normalized_shape", normalized_shape)
    cdef In weight_ = call.optional_tensor("weight", weight)
    cdef In bias_ = call.optional_tensor("bias", bias)
    cdef clg_scalar eps_ = call.scalar("eps", eps)
    cdef Outputs outputs = Outputs(call, out, 3, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_layer_norm(call.ctx, outputs.at(0), outputs.at(1), outputs.at(2), input_,
                                normalized_shape_.count, normalized_shape_.values, weight_, bias_,
                                eps_)
    return OutMeanRstd(*outputs.end(status))


def layer_norm_backward(grad, input, normalized_shape, mean, rstd, weight=None, bias=None, *,
                        out=None):
    """The gradients of layer_norm. That of a parameter has its dtype, or if it is absent the
    input's."""
    cdef Call call = Call("layer_norm_backward")
    cdef In grad_ = call.tensor("grad", grad)
    cdef In input_ = call.tensor("input", input)
    cdef Integers normalized_shape_ = call.integers("normalized_shape", normalized_shape)
    cdef In mean_ = call.tensor("mean", mean)
    cdef In rstd_ = call.tensor("rstd", rstd)
    cdef In weight_ = call.optional_tensor("weight", weight)
    cdef In bias_ = call.optional_tensor("bias", bias)
    cdef Outputs outputs = Outputs(call, out, 3, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_layer_norm_backward(call.ctx, outputs.at(0), outputs.at(1), outputs.at(2),
                                         grad_, input_, normalized_shape_.count,
                                         normalized_shape_.values, mean_, rstd_, weight_, bias_)
    return GradInputGradWeightGradBias(*outputs.end(status))


def rms_norm(input, normalized_shape, weight=None, eps=1e-06, *, out=None):
    """input * rstd * weight, where rstd is 1 / sqrt(the mean of the squares + eps). Shapes and
    dtypes are as in layer_norm."""
    cdef Call call = Call("rms_norm")
    cdef In input_ = call.tensor("input", input)
    cdef Integers normalized_shape_ = call.integers("normalized_shape", normalized_shape)
    cdef In weight_ = call.optional_tensor("weight", weight)
    cdef clg_scalar eps_ = call.scalar("eps", eps)
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_rms_norm(call.ctx, outputs.at(0), outputs.at(1), input_,
                              normalized_shape_.count, normalized_shape_.values, weight_, eps_)
    return OutRstd(*outputs.end(status))


def rms_norm_backward(grad, input, normalized_shape, rstd, weight=None, *, out=None):
    """The gradients of rms_norm."""
    cdef Call call = Call("rms_norm_backward")
    cdef In grad_ = call.tensor("grad", grad)
    cdef In input_ = call.tensor("input", input)
    cdef Integers normalized_shape_ = call.integers("normalized_shape", normalized_shape)
    cdef In rstd_ = call.tensor("rstd", rstd)
    cdef In weight_ = call.optional_tensor("weight", weight)
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_rms_norm_backward(call.ctx, outputs.at(0), outputs.at(1), grad_, input_,
                                       normalized_shape_.count, normalized_shape_.values, rstd_,
                                       weight_)
    return GradInputGradWeight(*outputs.end(status))


def add_rms_norm(input, residual, normalized_shape, weight=None, eps=1e-06, *, out=None):
    """sum = input + residual, and the rms_norm of that sum, in one pass."""
    cdef Call call = Call("add_rms_norm")
    cdef In input_ = call.tensor("input", input)
    cdef In residual_ = call.tensor("residual", residual)
    cdef Integers normalized_shape_ = call.integers("normalized_shape", normalized_shape)
    cdef In weight_ = call.optional_tensor("weight", weight)
    cdef clg_scalar eps_ = call.scalar("eps", eps)
    cdef Outputs outputs = Outputs(call, out, 3, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_add_rms_norm(call.ctx, outputs.at(0), outputs.at(1), outputs.at(2), input_,
                                  residual_, normalized_shape_.count, normalized_shape_.values,
                                  weight_, eps_)
    return OutSumRstd(*outputs.end(status))


def add_rms_norm_backward(grad, sum, normalized_shape, rstd, weight=None, grad_sum=None, *,
                          out=None):
    """The gradients of add_rms_norm, from those of its `out` and its `sum`. `grad_input` is that of
    the residual too."""
    cdef Call call = Call("add_rms_norm_backward")
    cdef In grad_ = call.tensor("grad", grad)
    cdef In sum_ = call.tensor("sum", sum)
    cdef Integers normalized_shape_ = call.integers("normalized_shape", normalized_shape)
    cdef In rstd_ = call.tensor("rstd", rstd)
    cdef In weight_ = call.optional_tensor("weight", weight)
    cdef In grad_sum_ = call.optional_tensor("grad_sum", grad_sum)
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_add_rms_norm_backward(call.ctx, outputs.at(0), outputs.at(1), grad_, sum_,
                                           normalized_shape_.count, normalized_shape_.values, rstd_,
                                           weight_, grad_sum_)
    return GradInputGradWeight(*outputs.end(status))


def pad(input, pad, mode="constant", value=None, *, out=None):
    """`input`, padded by the amounts in `pad`: before and after the last dimension, then the one
    before it, and so on. Negative amounts crop. All modes but the constant one pad 1 to 3
    dimensions, and take a `value` of zero."""
    cdef Call call = operator_call("pad", out)
    cdef In input_ = call.tensor("input", input)
    cdef Integers pad_ = call.integers("pad", pad)
    cdef int mode_ = choice(call.name, "mode", mode, ('constant', 'reflect', 'replicate',
                            'circular'))
    value = 0 if value is None else value
    cdef clg_scalar value_ = call.scalar("value", value)
    call.begin(takes_index=False)
    with nogil:
        status = clg_pad(call.ctx, call.out, input_, pad_.count, pad_.values, <clg_pad_mode>mode_,
                         value_)
    return call.end(status)


def pad_backward(grad, sizes, pad, mode="constant", *, out=None):
    """The gradient of pad, for an input of shape `sizes`. It takes floating-point dtypes, unless
    the mode is constant."""
    cdef Call call = operator_call("pad_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef Integers sizes_ = call.integers("sizes", sizes)
    cdef Integers pad_ = call.integers("pad", pad)
    cdef int mode_ = choice(call.name, "mode", mode, ('constant', 'reflect', 'replicate',
                            'circular'))
    call.begin(takes_index=False)
    with nogil:
        status = clg_pad_backward(call.ctx, call.out, grad_, sizes_.count, sizes_.values,
                                  pad_.count, pad_.values, <clg_pad_mode>mode_)
    return call.end(status)


def matmul(input, other, *, out=None):
    """The matrix product of the last two dimensions, with the others broadcast. A 1-d `input` is
    one row and a 1-d `other` one column, and the result lacks that dimension."""
    cdef Call call = operator_call("matmul", out)
    cdef In input_ = call.tensor("input", input)
    cdef In other_ = call.tensor("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_matmul(call.ctx, call.out, input_, other_)
    return call.end(status)


def linear(input, weight, bias=None, *, out=None):
    """input @ transpose(weight) + bias, for a `weight` of [outputs, inputs] or [inputs]. `bias`
    broadcasts to the result."""
    cdef Call call = operator_call("linear", out)
    cdef In input_ = call.tensor("input", input)
    cdef In weight_ = call.tensor("weight", weight)
    cdef In bias_ = call.optional_tensor("bias", bias)
    call.begin(takes_index=False)
    with nogil:
        status = clg_linear(call.ctx, call.out, input_, weight_, bias_)
    return call.end(status)


def mm(input, mat2, *, out=None):
    """The product of two matrices."""
    cdef Call call = operator_call("mm", out)
    cdef In input_ = call.tensor("input", input)
    cdef In mat2_ = call.tensor("mat2", mat2)
    call.begin(takes_index=False)
    with nogil:
        status = clg_mm(call.ctx, call.out, input_, mat2_)
    return call.end(status)


def bmm(input, mat2, *, out=None):
    """The products of two batches of as many matrices."""
    cdef Call call = operator_call("bmm", out)
    cdef In input_ = call.tensor("input", input)
    cdef In mat2_ = call.tensor("mat2", mat2)
    call.begin(takes_index=False)
    with nogil:
        status = clg_bmm(call.ctx, call.out, input_, mat2_)
    return call.end(status)


def mv(input, vec, *, out=None):
    """The product of a matrix and a vector."""
    cdef Call call = operator_call("mv", out)
    cdef In input_ = call.tensor("input", input)
    cdef In vec_ = call.tensor("vec", vec)
    call.begin(takes_index=False)
    with nogil:
        status = clg_mv(call.ctx, call.out, input_, vec_)
    return call.end(status)


def addmm(input, mat1, mat2, *, beta=1, alpha=1, out=None):
    """beta * input + alpha * mm(mat1, mat2), where `input` broadcasts. If beta is 0, `input` is not
    read, and if alpha is 0, the factors are not."""
    cdef Call call = operator_call("addmm", out)
    cdef In input_ = call.tensor("input", input)
    cdef In mat1_ = call.tensor("mat1", mat1)
    cdef In mat2_ = call.tensor("mat2", mat2)
    cdef clg_scalar beta_ = call.scalar("beta", beta)
    cdef clg_scalar alpha_ = call.scalar("alpha", alpha)
    call.begin(takes_index=False)
    with nogil:
        status = clg_addmm(call.ctx, call.out, input_, mat1_, mat2_, beta_, alpha_)
    return call.end(status)


def baddbmm(input, batch1, batch2, *, beta=1, alpha=1, out=None):
    """beta * input + alpha * bmm(batch1, batch2), as in addmm."""
    cdef Call call = operator_call("baddbmm", out)
    cdef In input_ = call.tensor("input", input)
    cdef In batch1_ = call.tensor("batch1", batch1)
    cdef In batch2_ = call.tensor("batch2", batch2)
    cdef clg_scalar beta_ = call.scalar("beta", beta)
    cdef clg_scalar alpha_ = call.scalar("alpha", alpha)
    call.begin(takes_index=False)
    with nogil:
        status = clg_baddbmm(call.ctx, call.out, input_, batch1_, batch2_, beta_, alpha_)
    return call.end(status)


def addmv(input, mat, vec, *, beta=1, alpha=1, out=None):
    """beta * input + alpha * mv(mat, vec), as in addmm."""
    cdef Call call = operator_call("addmv", out)
    cdef In input_ = call.tensor("input", input)
    cdef In mat_ = call.tensor("mat", mat)
    cdef In vec_ = call.tensor("vec", vec)
    cdef clg_scalar beta_ = call.scalar("beta", beta)
    cdef clg_scalar alpha_ = call.scalar("alpha", alpha)
    call.begin(takes_index=False)
    with nogil:
        status = clg_addmv(call.ctx, call.out, input_, mat_, vec_, beta_, alpha_)
    return call.end(status)


def addr(input, vec1, vec2, *, beta=1, alpha=1, out=None):
    """beta * input + alpha * the outer product of two vectors. If beta is 0, `input` is not
    read."""
    cdef Call call = operator_call("addr", out)
    cdef In input_ = call.tensor("input", input)
    cdef In vec1_ = call.tensor("vec1", vec1)
    cdef In vec2_ = call.tensor("vec2", vec2)
    cdef clg_scalar beta_ = call.scalar("beta", beta)
    cdef clg_scalar alpha_ = call.scalar("alpha", alpha)
    call.begin(takes_index=False)
    with nogil:
        status = clg_addr(call.ctx, call.out, input_, vec1_, vec2_, beta_, alpha_)
    return call.end(status)


def uniform(out, from_, to, generator):
    """Fills `out` evenly from `from_` up to but not including `to`, both rounded to its dtype."""
    cdef Call call = operator_call("uniform", as_tensor("uniform", "out", out))
    cdef clg_scalar from__ = call.scalar("from_", from_)
    cdef clg_scalar to_ = call.scalar("to", to)
    cdef GeneratorState generator_ = <GeneratorState?>generator
    call.begin(takes_index=False)
    with nogil:
        status = clg_uniform(call.ctx, call.out, from__, to_, &generator_.state)
    return call.end(status)


def normal(out, mean, std, generator):
    """Fills `out` from a normal distribution. Every element is finite."""
    cdef Call call = operator_call("normal", as_tensor("normal", "out", out))
    cdef clg_scalar mean_ = call.scalar("mean", mean)
    cdef clg_scalar std_ = call.scalar("std", std)
    cdef GeneratorState generator_ = <GeneratorState?>generator
    call.begin(takes_index=False)
    with nogil:
        status = clg_normal(call.ctx, call.out, mean_, std_, &generator_.state)
    return call.end(status)


def exponential(out, lambd, generator):
    """Fills `out` from the exponential distribution of rate `lambd`. Every element is positive and
    finite."""
    cdef Call call = operator_call("exponential", as_tensor("exponential", "out", out))
    cdef clg_scalar lambd_ = call.scalar("lambd", lambd)
    cdef GeneratorState generator_ = <GeneratorState?>generator
    call.begin(takes_index=False)
    with nogil:
        status = clg_exponential(call.ctx, call.out, lambd_, &generator_.state)
    return call.end(status)


def bernoulli(out, p, generator):
    """Sets each element of `out` to 1 with probability `p`, and else to 0."""
    cdef Call call = operator_call("bernoulli", as_tensor("bernoulli", "out", out))
    cdef clg_scalar p_ = call.scalar("p", p)
    cdef GeneratorState generator_ = <GeneratorState?>generator
    call.begin(takes_index=False)
    with nogil:
        status = clg_bernoulli(call.ctx, call.out, p_, &generator_.state)
    return call.end(status)


def bernoulli_tensor(p, generator, *, out=None):
    """1 with the probability that `p` has for each element, and else 0. `p` is broadcast to a given
    `out`, which may have any dtype."""
    cdef Call call = operator_call("bernoulli", out)
    cdef In p_ = call.tensor("p", p)
    cdef GeneratorState generator_ = <GeneratorState?>generator
    call.begin(takes_index=True)
    with nogil:
        status = clg_bernoulli_tensor(call.ctx, call.out, p_, &generator_.state)
    return call.end(status)


def sum(input, dim=None, keepdim=False, *, dtype=None, out=None):
    """The sum over `dim` of `input` cast to `dtype`. By default that is the dtype of a given `out`,
    else int64 for integers and bool, else the input's."""
    cdef Call call = operator_call("sum", out)
    cdef In input_ = call.tensor("input", input)
    dim = () if dim is None else dim
    cdef Integers dim_ = call.integers("dim", dim)
    cdef bint keepdim_ = keepdim
    cdef clg_dtype dtype_ = code_of(call.name, dtype)
    call.begin(takes_index=False)
    with nogil:
        status = clg_sum(call.ctx, call.out, input_, dim_.count, dim_.values, keepdim_, dtype_)
    return call.end(status)


def nansum(input, dim=None, keepdim=False, *, dtype=None, out=None):
    """The sum, in which a NaN counts as 0."""
    cdef Call call = operator_call("nansum", out)
    cdef In input_ = call.tensor("input", input)
    dim = () if dim is None else dim
    cdef Integers dim_ = call.integers("dim", dim)
    cdef bint keepdim_ = keepdim
    cdef clg_dtype dtype_ = code_of(call.name, dtype)
    call.begin(takes_index=False)
    with nogil:
        status = clg_nansum(call.ctx, call.out, input_, dim_.count, dim_.values, keepdim_, dtype_)
    return call.end(status)


def mean(input, dim=None, keepdim=False, *, dtype=None, out=None):
    """The mean over `dim` of `input` cast to `dtype`, which must be a floating-point one."""
    cdef Call call = operator_call("mean", out)
    cdef In input_ = call.tensor("input", input)
    dim = () if dim is None else dim
    cdef Integers dim_ = call.integers("dim", dim)
    cdef bint keepdim_ = keepdim
    cdef clg_dtype dtype_ = code_of(call.name, dtype)
    call.begin(takes_index=False)
    with nogil:
        status = clg_mean(call.ctx, call.out, input_, dim_.count, dim_.values, keepdim_, dtype_)
    return call.end(status)


def prod(input, dim=None, keepdim=False, *, dtype=None, out=None):
    """The product over `dim`, with the dtype that `sum` would have."""
    cdef Call call = operator_call("prod", out)
    cdef In input_ = call.tensor("input", input)
    dim = () if dim is None else dim
    cdef Integers dim_ = call.integers("dim", dim)
    cdef bint keepdim_ = keepdim
    cdef clg_dtype dtype_ = code_of(call.name, dtype)
    call.begin(takes_index=False)
    with nogil:
        status = clg_prod(call.ctx, call.out, input_, dim_.count, dim_.values, keepdim_, dtype_)
    return call.end(status)


def amax(input, dim=None, keepdim=False, *, out=None):
    """The greatest element over `dim`, or NaN if there is one."""
    cdef Call call = operator_call("amax", out)
    cdef In input_ = call.tensor("input", input)
    dim = () if dim is None else dim
    cdef Integers dim_ = call.integers("dim", dim)
    cdef bint keepdim_ = keepdim
    call.begin(takes_index=False)
    with nogil:
        status = clg_amax(call.ctx, call.out, input_, dim_.count, dim_.values, keepdim_)
    return call.end(status)


def amin(input, dim=None, keepdim=False, *, out=None):
    """The least element over `dim`, or NaN if there is one."""
    cdef Call call = operator_call("amin", out)
    cdef In input_ = call.tensor("input", input)
    dim = () if dim is None else dim
    cdef Integers dim_ = call.integers("dim", dim)
    cdef bint keepdim_ = keepdim
    call.begin(takes_index=False)
    with nogil:
        status = clg_amin(call.ctx, call.out, input_, dim_.count, dim_.values, keepdim_)
    return call.end(status)


def aminmax(input, *, dim=None, keepdim=False, out=None):
    """The least and the greatest element over `dim`, in one pass."""
    cdef Call call = Call("aminmax")
    cdef In input_ = call.tensor("input", input)
    dim = () if dim is None else dim
    cdef Integers dim_ = call.integers("dim", dim)
    cdef bint keepdim_ = keepdim
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_aminmax(call.ctx, outputs.at(0), outputs.at(1), input_, dim_.count,
                             dim_.values, keepdim_)
    return MinMax(*outputs.end(status))


def max(input, dim, keepdim=False, *, out=None):
    """The greatest element along `dim`, and its lowest position. A NaN is greater than any
    number."""
    cdef Call call = Call("max")
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef bint keepdim_ = keepdim
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_max(call.ctx, outputs.at(0), outputs.at(1), input_, dim_, keepdim_)
    return ValuesIndices(*outputs.end(status))


def min(input, dim, keepdim=False, *, out=None):
    """The least element along `dim`, and its lowest position. A NaN is less than any number."""
    cdef Call call = Call("min")
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef bint keepdim_ = keepdim
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_min(call.ctx, outputs.at(0), outputs.at(1), input_, dim_, keepdim_)
    return ValuesIndices(*outputs.end(status))


def argmax(input, dim=None, keepdim=False, *, out=None):
    """The position that `max` gives along one dimension, or with none, among all elements in their
    logical order."""
    cdef Call call = operator_call("argmax", out)
    cdef In input_ = call.tensor("input", input)
    dim = () if dim is None else dim
    cdef Integers dim_ = call.integers("dim", dim)
    cdef bint keepdim_ = keepdim
    call.begin(takes_index=False)
    with nogil:
        status = clg_argmax(call.ctx, call.out, input_, dim_.count, dim_.values, keepdim_)
    return call.end(status)


def argmin(input, dim=None, keepdim=False, *, out=None):
    """The position that `min` gives along one dimension, or with none, among all elements in their
    logical order."""
    cdef Call call = operator_call("argmin", out)
    cdef In input_ = call.tensor("input", input)
    dim = () if dim is None else dim
    cdef Integers dim_ = call.integers("dim", dim)
    cdef bint keepdim_ = keepdim
    call.begin(takes_index=False)
    with nogil:
        status = clg_argmin(call.ctx, call.out, input_, dim_.count, dim_.values, keepdim_)
    return call.end(status)


def any(input, dim=None, keepdim=False, *, out=None):
    """Whether any element over `dim` is not zero: as bool, or for an input of uint8, as that."""
    cdef Call call = operator_call("any", out)
    cdef In input_ = call.tensor("input", input)
    dim = () if dim is None else dim
    cdef Integers dim_ = call.integers("dim", dim)
    cdef bint keepdim_ = keepdim
    call.begin(takes_index=False)
    with nogil:
        status = clg_any(call.ctx, call.out, input_, dim_.count, dim_.values, keepdim_)
    return call.end(status)


def all(input, dim=None, keepdim=False, *, out=None):
    """Whether no element over `dim` is zero: as bool, or for an input of uint8, as that."""
    cdef Call call = operator_call("all", out)
    cdef In input_ = call.tensor("input", input)
    dim = () if dim is None else dim
    cdef Integers dim_ = call.integers("dim", dim)
    cdef bint keepdim_ = keepdim
    call.begin(takes_index=False)
    with nogil:
        status = clg_all(call.ctx, call.out, input_, dim_.count, dim_.values, keepdim_)
    return call.end(status)


def count_nonzero(input, dim=None, *, out=None):
    """How many elements over `dim` are not zero, as int64."""
    cdef Call call = operator_call("count_nonzero", out)
    cdef In input_ = call.tensor("input", input)
    dim = () if dim is None else dim
    cdef Integers dim_ = call.integers("dim", dim)
    call.begin(takes_index=False)
    with nogil:
        status = clg_count_nonzero(call.ctx, call.out, input_, dim_.count, dim_.values)
    return call.end(status)


def var(input, dim=None, correction=1, keepdim=False, *, out=None):
    """The variance over `dim`: the squared deviations from the mean, summed and divided by their
    number less `correction`."""
    cdef Call call = operator_call("var", out)
    cdef In input_ = call.tensor("input", input)
    dim = () if dim is None else dim
    cdef Integers dim_ = call.integers("dim", dim)
    cdef clg_scalar correction_ = call.scalar("correction", correction)
    cdef bint keepdim_ = keepdim
    call.begin(takes_index=False)
    with nogil:
        status = clg_var(call.ctx, call.out, input_, dim_.count, dim_.values, correction_, keepdim_)
    return call.end(status)


def std(input, dim=None, correction=1, keepdim=False, *, out=None):
    """The square root of `var`."""
    cdef Call call = operator_call("std", out)
    cdef In input_ = call.tensor("input", input)
    dim = () if dim is None else dim
    cdef Integers dim_ = call.integers("dim", dim)
    cdef clg_scalar correction_ = call.scalar("correction", correction)
    cdef bint keepdim_ = keepdim
    call.begin(takes_index=False)
    with nogil:
        status = clg_std(call.ctx, call.out, input_, dim_.count, dim_.values, correction_, keepdim_)
    return call.end(status)


def var_mean(input, dim=None, correction=1, keepdim=False, *, out=None):
    """`var` and `mean`, in one pass."""
    cdef Call call = Call("var_mean")
    cdef In input_ = call.tensor("input", input)
    dim = () if dim is None else dim
    cdef Integers dim_ = call.integers("dim", dim)
    cdef clg_scalar correction_ = call.scalar("correction", correction)
    cdef bint keepdim_ = keepdim
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_var_mean(call.ctx, outputs.at(0), outputs.at(1), input_, dim_.count,
                              dim_.values, correction_, keepdim_)
    return VarMean(*outputs.end(status))


def std_mean(input, dim=None, correction=1, keepdim=False, *, out=None):
    """`std` and `mean`, in one pass."""
    cdef Call call = Call("std_mean")
    cdef In input_ = call.tensor("input", input)
    dim = () if dim is None else dim
    cdef Integers dim_ = call.integers("dim", dim)
    cdef clg_scalar correction_ = call.scalar("correction", correction)
    cdef bint keepdim_ = keepdim
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_std_mean(call.ctx, outputs.at(0), outputs.at(1), input_, dim_.count,
                              dim_.values, correction_, keepdim_)
    return StdMean(*outputs.end(status))


def vector_norm(x, ord=2, dim=None, keepdim=False, *, dtype=None, out=None):
    """The `ord`-th root of the sum of |x| ** `ord` over `dim`. An `ord` of 0 counts what is not
    zero, and an infinite one gives the greatest or the least magnitude. `dtype` may widen the
    result."""
    cdef Call call = operator_call("vector_norm", out)
    cdef In x_ = call.tensor("x", x)
    cdef clg_scalar ord_ = call.scalar("ord", ord)
    dim = () if dim is None else dim
    cdef Integers dim_ = call.integers("dim", dim)
    cdef bint keepdim_ = keepdim
    cdef clg_dtype dtype_ = code_of(call.name, dtype)
    call.begin(takes_index=False)
    with nogil:
        status = clg_vector_norm(call.ctx, call.out, x_, ord_, dim_.count, dim_.values, keepdim_,
                                 dtype_)
    return call.end(status)


def logsumexp(input, dim=None, keepdim=False, *, out=None):
    """The logarithm of the sum of exp(input) over `dim`, which does not overflow on the way."""
    cdef Call call = operator_call("logsumexp", out)
    cdef In input_ = call.tensor("input", input)
    dim = () if dim is None else dim
    cdef Integers dim_ = call.integers("dim", dim)
    cdef bint keepdim_ = keepdim
    call.begin(takes_index=False)
    with nogil:
        status = clg_logsumexp(call.ctx, call.out, input_, dim_.count, dim_.values, keepdim_)
    return call.end(status)


def dot(input, tensor, *, out=None):
    """The sum of the products of two vectors of one dtype and length."""
    cdef Call call = operator_call("dot", out)
    cdef In input_ = call.tensor("input", input)
    cdef In tensor_ = call.tensor("tensor", tensor)
    call.begin(takes_index=False)
    with nogil:
        status = clg_dot(call.ctx, call.out, input_, tensor_)
    return call.end(status)


def trace(input, *, out=None):
    """The sum of a matrix's diagonal: int64 for integers and bool."""
    cdef Call call = operator_call("trace", out)
    cdef In input_ = call.tensor("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_trace(call.ctx, call.out, input_)
    return call.end(status)


def equal(input, other, *, out=None):
    """Whether two tensors have the same shape and equal elements, as a 0-d tensor of bool."""
    cdef Call call = operator_call("equal", out)
    cdef In input_ = call.tensor("input", input)
    cdef In other_ = call.tensor("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_equal(call.ctx, call.out, input_, other_)
    return call.end(status)


def rotary_embedding(input, cos, sin, interleaved=False, *, out=None):
    """Turns pairs (x, y) of the last dimension to (x * cos - y * sin, y * cos + x * sin). The last
    size of `cos` and `sin` counts the pairs, and their other dimensions broadcast to the input's.
    With n pairs, element i goes with i + n, or if `interleaved`, 2i with 2i + 1; those from 2n on
    are copied. `cos` and `sin` have the input's dtype or float32, and `out` may be `input`."""
    cdef Call call = operator_call("rotary_embedding", out)
    cdef In input_ = call.tensor("input", input)
    cdef In cos_ = call.tensor("cos", cos)
    cdef In sin_ = call.tensor("sin", sin)
    cdef bint interleaved_ = interleaved
    call.begin(takes_index=False)
    with nogil:
        status = clg_rotary_embedding(call.ctx, call.out, input_, cos_, sin_, interleaved_)
    return call.end(status)


def rotary_qkv(query, key, value, cos, sin, interleaved=False, *, out=None):
    """The rotary_embedding of `query` and of `key`, and a copy of `value`. It takes one launch if
    their shapes differ only in the number and the size of their heads. Each output may be its own
    input, or a view into a cache."""
    cdef Call call = Call("rotary_qkv")
    cdef In query_ = call.tensor("query", query)
    cdef In key_ = call.tensor("key", key)
    cdef In value_ = call.tensor("value", value)
    cdef In cos_ = call.tensor("cos", cos)
    cdef In sin_ = call.tensor("sin", sin)
    cdef bint interleaved_ = interleaved
    cdef Outputs outputs = Outputs(call, out, 3, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_rotary_qkv(call.ctx, outputs.at(0), outputs.at(1), outputs.at(2), query_, key_,
                                value_, cos_, sin_, interleaved_)
    return QueryOutKeyOutValueOut(*outputs.end(status))


def gather(input, dim, index, *, out=None):
    """out[i][j] = input[index[i][j]][j] for dim 0, and likewise for any rank and dim."""
    cdef Call call = operator_call("gather", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    call.begin(takes_index=True)
    with nogil:
        status = clg_gather(call.ctx, call.out, input_, dim_, index_)
    return call.end(status)


def gather_backward(grad, sizes, dim, index, *, out=None):
    """Zeros of shape `sizes`, then out[index[i][j]][j] += grad[i][j] for dim 0, and likewise."""
    cdef Call call = operator_call("gather_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef Integers sizes_ = call.integers("sizes", sizes)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    call.begin(takes_index=True)
    with nogil:
        status = clg_gather_backward(call.ctx, call.out, grad_, sizes_.count, sizes_.values, dim_,
                                     index_)
    return call.end(status)


def scatter(input, dim, index, src, *, out=None):
    """`input`, with src[i][j] sent to [index[i][j]][j] for dim 0, and likewise."""
    cdef Call call = operator_call("scatter", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    cdef In src_ = call.tensor("src", src)
    call.begin(takes_index=True)
    with nogil:
        status = clg_scatter(call.ctx, call.out, input_, dim_, index_, src_)
    return call.end(status)


def scatter_value(input, dim, index, value, *, out=None):
    """As scatter, with one value for all."""
    cdef Call call = operator_call("scatter", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    cdef clg_scalar value_ = call.scalar("value", value)
    call.begin(takes_index=True)
    with nogil:
        status = clg_scatter_value(call.ctx, call.out, input_, dim_, index_, value_)
    return call.end(status)


def scatter_add(input, dim, index, src, *, out=None):
    """As scatter, but the sources are added."""
    cdef Call call = operator_call("scatter_add", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    cdef In src_ = call.tensor("src", src)
    call.begin(takes_index=True)
    with nogil:
        status = clg_scatter_add(call.ctx, call.out, input_, dim_, index_, src_)
    return call.end(status)


def scatter_reduce(input, dim, index, src, reduce, *, include_self=True, out=None):
    """As scatter, but the sources are reduced by sum, prod, mean, amax or amin. Without
    `include_self`, an element that any source reaches does not count its old value."""
    cdef Call call = operator_call("scatter_reduce", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    cdef In src_ = call.tensor("src", src)
    cdef int reduce_ = choice(call.name, "reduce", reduce, ('sum', 'prod', 'mean', 'amax', 'amin'))
    cdef bint include_self_ = include_self
    call.begin(takes_index=True)
    with nogil:
        status = clg_scatter_reduce(call.ctx, call.out, input_, dim_, index_, src_,
                                    <clg_reduction>reduce_, include_self_)
    return call.end(status)


def index_reduce(input, dim, index, source, reduce, *, include_self=True, out=None):
    """`input`, with source[i] reduced into its slice index[i] along `dim`, by sum, prod, mean, amax
    or amin. Without `include_self`, a slice that any source reaches does not count its old
    values."""
    cdef Call call = operator_call("index_reduce", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef In index_ = call.tensor("index", index)
    cdef In source_ = call.tensor("source", source)
    cdef int reduce_ = choice(call.name, "reduce", reduce, ('sum', 'prod', 'mean', 'amax', 'amin'))
    cdef bint include_self_ = include_self
    call.begin(takes_index=True)
    with nogil:
        status = clg_index_reduce(call.ctx, call.out, input_, dim_, index_, source_,
                                  <clg_reduction>reduce_, include_self_)
    return call.end(status)


def searchsorted(sorted_sequence, input, out_int32=False, right=False, sorter=None, *, out=None):
    """Where each element of `input` would go in `sorted_sequence`: before its equals, or with
    `right` after them. The sequence is 1-d, or has a row for each row of `input`. `sorter` holds
    the positions that would sort an unsorted one."""
    cdef Call call = operator_call("searchsorted", out)
    cdef In sorted_sequence_ = call.tensor("sorted_sequence", sorted_sequence)
    cdef In input_ = call.operand("input", input)
    cdef bint out_int32_ = out_int32
    cdef bint right_ = right
    cdef In sorter_ = call.optional_tensor("sorter", sorter)
    call.begin(takes_index=True)
    with nogil:
        status = clg_searchsorted(call.ctx, call.out, sorted_sequence_, input_, out_int32_, right_,
                                  sorter_)
    return call.end(status)


def bucketize(input, boundaries, *, out_int32=False, right=False, out=None):
    """Where each element of `input` would go among the sorted, 1-d `boundaries`: before its equals,
    or with `right` after them."""
    cdef Call call = operator_call("bucketize", out)
    cdef In input_ = call.operand("input", input)
    cdef In boundaries_ = call.tensor("boundaries", boundaries)
    cdef bint out_int32_ = out_int32
    cdef bint right_ = right
    call.begin(takes_index=False)
    with nogil:
        status = clg_bucketize(call.ctx, call.out, input_, boundaries_, out_int32_, right_)
    return call.end(status)


def bincount(input, weights=None, minlength=0, *, out=None):
    """How often each number from 0 up occurs among the integers of the 1-d `input`, or the sum of
    its `weights`. The result has `minlength` elements at least. Sums are float32 for weights of
    float32, and else float64. Waits for the size."""
    cdef Call call = operator_call("bincount", out)
    cdef In input_ = call.tensor("input", input)
    cdef In weights_ = call.optional_tensor("weights", weights)
    cdef int64_t minlength_ = call.whole("minlength", minlength)
    call.begin(takes_index=False)
    with nogil:
        status = clg_bincount(call.ctx, call.out, input_, weights_, minlength_)
    return call.end(status)


def histc(input, bins=100, min=0, max=0, *, out=None):
    """How many elements lie in each of `bins` equal parts of the range from `min` to `max`, in the
    dtype of `input`. If the two are equal, the range is that of the elements, and the call waits
    for it."""
    cdef Call call = operator_call("histc", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t bins_ = call.whole("bins", bins)
    cdef clg_scalar min_ = call.scalar("min", min)
    cdef clg_scalar max_ = call.scalar("max", max)
    call.begin(takes_index=False)
    with nogil:
        status = clg_histc(call.ctx, call.out, input_, bins_, min_, max_)
    return call.end(status)


def multinomial(input, num_samples, replacement, generator, *, out=None):
    """For each row of the 1-d or 2-d `input`, `num_samples` int64 positions, drawn in proportion to
    its elements."""
    cdef Call call = operator_call("multinomial", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t num_samples_ = call.whole("num_samples", num_samples)
    cdef bint replacement_ = replacement
    cdef GeneratorState generator_ = <GeneratorState?>generator
    call.begin(takes_index=True)
    with nogil:
        status = clg_multinomial(call.ctx, call.out, input_, num_samples_, replacement_,
                                 &generator_.state)
    return call.end(status)


def cumsum(input, dim, *, dtype=None, out=None):
    """Running sums along `dim` of `input` cast to `dtype`. By default that is the dtype of a given
    `out`, else int64 for integers and bool, else the input's."""
    cdef Call call = operator_call("cumsum", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef clg_dtype dtype_ = code_of(call.name, dtype)
    call.begin(takes_index=False)
    with nogil:
        status = clg_cumsum(call.ctx, call.out, input_, dim_, dtype_)
    return call.end(status)


def cumprod(input, dim, *, dtype=None, out=None):
    """Running products along `dim` of `input` cast to `dtype`. By default that is the dtype of a
    given `out`, else int64 for integers and bool, else the input's."""
    cdef Call call = operator_call("cumprod", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef clg_dtype dtype_ = code_of(call.name, dtype)
    call.begin(takes_index=False)
    with nogil:
        status = clg_cumprod(call.ctx, call.out, input_, dim_, dtype_)
    return call.end(status)


def cummax(input, dim, *, out=None):
    """Running maxima along `dim`, and their int64 positions. A NaN beats any number. Of equal
    elements, or of NaNs, the last one wins."""
    cdef Call call = Call("cummax")
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_cummax(call.ctx, outputs.at(0), outputs.at(1), input_, dim_)
    return ValuesIndices(*outputs.end(status))


def cummin(input, dim, *, out=None):
    """Running minima along `dim`, and their int64 positions. A NaN beats any number. Of equal
    elements, or of NaNs, the last one wins."""
    cdef Call call = Call("cummin")
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_cummin(call.ctx, outputs.at(0), outputs.at(1), input_, dim_)
    return ValuesIndices(*outputs.end(status))


def logcumsumexp(input, dim, *, out=None):
    """The logarithms of the running sums of exp(input) along `dim`, without overflow on the way."""
    cdef Call call = operator_call("logcumsumexp", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    call.begin(takes_index=False)
    with nogil:
        status = clg_logcumsumexp(call.ctx, call.out, input_, dim_)
    return call.end(status)


def select_backward(grad, sizes, dim, index, *, out=None):
    """Zeros of shape `sizes`, with `grad` broadcast into slice `index` of `dim`."""
    cdef Call call = operator_call("select_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef Integers sizes_ = call.integers("sizes", sizes)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef int64_t index_ = call.whole("index", index)
    call.begin(takes_index=False)
    with nogil:
        status = clg_select_backward(call.ctx, call.out, grad_, sizes_.count, sizes_.values, dim_,
                                     index_)
    return call.end(status)


def slice_backward(grad, sizes, dim, start, end, step=1, *, out=None):
    """Zeros of shape `sizes`, with `grad` broadcast into start:end:step of `dim`."""
    cdef Call call = operator_call("slice_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef Integers sizes_ = call.integers("sizes", sizes)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef int64_t start_ = call.bound("start", start, 0)
    cdef int64_t end_ = call.bound("end", end, INT64_MAX)
    cdef int64_t step_ = call.whole("step", step)
    call.begin(takes_index=False)
    with nogil:
        status = clg_slice_backward(call.ctx, call.out, grad_, sizes_.count, sizes_.values, dim_,
                                    start_, end_, step_)
    return call.end(status)


def select_scatter(input, src, dim, index, *, out=None):
    """`input`, with slice `index` of `dim` replaced by `src`, which has its shape and is cast."""
    cdef Call call = operator_call("select_scatter", out)
    cdef In input_ = call.tensor("input", input)
    cdef In src_ = call.tensor("src", src)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef int64_t index_ = call.whole("index", index)
    call.begin(takes_index=False)
    with nogil:
        status = clg_select_scatter(call.ctx, call.out, input_, src_, dim_, index_)
    return call.end(status)


def slice_scatter(input, src, dim=0, start=None, end=None, step=1, *, out=None):
    """`input`, with start:end:step of `dim` replaced by `src`, which has its shape and is cast."""
    cdef Call call = operator_call("slice_scatter", out)
    cdef In input_ = call.tensor("input", input)
    cdef In src_ = call.tensor("src", src)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef int64_t start_ = call.bound("start", start, 0)
    cdef int64_t end_ = call.bound("end", end, INT64_MAX)
    cdef int64_t step_ = call.whole("step", step)
    call.begin(takes_index=False)
    with nogil:
        status = clg_slice_scatter(call.ctx, call.out, input_, src_, dim_, start_, end_, step_)
    return call.end(status)


def unfold_backward(grad, sizes, dim, size, step, *, out=None):
    """The gradient of the view that has a window of `size` at every `step` along `dim`: each
    element is the sum of `grad` over the windows that hold it."""
    cdef Call call = operator_call("unfold_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef Integers sizes_ = call.integers("sizes", sizes)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef int64_t size_ = call.whole("size", size)
    cdef int64_t step_ = call.whole("step", step)
    call.begin(takes_index=False)
    with nogil:
        status = clg_unfold_backward(call.ctx, call.out, grad_, sizes_.count, sizes_.values, dim_,
                                     size_, step_)
    return call.end(status)


def softmax(input, dim, *, out=None):
    """exp(input), divided by its sum along `dim`."""
    cdef Call call = operator_call("softmax", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    call.begin(takes_index=False)
    with nogil:
        status = clg_softmax(call.ctx, call.out, input_, dim_)
    return call.end(status)


def log_softmax(input, dim, *, out=None):
    """The logarithm of softmax, which stays finite where that is zero by rounding."""
    cdef Call call = operator_call("log_softmax", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    call.begin(takes_index=False)
    with nogil:
        status = clg_log_softmax(call.ctx, call.out, input_, dim_)
    return call.end(status)


def softmax_backward(grad, output, dim, input_dtype=None, *, out=None):
    """The gradient of softmax's input, from its `output`. `input_dtype` may be one of 16 bits for a
    float32 output."""
    cdef Call call = operator_call("softmax_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef In output_ = call.tensor("output", output)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef clg_dtype input_dtype_ = code_of(call.name, input_dtype)
    call.begin(takes_index=False)
    with nogil:
        status = clg_softmax_backward(call.ctx, call.out, grad_, output_, dim_, input_dtype_)
    return call.end(status)


def log_softmax_backward(grad, output, dim, input_dtype=None, *, out=None):
    """The gradient of log_softmax's input, from its `output`. `input_dtype` may be one of 16 bits
    for a float32 output."""
    cdef Call call = operator_call("log_softmax_backward", out)
    cdef In grad_ = call.tensor("grad", grad)
    cdef In output_ = call.tensor("output", output)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef clg_dtype input_dtype_ = code_of(call.name, input_dtype)
    call.begin(takes_index=False)
    with nogil:
        status = clg_log_softmax_backward(call.ctx, call.out, grad_, output_, dim_, input_dtype_)
    return call.end(status)


def sort(input, dim=-1, descending=False, *, out=None):
    """The elements in order along `dim`, and their int64 positions. Equal ones keep their order,
    and NaN is the largest."""
    cdef Call call = Call("sort")
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef bint descending_ = descending
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_sort(call.ctx, outputs.at(0), outputs.at(1), input_, dim_, descending_)
    return ValuesIndices(*outputs.end(status))


def argsort(input, dim=-1, descending=False, *, out=None):
    """The int64 positions that sort `input` along `dim`."""
    cdef Call call = operator_call("argsort", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef bint descending_ = descending
    call.begin(takes_index=False)
    with nogil:
        status = clg_argsort(call.ctx, call.out, input_, dim_, descending_)
    return call.end(status)


def topk(input, k, dim=-1, largest=True, *, out=None):
    """The `k` largest or smallest elements along `dim` in order, and their int64 positions. Of
    equal ones the first are taken."""
    cdef Call call = Call("topk")
    cdef In input_ = call.tensor("input", input)
    cdef int64_t k_ = call.whole("k", k)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef bint largest_ = largest
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_topk(call.ctx, outputs.at(0), outputs.at(1), input_, k_, dim_, largest_)
    return ValuesIndices(*outputs.end(status))


def kthvalue(input, k, dim=-1, keepdim=False, *, out=None):
    """The `k`-th smallest element along `dim`, counted from 1, and its int64 position."""
    cdef Call call = Call("kthvalue")
    cdef In input_ = call.tensor("input", input)
    cdef int64_t k_ = call.whole("k", k)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef bint keepdim_ = keepdim
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_kthvalue(call.ctx, outputs.at(0), outputs.at(1), input_, k_, dim_, keepdim_)
    return ValuesIndices(*outputs.end(status))


def median(input, *, out=None):
    """The lower median of all elements, 0-d. It is NaN if one of them is, or if there are none,
    which only a float dtype allows."""
    cdef Call call = operator_call("median", out)
    cdef In input_ = call.tensor("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_median(call.ctx, call.out, input_)
    return call.end(status)


def median_dim(input, dim, keepdim=False, *, out=None):
    """The lower median along `dim`, and its int64 position; the first NaN if there is one."""
    cdef Call call = Call("median")
    cdef In input_ = call.tensor("input", input)
    cdef int64_t dim_ = call.whole("dim", dim)
    cdef bint keepdim_ = keepdim
    cdef Outputs outputs = Outputs(call, out, 2, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_median_dim(call.ctx, outputs.at(0), outputs.at(1), input_, dim_, keepdim_)
    return ValuesIndices(*outputs.end(status))


def unique(input, *, out=None):
    """The distinct elements in order, 1-d; where each element of `input` is among them; and how
    often each occurs. Every NaN is distinct. Waits for their number."""
    cdef Call call = Call("unique")
    cdef In input_ = call.tensor("input", input)
    cdef Outputs outputs = Outputs(call, out, 3, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_unique(call.ctx, outputs.at(0), outputs.at(1), outputs.at(2), input_)
    return ValuesInverseCounts(*outputs.end(status))


def unique_consecutive(input, *, out=None):
    """The first element of each run of equal ones, 1-d; the run of each element of `input`; and the
    length of each run. Waits for their number."""
    cdef Call call = Call("unique_consecutive")
    cdef In input_ = call.tensor("input", input)
    cdef Outputs outputs = Outputs(call, out, 3, may_skip=True)
    call.begin(takes_index=False)
    with nogil:
        status = clg_unique_consecutive(call.ctx, outputs.at(0), outputs.at(1), outputs.at(2),
                                        input_)
    return ValuesInverseCounts(*outputs.end(status))


def isin(elements, test_elements, *, assume_unique=False, invert=False, out=None):
    """Whether each of `elements` equals one of `test_elements`, or with `invert` none.
    `assume_unique` changes nothing."""
    cdef Call call = operator_call("isin", out)
    cdef In elements_ = call.operand("elements", elements)
    cdef In test_elements_ = call.operand("test_elements", test_elements)
    cdef bint assume_unique_ = assume_unique
    cdef bint invert_ = invert
    call.begin(takes_index=False)
    with nogil:
        status = clg_isin(call.ctx, call.out, elements_, test_elements_, assume_unique_, invert_)
    return call.end(status)


def randperm(n, dtype, generator, *, out=None):
    """The integers from 0 to `n` - 1 in a random order. The dtype must hold each of them."""
    cdef Call call = operator_call("randperm", out)
    cdef int64_t n_ = call.whole("n", n)
    cdef clg_dtype dtype_ = code_of(call.name, dtype)
    cdef GeneratorState generator_ = <GeneratorState?>generator
    call.begin(takes_index=False)
    with nogil:
        status = clg_randperm(call.ctx, call.out, n_, dtype_, &generator_.state)
    return call.end(status)


def exp(input, *, out=None):
    """e to the power of `input`."""
    cdef Call call = operator_call("exp", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_exp(call.ctx, call.out, input_)
    return call.end(status)


def exp2(input, *, out=None):
    """2 to the power of `input`."""
    cdef Call call = operator_call("exp2", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_exp2(call.ctx, call.out, input_)
    return call.end(status)


def expm1(input, *, out=None):
    """exp(input) - 1, which stays accurate near 0."""
    cdef Call call = operator_call("expm1", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_expm1(call.ctx, call.out, input_)
    return call.end(status)


def log(input, *, out=None):
    """The natural logarithm."""
    cdef Call call = operator_call("log", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_log(call.ctx, call.out, input_)
    return call.end(status)


def log2(input, *, out=None):
    """The logarithm to base 2."""
    cdef Call call = operator_call("log2", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_log2(call.ctx, call.out, input_)
    return call.end(status)


def log10(input, *, out=None):
    """The logarithm to base 10."""
    cdef Call call = operator_call("log10", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_log10(call.ctx, call.out, input_)
    return call.end(status)


def log1p(input, *, out=None):
    """log(1 + input), which stays accurate near 0."""
    cdef Call call = operator_call("log1p", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_log1p(call.ctx, call.out, input_)
    return call.end(status)


def logit(input, eps=None, *, out=None):
    """log(p / (1 - p)) of p = `input`, which is first kept `eps` away from 0 and 1 if that is
    given."""
    cdef Call call = operator_call("logit", out)
    cdef In input_ = call.operand("input", input)
    cdef clg_scalar eps_ = call.optional_scalar("eps", eps)
    call.begin(takes_index=False)
    with nogil:
        status = clg_logit(call.ctx, call.out, input_, eps_)
    return call.end(status)


def logaddexp(input, other, *, out=None):
    """log(exp(input) + exp(other)), without overflow on the way."""
    cdef Call call = operator_call("logaddexp", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_logaddexp(call.ctx, call.out, input_, other_)
    return call.end(status)


def logaddexp2(input, other, *, out=None):
    """The same to base 2."""
    cdef Call call = operator_call("logaddexp2", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_logaddexp2(call.ctx, call.out, input_, other_)
    return call.end(status)


def xlogy(input, other, *, out=None):
    """input * log(other), but 0 where `input` is, unless `other` is NaN."""
    cdef Call call = operator_call("xlogy", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_xlogy(call.ctx, call.out, input_, other_)
    return call.end(status)


def sin(input, *, out=None):
    """The sine."""
    cdef Call call = operator_call("sin", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_sin(call.ctx, call.out, input_)
    return call.end(status)


def cos(input, *, out=None):
    """The cosine."""
    cdef Call call = operator_call("cos", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_cos(call.ctx, call.out, input_)
    return call.end(status)


def tan(input, *, out=None):
    """The tangent."""
    cdef Call call = operator_call("tan", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_tan(call.ctx, call.out, input_)
    return call.end(status)


def asin(input, *, out=None):
    """The inverse sine."""
    cdef Call call = operator_call("asin", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_asin(call.ctx, call.out, input_)
    return call.end(status)


def acos(input, *, out=None):
    """The inverse cosine."""
    cdef Call call = operator_call("acos", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_acos(call.ctx, call.out, input_)
    return call.end(status)


def atan(input, *, out=None):
    """The inverse tangent."""
    cdef Call call = operator_call("atan", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_atan(call.ctx, call.out, input_)
    return call.end(status)


def atan2(input, other, *, out=None):
    """The angle of the point (other, input)."""
    cdef Call call = operator_call("atan2", out)
    cdef In input_ = call.operand("input", input)
    cdef In other_ = call.operand("other", other)
    call.begin(takes_index=False)
    with nogil:
        status = clg_atan2(call.ctx, call.out, input_, other_)
    return call.end(status)


def sinh(input, *, out=None):
    """The hyperbolic sine."""
    cdef Call call = operator_call("sinh", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_sinh(call.ctx, call.out, input_)
    return call.end(status)


def cosh(input, *, out=None):
    """The hyperbolic cosine."""
    cdef Call call = operator_call("cosh", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_cosh(call.ctx, call.out, input_)
    return call.end(status)


def tanh(input, *, out=None):
    """The hyperbolic tangent."""
    cdef Call call = operator_call("tanh", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_tanh(call.ctx, call.out, input_)
    return call.end(status)


def asinh(input, *, out=None):
    """The inverse hyperbolic sine."""
    cdef Call call = operator_call("asinh", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_asinh(call.ctx, call.out, input_)
    return call.end(status)


def acosh(input, *, out=None):
    """The inverse hyperbolic cosine."""
    cdef Call call = operator_call("acosh", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_acosh(call.ctx, call.out, input_)
    return call.end(status)


def atanh(input, *, out=None):
    """The inverse hyperbolic tangent."""
    cdef Call call = operator_call("atanh", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_atanh(call.ctx, call.out, input_)
    return call.end(status)


def sinc(input, *, out=None):
    """sin(pi * input) / (pi * input), and 1 at 0."""
    cdef Call call = operator_call("sinc", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_sinc(call.ctx, call.out, input_)
    return call.end(status)


def erf(input, *, out=None):
    """The error function."""
    cdef Call call = operator_call("erf", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_erf(call.ctx, call.out, input_)
    return call.end(status)


def erfc(input, *, out=None):
    """1 - erf(input), which stays accurate for large inputs."""
    cdef Call call = operator_call("erfc", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_erfc(call.ctx, call.out, input_)
    return call.end(status)


def erfinv(input, *, out=None):
    """The inverse of erf."""
    cdef Call call = operator_call("erfinv", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_erfinv(call.ctx, call.out, input_)
    return call.end(status)


def lgamma(input, *, out=None):
    """The logarithm of the magnitude of the gamma function."""
    cdef Call call = operator_call("lgamma", out)
    cdef In input_ = call.operand("input", input)
    call.begin(takes_index=False)
    with nogil:
        status = clg_lgamma(call.ctx, call.out, input_)
    return call.end(status)


def tril(input, diagonal=0, *, out=None):
    """Each matrix of `input`, with zeros above that diagonal. The main one is 0, and 1 is above
    it."""
    cdef Call call = operator_call("tril", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t diagonal_ = call.whole("diagonal", diagonal)
    call.begin(takes_index=False)
    with nogil:
        status = clg_tril(call.ctx, call.out, input_, diagonal_)
    return call.end(status)


def triu(input, diagonal=0, *, out=None):
    """The same, with zeros below that diagonal."""
    cdef Call call = operator_call("triu", out)
    cdef In input_ = call.tensor("input", input)
    cdef int64_t diagonal_ = call.whole("diagonal", diagonal)
    call.begin(takes_index=False)
    with nogil:
        status = clg_triu(call.ctx, call.out, input_, diagonal_)
    return call.end(status)
