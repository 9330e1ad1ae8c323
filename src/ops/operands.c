#include "ops/operands.h"

#include "engines/map.h"

clg_status clg_input(clg_call *call, const char *name, const clg_tensor *given, clg_tensor *input) {
    CLG_TRY(clg_admit(call, name, given, CLG_READ, &call->inputs[call->input_count].region));
    *input = *given;
    call->inputs[call->input_count++].tensor = input;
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

clg_status clg_require_shape(const char *name, const clg_tensor *tensor, const clg_tensor *like) {
    CLG_REQUIRE(clg_same_shape(tensor, like), "%s has shape %s, expected %s", name,
                CLG_SHAPE(tensor), CLG_SHAPE(like));
    return CLG_OK;
}

bool clg_is_zeroed(const clg_tensor *out) {
    return out && !out->buffer && out->dtype == CLG_NONE && out->rank == 0 && !out->owner;
}

clg_status clg_destination(clg_call *call, const char *name, const clg_tensor *out,
                           clg_access access, clg_region *region) {
    CLG_TRY(clg_admit(call, name, out, access, region));
    CLG_REQUIRE(!clg_overlaps_itself(out), "%s may overlap itself: shape %s, strides %s", name,
                CLG_SHAPE(out), clg_format_shape(out->rank, out->strides).text);
    return CLG_OK;
}

clg_status clg_separate(clg_call *call, clg_tensor *input, clg_region region, clg_region written) {
    if (region.root != written.root || region.end <= written.first || written.end <= region.first)
        return CLG_OK;
    clg_tensor copy = clg_without_repeats(input);
    CLG_TRY(clg_map_to_scratch(call, &copy, copy.dtype));
    CLG_TRY(clg_broadcast("input", &copy, input));
    *input = copy;
    return CLG_OK;
}

/* Two sub-buffers may hold the same view at different offsets. */
static bool coincide(clg_tensor input, clg_region region, const clg_tensor *out, clg_region written) {
    input.offset = out->offset;
    return region.root == written.root && region.first == written.first &&
           clg_same_layout(&input, out);
}

clg_status clg_output_over(clg_call *call, clg_tensor *out, clg_tensor *result, clg_tensor *self,
                           clg_access access) {
    CLG_TRY(clg_describe("the result", result, result->dtype, result->rank, result->shape));
    if (clg_is_zeroed(out)) {
        CLG_TRY(clg_allocate(call, result));
        call->out = out;
        call->allocated = *result;
        return CLG_OK;
    }
    clg_region written;
    CLG_TRY(clg_destination(call, "out", out, access, &written));
    CLG_TRY(clg_require_dtype("out", out, result->dtype));
    CLG_TRY(clg_require_shape("out", out, result));
    *result = *out;
    for (int i = 0; i < call->input_count; i++) {
        clg_tensor *input = call->inputs[i].tensor;
        if (input == self && coincide(*input, call->inputs[i].region, out, written))
            *input = *out;
        else
            CLG_TRY(clg_separate(call, input, call->inputs[i].region, written));
    }
    return CLG_OK;
}

clg_status clg_output(clg_call *call, clg_tensor *out, clg_tensor *result) {
    return clg_output_over(call, out, result, NULL, CLG_WRITE);
}

clg_status clg_flatten(clg_call *call, clg_tensor *tensor) {
    int64_t count = clg_numel(tensor);
    if (!clg_try_reshape(tensor, 1, &count)) {
        CLG_TRY(clg_map_to_scratch(call, tensor, tensor->dtype));
        clg_try_reshape(tensor, 1, &count);
    }
    return CLG_OK;
}
