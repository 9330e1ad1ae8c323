/* The search engine: finds the interval that each value lies in. */
#ifndef CLGI_ENGINES_SEARCH_SEARCH_H
#define CLGI_ENGINES_SEARCH_SEARCH_H

#include "exec/call.h"

#include <clgems/random.h>

/* out[p] = the place of values[p] in its sequence: before equal elements, or with `right` after
 * them. The sequences lie along the last dim, and have the dtype of `values`. There is just one, or
 * one for each of its rows. */
clg_status clgi_search_sorted(clgi_call *call, const clg_tensor *out, const clg_tensor *sequences,
                              const clg_tensor *values, bool right);

/* Elements outside `low` to `high` are not counted. Both are int64, or for floats the bits of the
 * clgi_sum_dtype. */
typedef struct {
    uint64_t low, high;
    bool is_range; /* the bins share it evenly; otherwise an element is the number of its bin */
} clgi_binning;

/* counts[b] = how many elements of `in` belong to bin b. `counts` is 1-d, of int64. */
clg_status clgi_tally(clgi_call *call, const clg_tensor *counts, const clg_tensor *in,
                      clgi_binning binning);

/* Both fill each row of `out` with positions in that row of `weights`, drawn in proportion to them.
 * These are matrices, and not empty. A row of bad weights is reported as a bad index is. */
clg_status clgi_sample_with_replacement(clgi_call *call, const clg_tensor *out,
                                        const clg_tensor *weights, clg_generator *generator);
clg_status clgi_sample_without_replacement(clgi_call *call, const clg_tensor *out,
                                           const clg_tensor *weights, clg_generator *generator);

#endif
