#include "ops/common/formula.h"

#include "tensor/scalar.h"

#include <math.h>
#include <string.h>

static bool is_narrow(const clgi_evaluation *job) {
    return clgi_width(job->common) < clgi_width(job->working);
}

static bool is_rounded(const clgi_evaluation *job, const clgi_iterated_input *input,
                       clgi_number_rule rule) {
    const clg_tensor *tensor = input->tensor;
    bool stays_wide =
        rule == CLGI_KEPT_NUMBERS || (rule == CLGI_CHECKED_NUMBERS && clgi_is_number(tensor)) ||
        (rule == CLGI_WIDE_NUMBERS && tensor->rank == 0 && clg_is_floating_point(job->common));
    return is_narrow(job) && input->promoted && !stays_wide && tensor->dtype != job->common &&
           tensor->dtype != CLG_BOOL;
}

/* Unlike clgi_scalar_bits, this lets no negative number wrap into uint8. */
static clg_status require_fit(const char *name, clg_scalar value, clg_dtype dtype) {
    CLGI_REQUIRE(dtype != CLG_UINT8 || clgi_as_real(value) > -1, "%s %g does not fit uint8", name,
                 clgi_as_real(value));
    return clgi_scalar_bits(name, value, dtype, &(uint64_t){0});
}

/* Refuses a number that does not fit, or makes T wide enough for it, as the rule says. */
static clg_status make_room(clgi_evaluation *job, const clgi_iterated_input *input,
                            clgi_number_rule rule) {
    if (clg_is_floating_point(job->common))
        return CLG_OK;
    const clg_scalar number = clgi_value_of(input->tensor);
    int64_t value = number.value.integer;
    if (rule == CLGI_KEPT_NUMBERS && (value < INT32_MIN || value > INT32_MAX))
        job->working = CLG_INT64;
    return rule == CLGI_CHECKED_NUMBERS ? require_fit(input->name, number, job->common) : CLG_OK;
}

clg_status clgi_prepare_evaluation(clgi_call *call, const clgi_iterator *operands,
                                   clgi_number_rule numbers, clg_dtype result,
                                   clgi_evaluation *job) {
    int outputs = job->formula->outputs;
    job->working = clgi_sum_dtype(job->common);
    for (int i = 0; operands->inputs[i].name; i++) {
        job->rounded |= (unsigned)is_rounded(job, &operands->inputs[i], numbers) << (outputs + i);
        if (clgi_is_number(operands->inputs[i].tensor))
            CLGI_TRY(make_room(job, &operands->inputs[i], numbers));
    }
    CLGI_TRY(clgi_iterate(call, operands, result));
    for (int k = 0; k < outputs; k++) {
        const clgi_iterated_output *out = &operands->outputs[k];
        job->operands[k] = out->given ? out->result : NULL;
        bool is_cast = out->given && result == job->common && out->result->dtype != result;
        job->rounded |= (unsigned)(is_cast && is_narrow(job) && numbers != CLGI_KEPT_NUMBERS) << k;
    }
    for (int i = 0; operands->inputs[i].name; i++) {
        const clg_tensor *input = operands->inputs[i].tensor;
        if (clgi_is_number(input))
            job->numbers[outputs + i] = clgi_working_bits(clgi_value_of(input), job->working);
        else
            job->operands[outputs + i] = input;
    }
    return CLG_OK;
}

/* What stands in for an absent argument, as far as that dtype reaches. */
static clg_scalar stand_in(const clgi_formal *formal, clg_dtype dtype) {
    double value = formal->absent, largest = clgi_facts_of(dtype)->largest;
    if (!clg_is_floating_point(dtype))
        return value > INT32_MAX || value < INT32_MIN ? clgi_extreme(dtype, value > 0)
                                                      : clg_int((int64_t)value);
    return clg_float(isinf(value)       ? value
                     : value > largest  ? largest
                     : value < -largest ? -largest
                                        : value);
}

/* It loses its fraction, as in PyTorch, which refuses only a fractional `alpha`. An optional one is
 * ignored: those of nan_to_num replace values that integers do not have. */
static clg_status convert_for_integers(const clgi_formal *formal, clg_scalar value, clg_dtype dtype,
                                       clgi_number_rule rule, uint64_t *bits) {
    if (formal->optional)
        return CLG_OK;
    CLGI_REQUIRE(value.kind != CLG_SCALAR_FLOAT || strcmp(formal->name, "alpha") != 0,
                 "alpha is %g, but must be an integer beside %s", value.value.real,
                 clg_dtype_name(dtype));
    CLGI_TRY(clgi_scalar_bits(formal->name, value, dtype, bits));
    return rule == CLGI_CHECKED_NUMBERS ? require_fit(formal->name, value, dtype) : CLG_OK;
}

