/* The events of queued commands, kept until each is known to have succeeded. On some drivers a
 * command that fails after it was enqueued shows nowhere else: clFinish succeeds all the same. */
#ifndef CLGI_EXEC_PENDING_H
#define CLGI_EXEC_PENDING_H

#include "base/error.h"
#include "platform/platform.h"

typedef struct clgi_pending_command clgi_pending_command;

/* Starts zeroed, but for its lock. */
typedef struct {
    clgi_mutex lock;
    clgi_pending_command *oldest, *newest;
    unsigned added;
    cl_int failure; /* of the first command that failed; 0 if none has */
    const char *failed_name;
} clgi_pending;

/* Takes over the reference to `event`, even if it fails. `name` must last for good. */
clg_status clgi_pending_add(clgi_pending *pending, cl_event event, const char *name);

/* The first failure among the commands that have ended. Does not wait. */
clg_status clgi_pending_failure(clgi_pending *pending);
void clgi_pending_forget_failure(clgi_pending *pending);

void clgi_pending_free(clgi_pending *pending);

/* CL_COMPLETE, a negative code if the command failed, or a positive one if it has not ended. */
cl_int clgi_ask_progress(cl_event event, cl_int *progress);

#endif
