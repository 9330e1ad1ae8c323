/* embedding_bag and its gradients. Each index is an edge from a row of the weight to its bag. */
#include "engines/accumulate/bags.h"

#include "engines/accumulate/edges.h"
#include "engines/pointwise/forms.h"
#include "engines/take/dots.h"
#include "ops/bags/checks.h"
#include "ops/implementations.h"
#include "ops/scatters/gather.h"

static clg_status check_padding(int64_t padding_idx, int64_t rows) {
    CLGI_REQUIRE(padding_idx >= -1 && padding_idx < rows,
                 "padding_idx is %" PRId64 ", expected -1 or one of %" PRId64 " rows", padding_idx,
                 rows);
    return CLG_OK;
}

static clg_status check_mode(clg_bag_mode mode, const clg_tensor *per_sample_weights,
                             const clg_tensor *indices, clg_dtype dtype) {
    CLGI_REQUIRE((unsigned)mode <= CLG_BAG_MAX, "%d is not a mode of bags", (int)mode);
    if (!per_sample_weights)
        return CLG_OK;
    CLGI_REQUIRE(mode == CLG_BAG_SUM, "per_sample_weights needs the mode sum");
    CLGI_TRY(clgi_require_shape("per_sample_weights", per_sample_weights, indices));
    return clgi_require_weight_dtype("per_sample_weights", per_sample_weights->dtype, dtype);
}

static clg_status describe_bags(clgi_bags *bags, const clg_tensor *indices,
                                const clg_tensor *offsets, bool include_last_offset) {
    CLGI_REQUIRE(indices->rank == (offsets ? 1 : 2),
                 "indices has shape %s, expected 1-d with offsets or 2-d without",
                 CLGI_SHAPE(indices));
    *bags = (clgi_bags){.count = indices->shape[0],
                        .indices = clg_numel(indices),
                        .offsets = offsets,
                        .longest = indices->shape[indices->rank - 1]};
    if (offsets) {
        CLGI_REQUIRE(offsets->rank == 1, "offsets has shape %s, expected 1-d", CLGI_SHAPE(offsets));
        bags->count = offsets->shape[0] - include_last_offset;
        CLGI_REQUIRE(bags->count >= 0, "offsets is empty, so it does not include the last one");
    }
    return clgi_require_edges_fit(bags->indices, bags->count);
}

clg_status clgi_op_embedding_bag(clgi_call *call, clg_tensor *out, clg_tensor *offset2bag,
                                 clg_tensor *bag_size, clg_tensor *max_indices, clg_tensor *weight,
                                 clg_tensor *indices, clg_tensor *offsets, clg_bag_mode mode,
                                 clg_tensor *per_sample_weights, bool include_last_offset,
                                 int64_t padding_idx) {
    clgi_bags bags;
    CLGI_TRY(clgi_require_some_output("out", out || offset2bag || bag_size || max_indices));
    CLGI_TRY(clgi_require_matrix("weight", weight));
    CLGI_TRY(describe_bags(&bags, indices, offsets, include_last_offset));
    CLGI_TRY(check_mode(mode, per_sample_weights, indices, weight->dtype));
    CLGI_TRY(check_padding(padding_idx, weight->shape[0]));

    clg_tensor result = {
        .dtype = weight->dtype, .rank = 2, .shape = {bags.count, weight->shape[1]}};
    clg_tensor numbers = {.dtype = indices->dtype, .rank = 1, .shape = {bags.indices}};
    clg_tensor sizes = {.dtype = indices->dtype, .rank = 1, .shape = {bags.count}};
    clg_tensor winners = mode == CLG_BAG_MAX ? result : (clg_tensor){.rank = 1};
    winners.dtype = indices->dtype;
    CLGI_TRY(clgi_needed_output(call, "out", out, &result));
    CLGI_TRY(clgi_wanted_output(call, "offset2bag", offset2bag, &numbers));
    CLGI_TRY(clgi_wanted_output(call, "bag_size", bag_size, &sizes));
    CLGI_TRY(clgi_wanted_output(call, "max_indices", max_indices, &winners));

    cl_mem starts;
    CLGI_TRY(clgi_find_bag_starts(call, &bags, &starts));
    CLGI_TRY(clgi_flatten(call, indices));
    if (per_sample_weights)
        CLGI_TRY(clgi_flatten(call, per_sample_weights));
    const clgi_edge_sum job = {.out = &result,
                               .input = weight,
                               .count = bags.indices,
                               .source = indices,
                               .weight = per_sample_weights,
                               .reduce = mode == CLG_BAG_MAX ? CLGI_MAXIMUM : CLGI_SUM,
                               .averages = mode == CLG_BAG_MEAN,
                               .skipped_source = padding_idx,
                               .skipped_destination = -1,
                               .sizes = bag_size ? &sizes : NULL,
                               .winners = max_indices && mode == CLG_BAG_MAX ? &winners : NULL};
    CLGI_TRY(clgi_sum_ordered_edges(call, &job, starts, bags.longest));
    return offset2bag ? clgi_number_bags(call, &numbers, &bags, starts) : CLG_OK;
}