static clg_status convert_scalar(const clgi_formal *formal, clg_scalar value, clg_dtype dtype,
                                 clgi_number_rule rule, uint64_t *bits) {
    if (!clg_is_floating_point(dtype))
        return convert_for_integers(formal, value, dtype, rule, bits);
    if (formal->optional && !value.kind)
        value = stand_in(formal, dtype);
    clg_dtype held_in = rule == CLGI_ROUNDED_NUMBERS ? dtype : clgi_sum_dtype(dtype);
    CLGI_TRY(clgi_scalar_bits(formal->name, value, held_in, bits));
    *bits = clgi_sum_bits(*bits, held_in);
    return CLG_OK;
}

/* Lists the operands, and checks what can be checked before their common dtype is known. */
static clg_status list_operands(clgi_call *call, const clgi_operator *op,
                                const clgi_formula_call *given, clg_tensor *results,
                                clgi_iterator *operands) {
    int outputs = 0, inputs = 0;
    for (const clgi_formal *formal = op->formals; formal->name; formal++) {
        if (formal->type == CLGI_TYPE_OUTPUT) {
            operands->outputs[outputs] = (clgi_iterated_output){.name = formal->name,
                                                                .given = given->outputs[outputs],
                                                                .result = &results[outputs]};
            outputs++;
        } else if (clgi_is_input(formal->type)) {
            clg_tensor *input = &call->inputs[inputs];
            operands->inputs[inputs++] = (clgi_iterated_input){
                .name = formal->name,
                .tensor = input,
                .promoted = formal->type == CLGI_TYPE_OPERAND && input->dtype != CLG_NONE};
        } else if (formal->type == CLGI_TYPE_CHOICE) {
            CLGI_REQUIRE(given->choice >= 0 && given->choice < formal->choices,
                         "%s is %d, expected 0 to %d", formal->name, given->choice,
                         formal->choices - 1);
        }
    }
    return CLG_OK;
}

static clg_status find_common(const clgi_operator *op, int choice, const clgi_iterator *operands,
                              clg_dtype *common) {
    *common = clgi_common_dtype(operands);
    bool needs_floats = op->promote == CLGI_TO_FLOAT ||
                        (op->promote == CLGI_TO_QUOTIENT && choice == CLG_ROUNDING_NONE);
    if (needs_floats && !clg_is_floating_point(*common))
        *common = CLG_FLOAT32;
    const clgi_iterated_input *blamed = operands->inputs;
    while (blamed->name && blamed->tensor->dtype != *common)
        blamed++;
    return clgi_require_among(blamed->name ? blamed->name : "the result", *common,
                              op->promote == CLGI_TO_QUOTIENT ? CLGI_NUMBERS : op->dtypes);
}

/* All that had to wait for the common dtype. */
static clg_status fill_in_numbers(clgi_call *call, const clgi_operator *op,
                                  const clgi_formula_call *given, clgi_evaluation *job) {
    int inputs = 0, scalars = 0;
    for (const clgi_formal *formal = op->formals; formal->name; formal++) {
        if (clgi_is_input(formal->type)) {
            if (call->inputs[inputs].dtype == CLG_NONE)
                call->inputs[inputs] = clg_number(stand_in(formal, job->common));
            inputs++;
        } else if (formal->type == CLGI_TYPE_SCALAR || formal->type == CLGI_TYPE_BOOL) {
            CLGI_TRY(convert_scalar(formal, given->scalars[scalars], job->common, op->numbers,
                                    &job->scalars[scalars]));
            scalars++;
        }
    }
    return CLG_OK;
}

clg_status clgi_apply_formula(clgi_call *call, int number, const clgi_formula_call *given) {
    const clgi_operator *op = &clgi_operators[number];
    clg_tensor results[CLGI_MOST_OF_A_KIND];
    clgi_iterator operands = {.casts = true};
    clgi_evaluation job = {.formula = given->formula ? given->formula : op->formula,
                           .choice = given->choice};
    CLGI_TRY(list_operands(call, op, given, results, &operands));
    CLGI_TRY(find_common(op, given->choice, &operands, &job.common));
    CLGI_TRY(fill_in_numbers(call, op, given, &job));
    clg_dtype result = op->promote == CLGI_TO_BOOL ? CLG_BOOL : job.common;
    CLGI_TRY(clgi_prepare_evaluation(call, &operands, op->numbers, result, &job));
    return clgi_evaluate(call, &job);
}

clg_status clgi_call_formula(clg_context *ctx, int number, const clgi_formula_call *given) {
    clgi_call call;
    clg_status status = clgi_begin_operator(&call, ctx, &clgi_operators[number], given->inputs);
    if (status == CLG_OK)
        status = clgi_apply_formula(&call, number, given);
    return clgi_call_end(&call, status);
}
