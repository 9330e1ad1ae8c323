/* The expand engine: count i becomes a run of that many outputs of value i. */
#ifndef CLGI_ENGINES_EXPAND_EXPAND_H
#define CLGI_ENGINES_EXPAND_EXPAND_H

#include "exec/call.h"

typedef struct {
    const clg_tensor *counts; /* 1-d */
    int64_t size;             /* of the output; -1 until clgi_count_runs finds the counts' sum */
    enum {
        CLGI_COUNTS, /* they must add up to `size` */
        CLGI_MASK,   /* any dtype: an element that is not zero counts 1; any number may be set */
        CLGI_LIMITED_MASK, /* the same, but no more than `size` */
    } kind;
    cl_mem starts; /* NULL until they are counted */
} clgi_runs;

/* Sums and checks the counts, unless that was done. Waits if `size` is not known, and in checked
 * mode; then it returns the errors that it otherwise leaves for clg_sync. */
clg_status clgi_count_runs(clgi_call *call, clgi_runs *runs);

/* Writes the runs to `out`, which is 1-d, `size` long and int32 or int64. Where they fall short,
 * the rest is `unfilled`. */
clg_status clgi_expand_runs(clgi_call *call, clgi_runs *runs, const clg_tensor *out,
                            int64_t unfilled);

/* The same into scratch memory, in the narrowest dtype that will do, with -1 for unfilled. */
clg_status clgi_runs_to_scratch(clgi_call *call, clgi_runs *runs, clg_tensor *picks);

/* Where each of the counted runs ends, as int64 in scratch memory. */
clg_status clgi_find_ends(clgi_call *call, const clgi_runs *runs, cl_mem *ends);

#endif
