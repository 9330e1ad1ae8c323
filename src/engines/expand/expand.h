/* The expand engine: count i becomes a run of that many outputs of value i. */
#ifndef CLGI_ENGINES_EXPAND_EXPAND_H
#define CLGI_ENGINES_EXPAND_EXPAND_H

#include "exec/call.h"

typedef struct {
    const clg_tensor *counts; /* 1-d */
    int64_t size;  /* of the output, which the counts must add up to; -1 until they are counted */
    cl_mem starts; /* NULL until they are counted */
} clgi_runs;

/* Sums and checks the counts, unless that was done. Waits if `size` is not known, and in checked
 * mode; then it returns the errors that it otherwise leaves for clg_sync. */
clg_status clgi_count_runs(clgi_call *call, clgi_runs *runs);

/* Counts the runs if need be, and writes them to `out`, which is 1-d, `size` long and int32 or
 * int64. Where they fall short, the rest is `unfilled`. */
clg_status clgi_expand_runs(clgi_call *call, clgi_runs *runs, const clg_tensor *out,
                            int64_t unfilled);

/* The same into scratch memory, in an integer dtype that will do, with -1 for unfilled. */
clg_status clgi_runs_to_scratch(clgi_call *call, clgi_runs *runs, clg_tensor *picks);

/* The same with run i made of values[i], and zeros for unfilled. Both tensors are 1-d, have one
 * dtype, and are not empty. */
clg_status clgi_expand_values(clgi_call *call, clgi_runs *runs, const clg_tensor *out,
                              const clg_tensor *values);

/* Where each of the counted runs ends, as int64 in scratch memory. */
clg_status clgi_find_ends(clgi_call *call, const clgi_runs *runs, cl_mem *ends);

#endif
