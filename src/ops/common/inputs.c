#include "ops/common/inputs.h"

#include "engines/map/map.h"
#include "tensor/scalar.h"

static clg_status admit_number(const char *name, const clg_tensor *given, clg_tensor *admitted) {
    clg_dtype dtype = given->dtype;
    CLGI_REQUIRE(given->rank == 0 && !given->buffer &&
                     (dtype == CLG_BOOL || dtype == CLG_INT64 || dtype == CLG_FLOAT64),
                 "%s is no number that clg_number made of clg_int or clg_float", name);
    *admitted = *given;
    return CLG_OK;
}

clg_status clgi_input(clgi_call *call, const char *name, clgi_type type, const clg_tensor *given,
                      clg_tensor **input) {
    clg_tensor *admitted = *input = &call->inputs[call->input_count];
    bool is_number = type == CLGI_TYPE_OPERAND && given && clgi_is_number(given);
    CLGI_TRY(is_number ? admit_number(name, given, admitted)
                       : clgi_admit(call, name, given, CLGI_READ, admitted));
    clgi_note_operand(call, name, admitted);
    call->input_count++;
    if (type == CLGI_TYPE_MASK)
        return clgi_require_dtype(name, admitted, CLG_BOOL);
    bool is_index =
        type == CLGI_TYPE_INDEX || (type == CLGI_TYPE_ELEMENT_INDEX && clg_numel(admitted) > 0);
    CLGI_REQUIRE(!is_index || admitted->dtype == CLG_INT32 || admitted->dtype == CLG_INT64,
                 "%s has dtype %s, expected int32 or int64", name, clg_dtype_name(admitted->dtype));
    return CLG_OK;
}

clg_status clgi_begin_operator(clgi_call *call, clg_context *ctx, const clgi_operator *op,
                               const clg_tensor *const *given) {
    CLGI_TRY(clgi_call_begin(call, ctx, op->name));
    clgi_dtypes dtypes = op->dtypes; /* until the first plain tensor has been held to them */
    for (const clgi_formal *formal = op->formals; formal->name; formal++) {
        clg_tensor *input;
        if (!clgi_is_input(formal->type))
            continue;
        if (formal->optional && !given[call->input_count]) {
            call->inputs[call->input_count++] = (clg_tensor){0};
            continue;
        }
        CLGI_TRY(clgi_input(call, formal->name, formal->type, given[call->input_count], &input));
        if (formal->type == CLGI_TYPE_TENSOR) {
            CLGI_TRY(clgi_require_among(formal->name, input->dtype, dtypes));
            dtypes = CLGI_ALL_DTYPES;
        }
    }
    return CLG_OK;
}

clg_status clgi_copy_input(clgi_call *call, clg_tensor *input, clg_dtype dtype) {
    clg_tensor copy = clgi_without_repeats(input);
    CLGI_TRY(clgi_map_to_scratch(call, &copy, dtype));
    CLGI_TRY(clgi_broadcast("input", &copy, input));
    *input = copy;
    return CLG_OK;
}

clg_status clgi_require_dtype(const char *name, const clg_tensor *tensor, clg_dtype dtype) {
    CLGI_REQUIRE(tensor->dtype == dtype, "%s has dtype %s, expected %s", name,
                 clg_dtype_name(tensor->dtype), clg_dtype_name(dtype));
    return CLG_OK;
}

clg_status clgi_require_among(const char *name, clg_dtype dtype, clgi_dtypes dtypes) {
    static const char *const expected[] = {[CLGI_NUMBERS] = "any but bool",
                                           [CLGI_FLOATS] = "a floating-point one",
                                           [CLGI_INTEGERS_AND_BOOL] = "an integer one or bool",
                                           [CLGI_INTEGERS] = "an integer one"};
    CLGI_REQUIRE(clgi_is_among(dtype, dtypes), "%s has dtype %s, expected %s", name,
                 clg_dtype_name(dtype), expected[dtypes]);
    return CLG_OK;
}

clg_status clgi_require_shape(const char *name, const clg_tensor *tensor, const clg_tensor *like) {
    CLGI_REQUIRE(clgi_same_shape(tensor, like), "%s has shape %s, expected %s", name,
                 CLGI_SHAPE(tensor), CLGI_SHAPE(like));
    return CLG_OK;
}

clg_status clgi_require_list(const char *name, int count, const void *list, int most) {
    CLGI_REQUIRE(count >= 0 && count <= most, "%s has %d entries, expected 0 to %d", name, count,
                 most);
    CLGI_REQUIRE(list || count == 0, "%s is NULL", name);
    return CLG_OK;
}

clg_status clgi_merge_dims(clgi_call *call, clg_tensor *tensor, int first, int count) {
    if (!clgi_try_merge(tensor, first, count)) {
        CLGI_TRY(clgi_map_to_scratch(call, tensor, tensor->dtype));
        clgi_try_merge(tensor, first, count);
    }
    return CLG_OK;
}
