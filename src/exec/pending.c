#include "exec/pending.h"

#include "device/opencl.h"

#include <stdlib.h>

/* A program that never waits must not pile up events, but asking after them costs time too. */
enum { COMMANDS_PER_CHECK = 32 };

struct clgi_pending_command {
    cl_event event;
    const char *name;
    clgi_pending_command *next;
};

cl_int clgi_ask_progress(cl_event event, cl_int *progress) {
    return clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof *progress, progress,
                          NULL);
}

static void drop_oldest(clgi_pending *pending) {
    clgi_pending_command *oldest = pending->oldest;
    pending->oldest = oldest->next;
    clReleaseEvent(oldest->event);
    free(oldest);
}

/* Drops the commands that have ended, and notes the first failure. If the driver gives no answer,
 * the command stays for the next time, and that code is returned. */
static cl_int drop_ended(clgi_pending *pending) {
    while (pending->oldest) {
        cl_int progress, code = clgi_ask_progress(pending->oldest->event, &progress);
        if (code != CL_SUCCESS || progress > CL_COMPLETE)
            return code;
        if (progress < 0 && !pending->failure) {
            pending->failure = progress;
            pending->failed_name = pending->oldest->name;
        }
        drop_oldest(pending);
    }
    return CL_SUCCESS;
}

clg_status clgi_pending_add(clgi_pending *pending, cl_event event, const char *name) {
    clgi_pending_command *added = malloc(sizeof *added);
    if (!added) {
        clReleaseEvent(event);
        return CLGI_NO_HOST_MEMORY();
    }
    *added = (clgi_pending_command){.event = event, .name = name};
    clgi_lock(&pending->lock);
    if (++pending->added % COMMANDS_PER_CHECK == 0)
        drop_ended(pending);
    if (pending->oldest)
        pending->newest->next = added;
    else
        pending->oldest = added;
    pending->newest = added;
    clgi_unlock(&pending->lock);
    return CLG_OK;
}

clg_status clgi_pending_failure(clgi_pending *pending) {
    clgi_lock(&pending->lock);
    cl_int code = drop_ended(pending), failure = pending->failure;
    const char *name = pending->failed_name;
    clgi_unlock(&pending->lock);
    if (!failure)
        return clgi_opencl(code, "clGetEventInfo");
    clg_status status = clgi_opencl(failure, name);
    clgi_append_error(" after it was queued, so its results and later ones may be wrong");
    return status;
}

void clgi_pending_forget_failure(clgi_pending *pending) {
    clgi_lock(&pending->lock);
    drop_ended(pending);
    pending->failure = 0;
    clgi_unlock(&pending->lock);
}

void clgi_pending_free(clgi_pending *pending) {
    while (pending->oldest)
        drop_oldest(pending);
    clgi_mutex_destroy(&pending->lock);
}
