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

#endif
