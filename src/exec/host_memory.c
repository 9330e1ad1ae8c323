#include "exec/host_memory.h"

#include "device/opencl.h"

#include <inttypes.h>
#include <stdlib.h>

struct clgi_host_piece {
    cl_mem buffer;
    void *host;
    clgi_host_piece *next;
};

/* On a queue of its own, so as not to wait for the context's work. */
static clg_status map_piece(clgi_host_piece *piece, cl_context opencl, cl_device_id device,
                            size_t bytes) {
    cl_int code;
    piece->buffer =
        clCreateBuffer(opencl, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR, bytes, NULL, &code);
    CLGI_TRY(clgi_opencl(code, "clCreateBuffer"));
    cl_command_queue queue = clCreateCommandQueue(opencl, device, 0, &code);
    CLGI_TRY(clgi_opencl(code, "clCreateCommandQueue"));
    piece->host = clEnqueueMapBuffer(queue, piece->buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0,
                                     bytes, 0, NULL, NULL, &code);
    clReleaseCommandQueue(queue);
    return clgi_opencl(code, "clEnqueueMapBuffer");
}

/* `queue` may be NULL if the piece is not mapped. */
static void free_piece(clgi_host_piece *piece, cl_command_queue queue) {
    if (piece->host)
        clEnqueueUnmapMemObject(queue, piece->buffer, piece->host, 0, NULL, NULL);
    if (piece->buffer)
        clReleaseMemObject(piece->buffer);
    free(piece);
}

clg_status clgi_alloc_host(clgi_host_memory *memory, cl_context opencl, const clgi_device *device,
                           size_t bytes, void **host) {
    if (bytes > device->max_buffer_bytes)
        return CLGI_FAIL(CLG_ERROR_MEMORY,
                         "%zu bytes are more than the device's largest buffer, of %" PRIu64, bytes,
                         (uint64_t)device->max_buffer_bytes);
    clgi_host_piece *piece = calloc(1, sizeof *piece);
    if (!piece)
        return CLGI_NO_HOST_MEMORY();
    clg_status status = map_piece(piece, opencl, device->info.id, bytes);
    if (status != CLG_OK) {
        free_piece(piece, NULL);
        return status;
    }
    *host = piece->host;
    clgi_lock(&memory->lock);
    piece->next = memory->pieces;
    memory->pieces = piece;
    clgi_unlock(&memory->lock);
    return CLG_OK;
}

clg_status clgi_free_host(clgi_host_memory *memory, cl_command_queue queue, void *host) {
    clgi_lock(&memory->lock);
    clgi_host_piece **link = &memory->pieces;
    while (*link && (*link)->host != host)
        link = &(*link)->next;
    clgi_host_piece *piece = *link;
    if (piece)
        *link = piece->next;
    clgi_unlock(&memory->lock);
    CLGI_REQUIRE(piece, "host is not from clg_alloc_host on this context, or was freed already");
    free_piece(piece, queue);
    return CLG_OK;
}

void clgi_host_memory_free(clgi_host_memory *memory, cl_command_queue queue) {
    for (clgi_host_piece *piece = memory->pieces, *next; piece; piece = next) {
        next = piece->next;
        free_piece(piece, queue);
    }
    clgi_mutex_destroy(&memory->lock);
}
