#include "engines/pointwise.h"
#include "ops/operands.h"

#include <math.h>

static double as_real(clg_scalar value) {
    return value.kind == CLG_SCALAR_INT ? (double)value.value.integer : value.value.real;
}

static clg_status count_integers(int64_t start, int64_t end, int64_t step, int64_t *count) {
    CLG_REQUIRE(step != 0, "step is zero");
    CLG_REQUIRE(step > 0 ? start <= end : start >= end, "step leads away from end");
    uint64_t distance =
        step > 0 ? (uint64_t)end - (uint64_t)start : (uint64_t)start - (uint64_t)end;
    uint64_t stride = step > 0 ? (uint64_t)step : -(uint64_t)step;
    CLG_REQUIRE(distance / stride < CLG_MAX_ELEMENTS, "the range has too many elements");
    *count = (int64_t)(distance / stride) + (distance % stride != 0);
    return CLG_OK;
}

static clg_status count_reals(double start, double end, double step, int64_t *count) {
    CLG_REQUIRE(isfinite(start) && isfinite(end), "the range %g to %g is not finite", start, end);
    CLG_REQUIRE(step > 0 || step < 0, "step is %s", step == 0 ? "zero" : "NaN");
    CLG_REQUIRE(step > 0 ? start <= end : start >= end, "step leads away from end");
    double steps = (end - start) / step;
    CLG_REQUIRE(steps < (double)CLG_MAX_ELEMENTS, "the range has too many elements");
    *count = (int64_t)steps + ((double)(int64_t)steps < steps);
    return CLG_OK;
}

static clg_status arange(clg_call *call, clg_tensor *out, clg_scalar start, clg_scalar end,
                         clg_scalar step, clg_dtype dtype) {
    bool integers =
        start.kind == CLG_SCALAR_INT && end.kind == CLG_SCALAR_INT && step.kind == CLG_SCALAR_INT;
    if (dtype == CLG_NONE)
        dtype = out && out->dtype != CLG_NONE ? out->dtype : integers ? CLG_INT64 : CLG_FLOAT32;
    CLG_REQUIRE(dtype != CLG_BOOL, "the result cannot have dtype bool");
    /* As PyTorch on a CPU, work floats out in float64, where the device has it. */
    clg_dtype working = !clg_is_float(dtype) || integers   ? CLG_INT64
                        : call->parameters->device.float64 ? CLG_FLOAT64
                                                           : CLG_FLOAT32;
    clg_arange_args args;
    uint64_t unused;
    CLG_TRY(clg_scalar_bits("start", start, working, &args.start));
    CLG_TRY(clg_scalar_bits("end", end, CLG_FLOAT64, &unused));
    CLG_TRY(clg_scalar_bits("step", step, working, &args.step));

    clg_tensor result = {.dtype = dtype, .rank = 1};
    if (!integers)
        CLG_TRY(count_reals(as_real(start), as_real(end), as_real(step), result.shape));
    /* For int64 alone, PyTorch counts with the fractions cut off. */
    if (integers || dtype == CLG_INT64) {
        uint64_t last;
        CLG_TRY(clg_scalar_bits("end", end, CLG_INT64, &last));
        CLG_REQUIRE(args.step != 0 || integers, "step %g is zero in int64", as_real(step));
        CLG_TRY(
            count_integers((int64_t)args.start, (int64_t)last, (int64_t)args.step, result.shape));
    }
    CLG_TRY(clg_output(call, out, &result));
    return clg_map_arange(call, &result, working, args);
}

clg_status clg_arange(clg_context *ctx, clg_tensor *out, clg_scalar start, clg_scalar end,
                      clg_scalar step, clg_dtype dtype) {
    CLG_CALL(ctx, "arange", arange(call, out, start, end, step, dtype));
}
