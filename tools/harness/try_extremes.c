/* Extremes, and reductions of truths, against host loops. */
#include "harness/reducing.h"

#include <math.h>

typedef struct {
    array *values, *positions;
} extremes;

/* With many ties; or with all equal to the identity, but for a few. */
static reducing random_contest(trial *t, dims_rule rule) {
    static const double specials[] = {INFINITY, -INFINITY, NAN, -0.0};
    array *input = random_addends(t, t->dtype, filled_shape(t));
    int64_t count = one_in(&t->random, 4) ? count_of(&input->shape) : 0;
    const number same = {.integer = one_in(&t->random, 2) ? INT64_MIN : INT32_MAX,
                         .real = specials[between(t, 0, 3)]};
    for (int64_t i = 0; i < count; i++)
        set(input, i, same);
    return reduce_array(t, sprinkled(t, input, count ? 0 : specials[between(t, 0, 3)]), rule, true);
}

static bool beats(number a, number b, clg_dtype dtype, bool greatest) {
    if (!clg_is_floating_point(dtype))
        return greatest ? a.integer > b.integer : a.integer < b.integer;
    return !isnan(b.real) && (isnan(a.real) || (greatest ? a.real > b.real : a.real < b.real));
}

static extremes find_extremes(trial *t, const reducing *r, bool greatest) {
    const extremes found = {zeros(t, t->dtype, r->result), zeros(t, CLG_INT64, r->result)};
    FOR_EACH_RESULT (i, *r) {
        const number *first = r->values + i * r->terms, *best = first;
        FOR_EACH_TERM (x, i, *r)
            best = beats(*x, *best, t->dtype, greatest) ? x : best;
        set(found.values, i, *best);
        set(found.positions, i, whole_number(best - first));
    }
    return found;
}

typedef clg_status reducer(clg_context *, clg_tensor *, const clg_tensor *, int, const int64_t *,
                           bool);

static void expect_reduced(trial *t, reducer *function, const reducing *r, const array *expected) {
    clg_tensor *out = place_output(t, expected);
    expect_values(t, function(t->ctx, out, r->placed, r->count, r->dims, r->keepdim), out,
                  expected);
}

void try_amax(trial *t) {
    reducing r = random_contest(t, ANY_DIMS);
    expect_reduced(t, clg_amax, &r, find_extremes(t, &r, true).values);
}

void try_amin(trial *t) {
    reducing r = random_contest(t, ANY_DIMS);
    expect_reduced(t, clg_amin, &r, find_extremes(t, &r, false).values);
}

void try_argmax(trial *t) {
    reducing r = random_contest(t, ONE_OR_ALL_DIMS);
    expect_reduced(t, clg_argmax, &r, find_extremes(t, &r, true).positions);
}

void try_argmin(trial *t) {
    reducing r = random_contest(t, ONE_OR_ALL_DIMS);
    expect_reduced(t, clg_argmin, &r, find_extremes(t, &r, false).positions);
}

void try_aminmax(trial *t) {
    reducing r = random_contest(t, ANY_DIMS);
    const array *least = find_extremes(t, &r, false).values;
    const array *greatest = find_extremes(t, &r, true).values;
    clg_tensor *min = place_output(t, least), *max = place_output(t, greatest);
    clg_status status = clg_aminmax(t->ctx, min, max, r.placed, r.count, r.dims, r.keepdim);
    expect_outputs(t, status, 2, (const outcome[]){{min, least}, {max, greatest}});
}

static void try_with_indices(trial *t, bool greatest) {
    reducing r = random_contest(t, ONE_DIM);
    const extremes found = find_extremes(t, &r, greatest);
    clg_tensor *values = place_output(t, found.values);
    clg_tensor *indices = one_in(&t->random, 8) ? NULL : place_output(t, found.positions);
    clg_status status =
        (greatest ? clg_max : clg_min)(t->ctx, values, indices, r.placed, r.dims[0], r.keepdim);
    expect_outputs(t, status, 2,
                   (const outcome[]){{values, found.values}, {indices, found.positions}});
}

void try_max(trial *t) {
    try_with_indices(t, true);
}

void try_min(trial *t) {
    try_with_indices(t, false);
}

/* Nearly all are zeros of either sign, or nearly none; the others have any bits. */
static reducing random_truths(trial *t, bool may_keep_dims) {
    array *input = random_patterns(t, t->dtype, random_shape(t, 0));
    bool mostly_zero = one_in(&t->random, 2);
    int64_t rarity = (int64_t)2 << between(t, 0, 10);
    FOR_EACH_POINT (i, p, input->shape) {
        if (one_in(&t->random, rarity) != mostly_zero)
            set(input, i, (number){.real = one_in(&t->random, 2) ? 0.0 : -0.0});
        else if (get(input, i).real == 0)
            set(input, i, whole_number(1));
    }
    return reduce_array(t, input, ANY_DIMS, may_keep_dims);
}

/* How many terms are not zero; or if `least` is not negative, whether that many are. */
static array *count_truths(trial *t, const reducing *r, int64_t least) {
    clg_dtype truth = t->dtype == CLG_UINT8 ? CLG_UINT8 : CLG_BOOL;
    array *counts = zeros(t, least < 0 ? CLG_INT64 : truth, r->result);
    FOR_EACH_RESULT (i, *r) {
        int64_t count = 0;
        FOR_EACH_TERM (x, i, *r)
            count += x->real != 0;
        set(counts, i, whole_number(least < 0 ? count : count >= least));
    }
    return counts;
}

void try_any(trial *t) {
    reducing r = random_truths(t, true);
    expect_reduced(t, clg_any, &r, count_truths(t, &r, 1));
}

void try_all(trial *t) {
    reducing r = random_truths(t, true);
    expect_reduced(t, clg_all, &r, count_truths(t, &r, r.terms));
}

void try_count_nonzero(trial *t) {
    reducing r = random_truths(t, false);
    const array *expected = count_truths(t, &r, -1);
    clg_tensor *out = place_output(t, expected);
    expect_bits(t, clg_count_nonzero(t->ctx, out, r.placed, r.count, r.dims), out, expected);
}

void try_equal(trial *t) {
    array *input = random_addends(t, t->dtype, random_shape(t, 0));
    const clg_tensor *first = place(t, input);
    array *other = copy_of(t, input), *expected = zeros(t, CLG_BOOL, (shape){.rank = 0});
    int64_t count = count_of(&input->shape);
    bool differs = count > 0 && one_in(&t->random, 2);
    if (differs) {
        int64_t i = one_in(&t->random, 4) ? count - 1 : between(t, 0, count - 1);
        set(other, i, whole_number(get(other, i).real == 0));
    }
    set(expected, 0, whole_number(!differs));
    const clg_tensor *second = place_writable(t, other);
    clg_tensor *out = place_output(t, expected);
    expect_bits(t, clg_equal(t->ctx, out, first, second), out, expected);
}
