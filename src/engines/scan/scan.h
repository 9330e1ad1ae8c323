/* The scan engine: running sums, products and so on. */
#ifndef CLGI_ENGINES_SCAN_SCAN_H
#define CLGI_ENGINES_SCAN_SCAN_H

#include "exec/call.h"
#include "scan/args.h"

/* Running sums along `dim` of `in` cast to the dtype of `out`. The two may be the same view. */
clg_status clgi_scan(clgi_call *call, const clg_tensor *out, const clg_tensor *in, int dim);

/* All tensors have one shape. */
typedef struct {
    const clg_tensor *out, *in;
    const clg_tensor *indices; /* of int64: where a running extreme lies; NULL if not wanted */
    int dim;
    int reduce; /* CLGI_SUM, CLGI_PRODUCT, CLGI_MAXIMUM, CLGI_MINIMUM or CLGI_LOG_OF_SUM */
} clgi_scan_job;

/* The same for any kind of scan: see cl/scan/kind.cl. */
clg_status clgi_run_scan(clgi_call *call, const clgi_scan_job *job);

#endif