static clg_status check_offset2bag(const clg_tensor *offset2bag, const clg_tensor *indices) {
    const clg_tensor flat = {.rank = 1, .shape = {clg_numel(indices)}};
    return clgi_require_shape("offset2bag", offset2bag, &flat);
}

/* Each element of the gradient goes to the row that won. An empty bag has none, whatever its
 * `winners` say, so it sends zeros to row 0. */
static clg_status send_to_winners(clgi_call *call, const clg_tensor *result, const clg_tensor *grad,
                                  const clg_tensor *winners, const clg_tensor *sizes) {
    if (clg_numel(result) == 0)
        return CLG_OK;
    clg_tensor index, source;
    const clg_tensor has_terms = clgi_along_dim(sizes, 0, grad);
    const clgi_option zero = {.bits = 0};
    CLGI_TRY(clgi_scratch(call, &index, winners->dtype, 2, grad->shape));
    CLGI_TRY(clgi_scratch(call, &source, grad->dtype, 2, grad->shape));
    CLGI_TRY(clgi_choose_where(call, &index, &has_terms, (clgi_option){.tensor = winners}, zero));
    CLGI_TRY(clgi_choose_where(call, &source, &has_terms, (clgi_option){.tensor = grad}, zero));
    clgi_fix_order_of_sums(call, grad->dtype);
    const clgi_accumulation job = {
        .out = result, .source = &source, .index = &index, .reduce = CLGI_SUM};
    return clgi_scatter_into(call, job);
}

clg_status clgi_op_embedding_bag_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                          clg_tensor *indices, clg_tensor *offset2bag,
                                          clg_tensor *bag_size, clg_tensor *maximum_indices,
                                          int64_t num_weights, bool scale_grad_by_freq,
                                          clg_bag_mode mode, clg_tensor *per_sample_weights,
                                          int64_t padding_idx) {
    CLGI_TRY(clgi_require_matrix("grad", grad));
    CLGI_TRY(check_mode(mode, per_sample_weights, indices, grad->dtype));
    CLGI_REQUIRE(num_weights >= 0, "num_weights is %" PRId64 ", expected 0 or more", num_weights);
    CLGI_TRY(check_padding(padding_idx, num_weights));
    CLGI_TRY(clgi_require_edges_fit(clg_numel(indices), num_weights));
    CLGI_REQUIRE(mode != CLG_BAG_MAX || !scale_grad_by_freq,
                 "the mode max takes no scale_grad_by_freq");
    const clg_tensor bags = {.rank = 1, .shape = {grad->shape[0]}};
    if (mode != CLG_BAG_SUM)
        CLGI_TRY(clgi_require_shape("bag_size", bag_size, &bags));
    CLGI_TRY(mode == CLG_BAG_MAX ? clgi_require_shape("maximum_indices", maximum_indices, grad)
                                 : check_offset2bag(offset2bag, indices));

    clg_tensor result = {.dtype = grad->dtype, .rank = 2, .shape = {num_weights, grad->shape[1]}};
    CLGI_TRY(clgi_updated_output(call, out, &result, NULL, CLGI_UPDATE));

    if (mode == CLG_BAG_MAX)
        return send_to_winners(call, &result, grad, maximum_indices, bag_size);
    CLGI_TRY(clgi_flatten(call, indices));
    if (per_sample_weights)
        CLGI_TRY(clgi_flatten(call, per_sample_weights));
    const clgi_edge_sum job = {.out = &result,
                               .input = grad,
                               .count = indices->shape[0],
                               .source = offset2bag,
                               .weight = mode == CLG_BAG_MEAN ? bag_size : per_sample_weights,
                               .reduce = CLGI_SUM,
                               .averages = scale_grad_by_freq,
                               .skipped_source = grad->shape[0],
                               .skipped_destination = padding_idx};
    return clgi_sum_edges(call, &job, indices);
}

clg_status clgi_op_embedding_bag_weights_backward(clgi_call *call, clg_tensor *out,
                                                  clg_tensor *grad, clg_tensor *weight,
                                                  clg_tensor *indices, clg_tensor *offset2bag,
                                                  int64_t padding_idx, clg_dtype dtype) {
    CLGI_TRY(clgi_require_matrix("grad", grad));
    CLGI_TRY(clgi_require_rows_like("weight", weight, grad));
    CLGI_TRY(check_offset2bag(offset2bag, indices));
    CLGI_TRY(check_padding(padding_idx, weight->shape[0]));

    clg_tensor result = *offset2bag;
    result.dtype = clgi_dtype_to_make(dtype, out, grad->dtype);
    CLGI_TRY(clgi_require_weight_dtype("the result", result.dtype, grad->dtype));
    CLGI_TRY(clgi_output(call, out, &result));

    CLGI_TRY(clgi_flatten(call, indices));
    const clgi_edge_dots job = {.out = &result,
                                .input = weight,
                                .other = grad,
                                .source = indices,
                                .destination = offset2bag,
                                .skipped_source = padding_idx,
                                .skipped_destination = grad->shape[0]};
    return clgi_take_dots(call, &job);
}
