/* Sorting an index by the destinations that it points at: see cl/lib/grouping.cl. */
#ifndef CLG_ENGINES_GROUPING_H
#define CLG_ENGINES_GROUPING_H

#include "engines/index.h"

typedef struct {
    const clg_tensor *index;
    clg_space space; /* of the index: axis 0 runs along `dim`, and the rows are the batches */
    clg_target target;
    bool wraps;
    bool stable;       /* keep each group in the index's order */
    bool wants_starts; /* also find where each key's group starts */

    cl_mem entries, starts; /* the results, in scratch memory */
} clg_grouping;

clg_status clg_group(clg_call *call, clg_grouping *grouping);

/* Whether keys and entries fit their 32 bits, for an index of so many batches. */
static inline bool clg_grouping_fits(int64_t batches, int64_t count, int64_t bound) {
    return clg_max(count, bound + 1) < ((int64_t)1 << 30) / batches;
}

/* For each element of `index`, the first position along `dim` of its line that has the same value;
 * -1 for a bad index, which is not reported. The index has elements, and its grouping must fit. */
clg_status clg_find_leaders(clg_call *call, clg_tensor *leaders, const clg_tensor *index, int dim,
                            int64_t bound);

#endif
