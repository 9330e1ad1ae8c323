/* The trials of pointwise operators that have more to them than a formula. */
#include "harness/references.h"

#include <math.h>

/* What a trial expects, and how far off each element may be. */
typedef struct {
    array *values;
    double *slack;
} estimate;

static estimate start_estimate(trial *t, shape of) {
    return (estimate){.values = zeros(t, t->dtype, of),
                      .slack = trial_memory(t, sizeof(double) * (size_t)count_of(&of))};
}

static void put(estimate e, int64_t at, double value, int ulp, double scale) {
    set(e.values, at, (number){.real = value});
    e.slack[at] = slack_of(e.values->dtype, ulp, value, scale);
}

void try_bitwise_not(trial *t) {
    array *input = random_patterns(t, t->dtype, random_shape(t, 0));
    update u = place_update(t, input);
    array *expected = copy_of(t, input);
    FOR_EACH_POINT (i, p, input->shape) {
        int64_t value = get(input, i).integer;
        set(expected, i, whole_number(t->dtype == CLG_BOOL ? !value : ~value));
    }
    expect_bits(t, clg_bitwise_not(t->ctx, u.out, u.input), u.out, expected);
}

/* By trying ever longer steps, until one rounds to another value. */
static double next_after(trial *t, double from, double towards) {
    if (t->dtype == CLG_FLOAT64 || isnan(from) || isnan(towards) || from == towards)
        return nextafter(from, towards);
    double next = from;
    for (int power = -149; next == from; power++) {
        number tried = {.real = from + copysign(ldexp(1, power), towards - from)};
        next = cast_number(tried, CLG_FLOAT64, t->dtype).real;
    }
    return next;
}

void try_nextafter(trial *t) {
    const shape full = random_shape(t, 0);
    array *input = random_addends(t, t->dtype, full), *other = random_operands(t, t->dtype, full);
    const clg_tensor *from = place(t, input), *towards = place(t, other);
    array *expected = copy_of(t, input);
    FOR_EACH_POINT (i, p, full)
        set(expected, i, (number){.real = next_after(t, get(input, i).real, get(other, i).real)});
    clg_tensor *out = place_output(t, expected);
    expect_values(t, clg_nextafter(t->ctx, out, from, towards), out, expected);
}

void try_round_decimals(trial *t) {
    array *input = random_addends(t, t->dtype, random_shape(t, 0));
    int64_t decimals = between(t, 0, 2);
    double power = pow(10, (double)decimals);
    update u = place_update(t, input);
    estimate e = start_estimate(t, input->shape);
    FOR_EACH_POINT (i, p, input->shape)
        put(e, i, rint(get(input, i).real * power) / power, 3, 0);
    expect_near(t, clg_round_decimals(t->ctx, u.out, u.input, decimals), u.out, e.values, e.slack);
}

static void try_prelu_form(trial *t, bool backward) {
    const shape full = random_shape(t, 0);
    int64_t channels = full.rank > 1 && !one_in(&t->random, 4) ? full.size[1] : 1;
    array *input = random_operands(t, t->dtype, full), *grad = random_operands(t, t->dtype, full);
    array *weight = random_operands(t, t->dtype, vector_of(channels));
    const clg_tensor *x = place(t, input), *g = place(t, grad), *w = place(t, weight);
    bool of_weight = backward && one_in(&t->random, 2);
    array *expected = copy_of(t, input);
    FOR_EACH_POINT (i, p, full) {
        double value = get(input, i).real, slope = get(weight, channels > 1 ? p.at[1] : 0).real;
        double passed = backward ? get(grad, i).real : value;
        double above = of_weight ? 0 : passed, below = passed * (of_weight ? value : slope);
        set(expected, i, (number){.real = value > 0 ? above : below});
    }
    clg_tensor *out = place_output(t, expected);
    clg_status status = !backward   ? clg_prelu(t->ctx, out, x, w)
                        : of_weight ? clg_prelu_backward(t->ctx, NULL, out, g, x, w)
                                    : clg_prelu_backward(t->ctx, out, NULL, g, x, w);
    expect_values(t, status, out, expected);
}

