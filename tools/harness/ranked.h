/* What the trials of the sorting operators share: the order, by the C library's qsort. */
#ifndef CLGI_HARNESS_RANKED_H
#define CLGI_HARNESS_RANKED_H

#include "harness/trial.h"

typedef struct {
    number value;
    int64_t position;
    int direction; /* 1 or -1 */
} ranked;

/* A NaN equals nothing. */
bool are_equal(number a, number b);

/* Fills `line` with the elements of `a` at `start`, `start + step` and so on, in stable order. */
void rank_line(ranked *line, const array *a, int64_t start, int64_t step, int64_t length,
               bool descending);

/* Any bits, or many ties, or only a few values: the extremes, which padding must not beat. */
array *random_keys(trial *t, shape of);

/* Places an output for each of the outcomes, but may leave out any that are not all. */
void place_some_outputs(trial *t, int count, outcome *outcomes, clg_tensor **outs);

#endif
