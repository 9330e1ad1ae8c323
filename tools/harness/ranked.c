#include "harness/ranked.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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

bool are_equal(number a, number b) {
    return !isnan(a.real) && compare_numbers(a, b) == 0;
}

void rank_line(ranked *line, const array *a, int64_t start, int64_t step, int64_t length,
               bool descending) {
    for (int64_t i = 0; i < length; i++)
        line[i] = (ranked){
            .value = get(a, start + i * step), .position = i, .direction = descending ? -1 : 1};
    qsort(line, (size_t)length, sizeof *line, compare_ranked);
}

array *random_keys(trial *t, shape of) {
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

void place_some_outputs(trial *t, int count, outcome *outcomes, clg_tensor **outs) {
    uint64_t wanted = one_in(&t->random, 3) ? (uint64_t)between(t, 1, (1 << count) - 1) : ~0U;
    for (int i = 0; i < count; i++) {
        outcomes[i].out = outs[i] = wanted >> i & 1 ? place_output(t, outcomes[i].expected) : NULL;
        outcomes[i].match = BY_BITS;
    }
}
