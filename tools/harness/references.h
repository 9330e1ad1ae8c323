/* Generated from the operator table by ci/generate. Do not edit. */
/* Each operator's random trial against host loops. The try_*.c files define them. */
#ifndef CLGI_HARNESS_REFERENCES_H
#define CLGI_HARNESS_REFERENCES_H

#include "harness/trial.h"

void try_formula(trial *t);
void try_prelu(trial *t);
void try_prelu_backward(trial *t);
void try_glu(trial *t);
void try_glu_backward(trial *t);
void try_nextafter(trial *t);
void try_round_decimals(trial *t);
void try_scaled_dot_product_attention(trial *t);
void try_scaled_dot_product_attention_backward(trial *t);
void try_gather_sum(trial *t);
void try_gather_dot(trial *t);
void try_embedding_bag(trial *t);
void try_embedding_bag_backward(trial *t);
void try_embedding_bag_weights_backward(trial *t);
void try_bitwise_not(trial *t);
void try_batch_norm(trial *t);
void try_batch_norm_backward(trial *t);
void try_group_norm(trial *t);
void try_group_norm_backward(trial *t);
void try_weight_norm(trial *t);
void try_weight_norm_backward(trial *t);
void try_cross_entropy(trial *t);
void try_cross_entropy_backward(trial *t);
void try_nll_loss(trial *t);
void try_nll_loss_backward(trial *t);
void try_copy(trial *t);
void try_fill(trial *t);
void try_cat(trial *t);
void try_stack(trial *t);
void try_flip(trial *t);
void try_roll(trial *t);
void try_repeat(trial *t);
void try_index_select(trial *t);
void try_index_add(trial *t);
void try_index_copy(trial *t);
void try_index_fill(trial *t);
void try_take(trial *t);
void try_put(trial *t);
void try_embedding(trial *t);
void try_embedding_dense_backward(trial *t);
void try_index(trial *t);
void try_index_put(trial *t);
void try_mse_loss(trial *t);
void try_mse_loss_backward(trial *t);
void try_smooth_l1_loss(trial *t);
void try_smooth_l1_loss_backward(trial *t);
void try_huber_loss(trial *t);
void try_huber_loss_backward(trial *t);
void try_binary_cross_entropy(trial *t);
void try_binary_cross_entropy_backward(trial *t);
void try_binary_cross_entropy_with_logits(trial *t);
void try_binary_cross_entropy_with_logits_backward(trial *t);
void try_where(trial *t);
void try_masked_fill(trial *t);
void try_masked_select(trial *t);
void try_masked_scatter(trial *t);
void try_nonzero(trial *t);
void try_nonzero_static(trial *t);
void try_layer_norm(trial *t);
void try_layer_norm_backward(trial *t);
void try_rms_norm(trial *t);
void try_rms_norm_backward(trial *t);
void try_add_rms_norm(trial *t);
void try_add_rms_norm_backward(trial *t);
void try_pad(trial *t);
void try_pad_backward(trial *t);
void try_reflection_pad1d_backward(trial *t);
void try_matmul(trial *t);
void try_linear(trial *t);
void try_mm(trial *t);
void try_bmm(trial *t);
void try_mv(trial *t);
void try_addmm(trial *t);
void try_baddbmm(trial *t);
void try_addmv(trial *t);
void try_addr(trial *t);
void try_uniform(trial *t);
void try_normal(trial *t);
void try_exponential(trial *t);
void try_randint(trial *t);
void try_bernoulli(trial *t);
void try_bernoulli_tensor(trial *t);
void try_dropout(trial *t);
void try_sum(trial *t);
void try_nansum(trial *t);
void try_mean(trial *t);
void try_prod(trial *t);
void try_amax(trial *t);
void try_amin(trial *t);
void try_aminmax(trial *t);
void try_max(trial *t);
void try_min(trial *t);
void try_argmax(trial *t);
void try_argmin(trial *t);
void try_any(trial *t);
void try_all(trial *t);
void try_count_nonzero(trial *t);
void try_var(trial *t);
void try_std(trial *t);
void try_var_mean(trial *t);
void try_std_mean(trial *t);
void try_vector_norm(trial *t);
void try_logsumexp(trial *t);
void try_dot(trial *t);
void try_trace(trial *t);
void try_equal(trial *t);
void try_repeat_interleave(trial *t);
void try_repeat_interleave_tensor(trial *t);
void try_repeat_indices(trial *t);
void try_rotary_embedding(trial *t);
void try_rotary_qkv(trial *t);
void try_gather(trial *t);
void try_gather_backward(trial *t);
void try_scatter(trial *t);
void try_scatter_value(trial *t);
void try_scatter_add(trial *t);
void try_scatter_reduce(trial *t);
void try_index_reduce(trial *t);
void try_searchsorted(trial *t);
void try_bucketize(trial *t);
void try_bincount(trial *t);
void try_histc(trial *t);
void try_multinomial(trial *t);
void try_arange(trial *t);
void try_linspace(trial *t);
void try_cumsum(trial *t);
void try_cumprod(trial *t);
void try_cummax(trial *t);
void try_cummin(trial *t);
void try_logcumsumexp(trial *t);
void try_select_backward(trial *t);
void try_slice_backward(trial *t);
void try_select_scatter(trial *t);
void try_slice_scatter(trial *t);
void try_unfold_backward(trial *t);
void try_softmax(trial *t);
void try_log_softmax(trial *t);
void try_softmax_backward(trial *t);
void try_log_softmax_backward(trial *t);
void try_sort(trial *t);
void try_argsort(trial *t);
void try_topk(trial *t);
void try_kthvalue(trial *t);
void try_median(trial *t);
void try_median_dim(trial *t);
void try_unique(trial *t);
void try_unique_consecutive(trial *t);
void try_isin(trial *t);
void try_randperm(trial *t);
void try_tril(trial *t);
void try_triu(trial *t);
void try_eye(trial *t);

