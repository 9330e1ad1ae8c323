/* take and put against host loops. */
#include "harness/cases.h"

static array *random_positions(trial *t, const shape *within) {
    int64_t bound = count_of(within);
    return random_integers(t, t->index_dtype, bound ? random_shape(t, 0) : vector_of(0), -bound,
                           bound - 1);
}

static int64_t pointed_at(const array *index, int64_t i, const array *input) {
    int64_t position = get(index, i).integer;
    return position < 0 ? position + count_of(&input->shape) : position;
}

void try_take(trial *t) {
    array *input = random_patterns(t, t->dtype, random_shape(t, 0));
    array *index = random_positions(t, &input->shape);
    const clg_tensor *from = place(t, input), *through = place(t, index);
    array *expected = zeros(t, t->dtype, index->shape);
    for (int64_t i = 0, count = count_of(&index->shape); i < count; i++)
        move_element(expected, i, input, pointed_at(index, i, input));
    clg_tensor *out = place_output(t, expected);
    expect_bits(t, clg_take(t->ctx, out, from, through), out, expected);
}

void try_put(trial *t) {
    bool accumulate = one_in(&t->random, 2);
    array *input = random_addends(t, t->dtype, random_shape(t, 0));
    array *index = random_positions(t, &input->shape);
    int64_t count = count_of(&index->shape);
    array *source =
        random_addends(t, t->dtype, one_in(&t->random, 2) ? index->shape : vector_of(count));
    array *by_destination = random_addends(t, t->dtype, input->shape);
    update u = place_update(t, input);
    const clg_tensor *through = place(t, index);
    number *results = start_sums(t, input);
    for (int64_t i = 0; i < count; i++) {
        int64_t at = pointed_at(index, i, input);
        /* Any source of an assignment may win, so those of a destination are made equal. */
        if (!accumulate)
            move_element(source, i, by_destination, at);
        results[at] =
            accumulate ? add_numbers(results[at], get(source, i), t->dtype) : get(source, i);
    }
    expect_values(
        t, clg_put(t->ctx, u.out, u.input, through, place_expanded(t, source, 0), accumulate),
        u.out, round_sums(t, results, input));
}
