/* Generated from the operator table by ci/generate. Do not edit. */
/* The function that each operator's family defines for it. Its inputs are the call's own
 * copies, which have passed the checks that their types ask, or NULL if absent. */
#ifndef CLGI_OPS_IMPLEMENTATIONS_H
#define CLGI_OPS_IMPLEMENTATIONS_H

#include "ops/common/outputs.h"
#include "ops/table/numbers.h"
#include "tensor/scalar.h"

clg_status clgi_op_leaky_relu_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                       clg_tensor *input, clg_scalar negative_slope,
                                       bool self_is_result);
clg_status clgi_op_prelu(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *weight);
clg_status clgi_op_prelu_backward(clgi_call *call, clg_tensor *grad_input, clg_tensor *weight_terms,
                                  clg_tensor *grad, clg_tensor *input, clg_tensor *weight);
clg_status clgi_op_elu_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                clg_scalar alpha, clg_scalar scale, clg_scalar input_scale,
                                bool is_result, clg_tensor *self_or_result);
clg_status clgi_op_hardtanh(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_scalar min_val,
                            clg_scalar max_val);
clg_status clgi_op_softshrink(clgi_call *call, clg_tensor *out, clg_tensor *input,
                              clg_scalar lambd);
clg_status clgi_op_glu(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim);
clg_status clgi_op_glu_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                clg_tensor *input, int64_t dim);
clg_status clgi_op_pow(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *exponent);
clg_status clgi_op_clamp(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *min,
                         clg_tensor *max);
clg_status clgi_op_nextafter(clgi_call *call, clg_tensor *out, clg_tensor *input,
                             clg_tensor *other);
clg_status clgi_op_round_decimals(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                  int64_t decimals);
clg_status clgi_op_scaled_dot_product_attention(clgi_call *call, clg_tensor *out,
                                                clg_tensor *logsumexp, clg_tensor *query,
                                                clg_tensor *key, clg_tensor *value,
                                                clg_tensor *attn_mask, bool is_causal,
                                                clg_scalar scale);
clg_status clgi_op_scaled_dot_product_attention_backward(
    clgi_call *call, clg_tensor *grad_query, clg_tensor *grad_key, clg_tensor *grad_value,
    clg_tensor *grad, clg_tensor *query, clg_tensor *key, clg_tensor *value, clg_tensor *out,
    clg_tensor *logsumexp, clg_tensor *attn_mask, bool is_causal, clg_scalar scale);
clg_status clgi_op_gather_sum(clgi_call *call, clg_tensor *out, clg_tensor *input,
                              clg_tensor *destination, int64_t rows, clg_tensor *source,
                              clg_tensor *weight);
clg_status clgi_op_gather_dot(clgi_call *call, clg_tensor *out, clg_tensor *input,
                              clg_tensor *other, clg_tensor *destination, clg_tensor *source,
                              clg_dtype dtype);
clg_status clgi_op_embedding_bag(clgi_call *call, clg_tensor *out, clg_tensor *offset2bag,
                                 clg_tensor *bag_size, clg_tensor *max_indices, clg_tensor *weight,
                                 clg_tensor *indices, clg_tensor *offsets, clg_bag_mode mode,
                                 clg_tensor *per_sample_weights, bool include_last_offset,
                                 int64_t padding_idx);
clg_status clgi_op_embedding_bag_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                          clg_tensor *indices, clg_tensor *offset2bag,
                                          clg_tensor *bag_size, clg_tensor *maximum_indices,
                                          int64_t num_weights, bool scale_grad_by_freq,
                                          clg_bag_mode mode, clg_tensor *per_sample_weights,
                                          int64_t padding_idx);
clg_status clgi_op_embedding_bag_weights_backward(clgi_call *call, clg_tensor *out,
                                                  clg_tensor *grad, clg_tensor *weight,
                                                  clg_tensor *indices, clg_tensor *offset2bag,
                                                  int64_t padding_idx, clg_dtype dtype);
