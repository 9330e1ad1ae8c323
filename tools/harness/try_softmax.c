#include "harness/references.h"
#include "harness/rows.h"

#include <math.h>

/* Logits far from zero, with long stretches of -inf, and now and then a row that is spoilt. */
static array *random_logits(trial *t, shape of) {
    static const double spoilers[] = {INFINITY, NAN};
    array *x = reals_near(t, t->dtype, of, (double)between(t, -1, 1) * 200, 8);
    int64_t count = count_of(&of);
    if (count == 0 || one_in(&t->random, 2))
        return x;
    for (int64_t i = between(t, 0, count - 1), end = between(t, i, count); i < end; i++)
        set(x, i, (number){.real = -INFINITY});
    if (one_in(&t->random, 2))
        set(x, between(t, 0, count - 1), (number){.real = spoilers[between(t, 0, 1)]});
    return x;
}

static void try_forward(trial *t, bool takes_log) {
    shape of = random_shape(t, 0);
    int dim = random_dim(t, &of);
    row_layout rows = rows_of(&of, dim, 1);
    array *x = random_logits(t, of);
    bool widens = t->style == WILD && one_in(&t->random, 4);
    bool in_place = !widens && one_in(&t->random, 4);
    clg_tensor *input = in_place ? place_writable(t, x) : place(t, x);

    estimate y = new_estimate(t, widens ? dtype_of_sums(t->dtype) : t->dtype, of);
    for (int64_t row = 0; row < rows.count; row++) {
        double maximum, log_sum = log_sum_below(x, rows, row, &maximum);
        for (int64_t j = 0; j < rows.length; j++) {
            int64_t at = position_in(rows, row, j);
            double value = get(x, at).real - maximum - log_sum;
            estimate_at(y, at, takes_log ? value : exp(value), takes_log ? 1 : 2 * exp(value));
        }
    }
    clg_tensor *out = in_place ? input
                      : widens ? place_writable(t, zeros(t, y.values->dtype, of))
                               : place_output(t, y.values);
    clg_status status =
        (takes_log ? clg_log_softmax : clg_softmax)(t->ctx, out, input, spelled(t, dim, &of));
    expect_near(t, status, out, y.values, y.slack);
}

static void try_backward(trial *t, bool takes_log) {
    shape of = random_shape(t, 0);
    int dim = random_dim(t, &of);
    row_layout rows = rows_of(&of, dim, 1);
    clg_dtype dtype =
        t->style == WILD && one_in(&t->random, 4) ? dtype_of_sums(t->dtype) : t->dtype;
    array *y = reals_near(t, dtype, of, takes_log ? -3 : 0.5, 0.5);
    array *g = reals_near(t, dtype, of, 0.25, 1);
    bool in_place = dtype == t->dtype && one_in(&t->random, 4);
    clg_tensor *output = place(t, y), *grad = in_place ? place_writable(t, g) : place(t, g);

    estimate gradient = new_estimate(t, t->dtype, of);
    for (int64_t row = 0; row < rows.count; row++) {
        double sum = 0, size = 0;
        for (int64_t j = 0; j < rows.length; j++) {
            int64_t at = position_in(rows, row, j);
            double term = get(g, at).real * (takes_log ? 1 : get(y, at).real);
            sum += term;
            size += fabs(term);
        }
        for (int64_t j = 0; j < rows.length; j++) {
            int64_t at = position_in(rows, row, j);
            double p = takes_log ? exp(get(y, at).real) : get(y, at).real;
            estimate_at(gradient, at, get(g, at).real * (takes_log ? 1 : p) - p * sum, p * size);
        }
    }
    clg_tensor *out = in_place ? grad : place_output(t, gradient.values);
    clg_status status = (takes_log ? clg_log_softmax_backward : clg_softmax_backward)(
        t->ctx, out, grad, output, spelled(t, dim, &of), t->dtype);
    expect_near(t, status, out, gradient.values, gradient.slack);
}

void try_softmax(trial *t) {
    try_forward(t, false);
}

void try_log_softmax(trial *t) {
    try_forward(t, true);
}

void try_softmax_backward(trial *t) {
    try_backward(t, false);
}

void try_log_softmax_backward(trial *t) {
    try_backward(t, true);
}
