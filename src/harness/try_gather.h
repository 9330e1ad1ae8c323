/* Indices as gather takes them, for the operators that share its rule. */
#ifndef CLG_HARNESS_TRY_GATHER_H
#define CLG_HARNESS_TRY_GATHER_H

#include "harness/cases.h"

typedef struct {
    shape full; /* of the tensor that is indexed */
    int dim;
    array *index;
    const clg_tensor *placed;
} indexing;

indexing random_indexing(trial *t);

/* The position in the indexed tensor that element `i` of the index points at. */
int64_t pointed_at(const indexing *x, int64_t i);

#endif
