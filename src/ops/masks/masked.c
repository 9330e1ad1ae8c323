/* The operators that choose by a mask. */
#include "engines/expand/mask.h"
#include "engines/map/map.h"
#include "ops/common/formula.h"
#include "ops/implementations.h"

static clg_status as_option(const char *name, const clg_tensor *operand, clg_dtype dtype,
                            clgi_option *option) {
    bool is_number = clgi_is_number(operand);
    *option = (clgi_option){.tensor = is_number ? NULL : operand};
    return is_number ? clgi_scalar_bits(name, clgi_value_of(operand), dtype, &option->bits)
                     : CLG_OK;
}

static bool needs_a_cast(clgi_option option, clg_dtype dtype) {
    return option.tensor && option.tensor->dtype != dtype;
}

clg_status clgi_op_where(clgi_call *call, clg_tensor *out, clg_tensor *condition, clg_tensor *input,
                         clg_tensor *other) {
    clg_tensor result;
    const clgi_iterator operands = {
        .outputs = {{.name = "out", .given = out, .result = &result}},
        .inputs = {{.name = "condition", .tensor = condition},
                   {.name = "input", .tensor = input, .promoted = true},
                   {.name = "other", .tensor = other, .promoted = true}},
    };
    clg_dtype dtype = clgi_common_dtype(&operands);
    clgi_option yes, no;
    CLGI_TRY(as_option("input", input, dtype, &yes));
    CLGI_TRY(as_option("other", other, dtype, &no));
    clgi_evaluation casting = {.formula = clgi_operators[CLGI_OP_WHERE].formula, .common = dtype};
    CLGI_TRY(clgi_prepare_evaluation(call, &operands, CLGI_KEPT_NUMBERS, dtype, &casting));
    if (needs_a_cast(yes, dtype) || needs_a_cast(no, dtype))
        return clgi_evaluate(call, &casting);
    return clgi_choose_where(call, &result, condition, yes, no);
}

clg_status clgi_op_masked_fill(clgi_call *call, clg_tensor *out, clg_tensor *input,
                               clg_tensor *mask, clg_scalar value) {
    uint64_t bits;
    CLGI_TRY(clgi_scalar_bits("value", value, input->dtype, &bits));
    clg_tensor result;
    const clgi_iterator operands = {
        .outputs = {{.name = "out", .given = out, .result = &result}},
        .inputs = {{.name = "input", .tensor = input}, {.name = "mask", .tensor = mask}},
    };
    CLGI_TRY(clgi_iterate(call, &operands, input->dtype));
    return clgi_choose_where(call, &result, mask, (clgi_option){.bits = bits},
                             (clgi_option){.tensor = input});
}

static clg_status broadcast_with_mask(clgi_call *call, clg_tensor *input, clg_tensor *mask) {
    const clgi_iterated_input both[] = {{.name = "input", .tensor = input},
                                        {.name = "mask", .tensor = mask}};
    return clgi_broadcast_inputs(call, CLGI_COUNT(both), both);
}

static clg_status read_mask(clgi_call *call, clgi_mask *bits, clg_tensor mask) {
    CLGI_TRY(clgi_flatten(call, &mask));
    return clgi_read_mask(call, bits, &mask);
}

clg_status clgi_op_masked_select(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                 clg_tensor *mask) {
    clgi_mask bits;
    CLGI_TRY(broadcast_with_mask(call, input, mask));
    CLGI_TRY(read_mask(call, &bits, *mask));
    CLGI_TRY(clgi_flatten(call, input));
    CLGI_TRY(clgi_wait_for_count(call, &bits));

    clg_tensor result = {.dtype = input->dtype, .rank = 1, .shape = {bits.set}};
    CLGI_TRY(clgi_output(call, out, &result));
    return clgi_select_set(call, &bits, &result, input);
}

clg_status clgi_op_masked_scatter(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                  clg_tensor *mask, clg_tensor *source) {
    CLGI_TRY(broadcast_with_mask(call, input, mask));
    CLGI_TRY(clgi_require_dtype("source", source, input->dtype));

    clg_tensor result = *input, flat;
    CLGI_TRY(clgi_updated_output(call, out, &result, input, CLGI_UPDATE));

    clgi_mask bits;
    CLGI_TRY(read_mask(call, &bits, *mask));
    CLGI_TRY(clgi_flatten(call, source));
    CLGI_TRY(clgi_screen_source(call, &bits, source));
    CLGI_TRY(clgi_flat_output(call, &result, &flat));
    if (!clgi_try_merge(input, 0, input->rank)) {
        clg_tensor unflat = flat;
        clgi_try_reshape(&unflat, input->rank, input->shape);
        CLGI_TRY(clgi_map_copy(call, &unflat, input));
        *input = flat;
    }
    CLGI_TRY(clgi_scatter_set(call, &bits, &flat, input, source));
    return clgi_unflatten_output(call, &result, flat);
}

/* `size` is CLG_UNKNOWN_SIZE for as many rows as there are such elements. */
static clg_status find_nonzero(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t size,
                               int64_t fill_value) {
    clgi_mask bits;
    CLGI_TRY(read_mask(call, &bits, *input));
    if (size == CLG_UNKNOWN_SIZE) {
        CLGI_TRY(clgi_wait_for_count(call, &bits));
        size = bits.set;
    }

    clg_tensor result = {.dtype = CLG_INT64, .rank = 2, .shape = {size, input->rank}};
    CLGI_TRY(clgi_output(call, out, &result));
    return clgi_list_set(call, &bits, &result, input, fill_value);
}

clg_status clgi_op_nonzero(clgi_call *call, clg_tensor *out, clg_tensor *input) {
    return find_nonzero(call, out, input, CLG_UNKNOWN_SIZE, 0);
}

clg_status clgi_op_nonzero_static(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t size,
                                  int64_t fill_value) {
    CLGI_REQUIRE(size >= 0, "size is negative: %" PRId64, size);
    return find_nonzero(call, out, input, size, fill_value);
}
