/* The operators that choose by a mask. */
#include "engines/accumulate.h"
#include "engines/expand.h"
#include "engines/map.h"
#include "engines/pointwise.h"
#include "engines/take.h"
#include "ops/operands.h"

/* Takes an input and its mask, and broadcasts each to the other. */
static clg_status take_masked(clg_call *call, const clg_tensor *given_input, clg_tensor *input,
                              const char *name, const clg_tensor *given_mask, clg_tensor *mask) {
    CLG_TRY(clg_input(call, "input", given_input, input));
    CLG_TRY(clg_input(call, name, given_mask, mask));
    CLG_TRY(clg_require_dtype(name, mask, CLG_BOOL));
    clg_tensor common = *input;
    CLG_TRY(clg_broadcast_with(name, mask, &common));
    CLG_TRY(clg_walks(call, &common));
    CLG_TRY(clg_broadcast("input", input, &common));
    return clg_broadcast(name, mask, &common);
}

static int category(clg_dtype dtype) {
    return clg_is_float(dtype) ? 2 : dtype != CLG_BOOL;
}

/* In PyTorch a 0-d tensor beside a larger one counts only if it is of a higher category. */
static clg_dtype result_dtype(const clg_tensor *a, const clg_tensor *b) {
    const clg_tensor *larger = a->rank ? a : b, *smaller = a->rank ? b : a;
    if (larger->rank > 0 && smaller->rank == 0 &&
        category(smaller->dtype) <= category(larger->dtype))
        return larger->dtype;
    return clg_promote(a->dtype, b->dtype);
}

static clg_status where(clg_call *call, clg_tensor *out, const clg_tensor *given_condition,
                        const clg_tensor *given_input, const clg_tensor *given_other) {
    clg_tensor condition, input, other;
    CLG_TRY(take_masked(call, given_input, &input, "condition", given_condition, &condition));
    CLG_TRY(clg_input(call, "other", given_other, &other));
    clg_tensor result = input;
    result.dtype = result_dtype(given_input, given_other);
    CLG_TRY(clg_broadcast_with("other", &other, &result));

    CLG_TRY(clg_pointwise_output(call, out, &result));

    CLG_TRY(clg_cast_input(call, &input, result.dtype));
    CLG_TRY(clg_cast_input(call, &other, result.dtype));
    CLG_TRY(clg_broadcast("condition", &condition, &result));
    CLG_TRY(clg_broadcast("input", &input, &result));
    CLG_TRY(clg_broadcast("other", &other, &result));
    return clg_map_where(call, &result, &condition, &input, 0, &other);
}

clg_status clg_where(clg_context *ctx, clg_tensor *out, const clg_tensor *condition,
                     const clg_tensor *input, const clg_tensor *other) {
    CLG_CALL(ctx, "where", where(call, out, condition, input, other));
}

static clg_status masked_fill(clg_call *call, clg_tensor *out, const clg_tensor *given_input,
                              const clg_tensor *given_mask, clg_scalar value) {
    clg_tensor input, mask;
    uint64_t bits;
    CLG_TRY(take_masked(call, given_input, &input, "mask", given_mask, &mask));
    CLG_TRY(clg_scalar_bits("value", value, input.dtype, &bits));

    clg_tensor result = input;
    CLG_TRY(clg_pointwise_output(call, out, &result));
    return clg_map_where(call, &result, &mask, NULL, bits, &input);
}

clg_status clg_masked_fill(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                           const clg_tensor *mask, clg_scalar value) {
    CLG_CALL(ctx, "masked_fill", masked_fill(call, out, input, mask, value));
}

