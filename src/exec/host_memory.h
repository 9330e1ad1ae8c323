/* The host memory that a context has given its user. Each piece is a mapped buffer, which is how
 * OpenCL offers memory that the device can reach by itself. */
#ifndef CLGI_EXEC_HOST_MEMORY_H
#define CLGI_EXEC_HOST_MEMORY_H

#include "device/device.h"
#include "platform/platform.h"

typedef struct clgi_host_piece clgi_host_piece;

/* Starts zeroed, but for its lock. */
typedef struct {
    clgi_mutex lock;
    clgi_host_piece *pieces;
} clgi_host_memory;

/* `bytes` is not 0. */
clg_status clgi_alloc_host(clgi_host_memory *memory, cl_context opencl, const clgi_device *device,
                           size_t bytes, void **host);

/* With both, the memory goes once the work on `queue` has ended. */
clg_status clgi_free_host(clgi_host_memory *memory, cl_command_queue queue, void *host);
void clgi_host_memory_free(clgi_host_memory *memory, cl_command_queue queue);

#endif
