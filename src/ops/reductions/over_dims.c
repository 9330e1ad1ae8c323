#include "ops/reductions/over_dims.h"

static clg_status find_dims(const clg_tensor *input, clgi_over over, unsigned *dims) {
    CLGI_TRY(clgi_require_list("dims", over.count, over.dims, CLG_MAX_RANK));
    *dims = 0;
    for (int i = 0, dim; i < over.count; i++) {
        CLGI_TRY(clgi_resolve_dim(over.dims[i], input->rank, &dim));
        CLGI_REQUIRE(!(*dims >> dim & 1), "dim %d appears twice", dim);
        *dims |= 1U << dim;
    }
    *dims = (over.count ? *dims : ~0U) & ((1U << input->rank) - 1);
    for (int dim = 0; over.needs_terms && dim < input->rank; dim++)
        CLGI_REQUIRE(!(*dims >> dim & 1) || input->shape[dim] > 0,
                     "input has shape %s, so there is no element along dim %d to choose",
                     CLGI_SHAPE(input), dim);
    return CLG_OK;
}

/* `result` leaves with the input's rank, whatever the caller sees. */
static clg_status add_result(clgi_call *call, const clgi_reduction *reduction, bool keepdim,
                             clgi_result wanted, clg_tensor *result) {
    const clg_tensor *input = reduction->input;
    *result = (clg_tensor){.dtype = wanted.dtype};
    for (int dim = 0; dim < input->rank; dim++)
        if (keepdim || !(reduction->dims >> dim & 1))
            result->shape[result->rank++] = reduction->dims >> dim & 1 ? 1 : input->shape[dim];
    CLGI_TRY(clgi_wanted_output(call, wanted.name, wanted.given, result));
    for (int dim = 0; !keepdim && dim < input->rank; dim++)
        if (reduction->dims >> dim & 1)
            clgi_insert_dim(result, dim, 1, 0);
    return CLG_OK;
}

clg_status clgi_reduce_over(clgi_call *call, clgi_reduction reduction, clgi_over over,
                            clgi_result first, clgi_result second) {
    CLGI_TRY(find_dims(reduction.input, over, &reduction.dims));
    CLGI_TRY(clgi_require_some_output(first.name, first.given || second.given));
    clg_tensor results[2];
    reduction.out = &results[0];
    CLGI_TRY(add_result(call, &reduction, over.keepdim, first, &results[0]));
    if (second.name) {
        reduction.second = &results[1];
        CLGI_TRY(add_result(call, &reduction, over.keepdim, second, &results[1]));
    }
    return clgi_reduce(call, &reduction);
}
