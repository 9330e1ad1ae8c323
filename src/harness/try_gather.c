/* gather, its backward and index_add against host loops. */
#include "harness/try_gather.h"

indexing random_indexing(trial *t) {
    indexing x = {random_shape(t, 0)};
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

int64_t pointed_at(const indexing *x, int64_t i) {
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
    expect_bits(t, clg_gather(t->ctx, out, from, spelled(t, x.dim, &x.full), x.placed), out, expected);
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

void try_index_add(trial *t) {
    shape full = random_shape(t, 0), slices = full;
    int dim = random_dim(t, &full);
    int64_t bound = size_along(&full, dim);
    if (full.rank > 0)
        slices.size[dim] = bound ? other_size(t, &full, dim) : 0;
    int64_t count = size_along(&slices, dim);
    shape vector = {count != 1 || one_in(&t->random, 2), {count}};
    array *index = random_integers(t, t->index_dtype, vector, 0, bound - 1);
    array *input = random_addends(t, t->dtype, full), *source = random_addends(t, t->dtype, slices);
    bool in_place = one_in(&t->random, 3);
    clg_tensor *self = in_place ? place_writable(t, input) : place(t, input);
    const clg_tensor *picks = place(t, index), *from = place(t, source);
    int64_t alpha = one_in(&t->random, 2) ? 1
                    : t->dtype == CLG_INT64 ? ((int64_t)1 << 53) + 1
                                            : between(t, -2, 3);

    number *sums = start_sums(t, input);
    for (int64_t i = 0, elements = count_of(&slices); i < elements; i++) {
        point p = point_of(&slices, i);
        p.at[dim] = get(index, p.at[dim]).integer;
        number *sum = &sums[position_of(&full, &p)];
        *sum = add_numbers(*sum, multiply_numbers(get(source, i), whole_number(alpha), t->dtype),
                           t->dtype);
    }
    array *expected = round_sums(t, sums, input);
    clg_tensor *out = in_place ? self : place_output(t, expected);
    expect_values(
        t, clg_index_add(t->ctx, out, self, spelled(t, dim, &full), picks, from, clg_int(alpha)), out,
        expected);
}
