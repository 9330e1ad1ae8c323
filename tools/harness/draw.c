/* Random shapes and values. */
#include "harness/trial.h"

#include <math.h>
#include <string.h>

int64_t between(trial *t, int64_t low, int64_t high) {
    return random_between(&t->random, low, high);
}

/* Long sizes lie around powers of two, where packs, groups and tiles end. */
int64_t random_size(trial *t, bool may_be_long) {
    if (!may_be_long)
        return between(t, t->style == WILD ? 1 : 2, 5);
    int64_t round = (int64_t)16 << between(t, 0, 7);
    if (t->style == TIDY)
        return round * between(t, 1, 2);
    return one_in(&t->random, 3) ? between(t, 1, 70) : round + between(t, -1, 1);
}

static int64_t fitted_size(trial *t, const shape *of, int dim, bool may_be_long) {
    shape rest = *of;
    rest.size[dim] = 1;
    int64_t size = random_size(t, may_be_long);
    while (size > (t->style == TIDY ? 16 : 2) && size * count_of(&rest) > t->most_elements)
        size = t->style == TIDY ? (size / 32) * 16 : size / 2;
    return size;
}

int64_t other_size(trial *t, const shape *of, int dim) {
    if (t->style == WILD && one_in(&t->random, 16))
        return 0;
    return fitted_size(t, of, dim, t->style == TIDY || !one_in(&t->random, 3));
}

shape random_shape(trial *t, int min_rank) {
    bool highest = t->style == WILD && one_in(&t->random, 12);
    shape result = {.rank = highest ? CLG_MAX_RANK : t->style == WILD ? (int)between(t, 0, 5) : 2};
    result.rank = result.rank > min_rank ? result.rank : min_rank;
    for (int64_t d = 0, count = 1; d < result.rank; count *= result.size[d++])
        result.size[d] = count * 2 > t->most_elements ? 1 : highest ? 2 : random_size(t, false);
    /* Only in one style, so that the others still try many destinations. */
    bool stays_small = t->hint == FEW_DESTINATIONS && t->style == DENSE;
    if (result.rank == 0 || highest || stays_small)
        return result;
    for (int i = 0; i < 2; i++) {
        int dim = t->style == WILD ? (int)between(t, 0, result.rank - 1) : result.rank - 1 - i;
        result.size[dim] = other_size(t, &result, dim);
    }
    if (t->hint == SHORT_ROWS)
        result.size[result.rank - 1] = between(t, 2, 4);
    if (t->hint == FEW_CHANNELS && result.rank == 2) {
        int channels = (int)between(t, 0, 1);
        result.size[channels] = between(t, 2, 7);
        result.size[!channels] = between(t, 16, 16 + t->most_elements / 8);
    }
    return result;
}

int random_dim(trial *t, const shape *of) {
    if (of->rank == 0 || t->hint == SHARED_INDEX)
        return 0;
    return t->hint == LAST_DIM || t->hint == SHORT_ROWS ? of->rank - 1
                                                        : (int)between(t, 0, of->rank - 1);
}

int64_t spelled(trial *t, int dim, const shape *of) {
    return one_in(&t->random, 2) ? dim : dim - (of->rank ? of->rank : 1);
}

shape random_broadcastable(trial *t, shape to) {
    if (t->style != WILD || !one_in(&t->random, 3))
        return to;
    int dropped = (int)between(t, 0, to.rank);
    shape result = {.rank = to.rank - dropped};
    for (int d = 0; d < result.rank; d++)
        result.size[d] = one_in(&t->random, 3) ? 1 : to.size[d + dropped];
    return result;
}

clg_dtype random_dtype(trial *t) {
    return (clg_dtype)between(t, CLG_BOOL, t->float64 ? CLG_FLOAT64 : CLG_FLOAT32);
}

array *zeros(trial *t, clg_dtype dtype, shape of) {
    array *a = trial_memory(t, sizeof *a);
    *a = (array){.dtype = dtype, .shape = of};
    a->data = trial_memory(t, bytes_of(a));
    return a;
}

array *copy_of(trial *t, const array *a) {
    array *copy = zeros(t, a->dtype, a->shape);
    memcpy(copy->data, a->data, bytes_of(a));
    return copy;
}

array *random_value(trial *t, clg_scalar *scalar) {
    array *a = zeros(t, t->dtype, (shape){.rank = 0});
    *scalar = clg_int(between(t, -99, 99));
    set(a, 0, whole_number(scalar->value.integer));
    return a;
}

array *random_patterns(trial *t, clg_dtype dtype, shape of) {
    array *a = zeros(t, dtype, of);
    for (size_t i = 0, bytes = bytes_of(a); i < bytes; i++)
        a->data[i] = (unsigned char)between(t, 0, dtype == CLG_BOOL ? 1 : 255);
    return a;
}

array *random_addends(trial *t, clg_dtype dtype, shape of) {
    if (!clg_is_floating_point(dtype) && dtype != CLG_BOOL)
        return random_patterns(t, dtype, of);
    array *a = zeros(t, dtype, of);
    int64_t largest = dtype == CLG_FLOAT64 ? (int64_t)1 << 30 : 120;
    for (int64_t i = 0, count = count_of(&of); i < count; i++)
        set(a, i,
            (number){.integer = one_in(&t->random, 8),
                     .real = (double)between(t, -largest / 2, largest) / 8});
    return a;
}

array *random_operands(trial *t, clg_dtype dtype, shape of) {
    static const double specials[] = {0.0, -0.0, 1, -1, INFINITY, -INFINITY, NAN, 0.5};
    array *a = random_patterns(t, dtype, of);
    for (int64_t i = 0, count = count_of(&of); i < count; i++) {
        if (!clg_is_floating_point(dtype) && one_in(&t->random, 2))
            continue;
        double unit = one_in(&t->random, 2) ? 0x1p-4 : 0x1p-7;
        number value = {.integer = between(t, -2, 9), .real = (double)between(t, -128, 128) * unit};
        value.real = one_in(&t->random, 8) ? specials[between(t, 0, 7)] : value.real;
        set(a, i, value);
    }
    return a;
}

array *random_integers(trial *t, clg_dtype dtype, shape of, int64_t low, int64_t high) {
    array *a = zeros(t, dtype, of);
    int64_t count = count_of(&of);
    if (count == 0)
        return a;
    static const int64_t chances_of_another[] = {1, 1, 3, INT32_MAX};
    int64_t chances = chances_of_another[between(t, 0, 3)], usual = between(t, low, high);
    for (int64_t i = 0; i < count; i++)
        set(a, i, whole_number(one_in(&t->random, chances) ? between(t, low, high) : usual));
    return a;
}

number *start_sums(trial *t, const array *a) {
    int64_t count = count_of(&a->shape);
    number *sums = trial_memory(t, sizeof *sums * (size_t)count);
    for (int64_t i = 0; i < count; i++)
        sums[i] = get(a, i);
    return sums;
}

array *round_sums(trial *t, const number *sums, const array *like) {
    array *a = zeros(t, like->dtype, like->shape);
    for (int64_t i = 0, count = count_of(&a->shape); i < count; i++)
        set(a, i, sums[i]);
    return a;
}
