/* Variances and norms against host loops. */
#include "harness/reducing.h"

#include <math.h>

/* The mean is far from zero, where E[x^2] - E[x]^2 would cancel. */
static void try_moments(trial *t, bool takes_root, bool with_mean) {
    array *input = random_addends(t, t->dtype, random_shape(t, 0));
    double center = clg_dtype_size(t->dtype) > 2 ? 1000 : 0;
    FOR_EACH_POINT (i, p, input->shape)
        set(input, i, (number){.real = center + get(input, i).real});
    reducing r = reduce_array(t, input, ANY_DIMS, true);
    double correction = (double)between(t, 0, 3) / 2;
    estimate spread = new_estimate(t, t->dtype, r.result),
             means = new_estimate(t, t->dtype, r.result);
    FOR_EACH_RESULT (i, r) {
        double sum = 0, size = 0;
        careful_sum squares = {0};
        FOR_EACH_TERM (x, i, r) {
            sum += x->real;
            size = fmax(size, fabs(x->real));
        }
        double mean = sum / (double)r.terms;
        FOR_EACH_TERM (x, i, r)
            add_carefully(&squares, (x->real - mean) * (x->real - mean));
        double variance = squares.value / fmax((double)r.terms - correction, 0);
        /* A running mean is rounded, and each deviation is off by that. */
        double scale = clg_dtype_size(t->dtype) > 2 ? size / 4 : 0;
        set_estimate(spread, i, takes_root ? sqrt(variance) : variance, 32,
                     takes_root ? scale : scale * sqrt(variance));
        set_estimate(means, i, mean, 16, size);
    }
    clg_tensor *out = place_output(t, spread.values);
    clg_tensor *mean = with_mean ? place_output(t, means.values) : NULL;
    clg_scalar less = clg_float(correction);
    clg_status status =
        with_mean ? (takes_root ? clg_std_mean : clg_var_mean)(t->ctx, out, mean, r.placed, r.count,
                                                               r.dims, less, r.keepdim)
                  : (takes_root ? clg_std : clg_var)(t->ctx, out, r.placed, r.count, r.dims, less,
                                                     r.keepdim);
    expect_outputs(
        t, status, 2,
        (const outcome[]){{out, spread.values, spread.slack}, {mean, means.values, means.slack}});
}

void try_var(trial *t) {
    try_moments(t, false, false);
}

void try_std(trial *t) {
    try_moments(t, true, false);
}

void try_var_mean(trial *t) {
    try_moments(t, false, true);
}

void try_std_mean(trial *t) {
    try_moments(t, true, true);
}

static double norm_of(const reducing *r, int64_t i, double ord) {
    double greatest = 0, least = INFINITY;
    careful_sum sum = {0};
    FOR_EACH_TERM (x, i, *r) {
        double size = fabs(x->real);
        greatest = fmax(greatest, size);
        least = fmin(least, size);
        add_carefully(&sum, ord == 0 ? size != 0 : pow(size, ord));
    }
    if (isinf(ord))
        return ord > 0 ? greatest : least;
    return ord == 0 ? sum.value : pow(sum.value, 1 / ord);
}

void try_vector_norm(trial *t) {
    static const double orders[] = {2, 2, 1, 0, INFINITY, -INFINITY, 3.5, -2};
    double ord = orders[between(t, 0, 7)];
    shape of = ord < 0 || isinf(ord) ? filled_shape(t) : random_shape(t, 0);
    reducing r = reduce_array(t, random_addends(t, t->dtype, of), ANY_DIMS, true);
    estimate e = new_estimate(t, t->dtype, r.result);
    FOR_EACH_RESULT (i, r)
        set_estimate(e, i, norm_of(&r, i, ord), 32, 0);
    clg_tensor *out = place_output(t, e.values);
    clg_status status = clg_vector_norm(t->ctx, out, r.placed, clg_float(ord), r.count, r.dims,
                                        r.keepdim, CLG_NONE);
    expect_near(t, status, out, e.values, e.slack);
}
