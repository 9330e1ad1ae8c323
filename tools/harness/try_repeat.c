/* The three forms of repeat_interleave against host loops. */
#include "harness/cases.h"

/* The slice that each output repeats. `counts` has one count per slice, or one for all. */
static array *picks_of(trial *t, const array *counts, int64_t slices) {
    int64_t step = count_of(&counts->shape) != 1, total = 0;
    for (int64_t i = 0; i < slices; i++)
        total += get(counts, i * step).integer;
    array *picks = zeros(t, counts->dtype, vector_of(total));
    for (int64_t i = 0, next = 0; i < slices; i++)
        for (int64_t left = get(counts, i * step).integer; left > 0; left--)
            set(picks, next++, whole_number(i));
    return picks;
}

static void try_interleave(trial *t, bool by_tensor) {
    array *input = random_patterns(t, t->dtype, random_shape(t, 0));
    const clg_tensor *from = place(t, input);
    bool flat = input->shape.rank == 0 || one_in(&t->random, 4);
    shape slices = flat ? vector_of(count_of(&input->shape)) : input->shape, repeated = slices;
    int dim = random_dim(t, &slices);
    shape one = {.rank = one_in(&t->random, 2), .size = {1}}, each = vector_of(slices.size[dim]);
    array *counts =
        random_integers(t, t->index_dtype, by_tensor && !one_in(&t->random, 5) ? each : one, 0, 5);
    const clg_tensor *repeats = place(t, counts);

    array *picks = picks_of(t, counts, slices.size[dim]);
    repeated.size[dim] = picks->shape.size[0];
    array *expected = zeros(t, t->dtype, repeated);
    for (int64_t i = 0, count = count_of(&repeated); i < count; i++) {
        point p = point_of(&repeated, i);
        p.at[dim] = get(picks, p.at[dim]).integer;
        move_element(expected, i, input, position_of(&slices, &p));
    }
    clg_tensor *out = place_output(t, expected);
    int64_t given_dim = flat ? CLG_FLATTEN : spelled(t, dim, &slices);
    int64_t size = one_in(&t->random, 2) ? repeated.size[dim] : CLG_UNKNOWN_SIZE;
    expect_bits(
        t,
        by_tensor
            ? clg_repeat_interleave_tensor(t->ctx, out, from, repeats, given_dim, size)
            : clg_repeat_interleave(t->ctx, out, from, get(counts, 0).integer, given_dim, size),
        out, expected);
}

void try_repeat_interleave(trial *t) {
    try_interleave(t, false);
}

void try_repeat_interleave_tensor(trial *t) {
    try_interleave(t, true);
}

void try_repeat_indices(trial *t) {
    shape vector = vector_of(other_size(t, &(shape){.rank = 1}, 0));
    array *counts = random_integers(t, t->index_dtype, vector, 0, between(t, 1, 9));
    if (vector.size[0] > 0 && one_in(&t->random, 2))
        set(counts, between(t, 0, vector.size[0] - 1),
            whole_number(between(t, 0, t->most_elements / 4)));
    const clg_tensor *repeats = place_expanded(t, counts, 0);
    array *expected = picks_of(t, counts, vector.size[0]);
    clg_tensor *out = place_output(t, expected);
    int64_t size = one_in(&t->random, 2) ? expected->shape.size[0] : CLG_UNKNOWN_SIZE;
    expect_bits(t, clg_repeat_indices(t->ctx, out, repeats, size), out, expected);
}
