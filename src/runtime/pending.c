#include "runtime/pending.h"

#include "runtime/opencl.h"

#include <stdlib.h>

/* A program that never waits must not pile up events, but asking after them costs time too. */
enum { COMMANDS_PER_CHECK = 32 };

struct clg_pending_command {
    cl_event event;
    const char *name;
    clg_pending_command *next;
};

cl_int clg_ask_progress(cl_event event, cl_int *progress) {
    return clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof *progress, progress,
                          NULL);
}

static void drop_oldest(clg_pending *pending) {
    clg_pending_command *oldest = pending->oldest;
    pending->oldest = oldest->next;
    clReleaseEvent(oldest->event);
    free(oldest);
}

/* Drops the commands that have ended, and notes the first failure. If the driver gives no answer,
 * the command stays for the next time, and that code is returned. */
static cl_int drop_ended(clg_pending *pending) {
    while (pending->oldest) {
        cl_int progress, code = clg_ask_progress(pending->oldest->event, &progress);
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

clg_status clg_pending_add(clg_pending *pending, cl_event event, const char *name) {
    clg_pending_command *added = malloc(sizeof *added);
    if (!added) {
        clReleaseEvent(event);
        return CLG_NO_HOST_MEMORY();
    }
    *added = (clg_pending_command){.event = event, .name = name};
    pthread_mutex_lock(&pending->lock);
    if (++pending->added % COMMANDS_PER_CHECK == 0)
        drop_ended(pending);
    if (pending->oldest)
        pending->newest->next = added;
    else
        pending->oldest = added;
    pending->newest = added;
    pthread_mutex_unlock(&pending->lock);
    return CLG_OK;
}

clg_status clg_pending_failure(clg_pending *pending) {
    pthread_mutex_lock(&pending->lock);
    cl_int code = drop_ended(pending), failure = pending->failure;
    const char *name = pending->failed_name;
    pthread_mutex_unlock(&pending->lock);
    if (!failure)
        return clg_opencl(code, "clGetEventInfo");
    clg_status status = clg_opencl(failure, name);
    clg_append_error(" after it was queued, so its results and later ones may be wrong");
    return status;
}

void clg_pending_forget_failure(clg_pending *pending) {
    pthread_mutex_lock(&pending->lock);
    drop_ended(pending);
    pending->failure = 0;
    pthread_mutex_unlock(&pending->lock);
}

void clg_pending_free(clg_pending *pending) {
    while (pending->oldest)
        drop_oldest(pending);
    pthread_mutex_destroy(&pending->lock);
}
