/* A workload is one call to time. A problem is its arguments, on a device. */
#ifndef CLGI_HARNESS_PROBLEM_H
#define CLGI_HARNESS_PROBLEM_H

#include "harness/array.h"

typedef struct problem problem;

typedef struct {
    char name[64];
    const char *operator_name;
    clg_status (*prepare)(problem *p);
    clg_status (*run)(const problem *p, clg_tensor *out);
    clg_dtype dtype;
    shape shape; /* of the forward operator's input */
    int dim;

    int64_t selected;    /* the position that select_backward fills */
    int64_t picks;       /* the index's size along `dim`; for a gather, 0 means the input's */
    bool shared_index;   /* it is expanded over the last dimension */
    bool skewed;         /* as tokens in text, where the k-th most frequent has a share of 1/k */
    int64_t left, right; /* the padding */
    int64_t repeats;     /* of every slice */
    int64_t count_bound; /* or drawn counts, which are below this, */
    int64_t giant_run;   /* but for the middle one, which is this much larger */
} workload;

/* Values are small integers, so sums are exact in any order. */
struct problem {
    const workload *workload;
    clg_context *ctx; /* may be changed to another one on the same queue */
    int64_t shrink;   /* divides the first dimension */
    uint64_t random;
    shape shape;
    clg_tensor input, index, source, mask, positions, counts; /* those that the workload needs */
    int64_t output_size;
    int64_t min_bytes; /* that the call must move */
};

/* Free the problem even after a failure. */
clg_status problem_create(problem *p, const workload *w, clg_context *ctx, int64_t shrink);
void problem_free(problem *p);

/* For a workload's `prepare`. */
array new_array(clg_dtype dtype, shape of);
array draw_integers(problem *p, shape of, int64_t below);
/* Uploads the array to a new tensor, and frees it. */
clg_status send_array(const problem *p, clg_tensor *tensor, array a);
clg_status make_values(problem *p, clg_tensor *tensor, shape of);
int64_t bytes_stored(const clg_tensor *tensor);

#endif
