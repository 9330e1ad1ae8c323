/* The pads against host loops. */
#include "harness/cases.h"

/* Mostly a few columns either way; sometimes as many as are allowed. */
static int64_t random_padding(trial *t, int64_t size) {
    int64_t most = size > 8 && !one_in(&t->random, 3) ? 8 : size - 1;
    return t->style == TIDY && size > 16 ? 16 * between(t, 0, 1) : between(t, -most, most);
}

void try_reflection_pad1d_backward(trial *t) {
    shape full = random_shape(t, 1);
    int last = full.rank - 1;
    full.size[last] += full.size[last] == 0;
    int64_t size = full.size[last], left, right;
    do {
        left = random_padding(t, size);
        right = random_padding(t, size);
    } while (size + left + right < 1);
    shape padded = full;
    padded.size[last] += left + right;
    array *grad = random_addends(t, t->dtype, padded);
    const clg_tensor *from = place(t, grad);

    array *expected = zeros(t, t->dtype, full);
    number *sums = start_sums(t, expected);
    for (int64_t i = 0, count = count_of(&padded); i < count; i++) {
        point p = point_of(&padded, i);
        int64_t column = p.at[last] - left;
        p.at[last] = column < 0 ? -column : column >= size ? 2 * (size - 1) - column : column;
        sums[position_of(&full, &p)].real += get(grad, i).real;
    }
    expected = round_sums(t, sums, expected);
    clg_tensor *out = place_output(t, expected);
    expect_values(t,
                  clg_reflection_pad1d_backward(t->ctx, out, from, full.rank, full.size, left, right),
                  out, expected);
}