clg_status clgi_op_bitwise_not(clgi_call *call, clg_tensor *out, clg_tensor *input);
clg_status clgi_op_batch_norm(clgi_call *call, clg_tensor *out, clg_tensor *mean, clg_tensor *rstd,
                              clg_tensor *input, clg_tensor *weight, clg_tensor *bias,
                              clg_tensor *running_mean, clg_tensor *running_var, bool training,
                              clg_scalar momentum, clg_scalar eps);
clg_status clgi_op_batch_norm_backward(clgi_call *call, clg_tensor *grad_input,
                                       clg_tensor *grad_weight, clg_tensor *grad_bias,
                                       clg_tensor *grad, clg_tensor *input, clg_tensor *weight,
                                       clg_tensor *running_mean, clg_tensor *running_var,
                                       clg_tensor *mean, clg_tensor *rstd, bool training,
                                       clg_scalar eps);
clg_status clgi_op_group_norm(clgi_call *call, clg_tensor *out, clg_tensor *mean, clg_tensor *rstd,
                              clg_tensor *input, int64_t num_groups, clg_tensor *weight,
                              clg_tensor *bias, clg_scalar eps);
clg_status clgi_op_group_norm_backward(clgi_call *call, clg_tensor *grad_input,
                                       clg_tensor *grad_weight, clg_tensor *grad_bias,
                                       clg_tensor *grad, clg_tensor *input, clg_tensor *mean,
                                       clg_tensor *rstd, clg_tensor *weight);
clg_status clgi_op_weight_norm(clgi_call *call, clg_tensor *out, clg_tensor *norms, clg_tensor *v,
                               clg_tensor *g, int64_t dim);
clg_status clgi_op_weight_norm_backward(clgi_call *call, clg_tensor *grad_v, clg_tensor *grad_g,
                                        clg_tensor *grad, clg_tensor *v, clg_tensor *g,
                                        clg_tensor *norms, int64_t dim);
clg_status clgi_op_cross_entropy(clgi_call *call, clg_tensor *out, clg_tensor *maximum,
                                 clg_tensor *log_sum, clg_tensor *total_weight, clg_tensor *input,
                                 clg_tensor *target, clg_tensor *weight,
                                 clg_loss_reduction reduction, int64_t ignore_index,
                                 clg_scalar label_smoothing);
clg_status clgi_op_cross_entropy_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                          clg_tensor *input, clg_tensor *target,
                                          clg_tensor *maximum, clg_tensor *log_sum,
                                          clg_tensor *weight, clg_loss_reduction reduction,
                                          int64_t ignore_index, clg_scalar label_smoothing,
                                          clg_tensor *total_weight);
clg_status clgi_op_nll_loss(clgi_call *call, clg_tensor *out, clg_tensor *total_weight,
                            clg_tensor *input, clg_tensor *target, clg_tensor *weight,
                            clg_loss_reduction reduction, int64_t ignore_index);
clg_status clgi_op_nll_loss_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                     clg_tensor *input, clg_tensor *target, clg_tensor *weight,
                                     clg_loss_reduction reduction, int64_t ignore_index,
                                     clg_tensor *total_weight);
clg_status clgi_op_signbit(clgi_call *call, clg_tensor *out, clg_tensor *input);
clg_status clgi_op_copy(clgi_call *call, clg_tensor *out, clg_tensor *source);
clg_status clgi_op_fill(clgi_call *call, const clg_tensor *out, clg_scalar value);
clg_status clgi_op_cat(clgi_call *call, clg_tensor *out, int count, const clg_tensor *inputs,
                       int64_t dim);
clg_status clgi_op_stack(clgi_call *call, clg_tensor *out, int count, const clg_tensor *inputs,
                         int64_t dim);
clg_status clgi_op_flip(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                        const int64_t *dims);
clg_status clgi_op_roll(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                        const int64_t *shifts, const int64_t *dims);
clg_status clgi_op_repeat(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                          const int64_t *repeats);
clg_status clgi_op_index_select(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                                clg_tensor *index);
clg_status clgi_op_index_add(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                             clg_tensor *index, clg_tensor *source, clg_scalar alpha);
clg_status clgi_op_index_copy(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                              clg_tensor *index, clg_tensor *source);
clg_status clgi_op_index_fill(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                              clg_tensor *index, clg_scalar value);
clg_status clgi_op_take(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *index);
clg_status clgi_op_put(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *index,
                       clg_tensor *source, bool accumulate);
