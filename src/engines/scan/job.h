/* What the scan engine is asked to do. */
#ifndef CLGI_ENGINES_SCAN_JOB_H
#define CLGI_ENGINES_SCAN_JOB_H

#include "exec/call.h"
#include "scan/args.h"

/* All tensors have one shape. */
typedef struct {
    const clg_tensor *out, *in;
    const clg_tensor *indices; /* of int64: where a running extreme lies; NULL if not wanted */
    int dim;
    int reduce; /* CLGI_SUM, CLGI_PRODUCT, CLGI_MAXIMUM, CLGI_MINIMUM or CLGI_LOG_OF_SUM */
} clgi_scan_job;

#endif
