#include "ops/common/formula.h"
#include "ops/implementations.h"

/* Each half counts from its own end, so that both ends are exact. */
static const clgi_formula spaced = {
    .names = "out start end step last middle",
    .body = "T taken = (T)position;\n"
            "bool early = taken <= middle;\n"
            "out = (early ? start : end) - step * (early ? -taken : last - taken);",
    .outputs = 1,
    .scalars = 5,
    .positioned = true};

/* An end must fit the dtype, and for integers it loses its fraction. */
static clg_status find_end(const char *name, clg_scalar given, clg_dtype dtype, double *end) {
    uint64_t bits;
    CLGI_TRY(clgi_scalar_bits(name, given, dtype, &bits));
    *end = clg_is_floating_point(dtype) ? clgi_as_real(given) : (double)(int64_t)bits;
    return CLG_OK;
}

clg_status clgi_op_linspace(clgi_call *call, clg_tensor *out, clg_scalar start, clg_scalar end,
                            int64_t steps, clg_dtype dtype) {
    clg_tensor result;
    double first, last;
    CLGI_REQUIRE(steps >= 0, "steps is negative: %" PRId64, steps);
    dtype = clgi_dtype_to_make(dtype, out, CLG_FLOAT32);
    CLGI_REQUIRE(dtype != CLG_BOOL, "the result cannot have dtype bool");
    CLGI_TRY(clgi_describe("the result", &result, dtype, 1, &steps));
    CLGI_TRY(find_end("start", start, dtype, &first));
    CLGI_TRY(find_end("end", end, dtype, &last));
    CLGI_TRY(clgi_output(call, out, &result));

    const clg_tensor positions = {.rank = 1, .shape = {steps}, .strides = {1}};
    bool needs_digits = clgi_width(dtype) > 2 || !clg_is_floating_point(dtype);
    clgi_evaluation job = {
        .formula = &spaced,
        .working = needs_digits && call->parameters->device.float64 ? CLG_FLOAT64 : CLG_FLOAT32,
        .operands = {&result, &positions}};
    int64_t middle = clgi_max(steps - 2, 0) / 2;
    double gaps = (double)(steps - 1);
    const double scalars[] = {first, last, steps > 1 ? (last - first) / gaps : 0, gaps,
                              (double)middle};
    for (int i = 0; i < CLGI_COUNT(scalars); i++)
        job.scalars[i] = clgi_working_bits(clg_float(scalars[i]), job.working);
    return clgi_evaluate(call, &job);
}
