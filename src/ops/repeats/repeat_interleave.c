#include "engines/expand/repeat.h"
#include "engines/map/map.h"
#include "ops/implementations.h"

/* Gives `slices` the shape whose dimension `*dim` is repeated: the input's, flattened or not. */
static clg_status find_slices(const clg_tensor *input, int64_t given_dim, clg_tensor *slices,
                              int *dim) {
    *slices = *input;
    if (given_dim == CLG_FLATTEN) {
        slices->shape[0] = clg_numel(input);
        slices->rank = 1;
        *dim = 0;
        return CLG_OK;
    }
    CLGI_REQUIRE(input->rank > 0, "input is 0-d, so it has no dim %" PRId64, given_dim);
    return clgi_resolve_dim(given_dim, input->rank, dim);
}

static clg_status check_output_size(int64_t output_size) {
    CLGI_REQUIRE(output_size >= CLG_UNKNOWN_SIZE, "output_size is negative: %" PRId64, output_size);
    return CLG_OK;
}

clg_status clgi_op_repeat_interleave(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                     int64_t repeats, int64_t given_dim, int64_t output_size) {
    clg_tensor result;
    int dim;
    CLGI_TRY(find_slices(input, given_dim, &result, &dim));
    CLGI_TRY(check_output_size(output_size));
    CLGI_REQUIRE(repeats >= 0, "repeats is negative: %" PRId64, repeats);
    CLGI_REQUIRE(clgi_multiply(result.shape[dim], repeats, &result.shape[dim]),
                 "%" PRId64 " repeats make too many elements", repeats);
    CLGI_REQUIRE(output_size == CLG_UNKNOWN_SIZE || output_size == result.shape[dim],
                 "output_size is %" PRId64 ", but the repeats add up to %" PRId64, output_size,
                 result.shape[dim]);

    CLGI_TRY(clgi_output(call, out, &result));
    if (clg_numel(&result) == 0)
        return CLG_OK;

    /* The first copies of all slices make a view of the input's shape. The other copies follow
     * along one more axis, on which the input stands still. */
    clgi_axis copies = clgi_plain_axis(repeats);
    copies.stride[CLGI_OUT] = result.shape[dim] > 1 ? result.strides[dim] : 0;
    clg_tensor firsts = result;
    firsts.shape[dim] /= repeats;
    firsts.strides[dim] = copies.stride[CLGI_OUT] * repeats;
    clgi_try_reshape(&firsts, input->rank, input->shape);
    clgi_space space;
    clgi_space_init(&space, input, CLGI_TENSORS(&firsts, input));
    clgi_space_insert(&space, 0, copies);
    return clgi_map(call, &result, input, &space, 0);
}

/* Settles the result's size along `dim`, waiting for it if it was not given, then the output. */
static clg_status output_of_runs(clgi_call *call, clg_tensor *out, clg_tensor *result, int dim,
                                 clgi_runs *runs) {
    CLGI_TRY(check_output_size(runs->size));
    if (runs->size == CLG_UNKNOWN_SIZE)
        CLGI_TRY(clgi_count_runs(call, runs));
    result->shape[dim] = runs->size;
    CLGI_TRY(clgi_output(call, out, result));
    /* Counts are checked even if nothing is written. */
    return clg_numel(result) == 0 ? clgi_count_runs(call, runs) : CLG_OK;
}

clg_status clgi_op_repeat_interleave_tensor(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                            clg_tensor *repeats, int64_t given_dim,
                                            int64_t output_size) {
    clg_tensor result;
    int dim;
    CLGI_TRY(find_slices(input, given_dim, &result, &dim));
    const clg_tensor per_slice = {.rank = 1, .shape = {result.shape[dim]}};
    CLGI_TRY(clgi_broadcast("repeats", repeats, &per_slice));

    clgi_runs runs = {.counts = repeats, .size = output_size};
    CLGI_TRY(output_of_runs(call, out, &result, dim, &runs));
    if (clg_numel(&result) == 0)
        return CLG_OK;
    if (given_dim == CLG_FLATTEN)
        CLGI_TRY(clgi_flatten(call, input));
    return clgi_repeat_slices(call, &runs, &result, input, dim);
}

clg_status clgi_op_repeat_indices(clgi_call *call, clg_tensor *out, clg_tensor *repeats,
                                  int64_t output_size) {
    CLGI_REQUIRE(repeats->rank == 1, "repeats has shape %s, expected 1-d", CLGI_SHAPE(repeats));
    CLGI_REQUIRE(repeats->dtype == CLG_INT64 || repeats->shape[0] - 1 <= INT32_MAX,
                 "repeats has %" PRId64 " counts, more than its dtype int32 can number",
                 repeats->shape[0]);

    clg_tensor result = *repeats;
    clgi_runs runs = {.counts = repeats, .size = output_size};
    CLGI_TRY(output_of_runs(call, out, &result, 0, &runs));
    return clgi_expand_runs(call, &runs, &result, 0);
}
