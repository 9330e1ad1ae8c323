#include "exec/interrupt.h"

#include "platform/platform.h"

/* In nanoseconds. */
enum { BETWEEN_ASKS = 10000000, SPIN = 5000000 };
/* A nap lasts this part of the wait so far, which bounds how much longer it makes the wait. */
enum { NAP_DIVISOR = 512 };

/* Rung by any marker that ends. It is the process's, since a marker may end long after its wait was
 * given up and its context closed. */
static struct {
    clgi_mutex lock;
    clgi_condition rung;
    _Atomic uint64_t rings;
} bell = {.lock = CLGI_MUTEX_INITIALIZER, .rung = CLGI_CONDITION_INITIALIZER};

static void CL_CALLBACK ring(cl_event marker, cl_int progress, void *data) {
    (void)marker, (void)progress, (void)data;
    clgi_lock(&bell.lock);
    bell.rings++;
    clgi_unlock(&bell.lock);
    clgi_wake_all(&bell.rung);
}

/* Sleeps until the next ask at most, unless the bell has rung more than `rings` times. */
static void await_bell(uint64_t rings) {
    clgi_lock(&bell.lock);
    if (bell.rings == rings)
        clgi_wait_at_most(&bell.rung, &bell.lock, BETWEEN_ASKS);
    clgi_unlock(&bell.lock);
}

/* A nap is late by tens of microseconds, so a short wait spins instead. */
static void pause_briefly(int64_t waited) {
    if (waited < SPIN)
        clgi_yield();
    else
        clgi_sleep(clgi_min(waited / NAP_DIVISOR, BETWEEN_ASKS));
}

/* On a CPU, polling would take time from the kernels, so the event rings the bell. Any other
 * device is polled, since OpenCL does not say how soon a callback comes; so is a CPU under Wine,
 * which takes no callbacks. A command that fails has ended too, and the blocking call then finds
 * the cause. */
clg_status clgi_await_event(const clg_context *ctx, cl_event event) {
    bool has_bell = ctx->device.info.type & CL_DEVICE_TYPE_CPU;
    cl_int code = has_bell ? clSetEventCallback(event, CL_COMPLETE, ring, NULL) : CL_SUCCESS;
    if (code == CL_INVALID_OPERATION)
        has_bell = false;
    else
        CLGI_TRY(clgi_opencl(code, "clSetEventCallback"));
    for (int64_t start = clgi_nanoseconds(), asked_at = 0;;) {
        uint64_t rings = bell.rings;
        cl_int progress;
        CLGI_TRY(clgi_opencl(clgi_ask_progress(event, &progress), "clGetEventInfo"));
        if (progress <= CL_COMPLETE)
            return CLG_OK;
        int64_t waited = clgi_nanoseconds() - start;
        if (waited - asked_at >= BETWEEN_ASKS) {
            if (ctx->interrupted(ctx->interrupt_data))
                return CLGI_FAIL(CLG_ERROR_INTERRUPTED, "the wait for the device was interrupted");
            asked_at = waited;
        }
        if (has_bell)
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
    clg_status status = clgi_await_event(ctx, marker);
    clReleaseEvent(marker);
    return status;
}
