/* Sorting sources into a bucket for each destination: see cl/accumulate/buckets.cl. */
#ifndef CLGI_ENGINES_ACCUMULATE_BUCKETS_H
#define CLGI_ENGINES_ACCUMULATE_BUCKETS_H

#include "engines/take/index.h"

typedef struct {
    const clg_tensor *index;
    clgi_space
        space; /* of the index alone: axis 0 lies along `dim`, and the rows are the batches */
    clgi_target target;
    bool wraps;
    bool stable;       /* keep each bucket in the index's order */
    bool wants_starts; /* also find where each key's bucket starts */

    cl_mem entries, starts; /* the results, in scratch memory */
} clgi_buckets;

clg_status clgi_fill_buckets(clgi_call *call, clgi_buckets *buckets);

/* Whether keys and entries fit their 32 bits, for an index of so many batches. */
static inline bool clgi_buckets_fit(int64_t batches, int64_t count, int64_t bound) {
    return clgi_max(count, bound + 1) < ((int64_t)1 << 30) / batches;
}

/* For each element of `index`, the first position along `dim` of its line that has the same value;
 * -1 for a bad index, which is not reported. The index has elements, and its buckets must fit. */
clg_status clgi_find_leaders(clgi_call *call, clg_tensor *leaders, const clg_tensor *index, int dim,
                             int64_t bound);

#endif
