#include "ops/operands.h"

#include "engines/map.h"
#include "tensor/overlap.h"

clg_status clg_input(clg_call *call, const char *name, const clg_tensor *given, clg_tensor *input) {
    CLG_TRY(clg_admit(call, name, given, CLG_READ, input));
    call->inputs[call->input_count++] = input;
    return CLG_OK;
}

clg_status clg_index_input(clg_call *call, const char *name, const clg_tensor *given,
                           clg_tensor *index) {
    CLG_TRY(clg_input(call, name, given, index));
    CLG_REQUIRE(index->dtype == CLG_INT32 || index->dtype == CLG_INT64,
                "%s has dtype %s, expected int32 or int64", name, clg_dtype_name(index->dtype));
    return CLG_OK;
}

clg_status clg_require_dtype(const char *name, const clg_tensor *tensor, clg_dtype dtype) {
    CLG_REQUIRE(tensor->dtype == dtype, "%s has dtype %s, expected %s", name,
                clg_dtype_name(tensor->dtype), clg_dtype_name(dtype));
    return CLG_OK;
}

clg_status clg_require_float(const char *name, const clg_tensor *tensor) {
    CLG_REQUIRE(clg_is_float(tensor->dtype), "%s has dtype %s, expected a floating-point one", name,
                clg_dtype_name(tensor->dtype));
    return CLG_OK;
}

clg_status clg_require_shape(const char *name, const clg_tensor *tensor, const clg_tensor *like) {
    CLG_REQUIRE(clg_same_shape(tensor, like), "%s has shape %s, expected %s", name,
                CLG_SHAPE(tensor), CLG_SHAPE(like));
    return CLG_OK;
}

bool clg_is_zeroed(const clg_tensor *out) {
    return out && !out->buffer && out->dtype == CLG_NONE && out->rank == 0 && !out->owner;
}

clg_status clg_destination(clg_call *call, const char *name, const clg_tensor *out,
                           clg_access access, clg_tensor *admitted) {
    CLG_TRY(clg_admit(call, name, out, access, admitted));
    CLG_REQUIRE(!clg_overlaps_itself(out), "%s may overlap itself: shape %s, strides %s", name,
                CLG_SHAPE(out), clg_format_shape(out->rank, out->strides).text);
    return CLG_OK;
}

static clg_status copy_input(clg_call *call, clg_tensor *input, clg_dtype dtype) {
    clg_tensor copy = clg_without_repeats(input);
    CLG_TRY(clg_map_to_scratch(call, &copy, dtype));
    CLG_TRY(clg_broadcast("input", &copy, input));
    *input = copy;
    return CLG_OK;
}

clg_status clg_cast_input(clg_call *call, clg_tensor *input, clg_dtype dtype) {
    return input->dtype == dtype ? CLG_OK : copy_input(call, input, dtype);
}

/* Makes `result` the tensor to write. */
static clg_status take_output(clg_call *call, clg_tensor *out, clg_tensor *result,
                              clg_access access) {
    CLG_TRY(clg_describe("the result", result, result->dtype, result->rank, result->shape));
    if (clg_is_zeroed(out)) {
        CLG_TRY(clg_allocate(call, result));
        call->out = out;
        call->allocated = *result;
        return CLG_OK;
    }
    const clg_tensor expected = *result;
    CLG_TRY(clg_destination(call, "out", out, access, result));
    CLG_TRY(clg_require_dtype("out", result, expected.dtype));
    return clg_require_shape("out", result, &expected);
}

/* Copies an input that writing `result` could change before it is read. */
static clg_status protect(clg_call *call, clg_tensor *input, const clg_tensor *result,
                          bool works_in_place) {
    if (!clg_may_overlap(input, result) || (works_in_place && clg_same_view(input, result)))
        return CLG_OK;
    return copy_input(call, input, input->dtype);
}

clg_status clg_output_over(clg_call *call, clg_tensor *out, clg_tensor *result,
                           const clg_tensor *self, clg_access access) {
    CLG_TRY(take_output(call, out, result, access));
    for (int i = 0; i < call->input_count; i++)
        CLG_TRY(protect(call, call->inputs[i], result, call->inputs[i] == self));
    return CLG_OK;
}

clg_status clg_output(clg_call *call, clg_tensor *out, clg_tensor *result) {
    return clg_output_over(call, out, result, NULL, CLG_WRITE);
}

clg_status clg_pointwise_output(clg_call *call, clg_tensor *out, clg_tensor *result) {
    CLG_TRY(take_output(call, out, result, CLG_WRITE));
    for (int i = 0; i < call->input_count; i++)
        CLG_TRY(protect(call, call->inputs[i], result, true));
    return CLG_OK;
}

clg_status clg_require_list(const char *name, int count, const void *list, int most) {
    CLG_REQUIRE(count >= 0 && count <= most, "%s has %d entries, expected 0 to %d", name, count,
                most);
    CLG_REQUIRE(list || count == 0, "%s is NULL", name);
    return CLG_OK;
}

clg_status clg_merge_dims(clg_call *call, clg_tensor *tensor, int first, int count) {
    if (!clg_try_merge(tensor, first, count)) {
        CLG_TRY(clg_map_to_scratch(call, tensor, tensor->dtype));
        clg_try_merge(tensor, first, count);
    }
    return CLG_OK;
}

clg_status clg_flat_output(clg_call *call, const clg_tensor *result, clg_tensor *flat) {
    *flat = *result;
    if (clg_try_merge(flat, 0, flat->rank))
        return CLG_OK;
    return clg_scratch(call, flat, result->dtype, 1, &(int64_t){clg_numel(result)});
}

clg_status clg_unflatten_output(clg_call *call, const clg_tensor *result, clg_tensor flat) {
    clg_try_reshape(&flat, result->rank, result->shape);
    return clg_map_copy(call, result, &flat);
}

clg_status clg_constant(clg_call *call, clg_tensor *constant, uint64_t bits, clg_dtype dtype,
                        const clg_tensor *like) {
    CLG_TRY(clg_scratch(call, constant, dtype, 0, NULL));
    CLG_TRY(clg_map_fill(call, constant, bits));
    return clg_broadcast("value", constant, like);
}
