/* gather, its backward and the scatters against host loops. */
#include "harness/cases.h"

#include <math.h>

typedef struct {
    shape full; /* of the tensor that is indexed */
    int dim;
    array *index;
    const clg_tensor *placed;
} indexing;

static indexing random_indexing(trial *t) {
    indexing x = {.full = random_shape(t, 0)};
    x.dim = random_dim(t, &x.full);
    shape picks = x.full;
    int64_t bound = size_along(&x.full, x.dim);
    if (picks.rank > 0)
        picks.size[x.dim] = bound ? other_size(t, &picks, x.dim) : 0;
    for (int d = 0; t->style == WILD && d < picks.rank; d++)
        if (picks.size[d] > 1 && one_in(&t->random, 6))
            picks.size[d] = between(t, 1, picks.size[d]);
    x.index = random_integers(t, t->index_dtype, picks, 0, bound - 1);
    x.placed = t->hint == SHARED_INDEX && picks.rank > 1
                   ? place_expanded(t, x.index, 1U << (picks.rank - 1))
                   : place(t, x.index);
    return x;
}

/* The position in the indexed tensor that element `i` of the index points at. */
static int64_t pointed_at(const indexing *x, int64_t i) {
    point p = point_of(&x->index->shape, i);
    p.at[x->dim] = get(x->index, i).integer;
    return position_of(&x->full, &p);
}

void try_gather(trial *t) {
    indexing x = random_indexing(t);
    array *input = random_patterns(t, t->dtype, x.full);
    const clg_tensor *from = place(t, input);
    array *expected = zeros(t, t->dtype, x.index->shape);
    for (int64_t i = 0, count = count_of(&expected->shape); i < count; i++)
        move_element(expected, i, input, pointed_at(&x, i));
    clg_tensor *out = place_output(t, expected);
    expect_bits(t, clg_gather(t->ctx, out, from, spelled(t, x.dim, &x.full), x.placed), out,
                expected);
}

void try_gather_backward(trial *t) {
    indexing x = random_indexing(t);
    array *grad = random_addends(t, t->dtype, x.index->shape);
    const clg_tensor *from = place(t, grad);
    array *expected = zeros(t, t->dtype, x.full);
    number *sums = start_sums(t, expected);
    for (int64_t i = 0, count = count_of(&grad->shape); i < count; i++)
        sums[pointed_at(&x, i)] = add_numbers(sums[pointed_at(&x, i)], get(grad, i), t->dtype);
    expected = round_sums(t, sums, expected);
    clg_tensor *out = place_output(t, expected);
    expect_values(t,
                  clg_gather_backward(t->ctx, out, from, x.full.rank, x.full.size,
                                      spelled(t, x.dim, &x.full), x.placed),
                  out, expected);
}

/* A source may be larger than its index. */
static shape source_shape(trial *t, const indexing *x) {
    shape of = x->index->shape;
    if (of.rank > 0 && t->style == WILD)
        of.size[between(t, 0, of.rank - 1)] += between(t, 0, 1);
    return of;
}

void try_scatter(trial *t) {
    indexing x = random_indexing(t);
    array *input = random_patterns(t, t->dtype, x.full);
    array *source = random_patterns(t, t->dtype, source_shape(t, &x));
    update u = place_update(t, input);
    array *expected = copy_of(t, input), *by_destination = random_patterns(t, t->dtype, x.full);
    /* Unless the last source must win, all sources of a destination are made equal. */
    FOR_EACH_POINT (i, p, x.index->shape) {
        int64_t from = position_of(&source->shape, &p);
        if (!clg_is_deterministic(t->ctx))
            move_element(source, from, by_destination, pointed_at(&x, i));
        move_element(expected, pointed_at(&x, i), source, from);
    }
    expect_bits(t,
                clg_scatter(t->ctx, u.out, u.input, x.dim, x.placed, place_expanded(t, source, 0)),
                u.out, expected);
}

void try_scatter_value(trial *t) {
    indexing x = random_indexing(t);
    clg_scalar scalar;
    array *input = random_patterns(t, t->dtype, x.full), *value = random_value(t, &scalar);
    update u = place_update(t, input);
    array *expected = copy_of(t, input);
    for (int64_t i = 0, count = count_of(&x.index->shape); i < count; i++)
        move_element(expected, pointed_at(&x, i), value, 0);
    expect_bits(t, clg_scatter_value(t->ctx, u.out, u.input, x.dim, x.placed, scalar), u.out,
                expected);
}

