#include "ops/common/formula.h"
#include "ops/implementations.h"

#include <math.h>

static const clgi_formula steps = {
    .names = "out start step",
    .body = "out = clgi_fn_add(start, clgi_fn_mul(step, (T)position), 1);",
    .outputs = 1,
    .scalars = 2,
    .positioned = true};

static clg_status count_integers(int64_t start, int64_t end, int64_t step, int64_t *count) {
    CLGI_REQUIRE(step != 0, "step is zero");
    CLGI_REQUIRE(step > 0 ? start <= end : start >= end, "step leads away from end");
    uint64_t distance =
        step > 0 ? (uint64_t)end - (uint64_t)start : (uint64_t)start - (uint64_t)end;
    uint64_t stride = step > 0 ? (uint64_t)step : -(uint64_t)step;
    CLGI_REQUIRE(distance / stride < CLGI_MAX_ELEMENTS, "the range has too many elements");
    *count = (int64_t)(distance / stride) + (distance % stride != 0);
    return CLG_OK;
}

static clg_status count_reals(double start, double end, double step, int64_t *count) {
    CLGI_REQUIRE(isfinite(start) && isfinite(end), "the range %g to %g is not finite", start, end);
    CLGI_REQUIRE(step > 0 || step < 0, "step is %s", step == 0 ? "zero" : "NaN");
    CLGI_REQUIRE(step > 0 ? start <= end : start >= end, "step leads away from end");
    double length = (end - start) / step;
    CLGI_REQUIRE(length < (double)CLGI_MAX_ELEMENTS, "the range has too many elements");
    *count = (int64_t)length + ((double)(int64_t)length < length);
    return CLG_OK;
}

clg_status clgi_op_arange(clgi_call *call, clg_tensor *out, clg_scalar start, clg_scalar end,
                          clg_scalar step, clg_dtype dtype) {
    bool integers =
        start.kind == CLG_SCALAR_INT && end.kind == CLG_SCALAR_INT && step.kind == CLG_SCALAR_INT;
    dtype = clgi_dtype_to_make(dtype, out, integers ? CLG_INT64 : CLG_FLOAT32);
    CLGI_REQUIRE(dtype != CLG_BOOL, "the result cannot have dtype bool");
    /* As PyTorch on a CPU, work floats out in float64, where the device has it. */
    clg_dtype working = !clg_is_floating_point(dtype) || integers ? CLG_INT64
                        : call->parameters->device.float64        ? CLG_FLOAT64
                                                                  : CLG_FLOAT32;
    uint64_t first, by, unused;
    CLGI_TRY(clgi_scalar_bits("start", start, working, &first));
    CLGI_TRY(clgi_scalar_bits("end", end, CLG_FLOAT64, &unused));
    CLGI_TRY(clgi_scalar_bits("step", step, working, &by));

    clg_tensor result = {.dtype = dtype, .rank = 1};
    if (!integers)
        CLGI_TRY(
            count_reals(clgi_as_real(start), clgi_as_real(end), clgi_as_real(step), result.shape));
    /* For int64 alone, PyTorch counts with the fractions cut off. */
    if (integers || dtype == CLG_INT64) {
        uint64_t last;
        CLGI_TRY(clgi_scalar_bits("end", end, CLG_INT64, &last));
        CLGI_REQUIRE(by != 0 || integers, "step %g is zero in int64", clgi_as_real(step));
        CLGI_TRY(count_integers((int64_t)first, (int64_t)last, (int64_t)by, result.shape));
    }
    CLGI_TRY(clgi_output(call, out, &result));

    const clg_tensor positions = {.rank = 1, .shape = {result.shape[0]}, .strides = {1}};
    const clgi_evaluation job = {.formula = &steps,
                                 .working = working,
                                 .operands = {&result, &positions},
                                 .scalars = {first, by}};
    return clgi_evaluate(call, &job);
}
