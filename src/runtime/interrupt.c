#include "runtime/interrupt.h"

#include <sched.h>
#include <time.h>

/* In nanoseconds. A nap is late by tens of microseconds, so a short wait spins instead. On a CPU,
 * spinning takes a core from the kernels, so it ends sooner. */
enum { SPIN = 5000000, SPIN_ON_CPU = 200000, BETWEEN_ASKS = 10000000 };
/* A nap lasts this part of the wait so far, which bounds how much longer it makes the wait. */
enum { NAP_DIVISOR = 512 };

static int64_t nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

/* A marker that fails has ended too, and the blocking call then finds the cause. */
static clg_status poll_marker(const clg_context *ctx, cl_event marker) {
    int64_t spin = ctx->device.info.type & CL_DEVICE_TYPE_CPU ? SPIN_ON_CPU : SPIN;
    for (int64_t start = nanoseconds(), asked_at = 0;;) {
        cl_int progress;
        CLG_TRY(clg_opencl(clg_ask_progress(marker, &progress), "clGetEventInfo"));
        if (progress <= CL_COMPLETE)
            return CLG_OK;
        int64_t waited = nanoseconds() - start;
        if (waited - asked_at >= BETWEEN_ASKS) {
            if (ctx->interrupted(ctx->interrupt_data))
                return CLG_FAIL(CLG_ERROR_INTERRUPTED, "the wait for the device was interrupted");
            asked_at = waited;
        }
        if (waited < spin)
            sched_yield();
        else
            nanosleep(&(struct timespec){.tv_nsec = clg_min(waited / NAP_DIVISOR, BETWEEN_ASKS)},
                      NULL);
    }
}

clg_status clg_wait_interruptibly(clg_context *ctx) {
    if (!ctx->interrupted)
        return CLG_OK;
    cl_event marker;
    CLG_TRY(clg_flushed_marker(ctx->queue, &marker));
    clg_status status = poll_marker(ctx, marker);
    clReleaseEvent(marker);
    return status;
}
