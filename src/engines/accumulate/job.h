/* What the accumulate engine is asked to do. */
#ifndef CLGI_ENGINES_ACCUMULATE_JOB_H
#define CLGI_ENGINES_ACCUMULATE_JOB_H

#include "engines/take/index.h"

/* All four tensors have one rank, of 1 or more. */
typedef struct {
    const clg_tensor *out;
    const clg_tensor *base;   /* what `out` starts as: NULL for zeros, `out`'s view in place */
    const clg_tensor *source; /* off `dim`, no larger than `out`; cast to its dtype */
    const clg_tensor *index;  /* of the source's shape */
    /* If not NULL, the bits of every source. `source` then has no buffer, and strides of 0. */
    const uint64_t *constant;
    int dim;
    int reduce;     /* CLGI_SUM and so on */
    uint64_t alpha; /* for a sum, what sources are multiplied by: see clgi_sum_bits */
    clgi_index_rule rule;
    bool any_order; /* sources that are assigned to one destination are equal */
    bool gapped;    /* in place, and the destinations that no index points at are not `out`'s */
} clgi_accumulation;

#endif
