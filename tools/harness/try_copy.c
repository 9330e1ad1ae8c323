/* copy, fill and arange against host loops. */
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
    for (int64_t i = 0, count = count_of(&of); clg_is_floating_point(t->dtype) && i < count; i++) {
        double value = get(a, i).real;
        bool defined = clg_is_floating_point(to) || to == CLG_BOOL ? !(fabs(value) < 1e-30)
                                                                   : fabs(value) < 1e9;
        if (!defined || one_in(&t->random, 2))
            set(a, i,
                (number){.real =
                             ldexp((double)between(t, -70000, 70000), (int)between(t, -36, -1))});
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
    number value =
        whole_number(t->dtype == CLG_INT64 ? ((int64_t)1 << 53) + 1 : between(t, -99, 99));
    if (real)
        value.real = ldexp((double)between(t, 0, 1 << 30), (int)between(t, -50, -24));
    number element = cast_number(value, real ? CLG_FLOAT64 : CLG_INT64, t->dtype);
    for (int64_t i = 0, count = count_of(&expected->shape); i < count; i++)
        set(expected, i, element);
    clg_scalar scalar = real ? clg_float(value.real) : clg_int(value.integer);
    expect_bits(t, clg_fill(t->ctx, out, scalar), out, expected);
}

void try_arange(trial *t) {
    bool real = clg_is_floating_point(t->dtype) && one_in(&t->random, 2);
    int64_t count = other_size(t, &(shape){.rank = 1}, 0), start = between(t, -50, 50);
    int64_t step = between(t, 1, 3) * (one_in(&t->random, 2) ? 1 : -1);
    int64_t end = start + count * step - (count ? step / 2 : 0);
    double unit = real ? 0.25 : 1;
    array *expected = zeros(t, t->dtype, vector_of(count));
    for (int64_t i = 0; i < count; i++)
        set(expected, i,
            (number){.integer = start + i * step, .real = (double)(start + i * step) * unit});
    clg_tensor *out = place_output(t, expected);
    clg_status status =
        real ? clg_arange(t->ctx, out, clg_float((double)start * unit),
                          clg_float((double)end * unit), clg_float((double)step * unit), t->dtype)
             : clg_arange(t->ctx, out, clg_int(start), clg_int(end), clg_int(step), t->dtype);
    expect_values(t, status, out, expected);
}