clg_status clgi_op_embedding(clgi_call *call, clg_tensor *out, clg_tensor *weight,
                             clg_tensor *indices);
clg_status clgi_op_embedding_dense_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                            clg_tensor *indices, int64_t num_weights,
                                            int64_t padding_idx, bool scale_grad_by_freq);
clg_status clgi_op_index(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                         const clg_tensor *const *indices);
clg_status clgi_op_index_put(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                             const clg_tensor *const *indices, clg_tensor *values, bool accumulate);
clg_status clgi_op_mse_loss(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *target,
                            clg_loss_reduction reduction);
clg_status clgi_op_mse_loss_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                     clg_tensor *input, clg_tensor *target,
                                     clg_loss_reduction reduction);
clg_status clgi_op_smooth_l1_loss(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                  clg_tensor *target, clg_loss_reduction reduction,
                                  clg_scalar beta);
clg_status clgi_op_smooth_l1_loss_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                           clg_tensor *input, clg_tensor *target,
                                           clg_loss_reduction reduction, clg_scalar beta);
clg_status clgi_op_huber_loss(clgi_call *call, clg_tensor *out, clg_tensor *input,
                              clg_tensor *target, clg_loss_reduction reduction, clg_scalar delta);
clg_status clgi_op_huber_loss_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                       clg_tensor *input, clg_tensor *target,
                                       clg_loss_reduction reduction, clg_scalar delta);
clg_status clgi_op_binary_cross_entropy(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                        clg_tensor *target, clg_tensor *weight,
                                        clg_loss_reduction reduction);
clg_status clgi_op_binary_cross_entropy_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                                 clg_tensor *input, clg_tensor *target,
                                                 clg_tensor *weight, clg_loss_reduction reduction);
clg_status clgi_op_binary_cross_entropy_with_logits(clgi_call *call, clg_tensor *out,
                                                    clg_tensor *input, clg_tensor *target,
                                                    clg_tensor *weight, clg_tensor *pos_weight,
                                                    clg_loss_reduction reduction);
clg_status clgi_op_binary_cross_entropy_with_logits_backward(clgi_call *call, clg_tensor *out,
                                                             clg_tensor *grad, clg_tensor *input,
                                                             clg_tensor *target, clg_tensor *weight,
                                                             clg_tensor *pos_weight,
                                                             clg_loss_reduction reduction);
clg_status clgi_op_where(clgi_call *call, clg_tensor *out, clg_tensor *condition, clg_tensor *input,
                         clg_tensor *other);
clg_status clgi_op_masked_fill(clgi_call *call, clg_tensor *out, clg_tensor *input,
                               clg_tensor *mask, clg_scalar value);
clg_status clgi_op_masked_select(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                 clg_tensor *mask);
clg_status clgi_op_masked_scatter(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                  clg_tensor *mask, clg_tensor *source);
clg_status clgi_op_nonzero(clgi_call *call, clg_tensor *out, clg_tensor *input);
clg_status clgi_op_nonzero_static(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t size,
                                  int64_t fill_value);
clg_status clgi_op_layer_norm(clgi_call *call, clg_tensor *out, clg_tensor *mean, clg_tensor *rstd,
                              clg_tensor *input, int count, const int64_t *normalized_shape,
                              clg_tensor *weight, clg_tensor *bias, clg_scalar eps);
clg_status clgi_op_layer_norm_backward(clgi_call *call, clg_tensor *grad_input,
                                       clg_tensor *grad_weight, clg_tensor *grad_bias,
                                       clg_tensor *grad, clg_tensor *input, int count,
                                       const int64_t *normalized_shape, clg_tensor *mean,
                                       clg_tensor *rstd, clg_tensor *weight, clg_tensor *bias);
