/* Waits that the caller can give up. No blocking call of OpenCL can be, so these watch a marker. */
#ifndef CLGI_EXEC_INTERRUPT_H
#define CLGI_EXEC_INTERRUPT_H

#include "exec/context.h"

/* To be called before a blocking call. If the context has an `interrupted` function, waits until
 * the work queued so far has ended, so that the blocking call is brief; else does nothing. */
clg_status clgi_wait_interruptibly(clg_context *ctx);

/* The same for a command that has been flushed. The context has such a function. */
clg_status clgi_await_event(const clg_context *ctx, cl_event event);

#endif
