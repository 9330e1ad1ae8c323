/* copy, fill, cumsum and select_backward against host loops. */
#include "harness/cases.h"

#include <math.h>

void try_copy(trial *t) {
    shape full = random_shape(t, 0);
    array *source = random_patterns(t, t->dtype, random_broadcastable(t, full));
    const clg_tensor *from = place(t, source);
    array *expected = zeros(t, t->dtype, full);
    for (int64_t i = 0, count = count_of(&full); i < count; i++) {
        point p = point_of(&full, i);
        move_element(expected, i, source, broadcast_position(&source->shape, &p, full.rank));
    }
    bool clones = source->shape.rank == full.rank && count_of(&source->shape) == count_of(&full);
    clg_tensor *out = clones && count_of(&full) > 0
                          ? place_output(t, expected)
                          : place_writable(t, random_patterns(t, t->dtype, full));
    expect_bits(t, clg_copy(t->ctx, out, from), out, expected);
}

/* Floats of any magnitude that the cast is defined for. Devices may flush subnormal ones. */
static array *castable(trial *t, clg_dtype to, shape of) {
    array *a = random_patterns(t, t->dtype, of);
    for (int64_t i = 0, count = count_of(&of); is_float(t->dtype) && i < count; i++) {
        double value = get(a, i).real;
        bool defined = is_float(to) || to == CLG_BOOL ? !(fabs(value) < 1e-30) : fabs(value) < 1e9;
        if (!defined || one_in(&t->random, 2))
            set(a, i, (number){0, ldexp((double)between(t, -70000, 70000), (int)between(t, -36, -1))});
    }
    return a;
}

void try_cast(trial *t) {
    clg_dtype to = random_dtype(t);
    array *source = castable(t, to, random_shape(t, 0));
    const clg_tensor *from = place(t, source);
    array *expected = zeros(t, to, source->shape);
    clg_tensor *out = place_writable(t, random_patterns(t, to, source->shape));
    for (int64_t i = 0, count = count_of(&source->shape); i < count; i++)
        set(expected, i, cast_number(get(source, i), t->dtype, to));
    expect_values(t, clg_copy(t->ctx, out, from), out, expected);
}

void try_fill(trial *t) {
    array *expected = random_patterns(t, t->dtype, random_shape(t, 0));
    clg_tensor *out = place_writable(t, expected);
    bool real = one_in(&t->random, 2);
    number value = whole_number(t->dtype == CLG_INT64 ? ((int64_t)1 << 53) + 1 : between(t, -99, 99));
    if (real)
        value.real = ldexp((double)between(t, 0, 1 << 30), (int)between(t, -50, -24));
    number element = cast_number(value, real ? CLG_FLOAT64 : CLG_INT64, t->dtype);
    for (int64_t i = 0, count = count_of(&expected->shape); i < count; i++)
        set(expected, i, element);
    clg_scalar scalar = real ? clg_float(value.real) : clg_int(value.integer);
    expect_bits(t, clg_fill(t->ctx, out, scalar), out, expected);
}

void try_cumsum(trial *t) {
    shape full = random_shape(t, 0);
    int dim = random_dim(t, &full);
    bool in_place = t->dtype != CLG_BOOL && one_in(&t->random, 3);
    clg_dtype dtype = in_place || is_float(t->dtype) ? t->dtype : CLG_INT64;
    array *input = random_addends(t, t->dtype, full);
    clg_tensor *from = in_place ? place_writable(t, input) : place(t, input);

    number *sums = start_sums(t, input);
    for (int64_t i = 0, count = count_of(&full); i < count; i++) {
        point p = point_of(&full, i);
        if (p.at[dim]-- > 0)
            sums[i] = add_numbers(sums[position_of(&full, &p)], sums[i], dtype);
    }
    array *expected = round_sums(t, sums, zeros(t, dtype, full));
    clg_tensor *out = in_place ? from : place_output(t, expected);
    expect_values(t, clg_cumsum(t->ctx, out, from, spelled(t, dim, &full), CLG_NONE), out, expected);
}

void try_select_backward(trial *t) {
    shape full = random_shape(t, 1), slice = {full.rank - 1};
    int dim = random_dim(t, &full);
    full.size[dim] += full.size[dim] == 0;
    int64_t index = between(t, 0, full.size[dim] - 1);
    for (int d = 0; d < slice.rank; d++)
        slice.size[d] = full.size[d + (d >= dim)];
    array *grad = random_patterns(t, t->dtype, random_broadcastable(t, slice));
    const clg_tensor *from = place(t, grad);

    array *expected = zeros(t, t->dtype, full);
    for (int64_t i = 0, count = count_of(&slice); i < count; i++) {
        point in_slice = point_of(&slice, i), p;
        for (int d = 0; d < full.rank; d++)
            p.at[d] = d == dim ? index : in_slice.at[d - (d > dim)];
        move_element(expected, position_of(&full, &p), grad,
                     broadcast_position(&grad->shape, &in_slice, slice.rank));
    }
    index -= one_in(&t->random, 2) ? full.size[dim] : 0;
    clg_tensor *out = place_output(t, expected);
    expect_bits(
        t, clg_select_backward(t->ctx, out, from, full.rank, full.size, spelled(t, dim, &full), index),
        out, expected);
}
