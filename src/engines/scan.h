/* The scan engine: running sums. */
#ifndef CLG_ENGINES_SCAN_H
#define CLG_ENGINES_SCAN_H

#include "runtime/call.h"

/* Running sums along `dim` of `in` cast to the dtype of `out`. The two may be the same view. */
clg_status clg_scan(clg_call *call, const clg_tensor *out, const clg_tensor *in, int dim);

#endif
