#include "exec/interrupt.h"

#include <sched.h>
#include <time.h>

/* In nanoseconds. */
enum { SECOND = 1000000000, BETWEEN_ASKS = 10000000, SPIN = 5000000 };
/* A nap lasts this part of the wait so far, which bounds how much longer it makes the wait. */
enum { NAP_DIVISOR = 512 };

static int64_t nanoseconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * SECOND + now.tv_nsec;
}

/* Rung by any marker that ends. It is the process's, since a marker may end long after its wait was
 * given up and its context closed. */
static struct {
    pthread_mutex_t lock;
    pthread_cond_t rung;
    _Atomic uint64_t rings;
} bell = {.lock = PTHREAD_MUTEX_INITIALIZER, .rung = PTHREAD_COND_INITIALIZER};

static void CL_CALLBACK ring(cl_event marker, cl_int progress, void *data) {
    (void)marker, (void)progress, (void)data;
    pthread_mutex_lock(&bell.lock);
    bell.rings++;
    pthread_mutex_unlock(&bell.lock);
    pthread_cond_broadcast(&bell.rung);
}

/* Sleeps until the next ask at most, unless the bell has rung more than `rings` times. */
static void await_bell(uint64_t rings) {
    int64_t end = nanoseconds(CLOCK_REALTIME) + BETWEEN_ASKS;
    pthread_mutex_lock(&bell.lock);
    if (bell.rings == rings)
        pthread_cond_timedwait(&bell.rung, &bell.lock,
                               &(struct timespec){.tv_sec = end / SECOND, .tv_nsec = end % SECOND});
    pthread_mutex_unlock(&bell.lock);
}

/* A nap is late by tens of microseconds, so a short wait spins instead. */
static void pause_briefly(int64_t waited) {
    if (waited < SPIN)
        sched_yield();
    else
        nanosleep(&(struct timespec){.tv_nsec = clgi_min(waited / NAP_DIVISOR, BETWEEN_ASKS)},
                  NULL);
}

/* On a CPU, polling would take time from the kernels, so the marker rings the bell. Any other
 * device is polled, since OpenCL does not say how soon a callback comes. A marker that fails has
 * ended too, and the blocking call then finds the cause. */
static clg_status await_marker(const clg_context *ctx, cl_event marker) {
    bool on_cpu = ctx->device.info.type & CL_DEVICE_TYPE_CPU;
    if (on_cpu)
        CLGI_TRY_CL(clSetEventCallback, marker, CL_COMPLETE, ring, NULL);
    for (int64_t start = nanoseconds(CLOCK_MONOTONIC), asked_at = 0;;) {
        uint64_t rings = bell.rings;
        cl_int progress;
        CLGI_TRY(clgi_opencl(clgi_ask_progress(marker, &progress), "clGetEventInfo"));
        if (progress <= CL_COMPLETE)
            return CLG_OK;
        int64_t waited = nanoseconds(CLOCK_MONOTONIC) - start;
        if (waited - asked_at >= BETWEEN_ASKS) {
            if (ctx->interrupted(ctx->interrupt_data))
                return CLGI_FAIL(CLG_ERROR_INTERRUPTED, "the wait for the device was interrupted");
            asked_at = waited;
        }
        if (on_cpu)
            await_bell(rings);
        else
            pause_briefly(waited);
    }
}

clg_status clgi_wait_interruptibly(clg_context *ctx) {
    if (!ctx->interrupted)
        return CLG_OK;
    cl_event marker;
    CLGI_TRY(clgi_flushed_marker(ctx->queue, &marker));
    clg_status status = await_marker(ctx, marker);
    clReleaseEvent(marker);
    return status;
}
