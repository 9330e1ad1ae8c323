/* uniform, normal and exponential. */
#include "engines/random/random.h"
#include "ops/implementations.h"
#include "ops/random/numbers.h"

#include <float.h>

static clg_status admit_floats(clgi_call *call, const clg_tensor *out, clg_tensor *result) {
    CLGI_TRY(clgi_admit_written(call, "out", out, CLGI_WRITE, result));
    return clgi_require_among("out", result->dtype, CLGI_FLOATS);
}

/* As the engine takes a number: in the dtype that elements of `dtype` are worked out in. */
static clg_status working_bits(const char *name, double number, clg_dtype dtype, uint64_t *bits) {
    return clgi_scalar_bits(name, clg_float(number), clgi_sum_dtype(dtype), bits);
}

static double value_of(uint64_t element, clg_dtype dtype) {
    union {
        uint64_t bits;
        double value;
    } wide = {.bits = element};
    union {
        uint32_t bits;
        float value;
    } single = {.bits = (uint32_t)clgi_sum_bits(element, dtype)};
    return dtype == CLG_FLOAT64 ? wide.value : single.value;
}

/* The greatest element that is less than this one. */
static uint64_t element_before(uint64_t element, clg_dtype dtype) {
    uint64_t sign = (uint64_t)1 << (8 * clgi_width(dtype) - 1);
    return value_of(element, dtype) > 0 ? element - 1 : (element | sign) + 1;
}

/* Rounding never passes an element, so bounds that are elements still hold after it. */
static clg_status spread_between(double from, double to, clg_dtype dtype, clgi_reals *reals) {
    uint64_t first, end;
    CLGI_TRY(clgi_scalar_bits("from", clg_float(from), dtype, &first));
    CLGI_TRY(clgi_scalar_bits("to", clg_float(to), dtype, &end));
    double width = value_of(end, dtype) - value_of(first, dtype);
    CLGI_REQUIRE(width <= clgi_facts_of(clgi_sum_dtype(dtype))->largest,
                 "the range from %g to %g is too wide for %s", from, to, clg_dtype_name(dtype));
    reals->shift = reals->lowest = clgi_sum_bits(first, dtype);
    reals->highest = clgi_sum_bits(width > 0 ? element_before(end, dtype) : first, dtype);
    return working_bits("the range", width, dtype, &reals->scale);
}

clg_status clgi_op_uniform(clgi_call *call, const clg_tensor *out, clg_scalar from, clg_scalar to,
                           clg_generator *generator) {
    clg_tensor result;
    double low, high;
    CLGI_TRY(admit_floats(call, out, &result));
    CLGI_TRY(clgi_finite_number("from", from, &low));
    CLGI_TRY(clgi_finite_number("to", to, &high));
    CLGI_REQUIRE(low <= high, "from %g is greater than to %g", low, high);

    clgi_reals reals = {.distribution = CLGI_UNIFORM};
    CLGI_TRY(spread_between(low, high, result.dtype, &reals));
    return clgi_random_reals(call, &result, reals, generator);
}

/* Keeps the elements from `lowest` on, and finite. */
static clg_status bound_from(double lowest, clg_dtype dtype, clgi_reals *reals) {
    CLGI_TRY(working_bits("the bound", lowest, dtype, &reals->lowest));
    return working_bits("the bound", clgi_facts_of(dtype)->largest, dtype, &reals->highest);
}

static clg_status require_in_range(const char *name, double number, clg_dtype dtype) {
    return clgi_scalar_bits(name, clg_float(number), dtype, &(uint64_t){0});
}

clg_status clgi_op_normal(clgi_call *call, const clg_tensor *out, clg_scalar mean, clg_scalar std,
                          clg_generator *generator) {
    clg_tensor result;
    double shift, scale;
    CLGI_TRY(admit_floats(call, out, &result));
    CLGI_TRY(clgi_finite_number("mean", mean, &shift));
    CLGI_TRY(clgi_finite_number("std", std, &scale));
    CLGI_REQUIRE(scale >= 0, "std is %g, expected 0 or more", scale);
    CLGI_TRY(require_in_range("mean", shift, result.dtype));
    CLGI_TRY(require_in_range("std", scale, result.dtype));

    clgi_reals reals = {.distribution = CLGI_NORMAL};
    CLGI_TRY(working_bits("mean", shift, result.dtype, &reals.shift));
    CLGI_TRY(working_bits("std", scale, result.dtype, &reals.scale));
    CLGI_TRY(bound_from(-clgi_facts_of(result.dtype)->largest, result.dtype, &reals));
    return clgi_random_reals(call, &result, reals, generator);
}

/* The least positive element that no device flushes to zero while it is worked out. */
static double least_positive(clg_dtype dtype) {
    return dtype == CLG_FLOAT16 ? 0x1p-24 : dtype == CLG_FLOAT64 ? DBL_MIN : FLT_MIN;
}

clg_status clgi_op_exponential(clgi_call *call, const clg_tensor *out, clg_scalar lambd,
                               clg_generator *generator) {
    clg_tensor result;
    double rate;
    CLGI_TRY(admit_floats(call, out, &result));
    CLGI_TRY(clgi_finite_number("lambd", lambd, &rate));
    CLGI_REQUIRE(rate > 0, "lambd is %g, expected more than 0", rate);
    CLGI_REQUIRE(1 / rate <= clgi_facts_of(result.dtype)->largest,
                 "lambd %g gives a mean that does not fit %s", rate, clg_dtype_name(result.dtype));

    /* Every variate lies between 2^-54 and 38. */
    clgi_reals reals = {.distribution = CLGI_EXPONENTIAL,
                        .stays_within = 0x1p-54 / rate >= least_positive(result.dtype) &&
                                        38 / rate <= clgi_facts_of(result.dtype)->largest};
    CLGI_TRY(working_bits("the mean", 1 / rate, result.dtype, &reals.scale));
    CLGI_TRY(bound_from(least_positive(result.dtype), result.dtype, &reals));
    return clgi_random_reals(call, &result, reals, generator);
}
