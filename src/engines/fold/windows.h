/* Folding overlapping windows back onto their dimension: see cl/fold/windows.cl. */
#ifndef CLGI_ENGINES_FOLD_WINDOWS_H
#define CLGI_ENGINES_FOLD_WINDOWS_H

#include "exec/call.h"

/* `grad` has elements, and the shape of `out` unfolded: its `dim` counts the windows, which start
 * `step` apart, and its last dimension runs along each. */
clg_status clgi_fold_windows(clgi_call *call, const clg_tensor *out, const clg_tensor *grad,
                             int dim, int64_t step);

#endif
