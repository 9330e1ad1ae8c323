/* The reference workloads: calls taken from real models, for `clgems bench` and `clgems tune`. */
#ifndef CLG_HARNESS_WORKLOADS_H
#define CLG_HARNESS_WORKLOADS_H

#include "harness/array.h"

typedef struct problem problem;

typedef struct {
    const char *name;
    const char *operator_name;
    const char *engines; /* the sections of the backend table that bear on it */
    clg_status (*prepare)(problem *p);
    clg_status (*run)(const problem *p, clg_tensor *out);
    clg_dtype dtype;
    shape shape; /* of the forward operator's input */
    int dim;
    int64_t a, b; /* see each prepare function */
} workload;

/* A workload's arguments on a device. Values are small integers, so sums are exact in any order. */
struct problem {
    const workload *workload;
    clg_context *ctx; /* may be changed to another one on the same queue */
    int64_t shrink;   /* divides the first dimension */
    uint64_t random;
    shape shape;
    clg_tensor input, index, source;
    int64_t output_size;
    int64_t min_bytes; /* that any implementation must move */
};

extern const workload workloads[];
extern const int workload_count;

/* Free the problem even after a failure. */
clg_status problem_create(problem *p, const workload *w, clg_context *ctx, int64_t shrink);
void problem_free(problem *p);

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
