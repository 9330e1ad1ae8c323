/* What is done with a vector once it is sorted. All tensors here are 1-d. */
#ifndef CLGI_ENGINES_SORT_VECTORS_H
#define CLGI_ENGINES_SORT_VECTORS_H

#include "exec/call.h"

#include <clgems/random.h>

/* A mask in scratch memory of the elements that start a run of equal ones. `in` is contiguous. */
clg_status clgi_mark_heads(clgi_call *call, clg_tensor *heads, const clg_tensor *in);

/* A tensor without a buffer is absent. The inputs are in scratch memory. */
typedef struct {
    clg_tensor inverse; /* gets the run of each element: `numbers` has it in int32, plus 1 */
    clg_tensor counts;  /* gets the length of each run, from `starts` */
    clg_tensor numbers, starts;
    clg_tensor order; /* where each element stood before it was sorted */
    int64_t elements;
} clgi_runs;

clg_status clgi_describe_runs(clgi_call *call, const clgi_runs *runs);

/* Whether each element of `in` is among those of `set`, which has its dtype. It may sort that. */
clg_status clgi_find_in_set(clgi_call *call, const clg_tensor *out, const clg_tensor *in,
                            clg_tensor set, bool invert);

/* Shuffles `order` within each run of equal `keys`; both fill the start of a buffer. Place i takes
 * block i of the stream from that state on. */
clg_status clgi_shuffle_ties(clgi_call *call, const clg_tensor *order, const clg_tensor *keys,
                             clg_generator from);

#endif
