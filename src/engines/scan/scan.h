/* The scan engine: running sums, products and so on. */
#ifndef CLGI_ENGINES_SCAN_SCAN_H
#define CLGI_ENGINES_SCAN_SCAN_H

#include "engines/scan/job.h"

/* Running sums along `dim` of `in` cast to the dtype of `out`. The two may be the same view. */
clg_status clgi_scan(clgi_call *call, const clg_tensor *out, const clg_tensor *in, int dim);

/* The same for any kind of scan: see cl/scan/kind.cl. */
clg_status clgi_run_scan(clgi_call *call, const clgi_scan_job *job);

#endif
