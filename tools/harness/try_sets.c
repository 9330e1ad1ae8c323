/* The uniques, isin and randperm. */
#include "harness/ranked.h"
#include "harness/references.h"
#include "harness/stream.h"

#include <inttypes.h>

static void try_runs(trial *t, bool sorts) {
    array *input = random_keys(t, random_shape(t, 0));
    clg_tensor *placed = place(t, input), *outs[3];
    int64_t count = count_of(&input->shape), runs = 0;
    ranked *line = trial_memory(t, sizeof *line * (size_t)count);
    for (int64_t i = 0; i < count; i++)
        line[i] = (ranked){.value = get(input, i), .position = i};
    if (sorts)
        rank_line(line, input, 0, 1, count, false);

    array *values = zeros(t, t->dtype, vector_of(count));
    array *inverse = zeros(t, CLG_INT64, input->shape),
          *counts = zeros(t, CLG_INT64, values->shape);
    for (int64_t i = 0; i < count; i++) {
        if (i == 0 || !are_equal(line[i].value, line[i - 1].value))
            move_element(values, runs++, input, line[i].position);
        set(inverse, line[i].position, whole_number(runs - 1));
        set(counts, runs - 1, whole_number(get(counts, runs - 1).integer + 1));
    }
    values->shape = counts->shape = vector_of(runs);
    outcome outcomes[] = {{.expected = values}, {.expected = inverse}, {.expected = counts}};
    place_some_outputs(t, 3, outcomes, outs);
    clg_status status =
        (sorts ? clg_unique : clg_unique_consecutive)(t->ctx, outs[0], outs[1], outs[2], placed);
    expect_outputs(t, status, 3, outcomes);
}

void try_unique(trial *t) {
    try_runs(t, true);
}

void try_unique_consecutive(trial *t) {
    try_runs(t, false);
}

void try_isin(trial *t) {
    array *elements = random_operands(t, t->dtype, random_shape(t, 0));
    shape of_set = matrix_of(between(t, t->style != WILD, 3), between(t, 1, 40));
    array *test_elements = random_operands(t, t->dtype, of_set);
    clg_tensor *placed = place(t, elements), *placed_set = place(t, test_elements);
    bool invert = one_in(&t->random, 2);
    array *expected = zeros(t, CLG_BOOL, elements->shape);
    for (int64_t i = 0; i < count_of(&elements->shape); i++) {
        bool found = false;
        for (int64_t j = 0; j < count_of(&of_set); j++)
            found |= are_equal(get(elements, i), get(test_elements, j));
        set(expected, i, whole_number(found != invert));
    }
    clg_tensor *out = place_output(t, expected);
    expect_bits(t, clg_isin(t->ctx, out, placed, placed_set, false, invert), out, expected);
}

/* The high word of the product of `bits` and a `bound` of 32 bits. */
static int64_t scaled_below(uint64_t bits, uint64_t bound) {
    return (int64_t)(((bits >> 32) * bound + ((bits & UINT32_MAX) * bound >> 32)) >> 32);
}

/* As docs/sorting.md defines it. A thousand keys or more have some ties. */
void try_randperm(trial *t) {
    bool narrow = clg_dtype_size(t->dtype) < 4;
    int64_t n = between(t, t->style != WILD, narrow ? 128 : t->most_elements * 2);
    clg_generator generator = {.seed = random_bits(&t->random), .offset = t->random >> 8};
    array *keys = zeros(t, CLG_INT32, vector_of(n)), *expected = zeros(t, t->dtype, keys->shape);
    uint64_t last = n <= 16384 ? INT16_MAX : INT32_MAX;
    for (int64_t i = 0; i < n; i++)
        set(keys, i, whole_number((int64_t)integer_variate(generator, i, last)));
    ranked *line = trial_memory(t, sizeof *line * (size_t)n);
    rank_line(line, keys, 0, 1, n, false);

    clg_generator ties = {.seed = generator.seed,
                          .offset = generator.offset + (uint64_t)(n + 1) / 2};
    for (int64_t i = 0, first = 0; i < n; i++) {
        first = are_equal(line[i].value, line[first].value) ? first : i;
        int64_t other = first + scaled_below(stream_long(ties, 2 * i), (uint64_t)(i - first + 1));
        move_element(expected, i, expected, other);
        set(expected, other, whole_number(line[i].position));
    }
    clg_tensor *out = place_output(t, expected);
    expect_bits(t, clg_randperm(t->ctx, out, n, t->dtype, &generator), out, expected);
    if (generator.offset != ties.offset + (uint64_t)n)
        trial_fail(t, "the generator is at %" PRIu64 " after %" PRId64 " elements",
                   generator.offset, n);
}
