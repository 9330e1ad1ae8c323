/* The sorting operators, against the C library's qsort. */
#include "harness/references.h"
#include "harness/stream.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    number value;
    int64_t position;
    int direction; /* 1 or -1 */
} ranked;

static int compare_numbers(number a, number b) {
    if (isnan(a.real) || isnan(b.real))
        return (isnan(a.real) != 0) - (isnan(b.real) != 0);
    if (a.real != b.real)
        return a.real < b.real ? -1 : 1;
    return (a.integer > b.integer) - (a.integer < b.integer);
}

static int compare_ranked(const void *first, const void *second) {
    const ranked *a = first, *b = second;
    int order = a->direction * compare_numbers(a->value, b->value);
    return order ? order : (a->position > b->position) - (a->position < b->position);
}

static bool are_equal(number a, number b) {
    return !isnan(a.real) && compare_numbers(a, b) == 0;
}

static void rank_line(ranked *line, const array *a, int64_t start, int64_t step, int64_t length,
                      bool descending) {
    for (int64_t i = 0; i < length; i++)
        line[i] = (ranked){
            .value = get(a, start + i * step), .position = i, .direction = descending ? -1 : 1};
    qsort(line, (size_t)length, sizeof *line, compare_ranked);
}

/* Any bits, or many ties, or only a few values: the extremes, which padding must not beat. */
static array *random_keys(trial *t, shape of) {
    int64_t kind = between(t, 0, 3);
    if (kind < 2)
        return kind ? random_operands(t, t->dtype, of) : random_patterns(t, t->dtype, of);
    if (kind == 2)
        return random_integers(t, t->dtype, of, 0, 40);
    array *a = random_patterns(t, t->dtype, of);
    size_t width = clg_dtype_size(t->dtype);
    for (size_t at = 0; at < bytes_of(a) && t->dtype != CLG_BOOL; at += width) {
        memset(a->data + at, one_in(&t->random, 2) ? 0xff : 0, width);
        a->data[at + width - 1] ^= one_in(&t->random, 2) ? 0x80 : 0;
    }
    return a;
}

/* One call that gives `count` ranks of each line, from `first` on. */
typedef struct {
    array *input;
    clg_tensor *placed;
    int dim;
    int64_t spelled_dim, length, first, count;
    bool descending, nan_wins, keepdim;
    array *values, *indices; /* what is expected */
} ranking;

static ranking random_ranking(trial *t, bool needs_elements) {
    shape of = random_shape(t, 0);
    ranking r = {.dim = random_dim(t, &of), .keepdim = true};
    if (of.rank && needs_elements && of.size[r.dim] == 0)
        of.size[r.dim] = 1;
    r.input = random_keys(t, of);
    r.placed = place(t, r.input);
    r.spelled_dim = spelled(t, r.dim, &of);
    r.length = r.count = size_along(&of, r.dim);
    return r;
}

static int64_t first_rank(const ranking *r, const ranked *line) {
    for (int64_t i = 0; r->nan_wins && i < r->length; i++)
        if (isnan(line[i].value.real))
            return i;
    return r->first;
}

static void work_out(trial *t, ranking *r) {
    shape of = r->input->shape;
    int64_t step = 1;
    for (int d = r->dim + 1; d < of.rank; d++)
        step *= of.size[d];
    if (of.rank) {
        of.size[r->dim] = r->count;
        of = r->keepdim ? of : without_dim(of, r->dim);
    }
    r->values = zeros(t, t->dtype, of);
    r->indices = zeros(t, CLG_INT64, of);
    ranked *line = trial_memory(t, sizeof *line * (size_t)r->length);
    for (int64_t n = 0; n * r->count < count_of(&of); n++) {
        int64_t from = n / step * step * r->length + n % step;
        int64_t to = n / step * step * r->count + n % step;
        rank_line(line, r->input, from, step, r->length, r->descending);
        const ranked *wanted = line + first_rank(r, line);
        for (int64_t i = 0; i < r->count; i++) {
            move_element(r->values, to + i * step, r->input, from + wanted[i].position * step);
            set(r->indices, to + i * step, whole_number(wanted[i].position));
        }
    }
}

enum { MOST_OUTPUTS = 3 };

/* Places the outputs, and leaves out some but never all. */
static void place_outputs(trial *t, clg_tensor **outs, array *const *expected, int count) {
    int64_t wanted = one_in(&t->random, 3) ? between(t, 1, (1 << count) - 1) : -1;
    for (int i = 0; i < count; i++)
        outs[i] = (uint64_t)wanted >> i & 1 ? place_output(t, expected[i]) : NULL;
}

/* The check of one output takes a change to any other given one for a fault. So each is first
 * checked as the only tensor there is, and then all the guard zones are. */
static void expect_outputs(trial *t, clg_status status, clg_tensor **outs, array *const *expected,
                           int count) {
    int placed_count = t->placed_count;
    for (int i = count - 1; i >= 0; i--) {
        if (!outs[i])
            continue;
        placement *own = (placement *)outs[i], displaced = t->placed[0];
        t->placed[0] = *own;
        t->placed_count = 1;
        expect_bits(t, status, &t->placed[0].view, expected[i]);
        t->placed[0] = displaced;
        t->placed_count = placed_count;
    }
    for (int i = 0; i < count; i++)
        if (outs[i])
            expect_bits(t, status, outs[i], expected[i]);
}

typedef clg_status rank_function(trial *t, clg_tensor *values, clg_tensor *indices,
                                 const ranking *r);

