/* Sums, products and their like against host loops. */
#include "harness/reducing.h"

#include <math.h>

/* The `dtype` to ask for, and that of the result. Floats are not cast to integers. */
static clg_dtype draw_total_dtype(trial *t, clg_dtype *asked) {
    bool is_float = clg_is_floating_point(t->dtype);
    *asked = t->style != WILD ? CLG_NONE : is_float ? CLG_BFLOAT16 : CLG_INT16;
    *asked = one_in(&t->random, 3) ? *asked : CLG_NONE;
    return *asked ? *asked : is_float ? t->dtype : CLG_INT64;
}

typedef clg_status totaller(clg_context *, clg_tensor *, const clg_tensor *, int, const int64_t *,
                            bool, clg_dtype);

/* The terms are such that the total is exact in any order. */
static void try_total(trial *t, totaller *function, array *input) {
    reducing r = reduce_array(t, input, ANY_DIMS, true);
    clg_dtype asked, dtype = draw_total_dtype(t, &asked);
    array *expected = zeros(t, dtype, r.result);
    FOR_EACH_RESULT (i, r) {
        number total = whole_number(function == clg_prod);
        FOR_EACH_TERM (x, i, r) {
            number term = cast_number(*x, t->dtype, dtype);
            if (function == clg_prod)
                total = multiply_numbers(total, term, dtype);
            else if (function == clg_sum || !isnan(term.real))
                total = add_numbers(total, term, dtype);
        }
        set(expected, i, total);
    }
    clg_tensor *out = place_output(t, expected);
    expect_values(t, function(t->ctx, out, r.placed, r.count, r.dims, r.keepdim, asked), out,
                  expected);
}

void try_sum(trial *t) {
    try_total(t, clg_sum, random_addends(t, t->dtype, random_shape(t, 0)));
}

void try_nansum(trial *t) {
    try_total(t, clg_nansum, sprinkled(t, random_addends(t, t->dtype, random_shape(t, 0)), NAN));
}

/* Odd integers never multiply to zero, and a few powers of two stay in any float's range. */
void try_prod(trial *t) {
    array *input = zeros(t, t->dtype, random_shape(t, 0));
    for (int64_t i = 0, count = count_of(&input->shape); i < count; i++) {
        double size = one_in(&t->random, 1 + count / 6) ? 2 : 1;
        int64_t odd = t->dtype == CLG_BOOL ? size == 1 : 2 * between(t, -50, 50) + 1;
        set(input, i, (number){.integer = odd, .real = one_in(&t->random, 2) ? size : -1 / size});
    }
    try_total(t, clg_prod, input);
}

void try_mean(trial *t) {
    array *input = clg_is_floating_point(t->dtype)
                       ? random_addends(t, t->dtype, random_shape(t, 0))
                       : random_integers(t, t->dtype, random_shape(t, 0), 0, 100);
    reducing r = reduce_array(t, input, ANY_DIMS, true);
    clg_dtype dtype = clg_is_floating_point(t->dtype) ? t->dtype : CLG_FLOAT32;
    estimate e = new_estimate(t, dtype, r.result);
    FOR_EACH_RESULT (i, r) {
        double sum = 0;
        FOR_EACH_TERM (x, i, r)
            sum += x->real;
        set_estimate(e, i, sum / (double)r.terms, 1, 0);
    }
    clg_tensor *out = place_output(t, e.values);
    expect_near(t, clg_mean(t->ctx, out, r.placed, r.count, r.dims, r.keepdim, dtype), out,
                e.values, e.slack);
}

void try_logsumexp(trial *t) {
    array *input = clg_is_floating_point(t->dtype)
                       ? random_addends(t, t->dtype, random_shape(t, 0))
                       : random_integers(t, t->dtype, random_shape(t, 0), 0, 100);
    static const double specials[] = {-INFINITY, -INFINITY, INFINITY, NAN, 1000};
    reducing r = reduce_array(t, sprinkled(t, input, specials[between(t, 0, 4)]), ANY_DIMS, true);
    estimate e =
        new_estimate(t, clg_is_floating_point(t->dtype) ? t->dtype : CLG_FLOAT32, r.result);
    FOR_EACH_RESULT (i, r) {
        double shift = -INFINITY;
        careful_sum sum = {0};
        FOR_EACH_TERM (x, i, r)
            shift = fmax(shift, x->real);
        shift = isfinite(shift) ? shift : 0;
        FOR_EACH_TERM (x, i, r)
            add_carefully(&sum, exp(x->real - shift));
        set_estimate(e, i, shift + log(sum.value), 16, 1 + fabs(shift));
    }
    clg_tensor *out = place_output(t, e.values);
    expect_near(t, clg_logsumexp(t->ctx, out, r.placed, r.count, r.dims, r.keepdim), out, e.values,
                e.slack);
}

void try_dot(trial *t) {
    shape of = vector_of(other_size(t, &(shape){.rank = 1}, 0));
    array *input = random_addends(t, t->dtype, of), *other = zeros(t, t->dtype, of);
    FOR_EACH_POINT (i, p, of)
        set(other, i, whole_number(between(t, -3, 3)));
    const clg_tensor *first = place(t, input), *second = place(t, other);
    number sum = whole_number(0);
    FOR_EACH_POINT (i, p, of)
        sum = add_numbers(sum, multiply_numbers(get(input, i), get(other, i), t->dtype), t->dtype);
    array *expected = round_sums(t, &sum, zeros(t, t->dtype, (shape){.rank = 0}));
    clg_tensor *out = place_output(t, expected);
    expect_values(t, clg_dot(t->ctx, out, first, second), out, expected);
}

void try_trace(trial *t) {
    shape of = matrix_of(random_size(t, false), 1);
    of.size[1] = other_size(t, &of, 1);
    of.size[0] = other_size(t, &of, 0);
    array *input = random_addends(t, t->dtype, of);
    const clg_tensor *placed = place(t, input);
    clg_dtype dtype = clg_is_floating_point(t->dtype) ? t->dtype : CLG_INT64;
    number sum = whole_number(0);
    for (int64_t i = 0; i < of.size[0] && i < of.size[1]; i++)
        sum = add_numbers(sum, get(input, i * of.size[1] + i), dtype);
    array *expected = round_sums(t, &sum, zeros(t, dtype, (shape){.rank = 0}));
    clg_tensor *out = place_output(t, expected);
    expect_values(t, clg_trace(t->ctx, out, placed), out, expected);
}
