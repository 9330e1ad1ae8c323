#include "engines/pointwise/forms.h"

#include "tensor/scalar.h"

#include <clgems/operators.h>

static const clgi_formula where = {.names = "out yes no condition",
                                   .body = "out = condition ? yes : no;",
                                   .outputs = 1,
                                   .inputs = 3};

static const clgi_formula by_position = {.names = "out input",
                                         .body = "out = position >= 0 ? input : 0;",
                                         .outputs = 1,
                                         .inputs = 1,
                                         .positioned = true,
                                         .gated = true};

static const clgi_formula mean = {
    .names = "out sum count extra",
    .body = "out = clgi_fn_div(sum, clgi_fn_maximum(count + extra, 1), choice);",
    .outputs = 1,
    .inputs = 2,
    .scalars = 1,
    .chooses = true};

/* Integers of the same width keep a NaN's payload, and need no float64 of the device. */
static clg_tensor as_bits(const clg_tensor *tensor) {
    clg_tensor view = *tensor;
    view.dtype = clgi_bits_dtype(tensor->dtype);
    return view;
}

clg_status clgi_choose_where(clgi_call *call, const clg_tensor *out, const clg_tensor *condition,
                             clgi_option yes, clgi_option no) {
    const clg_tensor to = as_bits(out), first = as_bits(yes.tensor ? yes.tensor : out),
                     second = as_bits(no.tensor ? no.tensor : out);
    const clgi_evaluation job = {
        .formula = &where,
        .working = condition->dtype == CLG_INT64 ? CLG_INT64 : clgi_sum_dtype(to.dtype),
        .operands = {&to, yes.tensor ? &first : NULL, no.tensor ? &second : NULL, condition},
        .numbers = {0, yes.bits, no.bits}};
    return clgi_evaluate(call, &job);
}

clg_status clgi_keep_by_position(clgi_call *call, const clg_tensor *out, const clg_tensor *input,
                                 const clg_tensor *positions) {
    const clg_tensor to = as_bits(out), from = as_bits(input);
    const clgi_evaluation job = {.formula = &by_position,
                                 .working = clgi_sum_dtype(to.dtype),
                                 .operands = {&to, &from, positions}};
    return clgi_evaluate(call, &job);
}

clg_status clgi_divide_by_counts(clgi_call *call, const clg_tensor *out, const clg_tensor *sums,
                                 const clg_tensor *counts, int64_t extra) {
    bool floats = clg_is_floating_point(sums->dtype);
    clgi_evaluation job = {
        .formula = &mean,
        .choice = floats ? CLG_ROUNDING_NONE : CLG_ROUNDING_FLOOR,
        .working = floats || counts->dtype != CLG_INT64 ? clgi_sum_dtype(sums->dtype) : CLG_INT64,
        .operands = {out, sums, counts}};
    CLGI_TRY(clgi_scalar_bits("extra", clg_int(extra), job.working, job.scalars));
    return clgi_evaluate(call, &job);
}
