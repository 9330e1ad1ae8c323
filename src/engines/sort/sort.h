/* The sort engine: the elements of each line at some ranks of its stable order. */
#ifndef CLGI_ENGINES_SORT_SORT_H
#define CLGI_ENGINES_SORT_SORT_H

#include "exec/call.h"

typedef struct {
    /* Either may lack a buffer, if it is not wanted. They have one shape, which is the input's but
     * along `dim`. There they hold the ranks from `first` on; only one, unless `first` is 0. */
    const clg_tensor *values, *indices;
    const clg_tensor *in;
    int dim;
    int64_t first;
    bool descending;
    bool nan_wins; /* the one result of a line that has a NaN is its first NaN */
} clgi_sorting;

/* A position in a line has 32 bits. */
static inline clg_status clgi_require_sortable(int64_t length) {
    CLGI_REQUIRE(length <= INT32_MAX, "at most %d elements can be sorted together, not %" PRId64,
                 INT32_MAX, length);
    return CLG_OK;
}

clg_status clgi_sort(clgi_call *call, const clgi_sorting *sorting);

/* Sorts a vector into scratch memory. `order` may be NULL. */
clg_status clgi_sort_to_scratch(clgi_call *call, clg_tensor *vector, clg_tensor *order);

#endif