clg_status clgi_op_rms_norm(clgi_call *call, clg_tensor *out, clg_tensor *rstd, clg_tensor *input,
                            int count, const int64_t *normalized_shape, clg_tensor *weight,
                            clg_scalar eps);
clg_status clgi_op_rms_norm_backward(clgi_call *call, clg_tensor *grad_input,
                                     clg_tensor *grad_weight, clg_tensor *grad, clg_tensor *input,
                                     int count, const int64_t *normalized_shape, clg_tensor *rstd,
                                     clg_tensor *weight);
clg_status clgi_op_add_rms_norm(clgi_call *call, clg_tensor *out, clg_tensor *sum, clg_tensor *rstd,
                                clg_tensor *input, clg_tensor *residual, int count,
                                const int64_t *normalized_shape, clg_tensor *weight,
                                clg_scalar eps);
clg_status clgi_op_add_rms_norm_backward(clgi_call *call, clg_tensor *grad_input,
                                         clg_tensor *grad_weight, clg_tensor *grad, clg_tensor *sum,
                                         int count, const int64_t *normalized_shape,
                                         clg_tensor *rstd, clg_tensor *weight,
                                         clg_tensor *grad_sum);
clg_status clgi_op_pad(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                       const int64_t *pad, clg_pad_mode mode, clg_scalar value);
clg_status clgi_op_pad_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad, int rank,
                                const int64_t *input_shape, int count, const int64_t *pad,
                                clg_pad_mode mode);
clg_status clgi_op_reflection_pad1d_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                             int rank, const int64_t *input_shape, int64_t left,
                                             int64_t right);
clg_status clgi_op_matmul(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *other);
clg_status clgi_op_linear(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *weight,
                          clg_tensor *bias);
clg_status clgi_op_mm(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *mat2);
clg_status clgi_op_bmm(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *mat2);
clg_status clgi_op_mv(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *vec);
clg_status clgi_op_addmm(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *mat1,
                         clg_tensor *mat2, clg_scalar beta, clg_scalar alpha);
clg_status clgi_op_baddbmm(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *batch1,
                           clg_tensor *batch2, clg_scalar beta, clg_scalar alpha);
clg_status clgi_op_addmv(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *mat,
                         clg_tensor *vec, clg_scalar beta, clg_scalar alpha);
clg_status clgi_op_addr(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *vec1,
                        clg_tensor *vec2, clg_scalar beta, clg_scalar alpha);
clg_status clgi_op_uniform(clgi_call *call, const clg_tensor *out, clg_scalar from, clg_scalar to,
                           clg_generator *generator);
clg_status clgi_op_normal(clgi_call *call, const clg_tensor *out, clg_scalar mean, clg_scalar std,
                          clg_generator *generator);
clg_status clgi_op_exponential(clgi_call *call, const clg_tensor *out, clg_scalar lambd,
                               clg_generator *generator);
clg_status clgi_op_randint(clgi_call *call, const clg_tensor *out, int64_t low, int64_t high,
                           clg_generator *generator);
clg_status clgi_op_bernoulli(clgi_call *call, const clg_tensor *out, clg_scalar p,
                             clg_generator *generator);
clg_status clgi_op_bernoulli_tensor(clgi_call *call, clg_tensor *out, clg_tensor *p,
                                    clg_generator *generator);
clg_status clgi_op_dropout(clgi_call *call, clg_tensor *out, clg_tensor *mask, clg_tensor *input,
                           clg_scalar p, bool train, clg_generator *generator);
clg_status clgi_op_sum(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                       const int64_t *dims, bool keepdim, clg_dtype dtype);
clg_status clgi_op_nansum(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                          const int64_t *dims, bool keepdim, clg_dtype dtype);
clg_status clgi_op_mean(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                        const int64_t *dims, bool keepdim, clg_dtype dtype);
clg_status clgi_op_prod(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                        const int64_t *dims, bool keepdim, clg_dtype dtype);
clg_status clgi_op_amax(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                        const int64_t *dims, bool keepdim);
clg_status clgi_op_amin(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                        const int64_t *dims, bool keepdim);
clg_status clgi_op_aminmax(clgi_call *call, clg_tensor *min, clg_tensor *max, clg_tensor *input,
                           int count, const int64_t *dims, bool keepdim);
