/* The events of queued commands, kept until each is known to have succeeded. On some drivers a
 * command that fails after it was enqueued shows nowhere else: clFinish succeeds all the same. */
#ifndef CLG_RUNTIME_PENDING_H
#define CLG_RUNTIME_PENDING_H

#include "support/error.h"

#include <pthread.h>

typedef struct clg_pending_command clg_pending_command;

/* Starts zeroed, but for its lock. */
typedef struct {
    pthread_mutex_t lock;
    clg_pending_command *oldest, *newest;
    unsigned added;
    cl_int failure; /* of the first command that failed; 0 if none has */
    const char *failed_name;
} clg_pending;

/* Takes over the reference to `event`, even if it fails. `name` must last for good. */
clg_status clg_pending_add(clg_pending *pending, cl_event event, const char *name);

/* The first failure among the commands that have ended. Does not wait. */
clg_status clg_pending_failure(clg_pending *pending);
void clg_pending_forget_failure(clg_pending *pending);

void clg_pending_free(clg_pending *pending);

/* CL_COMPLETE, a negative code if the command failed, or a positive one if it has not ended. */
cl_int clg_ask_progress(cl_event event, cl_int *progress);

#endif
