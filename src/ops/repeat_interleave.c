#include "engines/expand.h"
#include "engines/map.h"
#include "ops/operands.h"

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
    CLG_REQUIRE(input->rank > 0, "input is 0-d, so it has no dim %" PRId64, given_dim);
    return clg_resolve_dim(given_dim, input->rank, dim);
}

static clg_status check_output_size(int64_t output_size) {
    CLG_REQUIRE(output_size >= CLG_UNKNOWN_SIZE, "output_size is negative: %" PRId64, output_size);
    return CLG_OK;
}

static clg_status by_count(clg_call *call, clg_tensor *out, const clg_tensor *given_input,
                           int64_t repeats, int64_t given_dim, int64_t output_size) {
    clg_tensor input, result;
    int dim;
    CLG_TRY(clg_input(call, "input", given_input, &input));
    CLG_TRY(find_slices(&input, given_dim, &result, &dim));
    CLG_TRY(check_output_size(output_size));
    CLG_REQUIRE(repeats >= 0, "repeats is negative: %" PRId64, repeats);
    CLG_REQUIRE(clg_multiply(result.shape[dim], repeats, &result.shape[dim]),
                "%" PRId64 " repeats make too many elements", repeats);
    CLG_REQUIRE(output_size == CLG_UNKNOWN_SIZE || output_size == result.shape[dim],
                "output_size is %" PRId64 ", but the repeats add up to %" PRId64, output_size,
                result.shape[dim]);

    CLG_TRY(clg_output(call, out, &result));
    if (clg_numel(&result) == 0)
        return CLG_OK;

    /* The first copies of all slices make a view of the input's shape. The other copies follow
     * along one more axis, on which the input stands still. */
    clg_axis copies = clg_plain_axis(repeats);
    copies.stride[CLG_OUT] = result.shape[dim] > 1 ? result.strides[dim] : 0;
    clg_tensor firsts = result;
    firsts.shape[dim] /= repeats;
    firsts.strides[dim] = copies.stride[CLG_OUT] * repeats;
    clg_try_reshape(&firsts, input.rank, input.shape);
    clg_space space;
    clg_space_init(&space, &input, &firsts, &input, NULL, NULL);
    clg_space_insert(&space, 0, copies);
    return clg_map(call, &result, &input, &space, CLG_EDGE_NONE, 0);
}

clg_status clg_repeat_interleave(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                 int64_t repeats, int64_t dim, int64_t output_size) {
    CLG_CALL(ctx, "repeat_interleave", by_count(call, out, input, repeats, dim, output_size));
}

/* Settles the result's size along `dim`, waiting for it if it was not given, then the output. */
static clg_status output_of_runs(clg_call *call, clg_tensor *out, clg_tensor *result, int dim,
                                 clg_runs *runs) {
    CLG_TRY(check_output_size(runs->size));
    if (runs->size == CLG_UNKNOWN_SIZE)
        CLG_TRY(clg_count_runs(call, runs));
    result->shape[dim] = runs->size;
    CLG_TRY(clg_output(call, out, result));
    return clg_count_runs(call, runs);
}

static clg_status by_tensor(clg_call *call, clg_tensor *out, const clg_tensor *given_input,
                            const clg_tensor *given_repeats, int64_t given_dim,
                            int64_t output_size) {
    clg_tensor input, repeats, result;
    int dim;
    CLG_TRY(clg_input(call, "input", given_input, &input));
    CLG_TRY(clg_index_input(call, "repeats", given_repeats, &repeats));
    CLG_TRY(find_slices(&input, given_dim, &result, &dim));
    const clg_tensor per_slice = {.rank = 1, .shape = {result.shape[dim]}};
    CLG_TRY(clg_broadcast("repeats", &repeats, &per_slice));

    clg_runs runs = {.counts = &repeats, .size = output_size};
    CLG_TRY(output_of_runs(call, out, &result, dim, &runs));
    if (clg_numel(&result) == 0)
        return CLG_OK;
    if (given_dim == CLG_FLATTEN)
        CLG_TRY(clg_flatten(call, &input));
    return clg_repeat_slices(call, &runs, &result, &input, dim);
}

clg_status clg_repeat_interleave_tensor(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                                        const clg_tensor *repeats, int64_t dim,
                                        int64_t output_size) {
    CLG_CALL(ctx, "repeat_interleave_tensor",
             by_tensor(call, out, input, repeats, dim, output_size));
}

static clg_status repeat_indices(clg_call *call, clg_tensor *out, const clg_tensor *given_repeats,
                                 int64_t output_size) {
    clg_tensor repeats;
    CLG_TRY(clg_index_input(call, "repeats", given_repeats, &repeats));
    CLG_REQUIRE(repeats.rank == 1, "repeats has shape %s, expected 1-d", CLG_SHAPE(&repeats));
    CLG_REQUIRE(repeats.dtype == CLG_INT64 || repeats.shape[0] - 1 <= INT32_MAX,
                "repeats has %" PRId64 " counts, more than its dtype int32 can number",
                repeats.shape[0]);

    clg_tensor result = repeats;
    clg_runs runs = {.counts = &repeats, .size = output_size};
    CLG_TRY(output_of_runs(call, out, &result, 0, &runs));
    return clg_expand_runs(call, &runs, &result, 0);
}

clg_status clg_repeat_indices(clg_context *ctx, clg_tensor *out, const clg_tensor *repeats,
                              int64_t output_size) {
    CLG_CALL(ctx, "repeat_indices", repeat_indices(call, out, repeats, output_size));
}
