/* The expand engine: count i becomes a run of that many outputs of value i. */
#ifndef CLG_ENGINES_EXPAND_H
#define CLG_ENGINES_EXPAND_H

#include "runtime/call.h"

typedef struct {
    const clg_tensor *counts; /* 1-d */
    int64_t size;             /* of the output; -1 until clg_count_runs finds the counts' sum */
    enum {
        CLG_COUNTS, /* they must add up to `size` */
        CLG_MASK,   /* any dtype: an element that is not zero counts 1; any number may be set */
        CLG_LIMITED_MASK, /* the same, but no more than `size` */
    } kind;
    cl_mem starts; /* NULL until they are counted */
} clg_runs;

/* Sums and checks the counts, unless that was done. Waits if `size` is not known, and in checked
 * mode; then it returns the errors that it otherwise leaves for clg_sync. */
clg_status clg_count_runs(clg_call *call, clg_runs *runs);

/* Writes the runs to `out`, which is 1-d, `size` long and int32 or int64. Where they fall short,
 * the rest is `unfilled`. */
clg_status clg_expand_runs(clg_call *call, clg_runs *runs, const clg_tensor *out, int64_t unfilled);

/* The same into scratch memory, in the narrowest dtype that will do, with -1 for unfilled. */
clg_status clg_runs_to_scratch(clg_call *call, clg_runs *runs, clg_tensor *picks);

/* Slice i of `input` along `dim`, as often as count i says; zeros where the runs fall short. */
clg_status clg_repeat_slices(clg_call *call, clg_runs *runs, const clg_tensor *out,
                             const clg_tensor *input, int dim);

#endif
