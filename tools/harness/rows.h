/* What the host references of the rows engine's operators share. They work in float64. */
#ifndef CLGI_HARNESS_ROWS_H
#define CLGI_HARNESS_ROWS_H

#include "harness/reducing.h"

/* A dense array as rows that run over some neighbouring dimensions. */
typedef struct {
    int64_t count, length, side; /* `side` rows lie side by side */
} row_layout;

row_layout rows_of(const shape *of, int dim, int dims);

static inline int64_t position_in(row_layout rows, int64_t row, int64_t column) {
    return (row / rows.side * rows.length + column) * rows.side + row % rows.side;
}

/* Finite values within `spread` of `center`. */
array *reals_near(trial *t, clg_dtype dtype, shape of, double center, double spread);

/* An element, or `absent` if there is no array. */
static inline double real_or(const array *a, int64_t position, double absent) {
    return a ? get(a, position).real : absent;
}

static inline clg_dtype dtype_of_sums(clg_dtype dtype) {
    return dtype == CLG_FLOAT64 ? CLG_FLOAT64 : CLG_FLOAT32;
}

/* Sometimes NULL. Else it has the trial's dtype, or sometimes that of its sums. */
array *random_parameter(trial *t, shape of, double center);
clg_tensor *place_if_any(trial *t, array *a);

/* `scale` is the size of the terms, whose rounding in the dtype of sums the value may show. */
void estimate_at(estimate e, int64_t position, double value, double scale);

/* For one of several outputs, of which it places the `out`: sometimes none, unless it is `needed`.
 */
outcome outcome_of(trial *t, estimate e, bool needed);
static inline clg_tensor *out_of(outcome o) {
    return (clg_tensor *)o.out;
}

/* The maximum of a row, and the logarithm of the sum of the exponentials of what lies below it. */
double log_sum_below(const array *x, row_layout rows, int64_t row, double *maximum);

#endif
