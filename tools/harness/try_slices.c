/* The operators on whole slices, and the embeddings, against host loops. */
#include "harness/cases.h"

typedef struct {
    shape full, slices;
    int dim;
    array *index;
    const clg_tensor *placed;
} slicing;

static slicing random_slicing(trial *t, bool wraps) {
    slicing s = {.full = random_shape(t, 0)};
    s.dim = random_dim(t, &s.full);
    s.slices = s.full;
    int64_t bound = size_along(&s.full, s.dim);
    if (s.full.rank > 0)
        s.slices.size[s.dim] = bound ? other_size(t, &s.full, s.dim) : 0;
    int64_t count = size_along(&s.slices, s.dim);
    shape vector = {.rank = count != 1 || one_in(&t->random, 2), .size = {count}};
    s.index = random_integers(t, t->index_dtype, vector, wraps ? -bound : 0, bound - 1);
    s.placed = place(t, s.index);
    return s;
}

/* The position in the indexed tensor of point `p` of the slices. */
static int64_t pointed_at(const slicing *s, point p) {
    int64_t index = get(s->index, p.at[s->dim]).integer;
    p.at[s->dim] = index < 0 ? index + size_along(&s->full, s->dim) : index;
    return position_of(&s->full, &p);
}

void try_index_select(trial *t) {
    slicing s = random_slicing(t, false);
    array *input = random_patterns(t, t->dtype, s.full), *expected = zeros(t, t->dtype, s.slices);
    const clg_tensor *from = place(t, input);
    FOR_EACH_POINT (i, p, s.slices)
        move_element(expected, i, input, pointed_at(&s, p));
    clg_tensor *out = place_output(t, expected);
    expect_bits(t, clg_index_select(t->ctx, out, from, spelled(t, s.dim, &s.full), s.placed), out,
                expected);
}

void try_index_add(trial *t) {
    slicing s = random_slicing(t, false);
    array *input = random_addends(t, t->dtype, s.full),
          *source = random_addends(t, t->dtype, s.slices);
    update u = place_update(t, input);
    const clg_tensor *from = place(t, source);
    int64_t alpha = one_in(&t->random, 2)   ? 1
                    : t->dtype == CLG_INT64 ? ((int64_t)1 << 53) + 1
                                            : between(t, -2, 3);
    number *sums = start_sums(t, input);
    FOR_EACH_POINT (i, p, s.slices) {
        number *sum = &sums[pointed_at(&s, p)];
        *sum = add_numbers(*sum, multiply_numbers(get(source, i), whole_number(alpha), t->dtype),
                           t->dtype);
    }
    expect_values(t,
                  clg_index_add(t->ctx, u.out, u.input, spelled(t, s.dim, &s.full), s.placed, from,
                                clg_int(alpha)),
                  u.out, round_sums(t, sums, input));
}

void try_index_copy(trial *t) {
    slicing s = random_slicing(t, false);
    array *input = random_patterns(t, t->dtype, s.full), *source = zeros(t, t->dtype, s.slices);
    update u = place_update(t, input);
    array *expected = copy_of(t, input), *by_destination = random_patterns(t, t->dtype, s.full);
    FOR_EACH_POINT (i, p, s.slices) {
        move_element(source, i, by_destination, pointed_at(&s, p));
        move_element(expected, pointed_at(&s, p), source, i);
    }
    expect_bits(
        t, clg_index_copy(t->ctx, u.out, u.input, s.dim, s.placed, place_expanded(t, source, 0)),
        u.out, expected);
}

void try_index_fill(trial *t) {
    slicing s = random_slicing(t, true);
    clg_scalar scalar;
    array *input = random_patterns(t, t->dtype, s.full), *value = random_value(t, &scalar);
    update u = place_update(t, input);
    array *expected = copy_of(t, input);
    FOR_EACH_POINT (i, p, s.slices)
        move_element(expected, pointed_at(&s, p), value, 0);
    expect_bits(t, clg_index_fill(t->ctx, u.out, u.input, s.dim, s.placed, scalar), u.out,
                expected);
}

typedef struct {
    shape table, looked_up;
    int64_t width;
    array *indices;
    const clg_tensor *placed;
} lookup;

static lookup random_lookup(trial *t) {
    lookup l = {.looked_up = random_shape(t, 1)};
    l.width = l.looked_up.size[l.looked_up.rank - 1];
    l.table = matrix_of(between(t, 1, 40), l.width);
    l.indices = random_integers(t, t->index_dtype, without_dim(l.looked_up, l.looked_up.rank - 1),
                                0, l.table.size[0] - 1);
    l.placed = place(t, l.indices);
    return l;
}

static int64_t in_table(const lookup *l, int64_t position) {
    return get(l->indices, position / l->width).integer * l->width + position % l->width;
}

void try_embedding(trial *t) {
    lookup l = random_lookup(t);
    array *weight = random_patterns(t, t->dtype, l.table),
          *expected = zeros(t, t->dtype, l.looked_up);
    const clg_tensor *from = place(t, weight);
    for (int64_t i = 0, count = count_of(&l.looked_up); i < count; i++)
        move_element(expected, i, weight, in_table(&l, i));
    clg_tensor *out = place_output(t, expected);
    expect_bits(t, clg_embedding(t->ctx, out, from, l.placed), out, expected);
}

void try_embedding_dense_backward(trial *t) {
    lookup l = random_lookup(t);
    array *grad = random_addends(t, t->dtype, l.looked_up), *expected = zeros(t, t->dtype, l.table);
    const clg_tensor *from = place(t, grad);
    int64_t padding_idx = one_in(&t->random, 2) ? -1 : between(t, 0, l.table.size[0] - 1);
    bool scaled = one_in(&t->random, 2);

    number *sums = start_sums(t, expected); /* `integer` counts the terms */
    for (int64_t i = 0, count = count_of(&l.looked_up); i < count; i++)
        if (in_table(&l, i) / l.width != padding_idx)
            sums[in_table(&l, i)] = add_numbers(
                sums[in_table(&l, i)], (number){.integer = 1, .real = get(grad, i).real}, t->dtype);
    for (int64_t i = 0; scaled && i < count_of(&l.table); i++)
        if (sums[i].integer > 0)
            sums[i] = divide_number(sums[i], sums[i].integer, t->dtype);
    expected = round_sums(t, sums, expected);
    clg_tensor *out = place_output(t, expected);
    (scaled ? expect_quotients
            : expect_values)(t,
                             clg_embedding_dense_backward(t->ctx, out, from, l.placed,
                                                          l.table.size[0], padding_idx, scaled),
                             out, expected);
}
