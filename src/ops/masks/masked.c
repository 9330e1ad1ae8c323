/* The operators that choose by a mask. */
#include "engines/accumulate/accumulate.h"
#include "engines/expand/expand.h"
#include "engines/map/map.h"
#include "engines/map/pointwise.h"
#include "engines/take/take.h"
#include "ops/common/iterator.h"
#include "ops/implementations.h"

clg_status clgi_op_where(clgi_call *call, clg_tensor *out, clg_tensor *condition, clg_tensor *input,
                         clg_tensor *other) {
    clg_tensor result;
    const clgi_iterator operands = {
        .outputs = {{.name = "out", .given = out, .result = &result}},
        .inputs = {{.name = "input", .tensor = input, .promoted = true},
                   {.name = "condition", .tensor = condition},
                   {.name = "other", .tensor = other, .promoted = true}},
    };
    CLGI_TRY(clgi_iterate(call, &operands));
    return clgi_map_where(call, &result, condition, input, 0, other);
}

clg_status clgi_op_masked_fill(clgi_call *call, clg_tensor *out, clg_tensor *input,
                               clg_tensor *mask, clg_scalar value) {
    uint64_t bits;
    CLGI_TRY(clgi_scalar_bits("value", value, input->dtype, &bits));
    clg_tensor result;
    const clgi_iterator operands = {
        .outputs = {{.name = "out", .given = out, .result = &result}},
        .inputs = {{.name = "input", .tensor = input, .promoted = true},
                   {.name = "mask", .tensor = mask}},
    };
    CLGI_TRY(clgi_iterate(call, &operands));
    return clgi_map_where(call, &result, mask, NULL, bits, input);
}

static clg_status broadcast_with_mask(clgi_call *call, clg_tensor *input, clg_tensor *mask) {
    const clgi_iterated_input both[] = {{.name = "input", .tensor = input},
                                        {.name = "mask", .tensor = mask}};
    return clgi_broadcast_inputs(call, CLGI_COUNT(both), both);
}

clg_status clgi_op_masked_select(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                 clg_tensor *mask) {
    clg_tensor picks;
    CLGI_TRY(broadcast_with_mask(call, input, mask));
    CLGI_TRY(clgi_flatten(call, mask));
    clgi_runs runs = {.counts = mask, .size = CLG_UNKNOWN_SIZE, .kind = CLGI_MASK};
    CLGI_TRY(clgi_runs_to_scratch(call, &runs, &picks));

    clg_tensor result = picks;
    result.dtype = input->dtype;
    CLGI_TRY(clgi_output(call, out, &result));

    CLGI_TRY(clgi_flatten(call, input));
    return clgi_take_along(call, &result, input, 0, &picks, CLGI_INDEX_SCREENED);
}

clg_status clgi_op_masked_scatter(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                  clg_tensor *mask, clg_tensor *source) {
    CLGI_TRY(broadcast_with_mask(call, input, mask));
    CLGI_TRY(clgi_require_dtype("source", source, input->dtype));

    clg_tensor result = *input, places, flat;
    CLGI_TRY(clgi_updated_output(call, out, &result, input, CLGI_UPDATE));

    CLGI_TRY(clgi_flatten(call, mask));
    CLGI_TRY(clgi_flatten(call, source));
    source->shape[0] = clgi_min(source->shape[0], mask->shape[0]);
    clgi_runs runs = {.counts = mask, .size = source->shape[0], .kind = CLGI_LIMITED_MASK};
    CLGI_TRY(clgi_runs_to_scratch(call, &runs, &places));
    CLGI_TRY(clgi_flat_output(call, &result, &flat));
    clg_tensor unflat = flat;
    clgi_try_reshape(&unflat, input->rank, input->shape);
    CLGI_TRY(clgi_map_copy(call, &unflat, input));
    const clgi_accumulation job = {
        .out = &flat,
        .base = &flat,
        .source = source,
        .index = &places,
        .reduce = CLGI_ASSIGN,
        .rule = CLGI_INDEX_SCREENED,
        .any_order = true,
    };
    CLGI_TRY(clgi_accumulate(call, &job));
    return clgi_unflatten_output(call, &result, flat);
}

/* `size` is CLG_UNKNOWN_SIZE for as many rows as there are such elements. */
static clg_status find_nonzero(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t size,
                               int64_t fill_value) {
    const clg_tensor whole = *input;
    CLGI_TRY(clgi_flatten(call, input));
    clgi_runs runs = {.counts = input, .size = size, .kind = CLGI_MASK};
    CLGI_TRY(clgi_count_runs(call, &runs));

    clg_tensor result = {.dtype = CLG_INT64, .rank = 2, .shape = {runs.size, whole.rank}};
    CLGI_TRY(clgi_output(call, out, &result));

    if (whole.rank == 1) {
        clgi_remove_dim(&result, 1);
        return clgi_expand_runs(call, &runs, &result, fill_value);
    }
    clg_tensor positions;
    if (clg_numel(&result) > 0)
        CLGI_TRY(clgi_runs_to_scratch(call, &runs, &positions));
    return clgi_unravel(call, &result, &positions, &whole, fill_value);
}

clg_status clgi_op_nonzero(clgi_call *call, clg_tensor *out, clg_tensor *input) {
    return find_nonzero(call, out, input, CLG_UNKNOWN_SIZE, 0);
}

clg_status clgi_op_nonzero_static(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t size,
                                  int64_t fill_value) {
    CLGI_REQUIRE(size >= 0, "size is negative: %" PRId64, size);
    return find_nonzero(call, out, input, size, fill_value);
}