static clg_status masked_select(clg_call *call, clg_tensor *out, const clg_tensor *given_input,
                                const clg_tensor *given_mask) {
    clg_tensor input, mask, picks;
    CLG_TRY(take_masked(call, given_input, &input, "mask", given_mask, &mask));
    CLG_TRY(clg_flatten(call, &mask));
    clg_runs runs = {&mask, CLG_UNKNOWN_SIZE, CLG_MASK};
    CLG_TRY(clg_runs_to_scratch(call, &runs, &picks));

    clg_tensor result = picks;
    result.dtype = input.dtype;
    CLG_TRY(clg_output(call, out, &result));

    CLG_TRY(clg_flatten(call, &input));
    return clg_take_along(call, &result, &input, 0, &picks, CLG_INDEX_SCREENED);
}

clg_status clg_masked_select(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             const clg_tensor *mask) {
    CLG_CALL(ctx, "masked_select", masked_select(call, out, input, mask));
}

static clg_status masked_scatter(clg_call *call, clg_tensor *out, const clg_tensor *given_input,
                                 const clg_tensor *given_mask, const clg_tensor *given_source) {
    clg_tensor input, mask, source, places, flat;
    CLG_TRY(take_masked(call, given_input, &input, "mask", given_mask, &mask));
    CLG_TRY(clg_input(call, "source", given_source, &source));
    CLG_TRY(clg_require_dtype("source", &source, input.dtype));

    clg_tensor result = input;
    CLG_TRY(clg_output_over(call, out, &result, &input, CLG_UPDATE));

    CLG_TRY(clg_flatten(call, &mask));
    CLG_TRY(clg_flatten(call, &source));
    source.shape[0] = clg_min(source.shape[0], mask.shape[0]);
    clg_runs runs = {&mask, source.shape[0], CLG_LIMITED_MASK};
    CLG_TRY(clg_runs_to_scratch(call, &runs, &places));
    CLG_TRY(clg_flat_output(call, &result, &flat));
    clg_tensor unflat = flat;
    clg_try_reshape(&unflat, input.rank, input.shape);
    CLG_TRY(clg_map_copy(call, &unflat, &input));
    CLG_TRY(
        clg_accumulate(call, &(clg_accumulation){&flat, &flat, &source, &places, 0, CLG_ASSIGN,
                                                 .rule = CLG_INDEX_SCREENED, .any_order = true}));
    return clg_unflatten_output(call, &result, flat);
}

clg_status clg_masked_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              const clg_tensor *mask, const clg_tensor *source) {
    CLG_CALL(ctx, "masked_scatter", masked_scatter(call, out, input, mask, source));
}

static clg_status nonzero(clg_call *call, clg_tensor *out, const clg_tensor *given_input,
                          const int64_t *size, int64_t fill_value) {
    clg_tensor input;
    CLG_TRY(clg_input(call, "input", given_input, &input));
    CLG_REQUIRE(!size || *size >= 0, "size is negative: %" PRId64, *size);
    const clg_tensor whole = input;
    CLG_TRY(clg_flatten(call, &input));
    clg_runs runs = {&input, size ? *size : CLG_UNKNOWN_SIZE, CLG_MASK};
    CLG_TRY(clg_count_runs(call, &runs));

    clg_tensor result = {.dtype = CLG_INT64, .rank = 2, .shape = {runs.size, whole.rank}};
    CLG_TRY(clg_output(call, out, &result));

    if (whole.rank == 1) {
        clg_remove_dim(&result, 1);
        return clg_expand_runs(call, &runs, &result, fill_value);
    }
    clg_tensor positions;
    if (clg_numel(&result) > 0)
        CLG_TRY(clg_runs_to_scratch(call, &runs, &positions));
    return clg_unravel(call, &result, &positions, &whole, fill_value);
}

clg_status clg_nonzero(clg_context *ctx, clg_tensor *out, const clg_tensor *input) {
    CLG_CALL(ctx, "nonzero", nonzero(call, out, input, NULL, 0));
}

clg_status clg_nonzero_static(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              int64_t size, int64_t fill_value) {
    CLG_CALL(ctx, "nonzero_static", nonzero(call, out, input, &size, fill_value));
}
