/* What the reductions' trials share. */
#ifndef CLGI_HARNESS_REDUCING_H
#define CLGI_HARNESS_REDUCING_H

#include "harness/cases.h"

/* A random call's input and dims, and for each of its results, the terms in logical order. */
typedef struct {
    array *input;
    const clg_tensor *placed;
    int count;
    int64_t dims[CLG_MAX_RANK];
    bool keepdim;
    shape result;
    int64_t results, terms;
    number *values; /* [result][term] */
} reducing;

typedef enum { ANY_DIMS, ONE_DIM, ONE_OR_ALL_DIMS } dims_rule;

/* Places the input, and draws the dims. */
reducing reduce_array(trial *t, array *input, dims_rule rule, bool may_keep_dims);

#define FOR_EACH_RESULT(i, r) for (int64_t i = 0; i < (r).results; i++)
#define FOR_EACH_TERM(x, i, r)                                                                     \
    for (const number *x = (r).values + (i) * (r).terms; x < (r).values + ((i) + 1) * (r).terms;   \
         x++)

/* A random shape that has elements. */
shape filled_shape(trial *t);
/* Multiples of 1/16, from `low` to `high`. */
array *random_reals(trial *t, clg_dtype dtype, shape of, int64_t low, int64_t high);
/* About one float in each 400 becomes `value`. */
array *sprinkled(trial *t, array *a, double value);

/* A sum that keeps what rounding takes, or a long one would err by more than the device's. */
typedef struct {
    double value, lost;
} careful_sum;
void add_carefully(careful_sum *sum, double term);

/* An expected result that may be off by so many ulp of itself, or of a scale if that is larger. */
typedef struct {
    array *values;
    double *slack;
} estimate;

estimate new_estimate(trial *t, clg_dtype dtype, shape of);
void set_estimate(estimate e, int64_t i, double value, int ulp, double scale);

#endif