/* In the order of clgi_operators. */
#define REFERENCES                                                                                 \
    try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, try_prelu,       \
        try_prelu_backward, try_formula, try_formula, try_formula, try_formula, try_formula,       \
        try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, \
        try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, \
        try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, try_glu,     \
        try_glu_backward, try_formula, try_formula, try_formula, try_formula, try_formula,         \
        try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, \
        try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, \
        try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, \
        try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, \
        try_formula, try_nextafter, try_formula, try_formula, try_formula, try_formula,            \
        try_formula, try_formula, try_round_decimals, try_formula,                                 \
        try_scaled_dot_product_attention, try_scaled_dot_product_attention_backward,               \
        try_gather_sum, try_gather_dot, try_embedding_bag, try_embedding_bag_backward,             \
        try_embedding_bag_weights_backward, try_bitwise_not, try_formula, try_formula,             \
        try_formula, try_formula, try_formula, try_batch_norm, try_batch_norm_backward,            \
        try_group_norm, try_group_norm_backward, try_weight_norm, try_weight_norm_backward,        \
        try_cross_entropy, try_cross_entropy_backward, try_nll_loss, try_nll_loss_backward,        \
        try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, \
        try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, \
        try_formula, try_formula, try_copy, try_fill, try_cat, try_stack, try_flip, try_roll,      \
        try_repeat, try_index_select, try_index_add, try_index_copy, try_index_fill, try_take,     \
        try_put, try_embedding, try_embedding_dense_backward, try_index, try_index_put,            \
        try_mse_loss, try_mse_loss_backward, try_smooth_l1_loss, try_smooth_l1_loss_backward,      \
        try_huber_loss, try_huber_loss_backward, try_binary_cross_entropy,                         \
        try_binary_cross_entropy_backward, try_binary_cross_entropy_with_logits,                   \
        try_binary_cross_entropy_with_logits_backward, try_where, try_masked_fill,                 \
        try_masked_select, try_masked_scatter, try_nonzero, try_nonzero_static, try_layer_norm,    \
        try_layer_norm_backward, try_rms_norm, try_rms_norm_backward, try_add_rms_norm,            \
        try_add_rms_norm_backward, try_pad, try_pad_backward, try_reflection_pad1d_backward,       \
        try_matmul, try_linear, try_mm, try_bmm, try_mv, try_addmm, try_baddbmm, try_addmv,        \
        try_addr, try_uniform, try_normal, try_exponential, try_randint, try_bernoulli,            \
        try_bernoulli_tensor, try_dropout, try_sum, try_nansum, try_mean, try_prod, try_amax,      \
        try_amin, try_aminmax, try_max, try_min, try_argmax, try_argmin, try_any, try_all,         \
        try_count_nonzero, try_var, try_std, try_var_mean, try_std_mean, try_vector_norm,          \
        try_logsumexp, try_dot, try_trace, try_equal, try_repeat_interleave,                       \
        try_repeat_interleave_tensor, try_repeat_indices, try_rotary_embedding, try_rotary_qkv,    \
        try_gather, try_gather_backward, try_scatter, try_scatter_value, try_scatter_add,          \
        try_scatter_reduce, try_index_reduce, try_searchsorted, try_bucketize, try_bincount,       \
        try_histc, try_multinomial, try_arange, try_linspace, try_cumsum, try_cumprod, try_cummax, \
        try_cummin, try_logcumsumexp, try_select_backward, try_slice_backward, try_select_scatter, \
        try_slice_scatter, try_unfold_backward, try_softmax, try_log_softmax,                      \
        try_softmax_backward, try_log_softmax_backward, try_sort, try_argsort, try_topk,           \
        try_kthvalue, try_median, try_median_dim, try_unique, try_unique_consecutive, try_isin,    \
        try_randperm, try_formula, try_formula, try_formula, try_formula, try_formula,             \
        try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, \
        try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, \
        try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, try_formula, \
        try_formula, try_formula, try_formula, try_tril, try_triu, try_eye

#endif
