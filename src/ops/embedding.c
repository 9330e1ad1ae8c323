#include "engines/map.h"
#include "engines/take.h"
#include "ops/scatter_reduce.h"

static clg_status embedding(clg_call *call, clg_tensor *out, const clg_tensor *given_weight,
                            const clg_tensor *given_indices) {
    clg_tensor weight, indices;
    CLG_TRY(clg_input(call, "weight", given_weight, &weight));
    CLG_TRY(clg_index_input(call, "indices", given_indices, &indices));
    CLG_REQUIRE(weight.rank == 2, "weight has shape %s, expected 2-d", CLG_SHAPE(&weight));
    CLG_REQUIRE(indices.rank < CLG_MAX_RANK, "indices has rank %d, which leaves the result no room",
                indices.rank);

    clg_tensor result = indices;
    result.dtype = weight.dtype;
    clg_insert_dim(&result, result.rank, weight.shape[1], 0);
    CLG_TRY(clg_output(call, out, &result));

    const clg_lookup rows = {weight.shape[0], weight.strides[0], CLG_INDEX_STRICT};
    if (weight.shape[1] == 0)
        return clg_screen_index(call, &indices, rows.bound, rows.rule, true);
    clg_insert_dim(&indices, indices.rank, weight.shape[1], 0);
    clg_remove_dim(&weight, 0);
    CLG_TRY(clg_broadcast("weight", &weight, &result));
    return clg_take(call, &result, &weight, &indices, rows);
}

clg_status clg_embedding(clg_context *ctx, clg_tensor *out, const clg_tensor *weight,
                         const clg_tensor *indices) {
    CLG_CALL(ctx, "embedding", embedding(call, out, weight, indices));
}

static clg_status embedding_backward(clg_call *call, clg_tensor *out, const clg_tensor *given_grad,
                                     const clg_tensor *given_indices, int64_t num_weights,
                                     int64_t padding_idx, bool scale_grad_by_freq) {
    clg_tensor grad, indices;
    CLG_TRY(clg_input(call, "grad", given_grad, &grad));
    CLG_TRY(clg_index_input(call, "indices", given_indices, &indices));
    CLG_TRY(clg_require_float("grad", &grad));
    clg_tensor leading = grad;
    leading.rank--;
    CLG_REQUIRE(clg_same_shape(&leading, &indices),
                "grad has shape %s, expected that of indices, %s, and one more dimension",
                CLG_SHAPE(&grad), CLG_SHAPE(&indices));

    clg_tensor result = {
        .dtype = grad.dtype, .rank = 2, .shape = {num_weights, grad.shape[leading.rank]}};
    CLG_TRY(clg_output_over(call, out, &result, NULL, CLG_UPDATE));

    CLG_TRY(clg_merge_dims(call, &grad, 0, indices.rank));
    CLG_TRY(clg_flatten(call, &indices));
    if (result.shape[1] == 0)
        return clg_screen_index(call, &indices, num_weights, CLG_INDEX_STRICT, true);
    indices = clg_along_dim(&indices, 0, &grad);
    const clg_accumulation job = {&result, NULL, &grad, &indices, 0, CLG_SUM};
    CLG_TRY(scale_grad_by_freq ? clg_scatter_mean(call, job, false) : clg_scatter_into(call, job));
    if (padding_idx < 0 || padding_idx >= num_weights)
        return CLG_OK;
    CLG_TRY(clg_select(&result, &result, 0, padding_idx));
    return clg_map_fill(call, &result, 0);
}

clg_status clg_embedding_dense_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad,
                                        const clg_tensor *indices, int64_t num_weights,
                                        int64_t padding_idx, bool scale_grad_by_freq) {
    CLG_CALL(
        ctx, "embedding_dense_backward",
        embedding_backward(call, out, grad, indices, num_weights, padding_idx, scale_grad_by_freq));
}