clg_status clgi_op_max(clgi_call *call, clg_tensor *values, clg_tensor *indices, clg_tensor *input,
                       int64_t dim, bool keepdim);
clg_status clgi_op_min(clgi_call *call, clg_tensor *values, clg_tensor *indices, clg_tensor *input,
                       int64_t dim, bool keepdim);
clg_status clgi_op_argmax(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                          const int64_t *dims, bool keepdim);
clg_status clgi_op_argmin(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                          const int64_t *dims, bool keepdim);
clg_status clgi_op_any(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                       const int64_t *dims, bool keepdim);
clg_status clgi_op_all(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                       const int64_t *dims, bool keepdim);
clg_status clgi_op_count_nonzero(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                                 const int64_t *dims);
clg_status clgi_op_var(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                       const int64_t *dims, clg_scalar correction, bool keepdim);
clg_status clgi_op_std(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                       const int64_t *dims, clg_scalar correction, bool keepdim);
clg_status clgi_op_var_mean(clgi_call *call, clg_tensor *var, clg_tensor *mean, clg_tensor *input,
                            int count, const int64_t *dims, clg_scalar correction, bool keepdim);
clg_status clgi_op_std_mean(clgi_call *call, clg_tensor *std, clg_tensor *mean, clg_tensor *input,
                            int count, const int64_t *dims, clg_scalar correction, bool keepdim);
clg_status clgi_op_vector_norm(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_scalar ord,
                               int count, const int64_t *dims, bool keepdim, clg_dtype dtype);
clg_status clgi_op_logsumexp(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                             const int64_t *dims, bool keepdim);
clg_status clgi_op_dot(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *other);
clg_status clgi_op_trace(clgi_call *call, clg_tensor *out, clg_tensor *input);
clg_status clgi_op_equal(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *other);
clg_status clgi_op_repeat_interleave(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                     int64_t repeats, int64_t dim, int64_t output_size);
clg_status clgi_op_repeat_interleave_tensor(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                            clg_tensor *repeats, int64_t dim, int64_t output_size);
clg_status clgi_op_repeat_indices(clgi_call *call, clg_tensor *out, clg_tensor *repeats,
                                  int64_t output_size);
clg_status clgi_op_rotary_embedding(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                    clg_tensor *cos, clg_tensor *sin, bool interleaved);
clg_status clgi_op_rotary_qkv(clgi_call *call, clg_tensor *query_out, clg_tensor *key_out,
                              clg_tensor *value_out, clg_tensor *query, clg_tensor *key,
                              clg_tensor *value, clg_tensor *cos, clg_tensor *sin,
                              bool interleaved);
clg_status clgi_op_gather(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                          clg_tensor *index);
clg_status clgi_op_gather_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad, int rank,
                                   const int64_t *input_shape, int64_t dim, clg_tensor *index);
clg_status clgi_op_scatter(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                           clg_tensor *index, clg_tensor *source);
clg_status clgi_op_scatter_value(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                                 clg_tensor *index, clg_scalar value);
clg_status clgi_op_scatter_add(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                               clg_tensor *index, clg_tensor *source);
clg_status clgi_op_scatter_reduce(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                                  clg_tensor *index, clg_tensor *source, clg_reduction reduce,
                                  bool include_self);
clg_status clgi_op_index_reduce(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                                clg_tensor *index, clg_tensor *source, clg_reduction reduce,
                                bool include_self);
clg_status clgi_op_searchsorted(clgi_call *call, clg_tensor *out, clg_tensor *sorted_sequence,
                                clg_tensor *input, bool out_int32, bool right, clg_tensor *sorter);
clg_status clgi_op_bucketize(clgi_call *call, clg_tensor *out, clg_tensor *input,
                             clg_tensor *boundaries, bool out_int32, bool right);
