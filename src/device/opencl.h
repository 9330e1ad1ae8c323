/* Small helpers round OpenCL: its error codes as statuses, markers, and whether this process may
 * call OpenCL at all. */
#ifndef CLGI_DEVICE_OPENCL_H
#define CLGI_DEVICE_OPENCL_H

#include "base/error.h"
#include "platform/platform.h"

/* Sets the message for `code`, which `function` returned, and gives its status. */
clg_status clgi_opencl_failure(cl_int code, const char *function);

static inline clg_status clgi_opencl(cl_int code, const char *function) {
    if (code == CL_SUCCESS)
        return CLG_OK;
    clg_status status = clgi_opencl_failure(code, function);
    return status == CLG_OK ? CLG_ERROR_OPENCL : status;
}

/* Calls an OpenCL function that returns its error code, and returns from the caller if it fails. */
#define CLGI_TRY_CL(function, ...) CLGI_TRY(clgi_opencl(function(__VA_ARGS__), #function))

/* Whether freeing device memory may cure `code`. */
bool clgi_is_memory_shortage(cl_int code);

/* An event that ends with the work queued so far. The queue is flushed, since only then may another
 * queue wait for the event, or the host poll it. */
clg_status clgi_flushed_marker(cl_command_queue queue, cl_event *event);

/* Drivers hang in the child of a process that has used them. Call this before the first use. */
clg_status clgi_watch_for_fork(void);
clg_status clgi_refuse_if_forked(void);

#endif
