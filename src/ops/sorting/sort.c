/* The operators that give some ranks of each line's order. */
#include "engines/sort/sort.h"
#include "engines/map/map.h"
#include "ops/implementations.h"
#include "tensor/scalar.h"

#include <math.h>

static int64_t length_along(const clg_tensor *input, int dim) {
    return input->rank ? input->shape[dim] : 1;
}

/* Checks or allocates the outputs, which have `count` ranks of each line, and fills them. Unless
 * `keepdim` is set, the count is 1 and they lack the dim. */
static clg_status give_ranks(clgi_call *call, clg_tensor *values, clg_tensor *indices,
                             clgi_sorting sorting, int64_t count, bool keepdim) {
    CLGI_TRY(clgi_require_some_output("values", values || indices));
    CLGI_TRY(clgi_require_sortable(length_along(sorting.in, sorting.dim)));
    bool drops_dim = !keepdim && sorting.in->rank > 0;
    clg_tensor found = *sorting.in;
    if (drops_dim)
        clgi_remove_dim(&found, sorting.dim);
    else if (found.rank > 0)
        found.shape[sorting.dim] = count;
    clg_tensor positions = found;
    positions.dtype = CLG_INT64;
    CLGI_TRY(clgi_wanted_output(call, "values", values, &found));
    CLGI_TRY(clgi_wanted_output(call, "indices", indices, &positions));

    if (drops_dim) {
        clgi_insert_dim(&found, sorting.dim, 1, 0);
        clgi_insert_dim(&positions, sorting.dim, 1, 0);
    }
    sorting.values = &found;
    sorting.indices = &positions;
    return clgi_sort(call, &sorting);
}

clg_status clgi_op_sort(clgi_call *call, clg_tensor *values, clg_tensor *indices, clg_tensor *input,
                        int64_t dim, bool descending) {
    clgi_sorting sorting = {.in = input, .descending = descending};
    CLGI_TRY(clgi_resolve_dim(dim, input->rank, &sorting.dim));
    return give_ranks(call, values, indices, sorting, length_along(input, sorting.dim), true);
}

clg_status clgi_op_argsort(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t dim,
                           bool descending) {
    clg_tensor unwanted, result = *input;
    clgi_sorting sorting = {
        .values = &unwanted, .indices = &result, .in = input, .descending = descending};
    CLGI_TRY(clgi_resolve_dim(dim, input->rank, &sorting.dim));
    CLGI_TRY(clgi_require_sortable(length_along(input, sorting.dim)));
    CLGI_TRY(clgi_describe("the result", &unwanted, input->dtype, input->rank, input->shape));
    result.dtype = CLG_INT64;
    CLGI_TRY(clgi_output(call, out, &result));
    return clgi_sort(call, &sorting);
}

static clg_status require_k(const clg_tensor *input, int dim, int64_t k, int64_t least) {
    CLGI_REQUIRE(k >= least && k <= length_along(input, dim),
                 "k is %" PRId64 ", expected %" PRId64
                 " up to the size of dim %d, which is %" PRId64,
                 k, least, dim, length_along(input, dim));
    return CLG_OK;
}

clg_status clgi_op_topk(clgi_call *call, clg_tensor *values, clg_tensor *indices, clg_tensor *input,
                        int64_t k, int64_t dim, bool largest) {
    clgi_sorting sorting = {.in = input, .descending = largest};
    CLGI_TRY(clgi_resolve_dim(dim, input->rank, &sorting.dim));
    CLGI_TRY(require_k(input, sorting.dim, k, 0));
    return give_ranks(call, values, indices, sorting, k, true);
}

clg_status clgi_op_kthvalue(clgi_call *call, clg_tensor *values, clg_tensor *indices,
                            clg_tensor *input, int64_t k, int64_t dim, bool keepdim) {
    clgi_sorting sorting = {.in = input};
    CLGI_TRY(clgi_resolve_dim(dim, input->rank, &sorting.dim));
    CLGI_TRY(require_k(input, sorting.dim, k, 1));
    sorting.first = k - 1;
    return give_ranks(call, values, indices, sorting, 1, keepdim);
}

clg_status clgi_op_median_dim(clgi_call *call, clg_tensor *values, clg_tensor *indices,
                              clg_tensor *input, int64_t dim, bool keepdim) {
    clgi_sorting sorting = {.in = input, .nan_wins = true};
    CLGI_TRY(clgi_resolve_dim(dim, input->rank, &sorting.dim));
    int64_t length = length_along(input, sorting.dim);
    CLGI_REQUIRE(length > 0, "input has shape %s, so dim %d has no median", CLGI_SHAPE(input),
                 sorting.dim);
    sorting.first = (length - 1) / 2;
    return give_ranks(call, values, indices, sorting, 1, keepdim);
}

clg_status clgi_op_median(clgi_call *call, clg_tensor *out, clg_tensor *input) {
    int64_t count = clg_numel(input);
    CLGI_REQUIRE(count > 0 || clg_is_floating_point(input->dtype),
                 "input is empty, and %s has no NaN to stand for its median",
                 clg_dtype_name(input->dtype));
    CLGI_TRY(clgi_require_sortable(count));
    clg_tensor result = {.dtype = input->dtype};
    CLGI_TRY(clgi_output(call, out, &result));
    if (count == 0) {
        uint64_t nan;
        CLGI_TRY(clgi_scalar_bits("NaN", clg_float(NAN), result.dtype, &nan));
        return clgi_map_fill(call, &result, nan);
    }
    CLGI_TRY(clgi_flatten(call, input));
    return clgi_sort(call, &(clgi_sorting){.values = &result,
                                           .indices = &(clg_tensor){.dtype = CLG_INT64},
                                           .in = input,
                                           .first = (count - 1) / 2,
                                           .nan_wins = true});
}
