/* The operators that give some ranks of each line. */
#include "harness/ranked.h"
#include "harness/references.h"

#include <math.h>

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

typedef clg_status rank_function(trial *t, clg_tensor *values, clg_tensor *indices,
                                 const ranking *r);

static void try_ranking(trial *t, ranking *r, rank_function *function) {
    work_out(t, r);
    outcome outcomes[] = {{.expected = r->values}, {.expected = r->indices}};
    clg_tensor *outs[2];
    place_some_outputs(t, 2, outcomes, outs);
    expect_outputs(t, function(t, outs[0], outs[1], r), 2, outcomes);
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
        r.count =
            between(t, t->style != WILD, one_in(&t->random, 2) && r.length > 9 ? 9 : r.length);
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