static void try_ranking(trial *t, ranking *r, rank_function *function) {
    work_out(t, r);
    array *const expected[] = {r->values, r->indices};
    clg_tensor *outs[2];
    place_outputs(t, outs, expected, 2);
    expect_outputs(t, function(t, outs[0], outs[1], r), outs, expected, 2);
}

static clg_status call_sort(trial *t, clg_tensor *values, clg_tensor *indices, const ranking *r) {
    return clg_sort(t->ctx, values, indices, r->placed, r->spelled_dim, r->descending);
}

void try_sort(trial *t) {
    ranking r = random_ranking(t, false);
    r.descending = one_in(&t->random, 2);
    try_ranking(t, &r, call_sort);
}

void try_argsort(trial *t) {
    ranking r = random_ranking(t, false);
    r.descending = one_in(&t->random, 2);
    work_out(t, &r);
    clg_tensor *out = place_output(t, r.indices);
    expect_bits(t, clg_argsort(t->ctx, out, r.placed, r.spelled_dim, r.descending), out, r.indices);
}

static clg_status call_topk(trial *t, clg_tensor *values, clg_tensor *indices, const ranking *r) {
    return clg_topk(t->ctx, values, indices, r->placed, r->count, r->spelled_dim, r->descending);
}

void try_topk(trial *t) {
    ranking r = random_ranking(t, false);
    r.descending = one_in(&t->random, 2);
    if (r.length > 1)
        r.count = between(t, t->style != WILD, one_in(&t->random, 2) && r.length > 9 ? 9 : r.length);
    try_ranking(t, &r, call_topk);
}

static clg_status call_kthvalue(trial *t, clg_tensor *values, clg_tensor *indices,
                                const ranking *r) {
    return clg_kthvalue(t->ctx, values, indices, r->placed, r->first + 1, r->spelled_dim,
                        r->keepdim);
}

void try_kthvalue(trial *t) {
    ranking r = random_ranking(t, true);
    r.first = between(t, 0, r.length - 1);
    r.count = 1;
    r.keepdim = one_in(&t->random, 2);
    try_ranking(t, &r, call_kthvalue);
}

static clg_status call_median(trial *t, clg_tensor *values, clg_tensor *indices, const ranking *r) {
    return clg_median_dim(t->ctx, values, indices, r->placed, r->spelled_dim, r->keepdim);
}

static void ask_for_median(ranking *r, int64_t length) {
    r->length = length;
    r->first = (length - 1) / 2;
    r->count = 1;
    r->nan_wins = true;
}

void try_median_dim(trial *t) {
    ranking r = random_ranking(t, true);
    ask_for_median(&r, r.length);
    r.keepdim = one_in(&t->random, 2);
    try_ranking(t, &r, call_median);
}

void try_median(trial *t) {
    shape of = random_shape(t, 0);
    of = count_of(&of) ? of : vector_of(1);
    ranking r = {.input = random_keys(t, of)};
    r.placed = place(t, r.input);
    r.input->shape = vector_of(count_of(&of));
    ask_for_median(&r, count_of(&of));
    work_out(t, &r);
    clg_tensor *out = place_output(t, r.values);
    expect_bits(t, clg_median(t->ctx, out, r.placed), out, r.values);
}

static void try_runs(trial *t, bool sorts) {
    array *input = random_keys(t, random_shape(t, 0));
    clg_tensor *placed = place(t, input), *outs[MOST_OUTPUTS];
    int64_t count = count_of(&input->shape), runs = 0;
    ranked *line = trial_memory(t, sizeof *line * (size_t)count);
    for (int64_t i = 0; i < count; i++)
        line[i] = (ranked){.value = get(input, i), .position = i};
    if (sorts)
        rank_line(line, input, 0, 1, count, false);

    array *values = zeros(t, t->dtype, vector_of(count));
    array *inverse = zeros(t, CLG_INT64, input->shape), *counts = zeros(t, CLG_INT64, values->shape);
    for (int64_t i = 0; i < count; i++) {
        if (i == 0 || !are_equal(line[i].value, line[i - 1].value))
            move_element(values, runs++, input, line[i].position);
        set(inverse, line[i].position, whole_number(runs - 1));
        set(counts, runs - 1, whole_number(get(counts, runs - 1).integer + 1));
    }
    values->shape = counts->shape = vector_of(runs);
    array *const expected[] = {values, inverse, counts};
    place_outputs(t, outs, expected, MOST_OUTPUTS);
    clg_status status =
        (sorts ? clg_unique : clg_unique_consecutive)(t->ctx, outs[0], outs[1], outs[2], placed);
    expect_outputs(t, status, outs, expected, MOST_OUTPUTS);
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

    clg_generator ties = {.seed = generator.seed, .offset = generator.offset + (uint64_t)(n + 1) / 2};
    for (int64_t i = 0, first = 0; i < n; i++) {
        first = are_equal(line[i].value, line[first].value) ? first : i;
        int64_t other = first + scaled_below(stream_long(ties, 2 * i), (uint64_t)(i - first + 1));
        move_element(expected, i, expected, other);
        set(expected, other, whole_number(line[i].position));
    }
    clg_tensor *out = place_output(t, expected);
    expect_bits(t, clg_randperm(t->ctx, out, n, t->dtype, &generator), out, expected);
    if (generator.offset != ties.offset + (uint64_t)n)
        trial_fail(t, "the generator is at %" PRIu64 " after %" PRId64 " elements", generator.offset, n);
}