void try_prelu(trial *t) {
    try_prelu_form(t, false);
}

void try_prelu_backward(trial *t) {
    try_prelu_form(t, true);
}

static void try_glu_form(trial *t, bool backward) {
    const shape half = random_shape(t, 1);
    shape whole = half;
    int dim = random_dim(t, &half);
    whole.size[dim] *= 2;
    array *input = random_operands(t, t->dtype, whole), *grad = random_operands(t, t->dtype, half);
    const clg_tensor *x = place(t, input), *g = place(t, grad);
    estimate e = start_estimate(t, backward ? whole : half);
    FOR_EACH_POINT (i, p, half) {
        int64_t first = position_of(&whole, &p);
        p.at[dim] += half.size[dim];
        int64_t second = position_of(&whole, &p);
        double value = get(input, first).real, open = 1 / (1 + exp(-get(input, second).real));
        double passed = get(grad, i).real;
        put(e, backward ? first : i, (backward ? passed : value) * open, 8, 0);
        if (backward)
            put(e, second, (1 - open) * open * passed * value, 8, passed * value);
    }
    clg_tensor *out = place_output(t, e.values);
    clg_status status = backward ? clg_glu_backward(t->ctx, out, g, x, spelled(t, dim, &half))
                                 : clg_glu(t->ctx, out, x, spelled(t, dim, &half));
    expect_near(t, status, out, e.values, e.slack);
}

void try_glu(trial *t) {
    try_glu_form(t, false);
}

void try_glu_backward(trial *t) {
    try_glu_form(t, true);
}

static void try_triangle(trial *t, bool lower) {
    array *input = random_patterns(t, t->dtype, random_shape(t, 2));
    const shape full = input->shape;
    int64_t diagonal = between(t, -full.size[full.rank - 2] - 1, full.size[full.rank - 1] + 1);
    update u = place_update(t, input);
    array *expected = zeros(t, t->dtype, full);
    FOR_EACH_POINT (i, p, full) {
        int64_t own = p.at[full.rank - 1] - p.at[full.rank - 2];
        if (lower ? own <= diagonal : own >= diagonal)
            move_element(expected, i, input, i);
    }
    expect_bits(t, (lower ? clg_tril : clg_triu)(t->ctx, u.out, u.input, diagonal), u.out,
                expected);
}

void try_tril(trial *t) {
    try_triangle(t, true);
}

void try_triu(trial *t) {
    try_triangle(t, false);
}

void try_eye(trial *t) {
    shape full = matrix_of(random_size(t, false), 1);
    full.size[1] = other_size(t, &full, 1);
    array *expected = zeros(t, t->dtype, full);
    FOR_EACH_POINT (i, p, full)
        set(expected, i, whole_number(p.at[0] == p.at[1]));
    clg_tensor *out = place_output(t, expected);
    expect_bits(t, clg_eye(t->ctx, out, full.size[0], full.size[1], t->dtype), out, expected);
}

void try_linspace(trial *t) {
    bool real = clg_is_floating_point(t->dtype);
    /* Integers get steps of a power of two, so that no rounding decides where they are cut off. */
    int64_t count = real ? other_size(t, &(shape){.rank = 1}, 0) : (1 << between(t, 0, 7)) + 1;
    int64_t start = between(t, 0, 100), end = between(t, 0, 100);
    estimate e = start_estimate(t, vector_of(count));
    for (int64_t i = 0; i < count; i++) {
        double value = (double)start + (i ? (double)((end - start) * i) / (double)(count - 1) : 0);
        if (real)
            put(e, i, value, 4, 100);
        else
            set(e.values, i, whole_number((int64_t)value));
    }
    clg_tensor *out = place_output(t, e.values);
    expect_near(t, clg_linspace(t->ctx, out, clg_int(start), clg_int(end), count, t->dtype), out,
                e.values, e.slack);
}