static number reduced(clg_reduction reduce, number a, number b, clg_dtype dtype) {
    if (reduce == CLG_REDUCE_PROD)
        return multiply_numbers(a, b, dtype);
    if (reduce == CLG_REDUCE_SUM || reduce == CLG_REDUCE_MEAN)
        return add_numbers(a, b, dtype);
    bool larger = clg_is_floating_point(dtype) ? b.real > a.real : b.integer > a.integer;
    return !isnan(a.real) && (isnan(b.real) || larger == (reduce == CLG_REDUCE_AMAX)) ? b : a;
}

static array *random_terms(trial *t, clg_reduction reduce, shape of) {
    array *a = random_addends(t, t->dtype, of);
    for (int64_t i = 0, count = count_of(&of); i < count; i++) {
        /* Products stay exact, and seldom become zero. */
        number unit = {.integer = get(a, i).integer | 1,
                       .real = ldexp(one_in(&t->random, 2) ? 1 : -1, one_in(&t->random, 500))};
        if (reduce == CLG_REDUCE_PROD && !one_in(&t->random, 500))
            set(a, i, unit);
        else if (reduce == CLG_REDUCE_PROD)
            set(a, i, whole_number(0));
        else if (reduce >= CLG_REDUCE_AMAX && clg_is_floating_point(t->dtype) &&
                 one_in(&t->random, 300))
            set(a, i, (number){.real = NAN});
    }
    return a;
}

/* Whole slices through a vector, which `placed` is. The index repeats it for every line. */
static indexing random_slices(trial *t) {
    indexing x = {.full = random_shape(t, 0)};
    x.dim = random_dim(t, &x.full);
    shape picks = x.full;
    int64_t bound = size_along(&x.full, x.dim);
    if (picks.rank > 0)
        picks.size[x.dim] = bound ? other_size(t, &picks, x.dim) : 0;
    array *vector =
        random_integers(t, t->index_dtype, vector_of(size_along(&picks, x.dim)), 0, bound - 1);
    x.placed = place(t, vector);
    x.index = zeros(t, t->index_dtype, picks);
    FOR_EACH_POINT (i, p, picks)
        move_element(x.index, i, vector, p.at[x.dim]);
    return x;
}

typedef enum { SCATTER_ADD, SCATTER_REDUCE, INDEX_REDUCE } reducer;

static void try_reduction(trial *t, clg_reduction reduce, bool include_self, reducer by) {
    indexing x = by == INDEX_REDUCE ? random_slices(t) : random_indexing(t);
    array *input = random_terms(t, reduce, x.full),
          *source =
              random_terms(t, reduce, by == INDEX_REDUCE ? x.index->shape : source_shape(t, &x));
    update u = place_update(t, input);
    const clg_tensor *from = place(t, source);

    number *results = start_sums(t, input);
    int64_t *terms = trial_memory(t, sizeof *terms * (size_t)count_of(&x.full));
    FOR_EACH_POINT (i, p, x.index->shape) {
        int64_t at = pointed_at(&x, i);
        number term = get(source, position_of(&source->shape, &p));
        results[at] =
            terms[at]++ || include_self ? reduced(reduce, results[at], term, t->dtype) : term;
    }
    for (int64_t i = 0; reduce == CLG_REDUCE_MEAN && i < count_of(&x.full); i++)
        if (terms[i] > 0)
            results[i] = divide_number(results[i], terms[i] + include_self, t->dtype);
    clg_status status =
        by == SCATTER_ADD
            ? clg_scatter_add(t->ctx, u.out, u.input, x.dim, x.placed, from)
            : (by == INDEX_REDUCE ? clg_index_reduce : clg_scatter_reduce)(
                  t->ctx, u.out, u.input, x.dim, x.placed, from, reduce, include_self);
    (reduce == CLG_REDUCE_MEAN ? expect_quotients : expect_values)(t, status, u.out,
                                                                   round_sums(t, results, input));
}

void try_scatter_add(trial *t) {
    try_reduction(t, CLG_REDUCE_SUM, true, SCATTER_ADD);
}

static void try_any_reduction(trial *t, reducer by) {
    clg_reduction reduce = (clg_reduction)between(t, CLG_REDUCE_PROD, CLG_REDUCE_AMIN);
    reduce = reduce == CLG_REDUCE_MEAN && t->dtype == CLG_BOOL ? CLG_REDUCE_SUM : reduce;
    try_reduction(t, reduce, one_in(&t->random, 2), by);
}

void try_scatter_reduce(trial *t) {
    try_any_reduction(t, SCATTER_REDUCE);
}

void try_index_reduce(trial *t) {
    try_any_reduction(t, INDEX_REDUCE);
}

void try_scatter_mean(trial *t) {
    try_reduction(t, CLG_REDUCE_MEAN, one_in(&t->random, 2), SCATTER_REDUCE);
}
