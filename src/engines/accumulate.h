/* The accumulate engine: each source is combined into the destination that its index points at. */
#ifndef CLG_ENGINES_ACCUMULATE_H
#define CLG_ENGINES_ACCUMULATE_H

#include "engines/index.h"

/* All four tensors have one rank, of 1 or more. */
typedef struct {
    const clg_tensor *out;
    const clg_tensor *base;   /* what `out` starts as: NULL for zeros, `out`'s view in place */
    const clg_tensor *source; /* off `dim`, no larger than `out`; cast to its dtype */
    const clg_tensor *index;  /* of the source's shape */
    int dim;
    int reduce;     /* CLG_SUM and so on */
    uint64_t alpha; /* for a sum, what sources are multiplied by: see clg_sum_bits */
    clg_index_rule rule;
    bool any_order; /* sources that are assigned to one destination are equal */
    bool gapped;    /* in place, and the destinations that no index points at are not `out`'s */
} clg_accumulation;

clg_status clg_accumulate(clg_call *call, const clg_accumulation *job);

/* The `alpha` that changes nothing. */
uint64_t clg_unit_alpha(clg_dtype dtype);

#endif
