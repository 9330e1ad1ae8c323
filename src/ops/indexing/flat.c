/* take and put, whose indices count the elements of a tensor in their logical order. */
#include "engines/accumulate/accumulate.h"
#include "engines/map/map.h"
#include "engines/take/take.h"
#include "ops/implementations.h"

clg_status clgi_op_take(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *index) {
    clg_tensor result = *index;
    result.dtype = input->dtype;
    CLGI_TRY(clgi_output(call, out, &result));

    CLGI_TRY(clgi_flatten(call, input));
    const clgi_lookup elements = {
        .bound = input->shape[0], .stride = input->strides[0], .rule = CLGI_INDEX_WRAPS};
    result = clgi_at_least_1d(&result);
    *index = clgi_at_least_1d(index);
    clgi_remove_dim(input, 0);
    CLGI_TRY(clgi_broadcast("input", input, &result));
    return clgi_take(call, &result, input, index, elements);
}

/* An input that has no 1-d view is copied to the output, which is then updated in place. */
static clg_status flatten_base(clgi_call *call, clg_tensor *input, const clg_tensor *flat_out) {
    if (clgi_try_merge(input, 0, input->rank))
        return CLG_OK;
    clg_tensor shaped = *flat_out;
    clgi_try_reshape(&shaped, input->rank, input->shape);
    CLGI_TRY(clgi_map_copy(call, &shaped, input));
    *input = *flat_out;
    return CLG_OK;
}

clg_status clgi_op_put(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *index,
                       clg_tensor *source, bool accumulate) {
    CLGI_TRY(clgi_require_dtype("source", source, input->dtype));
    CLGI_REQUIRE(clg_numel(source) == clg_numel(index),
                 "source has shape %s, expected as many elements as index, %s", CLGI_SHAPE(source),
                 CLGI_SHAPE(index));

    clg_tensor result = *input, flat;
    CLGI_TRY(clgi_updated_output(call, out, &result, input, CLGI_UPDATE));

    CLGI_TRY(clgi_flatten(call, index));
    CLGI_TRY(clgi_flatten(call, source));
    CLGI_TRY(clgi_flat_output(call, &result, &flat));
    CLGI_TRY(flatten_base(call, input, &flat));
    if (accumulate)
        clgi_fix_order_of_sums(call, flat.dtype);
    const clgi_accumulation job = {.out = &flat,
                                   .base = input,
                                   .source = source,
                                   .index = index,
                                   .reduce = accumulate ? CLGI_SUM : CLGI_ASSIGN,
                                   .alpha = clgi_unit_alpha(flat.dtype),
                                   .rule = CLGI_INDEX_WRAPS};
    CLGI_TRY(clgi_accumulate(call, &job));
    return clgi_unflatten_output(call, &result, flat);
}
