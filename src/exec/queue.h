/* Everything that goes onto the context's queue passes through here. */
#ifndef CLGI_EXEC_QUEUE_H
#define CLGI_EXEC_QUEUE_H

#include "exec/context.h"

/* Both wait until they are done. */
clg_status clgi_queue_read(clg_context *ctx, cl_mem buffer, size_t offset, size_t bytes,
                           void *host);
clg_status clgi_queue_write(clg_context *ctx, cl_mem buffer, size_t offset, size_t bytes,
                            const void *host);

/* Neither waits. Unless it is NULL, `event` gets the command's if that was queued, even if the call
 * then fails. */
clg_status clgi_queue_start_read(clg_context *ctx, cl_mem buffer, size_t offset, size_t bytes,
                                 void *host, cl_event *event);
clg_status clgi_queue_start_write(clg_context *ctx, cl_mem buffer, size_t offset, size_t bytes,
                                  const void *host, cl_event *event);

/* Does not wait, so `constant` must last for good. */
clg_status clgi_queue_write_constant(clg_context *ctx, cl_mem buffer, size_t bytes,
                                     const void *constant);

/* The kernel's arguments are set, and `ctx->launching` is held. `name` is the operator's, and
 * `label` the launch's. */
clg_status clgi_queue_kernel(clg_context *ctx, const char *name, const char *label,
                             cl_kernel kernel, const size_t global[2], const size_t local[2]);

/* Sends what is queued to the device, unless the backend says that the driver does so by itself. */
clg_status clgi_queue_flush(clg_context *ctx);
clg_status clgi_queue_finish(clg_context *ctx);

#endif
