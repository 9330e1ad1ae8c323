#include "ops/common/outputs.h"

#include "engines/map/map.h"
#include "tensor/overlap.h"
#include "tensor/promotion.h"

bool clgi_is_zeroed(const clg_tensor *out) {
    return out && !out->buffer && out->dtype == CLG_NONE && out->rank == 0 && !out->owner;
}

clg_status clgi_admit_written(clgi_call *call, const char *name, const clg_tensor *out,
                              clgi_access access, clg_tensor *admitted) {
    CLGI_TRY(clgi_admit(call, name, out, access, admitted));
    clgi_note_operand(call, name, admitted);
    CLGI_REQUIRE(!clgi_overlaps_itself(out), "%s may overlap itself: shape %s, strides %s", name,
                 CLGI_SHAPE(out), clgi_format_shape(out->rank, out->strides).text);
    return CLG_OK;
}

static clg_status allocate(clgi_call *call, const char *name, clg_tensor *result) {
    CLGI_TRY(clgi_describe("the result", result, result->dtype, result->rank, result->shape));
    clgi_note_operand(call, name, result);
    return clgi_allocate(call, result);
}

static clg_status check_given(clgi_call *call, const clg_tensor *out, clg_tensor *result,
                              clgi_output_rule rule) {
    CLGI_TRY(clgi_check_shape("the result", result->dtype, result->rank, result->shape));
    const clg_tensor expected = *result;
    CLGI_TRY(clgi_admit_written(call, rule.name, out, rule.access, result));
    if (!rule.casts)
        CLGI_TRY(clgi_require_dtype(rule.name, result, expected.dtype));
    CLGI_REQUIRE(clgi_can_cast(expected.dtype, result->dtype),
                 "%s has dtype %s, which a result of %s cannot be cast to", rule.name,
                 clg_dtype_name(result->dtype), clg_dtype_name(expected.dtype));
    return clgi_require_shape(rule.name, result, &expected);
}

/* The call holds an allocated output from here on, so that any failure releases it. */
static clg_status add_output(clgi_call *call, clg_tensor *out, clg_tensor *result,
                             clgi_output_rule rule) {
    bool allocates = clgi_is_zeroed(out);
    CLGI_TRY(allocates ? allocate(call, rule.name, result) : check_given(call, out, result, rule));
    clgi_call_output *added = &call->outputs[call->output_count++];
    *added = (clgi_call_output){
        .name = rule.name, .given = out, .tensor = *result, .allocated = allocates};
    for (const clgi_call_output *earlier = call->outputs; earlier < added; earlier++)
        CLGI_REQUIRE(earlier->given != out && !clgi_may_overlap(&earlier->tensor, result),
                     "%s may overlap %s", rule.name, earlier->name);
    return CLG_OK;
}

clg_status clgi_output_by_rule(clgi_call *call, clg_tensor *out, clg_tensor *result,
                               clgi_output_rule rule) {
    CLGI_TRY(add_output(call, out, result, rule));
    if (rule.leaves_overlap)
        return CLG_OK;
    for (clg_tensor *input = call->inputs; input < call->inputs + call->input_count; input++) {
        bool in_place = (rule.pointwise || input == rule.self) && clgi_same_view(input, result);
        if (!in_place && clgi_may_overlap(input, result))
            CLGI_TRY(clgi_copy_input(call, input, input->dtype));
    }
    return CLG_OK;
}

clg_status clgi_wanted_output(clgi_call *call, const char *name, clg_tensor *out,
                              clg_tensor *result) {
    if (out)
        return clgi_output_by_rule(call, out, result,
                                   (clgi_output_rule){.name = name, .access = CLGI_WRITE});
    const clg_tensor like = *result;
    return clgi_describe("the result", result, like.dtype, like.rank, like.shape);
}

clg_status clgi_needed_output(clgi_call *call, const char *name, clg_tensor *out,
                              clg_tensor *result) {
    const clg_tensor like = *result;
    if (!out)
        return clgi_scratch(call, result, like.dtype, like.rank, like.shape);
    return clgi_output_by_rule(call, out, result,
                               (clgi_output_rule){.name = name, .access = CLGI_UPDATE});
}

clg_status clgi_flat_output(clgi_call *call, const clg_tensor *result, clg_tensor *flat) {
    *flat = *result;
    if (clgi_try_merge(flat, 0, flat->rank))
        return CLG_OK;
    return clgi_scratch(call, flat, result->dtype, 1, &(int64_t){clg_numel(result)});
}

clg_status clgi_unflatten_output(clgi_call *call, const clg_tensor *result, clg_tensor flat) {
    clgi_try_reshape(&flat, result->rank, result->shape);
    return clgi_map_copy(call, result, &flat);
}
