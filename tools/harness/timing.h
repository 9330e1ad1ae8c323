/* Timing problems. */
#ifndef CLGI_HARNESS_TIMING_H
#define CLGI_HARNESS_TIMING_H

#include "harness/problem.h"

/* Seconds per call, output allocation included, of one batch with one wait at its end. */
clg_status time_calls(const problem *p, int calls, double *seconds);

/* The same, warmed up: the median of `batches` batches, each about `batch_seconds` long. */
clg_status problem_time(const problem *p, int batches, double batch_seconds, double *seconds);

/* Bytes read and written per second by the faster of the library's copy and the driver's. */
clg_status measure_copy_bandwidth(clg_context *ctx, int64_t shrink, double *bytes_per_second);

/* 1 on a large GPU, 16 on a CPU, and more where memory is short. */
int64_t usual_shrink(const clg_device_info *device);

double now(void);

#endif
