/* The expand engine: count i becomes a run of that many outputs of value i. */
#ifndef CLG_ENGINES_EXPAND_H
#define CLG_ENGINES_EXPAND_H

#include "runtime/call.h"

typedef struct {
    const clg_tensor *counts; /* 1-d */
    bool mask;                /* any dtype: an element that is not zero counts 1 */
    int64_t size;             /* the sum of the counts; -1 until clg_count_runs finds it */
    cl_mem starts;            /* NULL until they are counted */
} clg_runs;

/* Sums and checks the counts, unless that was done. Waits if `size` is not known, and in checked
 * mode; then it returns the errors that it otherwise leaves for clg_sync. */
clg_status clg_count_runs(clg_call *call, clg_runs *runs);

/* Writes the runs to `out`, which is 1-d, `size` long and int32 or int64. Where they fall short,
 * the rest is `unfilled`. */
clg_status clg_expand_runs(clg_call *call, clg_runs *runs, const clg_tensor *out, int64_t unfilled);

#endif
