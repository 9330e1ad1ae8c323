/* cumsum and the other scans against host loops. */
#include "harness/cases.h"

#include <math.h>

/* The position of the element before `i` in its line; -1 if that is the first. */
static int64_t previous(const shape *full, int64_t i, int dim) {
    point p = point_of(full, i);
    return p.at[dim]-- > 0 ? position_of(full, &p) : -1;
}

/* Powers of two, so that products are exact in any order. Float32 holds each running product, but
 * not that of every part of a line. A line may go on to zeros, infinities or NaN. */
static array *random_factors(trial *t, shape full, int dim) {
    static const double specials[] = {0, INFINITY, NAN};
    array *a = random_patterns(t, t->dtype, full);
    int64_t count = count_of(&full), most = t->dtype == CLG_FLOAT16 ? 12 : 100;
    int64_t *powers = trial_memory(t, sizeof *powers * (size_t)count);
    for (int64_t i = 0; i < count; i++) {
        int64_t before = previous(&full, i, dim), last = before < 0 ? 0 : powers[before];
        powers[i] = last + between(t, -most, most);
        powers[i] = powers[i] < -most || powers[i] > most ? last : powers[i];
        number factor = {.integer = get(a, i).integer | 1,
                         .real = ldexp(one_in(&t->random, 2) ? 1 : -1, (int)(powers[i] - last))};
        if (one_in(&t->random, 2 * size_along(&full, dim)))
            factor = (number){.integer = 0, .real = specials[between(t, 0, 2)]};
        set(a, i, factor);
    }
    return a;
}

static void try_arithmetic(trial *t, bool multiplies) {
    shape full = random_shape(t, 0);
    int dim = random_dim(t, &full);
    bool in_place = t->dtype != CLG_BOOL && one_in(&t->random, 3);
    clg_dtype dtype = in_place || clg_is_floating_point(t->dtype) ? t->dtype : CLG_INT64;
    array *input = multiplies ? random_factors(t, full, dim) : random_addends(t, t->dtype, full);
    /* One factor, repeated, would leave the range of the reference too. */
    clg_tensor *from = in_place || multiplies ? place_writable(t, input) : place(t, input);

    number *sums = start_sums(t, input);
    for (int64_t i = 0, count = count_of(&full); i < count; i++) {
        int64_t before = previous(&full, i, dim);
        if (before >= 0)
            sums[i] = (multiplies ? multiply_numbers : add_numbers)(sums[before], sums[i], dtype);
    }
    array *expected = round_sums(t, sums, zeros(t, dtype, full));
    clg_tensor *out = in_place ? from : place_output(t, expected);
    clg_status status = (multiplies ? clg_cumprod : clg_cumsum)(t->ctx, out, from,
                                                                spelled(t, dim, &full), CLG_NONE);
    expect_values(t, status, out, expected);
}

void try_cumsum(trial *t) {
    try_arithmetic(t, false);
}

void try_cumprod(trial *t) {
    try_arithmetic(t, true);
}

/* Lines that wander, with many ties. Infinities and NaN are rare, since they settle the rest. */
static array *random_walks(trial *t, shape full, int dim) {
    static const double specials[] = {INFINITY, -INFINITY, NAN, -0.0};
    array *a = random_operands(t, t->dtype, full);
    bool wanders = clg_is_floating_point(t->dtype) ? !one_in(&t->random, 4) : one_in(&t->random, 2);
    int64_t count = count_of(&full), *levels = trial_memory(t, sizeof *levels * (size_t)count);
    for (int64_t i = 0; wanders && i < count; i++) {
        int64_t before = previous(&full, i, dim);
        levels[i] = (before < 0 ? 0 : levels[before]) + between(t, -1, 1);
        number value = {.integer = levels[i], .real = (double)levels[i] / 4};
        if (one_in(&t->random, size_along(&full, dim)))
            value.real = specials[between(t, 0, 3)];
        set(a, i, value);
    }
    return a;
}

static bool replaces(number later, number earlier, clg_dtype dtype, bool greatest) {
    if (!clg_is_floating_point(dtype))
        return greatest ? later.integer >= earlier.integer : later.integer <= earlier.integer;
    return isnan(later.real) ||
           (greatest ? later.real >= earlier.real : later.real <= earlier.real);
}

static void try_extreme(trial *t, bool greatest) {
    shape full = random_shape(t, 0);
    int dim = random_dim(t, &full);
    array *input = random_walks(t, full, dim);
    const clg_tensor *from = place(t, input);
    array *values = copy_of(t, input), *indices = zeros(t, CLG_INT64, full);
    FOR_EACH_POINT (i, p, full) {
        int64_t before = previous(&full, i, dim);
        set(indices, i, whole_number(p.at[dim]));
        if (before >= 0 && !replaces(get(input, i), get(values, before), t->dtype, greatest)) {
            move_element(values, i, values, before);
            move_element(indices, i, indices, before);
        }
    }
    /* Each output in turn, and the other one is allocated or not wanted. */
    clg_status (*scan)(clg_context *, clg_tensor *, clg_tensor *, const clg_tensor *, int64_t) =
        greatest ? clg_cummax : clg_cummin;
    clg_tensor others[2] = {{0}}, *out = place_output(t, values);
    bool both = !one_in(&t->random, 3);
    expect_values(t, scan(t->ctx, out, both ? &others[0] : NULL, from, dim), out, values);
    out = place_output(t, indices);
    clg_status status = scan(t->ctx, both ? &others[1] : NULL, out, from, spelled(t, dim, &full));
    expect_bits(t, status, out, indices);
    clg_release(&others[0]);
    clg_release(&others[1]);
}

void try_cummax(trial *t) {
    try_extreme(t, true);
}

void try_cummin(trial *t) {
    try_extreme(t, false);
}

void try_logcumsumexp(trial *t) {
    shape full = random_shape(t, 0);
    int dim = random_dim(t, &full);
    array *input = random_walks(t, full, dim);
    update u = place_update(t, input);
    number *sums = start_sums(t, input);
    double *slack = trial_memory(t, sizeof *slack * (size_t)count_of(&full));
    for (int64_t i = 0, count = count_of(&full); i < count; i++) {
        int64_t before = previous(&full, i, dim);
        double a = before < 0 ? -INFINITY : sums[before].real, b = sums[i].real;
        sums[i].real = fmax(a, b) + log1p(exp(a == b ? 0 : -fabs(a - b)));
        slack[i] = slack_of(t->dtype, 32, sums[i].real, 4);
    }
    clg_status status = clg_logcumsumexp(t->ctx, u.out, u.input, spelled(t, dim, &full));
    expect_near(t, status, u.out, round_sums(t, sums, input), slack);
}
