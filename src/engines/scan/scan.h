/* The scan engine: running sums. */
#ifndef CLGI_ENGINES_SCAN_SCAN_H
#define CLGI_ENGINES_SCAN_SCAN_H

#include "exec/call.h"

/* Running sums along `dim` of `in` cast to the dtype of `out`. The two may be the same view. */
clg_status clgi_scan(clgi_call *call, const clg_tensor *out, const clg_tensor *in, int dim);

#endif
