/* The operators that choose by a mask, against host loops. */
#include "harness/cases.h"

typedef struct {
    shape full;
    array *mask, *input;
    const clg_tensor *placed;
} masking;

static masking random_masking(trial *t) {
    masking m = {.full = random_shape(t, 0)};
    m.mask = random_integers(t, CLG_BOOL, random_broadcastable(t, m.full), 0, 1);
    m.placed = place(t, m.mask);
    m.input = random_patterns(t, t->dtype, m.full);
    return m;
}

static bool is_set(const masking *m, const point *p) {
    return get(m->mask, broadcast_position(&m->mask->shape, p, m->full.rank)).integer;
}

static int64_t count_set(const masking *m) {
    int64_t count = 0;
    FOR_EACH_POINT (i, p, m->full)
        count += is_set(m, &p);
    return count;
}

void try_where(trial *t) {
    masking m = random_masking(t);
    array *other = random_patterns(t, t->dtype, random_broadcastable(t, m.full));
    const clg_tensor *yes = place(t, m.input), *no = place(t, other);
    array *expected = copy_of(t, m.input);
    FOR_EACH_POINT (i, p, m.full)
        if (!is_set(&m, &p))
            move_element(expected, i, other, broadcast_position(&other->shape, &p, m.full.rank));
    clg_tensor *out = place_output(t, expected);
    expect_bits(t, clg_where(t->ctx, out, m.placed, yes, no), out, expected);
}

void try_masked_fill(trial *t) {
    masking m = random_masking(t);
    clg_scalar scalar;
    update u = place_update(t, m.input);
    array *expected = copy_of(t, m.input), *value = random_value(t, &scalar);
    FOR_EACH_POINT (i, p, m.full)
        if (is_set(&m, &p))
            move_element(expected, i, value, 0);
    expect_bits(t, clg_masked_fill(t->ctx, u.out, u.input, m.placed, scalar), u.out, expected);
}

void try_masked_select(trial *t) {
    masking m = random_masking(t);
    const clg_tensor *from = place(t, m.input);
    array *expected = zeros(t, t->dtype, vector_of(count_set(&m)));
    int64_t next = 0;
    FOR_EACH_POINT (i, p, m.full)
        if (is_set(&m, &p))
            move_element(expected, next++, m.input, i);
    clg_tensor *out = place_output(t, expected);
    expect_bits(t, clg_masked_select(t->ctx, out, from, m.placed), out, expected);
}

void try_masked_scatter(trial *t) {
    masking m = random_masking(t);
    array *source =
        random_patterns(t, t->dtype, matrix_of((count_set(&m) + 1) / 2, between(t, 2, 3)));
    update u = place_update(t, m.input);
    const clg_tensor *from = place(t, source);
    array *expected = copy_of(t, m.input);
    int64_t next = 0;
    FOR_EACH_POINT (i, p, m.full)
        if (is_set(&m, &p))
            move_element(expected, i, source, next++);
    expect_bits(t, clg_masked_scatter(t->ctx, u.out, u.input, m.placed, from), u.out, expected);
}

static void try_coordinates(trial *t, bool sized) {
    shape full = random_shape(t, 0);
    array *input = random_patterns(t, t->dtype, full),
          *kept = random_integers(t, CLG_BOOL, full, 0, 1);
    for (int64_t i = 0; i < count_of(&full); i++)
        if (!get(kept, i).integer)
            set(input, i, (number){.real = i % 2 ? 0.0 : -0.0});
    const clg_tensor *from = place(t, input);
    int64_t count = 0, next = 0;
    for (int64_t i = 0; i < count_of(&full); i++)
        count += get(input, i).real != 0;
    int64_t rows = sized ? between(t, 0, 2 * count + 1) : count;

    array *expected = zeros(t, CLG_INT64, matrix_of(rows, full.rank));
    FOR_EACH_POINT (i, p, full)
        for (int d = 0; d < full.rank && get(input, i).real != 0 && next < rows * full.rank; d++)
            set(expected, next++, whole_number(p.at[d]));
    while (next < rows * full.rank)
        set(expected, next++, whole_number(-7));
    clg_tensor *out = place_output(t, expected);
    expect_bits(
        t, sized ? clg_nonzero_static(t->ctx, out, from, rows, -7) : clg_nonzero(t->ctx, out, from),
        out, expected);
}

void try_nonzero(trial *t) {
    try_coordinates(t, false);
}

void try_nonzero_static(trial *t) {
    try_coordinates(t, true);
}
