#include "engines/map/map.h"
#include "engines/take/take.h"
#include "ops/implementations.h"
#include "ops/scatters/reduce.h"

clg_status clgi_op_embedding(clgi_call *call, clg_tensor *out, clg_tensor *weight,
                             clg_tensor *indices) {
    CLGI_REQUIRE(weight->rank == 2, "weight has shape %s, expected 2-d", CLGI_SHAPE(weight));
    CLGI_REQUIRE(indices->rank < CLG_MAX_RANK,
                 "indices has rank %d, which leaves the result no room", indices->rank);

    clg_tensor result = *indices;
    result.dtype = weight->dtype;
    clgi_insert_dim(&result, result.rank, weight->shape[1], 0);
    CLGI_TRY(clgi_output(call, out, &result));

    CLGI_TRY(clgi_reorder_input(call, weight, 0, &result));
    const clgi_lookup rows = {
        .bound = weight->shape[0], .stride = weight->strides[0], .rule = CLGI_INDEX_STRICT};
    if (weight->shape[1] == 0)
        return clgi_screen_index(call, indices, rows.bound, rows.rule, true);
    clgi_insert_dim(indices, indices->rank, weight->shape[1], 0);
    clgi_remove_dim(weight, 0);
    CLGI_TRY(clgi_broadcast("weight", weight, &result));
    return clgi_take(call, &result, weight, indices, rows);
}

clg_status clgi_op_embedding_dense_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                            clg_tensor *indices, int64_t num_weights,
                                            int64_t padding_idx, bool scale_grad_by_freq) {
    clg_tensor leading = *grad;
    leading.rank--;
    CLGI_REQUIRE(clgi_same_shape(&leading, indices),
                 "grad has shape %s, expected that of indices, %s, and one more dimension",
                 CLGI_SHAPE(grad), CLGI_SHAPE(indices));

    clg_tensor result = {
        .dtype = grad->dtype, .rank = 2, .shape = {num_weights, grad->shape[leading.rank]}};
    CLGI_TRY(clgi_updated_output(call, out, &result, NULL, CLGI_UPDATE));

    CLGI_TRY(clgi_merge_dims(call, grad, 0, indices->rank));
    CLGI_TRY(clgi_flatten(call, indices));
    if (result.shape[1] == 0)
        return clgi_screen_index(call, indices, num_weights, CLGI_INDEX_STRICT, true);
    *indices = clgi_along_dim(indices, 0, grad);
    const clgi_accumulation job = {
        .out = &result, .source = grad, .index = indices, .reduce = CLGI_SUM};
    CLGI_TRY(scale_grad_by_freq ? clgi_scatter_mean(call, job, false)
                                : clgi_scatter_into(call, job));
    if (padding_idx < 0 || padding_idx >= num_weights)
        return CLG_OK;
    CLGI_TRY(clg_select(&result, &result, 0, padding_idx));
    return clgi_map_fill(call, &result, 0);
}
