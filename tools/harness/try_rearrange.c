/* flip, roll and repeat against host loops. */
#include "harness/cases.h"

void try_flip(trial *t) {
    shape full = random_shape(t, 0);
    array *input = random_patterns(t, t->dtype, full), *expected = zeros(t, t->dtype, full);
    const clg_tensor *from = place(t, input);
    int64_t dims[CLG_MAX_RANK] = {0};
    int count = 0;
    for (int d = 0; d < full.rank; d++)
        if (one_in(&t->random, 2))
            dims[count++] = d;
    FOR_EACH_POINT (i, p, full) {
        for (int k = 0; k < count; k++)
            p.at[dims[k]] = full.size[dims[k]] - 1 - p.at[dims[k]];
        move_element(expected, i, input, position_of(&full, &p));
    }
    clg_tensor *out = place_output(t, expected);
    expect_bits(t, clg_flip(t->ctx, out, from, count, dims), out, expected);
}

void try_roll(trial *t) {
    array *input = random_patterns(t, t->dtype, random_shape(t, 0));
    array *expected = zeros(t, t->dtype, input->shape);
    const clg_tensor *from = place(t, input);
    bool flat = input->shape.rank == 0 || one_in(&t->random, 4);
    shape rolled = flat ? vector_of(count_of(&input->shape)) : input->shape;
    int64_t shifts[3], dims[3];
    int count = flat ? 1 : (int)between(t, 1, 3);
    for (int k = 0; k < count; k++) {
        dims[k] = random_dim(t, &rolled);
        shifts[k] = between(t, -100, 100) * (t->style == TIDY ? 16 : 1);
    }
    FOR_EACH_POINT (i, p, rolled) {
        for (int k = 0; k < count; k++) {
            int64_t size = rolled.size[dims[k]];
            p.at[dims[k]] = ((p.at[dims[k]] + shifts[k]) % size + size) % size;
        }
        move_element(expected, position_of(&rolled, &p), input, i);
    }
    clg_tensor *out = place_output(t, expected);
    expect_bits(t, clg_roll(t->ctx, out, from, count, shifts, flat ? NULL : dims), out, expected);
}

void try_repeat(trial *t) {
    array *input = random_patterns(t, t->dtype, random_shape(t, 0));
    const clg_tensor *from = place(t, input);
    bool adds = input->shape.rank < CLG_MAX_RANK && one_in(&t->random, 3);
    shape tile = adds ? with_dim(input->shape, 0, 1) : input->shape, repeated = tile;
    int64_t repeats[CLG_MAX_RANK];
    for (int d = 0; d < tile.rank; d++) {
        repeats[d] =
            count_of(&repeated) > t->most_elements ? 1 : between(t, !one_in(&t->random, 20), 3);
        repeated.size[d] *= repeats[d];
    }
    array *expected = zeros(t, t->dtype, repeated);
    FOR_EACH_POINT (i, p, repeated) {
        for (int d = 0; d < tile.rank; d++)
            p.at[d] %= tile.size[d];
        move_element(expected, i, input, position_of(&tile, &p));
    }
    clg_tensor *out = place_output(t, expected);
    expect_bits(t, clg_repeat(t->ctx, out, from, tile.rank, repeats), out, expected);
}
