#include "ops/channel_norms/channels.h"

clg_status clgi_require_beside(const char *name, const clg_tensor *tensor,
                               const clg_tensor *input) {
    return tensor->dtype == clgi_sum_dtype(input->dtype)
               ? CLG_OK
               : clgi_require_dtype(name, tensor, input->dtype);
}

clg_status clgi_check_channels(const clg_tensor *input, int count, const clgi_named *vectors) {
    CLGI_REQUIRE(input->rank >= 2, "input has shape %s, expected [samples, channels, ...]",
                 CLGI_SHAPE(input));
    const clg_tensor channels = {.rank = 1, .shape = {input->shape[1]}};
    for (const clgi_named *vector = vectors; vector < vectors + count; vector++) {
        if (vector->tensor) {
            CLGI_TRY(clgi_require_shape(vector->name, vector->tensor, &channels));
            CLGI_TRY(clgi_require_beside(vector->name, vector->tensor, input));
        }
    }
    return CLG_OK;
}

clg_status clgi_output_like(clgi_call *call, const char *name, clg_tensor *out, clg_tensor *result,
                            const clg_tensor *input) {
    CLGI_TRY(clgi_describe("the result", result, input->dtype, input->rank, input->shape));
    const clgi_output_rule rule = {.name = name, .access = CLGI_WRITE, .self = input};
    return out ? clgi_output_by_rule(call, out, result, rule) : CLG_OK;
}

clg_status clgi_parameter_grads(clgi_call *call, clg_tensor *const given[2], clg_tensor results[2],
                                const clg_tensor *input, const clg_tensor *weight) {
    results[0] = results[1] = (clg_tensor){
        .dtype = (weight ? weight : input)->dtype, .rank = 1, .shape = {input->shape[1]}};
    CLGI_TRY(clgi_wanted_output(call, "grad_weight", given[0], &results[0]));
    return clgi_wanted_output(call, "grad_bias", given[1], &results[1]);
}

clg_tensor clgi_padded_to(clg_tensor tensor, int rank) {
    while (tensor.rank < rank)
        clgi_insert_dim(&tensor, tensor.rank, 1, 0);
    return tensor;
}

clg_status clgi_find_comoments(clgi_call *call, const clg_tensor *input, const clg_tensor *grad,
                               unsigned dims, clgi_comoments *found) {
    clg_tensor kept = *input, planes;
    for (int dim = 0; dim < kept.rank; dim++)
        kept.shape[dim] = dims >> dim & 1 ? 1 : kept.shape[dim];
    CLGI_TRY(clgi_describe("scratch", &found->products, clgi_sum_dtype(input->dtype), kept.rank,
                           kept.shape));
    int64_t count = clg_numel(&kept);
    CLGI_TRY(clgi_scratch(call, &planes, found->products.dtype, 2, (int64_t[]){3, count}));
    found->products.buffer = planes.buffer;
    found->sum = found->mean = found->products;
    found->sum.offset = count;
    found->mean.offset = 2 * count;
    const clgi_reduction reduction = {.kind = CLGI_REDUCE_COMOMENTS,
                                      .term = CLGI_TERM_PAIR,
                                      .input = input,
                                      .other = grad,
                                      .dims = dims,
                                      .out = &found->products,
                                      .second = &found->sum,
                                      .third_offset = count};
    return clgi_reduce(call, &reduction);
}
