#include "engines/pointwise/forms.h"

#include "tensor/scalar.h"

#include <clgems/operators.h>

static const clgi_formula where = {.names = "out yes no condition",
                                   .body = "out = condition ? yes : no;",
                                   .outputs = 1,
                                   .inputs = 3};

static const clgi_formula by_position = {.names = "out yes no",
                                         .body = "out = position >= 0 ? yes : no;",
                                         .outputs = 1,
                                         .inputs = 2,
                                         .positioned = true};

static const clgi_formula mean = {
    .names = "out sum count extra",
    .body = "out = clgi_fn_div(sum, clgi_fn_maximum(count + extra, 1), choice);",
    .outputs = 1,
    .inputs = 2,
    .scalars = 1,
    .chooses = true};

/* Integers of the same width keep a NaN's payload, and need no float64 of the device. */
static clg_status choose(clgi_call *call, const clgi_formula *formula, const clg_tensor *out,
                         const clg_tensor *last, const clgi_option *options) {
    clg_dtype bits = clgi_bits_dtype(out->dtype);
    bool wide = bits == CLG_INT64 || last->dtype == CLG_INT64;
    clg_tensor views[3] = {*out};
    views[0].dtype = bits;
    clgi_evaluation job = {.formula = formula,
                           .working = wide ? CLG_INT64 : CLG_INT32,
                           .operands = {&views[0], NULL, NULL, last}};
    for (int k = 1; k <= 2; k++) {
        job.numbers[k] = options[k - 1].bits;
        if (options[k - 1].tensor) {
            views[k] = *options[k - 1].tensor;
            views[k].dtype = bits;
            job.operands[k] = &views[k];
        }
    }
    return clgi_evaluate(call, &job);
}

clg_status clgi_choose_where(clgi_call *call, const clg_tensor *out, const clg_tensor *condition,
                             clgi_option yes, clgi_option no) {
    return choose(call, &where, out, condition, (clgi_option[]){yes, no});
}

clg_status clgi_choose_by_position(clgi_call *call, const clg_tensor *out,
                                   const clg_tensor *positions, clgi_option yes, clgi_option no) {
    return choose(call, &by_position, out, positions, (clgi_option[]){yes, no});
}

clg_status clgi_divide_by_counts(clgi_call *call, const clg_tensor *out, const clg_tensor *sums,
                                 const clg_tensor *counts, int64_t extra) {
    bool floats = clg_is_floating_point(sums->dtype);
    clgi_evaluation job = {.formula = &mean,
                           .choice = floats ? CLG_ROUNDING_NONE : CLG_ROUNDING_FLOOR,
                           .working = floats || counts->dtype != CLG_INT64
                                          ? clgi_working_dtype(sums->dtype)
                                          : CLG_INT64,
                           .operands = {out, sums, counts}};
    CLGI_TRY(clgi_scalar_bits("extra", clg_int(extra), job.working, job.scalars));
    return clgi_evaluate(call, &job);
}
