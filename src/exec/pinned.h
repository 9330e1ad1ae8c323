/* A little host memory that the device can write by itself. A read into it need not block, so the
 * host can watch that read, in place of a marker before it: one round trip and not two. */
#ifndef CLGI_EXEC_PINNED_H
#define CLGI_EXEC_PINNED_H

#include "device/opencl.h"

#include <stdatomic.h>

enum { CLGI_PINNED_BYTES = 8192 };

/* Starts zeroed. */
typedef struct {
    atomic_bool taken;
    cl_mem buffer;
    void *host;
} clgi_pinned;

/* The memory, for commands on `queue`. NULL if another thread has it, or the driver has none. */
void *clgi_take_pinned(clgi_pinned *pinned, cl_context opencl, cl_command_queue queue);
/* A read may still be on its way, since any later one is queued behind it. */
void clgi_give_back_pinned(clgi_pinned *pinned);

void clgi_pinned_free(clgi_pinned *pinned, cl_command_queue queue);

#endif
