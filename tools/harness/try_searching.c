/* searchsorted, bucketize, bincount and histc against host loops. */
#include "harness/cases.h"

#include <math.h>

/* Whole numbers, or quarters of them, that every dtype of its kind holds. */
static number small_number(int64_t whole) {
    return (number){.integer = whole, .real = (double)whole / 4};
}

static double real_of(const array *a, int64_t i) {
    return clg_is_floating_point(a->dtype) ? get(a, i).real : (double)get(a, i).integer;
}

static array *small_numbers(trial *t, clg_dtype dtype, shape of, int64_t low, int64_t high) {
    const array *wholes = random_integers(t, CLG_INT64, of, low, high);
    array *a = zeros(t, dtype, of);
    for (int64_t i = 0, count = count_of(&of); i < count; i++) {
        set(a, i, small_number(get(wholes, i).integer));
        if (clg_is_floating_point(dtype) && one_in(&t->random, 50))
            set(a, i, (number){.real = one_in(&t->random, 2) ? NAN : INFINITY});
    }
    return a;
}

/* Each row rises from 1 to at most 100, with many equal elements. */
static array *sorted_rows(trial *t, shape of) {
    array *a = zeros(t, t->dtype, of);
    int64_t size = of.size[of.rank - 1], level = 0, most = t->dtype == CLG_BOOL ? 1 : 100;
    for (int64_t i = 0, count = count_of(&of); i < count; i++) {
        level = i % size == 0 ? most > 1 : level;
        level += level < most && one_in(&t->random, size / most + 2);
        set(a, i, small_number(level));
    }
    return a;
}

/* Turns each row by some places, and returns the positions that undo that. */
static array *shuffle_rows(trial *t, array *a) {
    array *sorter = zeros(t, t->index_dtype, a->shape), *sorted = copy_of(t, a);
    int64_t size = a->shape.size[a->shape.rank - 1], turn = between(t, 0, 1000);
    for (int64_t i = 0, count = count_of(&a->shape); i < count; i++) {
        int64_t position = (i + i / size + turn) % size;
        set(sorter, i, whole_number(position));
        move_element(a, i - i % size + position, sorted, i);
    }
    return sorter;
}

static void try_search(trial *t, bool bucketizes) {
    shape full = random_shape(t, 0);
    bool batched = !bucketizes && full.rank > 0 && one_in(&t->random, 2);
    shape rows = batched ? full : vector_of(1);
    int64_t size = rows.size[rows.rank - 1] = other_size(t, &rows, rows.rank - 1);
    array *sequences = sorted_rows(t, rows), *values = small_numbers(t, t->dtype, full, 0, 102);
    const clg_tensor *input = place(t, values);
    bool right = one_in(&t->random, 2), out_int32 = t->index_dtype == CLG_INT32;

    array *expected = zeros(t, t->index_dtype, full);
    for (int64_t i = 0, count = count_of(&full); i < count; i++) {
        int64_t start = batched ? i / full.size[full.rank - 1] * size : 0, passed = 0;
        for (double value = real_of(values, i); passed < size; passed++) {
            double element = real_of(sequences, start + passed);
            if (right ? element > value : element >= value)
                break;
        }
        set(expected, i, whole_number(passed));
    }
    bool shuffles = !bucketizes && one_in(&t->random, 3);
    const clg_tensor *sorter = shuffles ? place_writable(t, shuffle_rows(t, sequences)) : NULL;
    const clg_tensor *placed = place_writable(t, sequences);
    clg_tensor *out = place_output(t, expected);
    clg_status status =
        bucketizes ? clg_bucketize(t->ctx, out, input, placed, out_int32, right)
                   : clg_searchsorted(t->ctx, out, placed, input, out_int32, right, sorter);
    expect_bits(t, status, out, expected);
}

void try_searchsorted(trial *t) {
    try_search(t, false);
}

void try_bucketize(trial *t) {
    try_search(t, true);
}

/* The trial's dtype is the input's if that can be, and else that of the weights. */
void try_bincount(trial *t) {
    bool is_integer = !clg_is_floating_point(t->dtype) && t->dtype != CLG_BOOL;
    clg_dtype dtype = is_integer ? t->dtype : t->index_dtype;
    const shape full = vector_of(other_size(t, &(shape){.rank = 1}, 0));
    int64_t high = between(t, 0, clg_dtype_size(dtype) > 1 && one_in(&t->random, 2) ? 600 : 127);
    array *input = random_integers(t, dtype, full, between(t, 0, high / 2), high);
    array *weights = random_addends(t, t->float64 ? t->dtype : CLG_FLOAT32, full);
    bool weighs = !is_integer && full.size[0] > 0 && one_in(&t->random, 2);
    const clg_tensor *from = place(t, input), *by = weighs ? place(t, weights) : NULL;

    int64_t minlength = one_in(&t->random, 2) ? between(t, 0, 200) : 0, bins = minlength;
    for (int64_t i = 0; i < full.size[0]; i++)
        bins = get(input, i).integer < bins ? bins : get(input, i).integer + 1;
    clg_dtype sum_dtype = weights->dtype == CLG_FLOAT32 ? CLG_FLOAT32 : CLG_FLOAT64;
    array *expected = zeros(t, weighs ? sum_dtype : CLG_INT64, vector_of(bins));
    number *sums = start_sums(t, expected);
    for (int64_t i = 0; i < full.size[0]; i++) {
        sums[get(input, i).integer].integer++;
        sums[get(input, i).integer].real += real_of(weights, i);
    }
    expected = round_sums(t, sums, expected);
    clg_tensor *out = place_output(t, expected);
    expect_values(t, clg_bincount(t->ctx, out, from, by, minlength), out, expected);
}

/* Many elements lie on edges. The numbers are so small that no other is within a rounding of one.
 */
void try_histc(trial *t) {
    array *input = small_numbers(t, t->dtype, random_shape(t, 0), 0, 120);
    int64_t count = count_of(&input->shape), bins = between(t, 1, one_in(&t->random, 2) ? 12 : 600);
    bool finds_range = one_in(&t->random, 2);
    for (int64_t i = 0; finds_range && i < count; i++)
        if (!isfinite(real_of(input, i)))
            set(input, i, small_number(60));
    const clg_tensor *from = place(t, input);
    int64_t min = between(t, -5, 10), max = finds_range ? min : min + between(t, 1, 100);
    double low = finds_range ? INFINITY : (double)min, high = finds_range ? -INFINITY : (double)max;
    for (int64_t i = 0; finds_range && i < count; i++) {
        low = fmin(low, real_of(input, i));
        high = fmax(high, real_of(input, i));
    }

    array *expected = zeros(t, t->dtype, vector_of(bins));
    number *sums = start_sums(t, expected);
    for (int64_t i = 0; i < count; i++) {
        double value = real_of(input, i), parts = (double)bins;
        if (!(value >= low && value <= high))
            continue;
        double way = low == high ? parts / 2 : (value - low) * parts / (high - low);
        number *sum = &sums[(int64_t)fmin(way, parts - 1)];
        *sum = whole_number(sum->integer + 1);
    }
    expected = round_sums(t, sums, expected);
    clg_tensor *out = place_output(t, expected);
    expect_values(t, clg_histc(t->ctx, out, from, bins, clg_int(min), clg_int(max)), out, expected);
}
