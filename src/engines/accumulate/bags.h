/* Bags: buckets of indices that follow each other, and whose starts the caller gives as offsets. */
#ifndef CLGI_ENGINES_ACCUMULATE_BAGS_H
#define CLGI_ENGINES_ACCUMULATE_BAGS_H

#include "exec/call.h"

typedef struct {
    int64_t count;             /* of the bags */
    int64_t indices;           /* in all */
    const clg_tensor *offsets; /* 1-d: a start for each bag, and maybe the end of the last */
    int64_t longest;           /* a bag's most indices; without offsets, each has as many */
} clgi_bags;

/* The start of each bag and the end of the last, in scratch memory. To be called before anything is
 * written, since a bad offset is an index error. */
clg_status clgi_find_bag_starts(clgi_call *call, const clgi_bags *bags, cl_mem *starts);

/* The bag of each index; `count` for those past the end of the last. */
clg_status clgi_number_bags(clgi_call *call, const clg_tensor *numbers, const clgi_bags *bags,
                            cl_mem starts);

#endif
