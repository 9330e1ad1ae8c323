#include "harness/timing.h"

#include "base/error.h"
#include "platform/platform.h"

#include <stdlib.h>

enum { MAX_BATCHES = 16, MAX_CALLS = 1000 };

double now(void) {
    return (double)clgi_nanoseconds() / CLGI_SECOND;
}

int64_t usual_shrink(const clg_device_info *device) {
    int64_t shrink = device->type & CL_DEVICE_TYPE_CPU ? 16 : 1;
    while (((uint64_t)8 << 30) / (uint64_t)shrink > device->memory_bytes)
        shrink *= 2;
    return shrink;
}

clg_status time_calls(const problem *p, int calls, double *seconds) {
    double start = now();
    for (int i = 0; i < calls; i++) {
        clg_tensor out = {0};
        CLGI_TRY(p->workload->run(p, &out));
        clg_release(&out);
    }
    CLGI_TRY(clg_sync(p->ctx));
    *seconds = (now() - start) / calls;
    return CLG_OK;
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

clg_status problem_time(const problem *p, int batches, double batch_seconds, double *seconds) {
    double times[MAX_BATCHES], once;
    CLGI_TRY(time_calls(p, 1, &once)); /* compiles, and fills the pool */
    CLGI_TRY(time_calls(p, 1, &once));
    int calls = batch_seconds / once < MAX_CALLS ? 1 + (int)(batch_seconds / once) : MAX_CALLS;
    batches = batches < MAX_BATCHES ? batches : MAX_BATCHES;
    for (int i = 0; i < batches; i++)
        CLGI_TRY(time_calls(p, calls, &times[i]));
    qsort(times, (size_t)batches, sizeof *times, by_value);
    *seconds = times[batches / 2];
    return CLG_OK;
}

static clg_status copy_by_library(const problem *p, clg_tensor *out) {
    (void)out;
    clg_tensor to = p->source;
    return clg_copy(p->ctx, &to, &p->input);
}

static clg_status copy_by_driver(const problem *p, clg_tensor *out) {
    cl_int code = clEnqueueCopyBuffer(clg_context_queue(p->ctx), p->input.buffer, p->source.buffer,
                                      0, 0, (size_t)p->min_bytes / 2, 0, NULL, NULL);
    return code == CL_SUCCESS ? CLG_OK : copy_by_library(p, out);
}

static clg_status time_copies(problem *p, int64_t elements, double *bytes_per_second) {
    static const workload ways[] = {{.run = copy_by_library}, {.run = copy_by_driver}};
    CLGI_TRY(clg_empty(p->ctx, &p->input, CLG_FLOAT32, 1, &elements));
    CLGI_TRY(clg_empty(p->ctx, &p->source, CLG_FLOAT32, 1, &elements));
    CLGI_TRY(clg_fill(p->ctx, &p->input, clg_float(0.1)));
    CLGI_TRY(clg_cumsum(p->ctx, &p->input, &p->input, 0, CLG_NONE));
    p->min_bytes = 8 * elements;
    *bytes_per_second = 0;
    for (int i = 0; i < 2; i++) {
        double seconds;
        p->workload = &ways[i];
        CLGI_TRY(problem_time(p, 5, 0.02, &seconds));
        if ((double)p->min_bytes / seconds > *bytes_per_second)
            *bytes_per_second = (double)p->min_bytes / seconds;
    }
    return CLG_OK;
}

clg_status measure_copy_bandwidth(clg_context *ctx, int64_t shrink, double *bytes_per_second) {
    problem p = {.ctx = ctx};
    clg_status status = time_copies(&p, ((int64_t)1 << 27) / shrink, bytes_per_second);
    problem_free(&p);
    return status;
}
