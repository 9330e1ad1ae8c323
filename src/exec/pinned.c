#include "exec/pinned.h"

void *clgi_take_pinned(clgi_pinned *pinned, cl_context opencl, cl_command_queue queue) {
    if (atomic_exchange(&pinned->taken, true))
        return NULL;
    if (!pinned->buffer)
        pinned->buffer = clCreateBuffer(opencl, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR,
                                        CLGI_PINNED_BYTES, NULL, NULL);
    if (pinned->buffer && !pinned->host)
        pinned->host =
            clEnqueueMapBuffer(queue, pinned->buffer, CL_FALSE, CL_MAP_READ | CL_MAP_WRITE, 0,
                               CLGI_PINNED_BYTES, 0, NULL, NULL, NULL);
    void *host = pinned->host;
    if (!host)
        clgi_give_back_pinned(pinned);
    return host;
}

void clgi_give_back_pinned(clgi_pinned *pinned) {
    pinned->taken = false;
}

void clgi_pinned_free(clgi_pinned *pinned, cl_command_queue queue) {
    if (pinned->host)
        clEnqueueUnmapMemObject(queue, pinned->buffer, pinned->host, 0, NULL, NULL);
    if (pinned->buffer)
        clReleaseMemObject(pinned->buffer);
}
