/* Repeats of a tensor's slices, each by a count of its own. */
#ifndef CLGI_ENGINES_EXPAND_REPEAT_H
#define CLGI_ENGINES_EXPAND_REPEAT_H

#include "engines/expand/expand.h"

/* Slice i of `input` along `dim`, as often as count i says; zeros where the runs fall short. */
clg_status clgi_repeat_slices(clgi_call *call, clgi_runs *runs, const clg_tensor *out,
                              const clg_tensor *input, int dim);

#endif