clg_status clgi_op_bincount(clgi_call *call, clg_tensor *out, clg_tensor *input,
                            clg_tensor *weights, int64_t minlength);
clg_status clgi_op_histc(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t bins,
                         clg_scalar min, clg_scalar max);
clg_status clgi_op_multinomial(clgi_call *call, clg_tensor *out, clg_tensor *input,
                               int64_t num_samples, bool replacement, clg_generator *generator);
clg_status clgi_op_arange(clgi_call *call, clg_tensor *out, clg_scalar start, clg_scalar end,
                          clg_scalar step, clg_dtype dtype);
clg_status clgi_op_linspace(clgi_call *call, clg_tensor *out, clg_scalar start, clg_scalar end,
                            int64_t steps, clg_dtype dtype);
clg_status clgi_op_cumsum(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                          clg_dtype dtype);
clg_status clgi_op_cumprod(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                           clg_dtype dtype);
clg_status clgi_op_cummax(clgi_call *call, clg_tensor *values, clg_tensor *indices,
                          clg_tensor *input, int64_t dim);
clg_status clgi_op_cummin(clgi_call *call, clg_tensor *values, clg_tensor *indices,
                          clg_tensor *input, int64_t dim);
clg_status clgi_op_logcumsumexp(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim);
clg_status clgi_op_select_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad, int rank,
                                   const int64_t *input_shape, int64_t dim, int64_t index);
clg_status clgi_op_slice_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad, int rank,
                                  const int64_t *input_shape, int64_t dim, int64_t start,
                                  int64_t end, int64_t step);
clg_status clgi_op_select_scatter(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                  clg_tensor *source, int64_t dim, int64_t index);
clg_status clgi_op_slice_scatter(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                 clg_tensor *source, int64_t dim, int64_t start, int64_t end,
                                 int64_t step);
clg_status clgi_op_unfold_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad, int rank,
                                   const int64_t *input_shape, int64_t dim, int64_t size,
                                   int64_t step);
clg_status clgi_op_softmax(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim);
clg_status clgi_op_log_softmax(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim);
clg_status clgi_op_softmax_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                    clg_tensor *output, int64_t dim, clg_dtype input_dtype);
clg_status clgi_op_log_softmax_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                        clg_tensor *output, int64_t dim, clg_dtype input_dtype);
clg_status clgi_op_sort(clgi_call *call, clg_tensor *values, clg_tensor *indices, clg_tensor *input,
                        int64_t dim, bool descending);
clg_status clgi_op_argsort(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                           bool descending);
clg_status clgi_op_topk(clgi_call *call, clg_tensor *values, clg_tensor *indices, clg_tensor *input,
                        int64_t k, int64_t dim, bool largest);
clg_status clgi_op_kthvalue(clgi_call *call, clg_tensor *values, clg_tensor *indices,
                            clg_tensor *input, int64_t k, int64_t dim, bool keepdim);
clg_status clgi_op_median(clgi_call *call, clg_tensor *out, clg_tensor *input);
clg_status clgi_op_median_dim(clgi_call *call, clg_tensor *values, clg_tensor *indices,
                              clg_tensor *input, int64_t dim, bool keepdim);
clg_status clgi_op_unique(clgi_call *call, clg_tensor *values, clg_tensor *inverse,
                          clg_tensor *counts, clg_tensor *input);
clg_status clgi_op_unique_consecutive(clgi_call *call, clg_tensor *values, clg_tensor *inverse,
                                      clg_tensor *counts, clg_tensor *input);
clg_status clgi_op_isin(clgi_call *call, clg_tensor *out, clg_tensor *elements,
                        clg_tensor *test_elements, bool assume_unique, bool invert);
clg_status clgi_op_randperm(clgi_call *call, clg_tensor *out, int64_t n, clg_dtype dtype,
                            clg_generator *generator);
clg_status clgi_op_tril(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t diagonal);
clg_status clgi_op_triu(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t diagonal);
clg_status clgi_op_eye(clgi_call *call, clg_tensor *out, int64_t rows, int64_t columns,
                       clg_dtype dtype);

#endif
