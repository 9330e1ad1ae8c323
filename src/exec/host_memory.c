#include "exec/host_memory.h"

#include "exec/context.h"

#include <clgems/memory.h>

#include <inttypes.h>
#include <stdlib.h>

struct clgi_host_piece {
    cl_mem buffer;
    void *host;
    clgi_host_piece *next;
};

/* On a queue of its own, so as not to wait for the context's work. */
static clg_status map_piece(const clg_context *ctx, clgi_host_piece *piece, size_t bytes) {
    cl_int code;
    piece->buffer =
        clCreateBuffer(ctx->opencl, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR, bytes, NULL, &code);
    CLGI_TRY(clgi_opencl(code, "clCreateBuffer"));
    cl_command_queue queue = clCreateCommandQueue(ctx->opencl, ctx->device.info.id, 0, &code);
    CLGI_TRY(clgi_opencl(code, "clCreateCommandQueue"));
    piece->host = clEnqueueMapBuffer(queue, piece->buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0,
                                     bytes, 0, NULL, NULL, &code);
    clReleaseCommandQueue(queue);
    return clgi_opencl(code, "clEnqueueMapBuffer");
}

static void free_piece(clgi_host_piece *piece, cl_command_queue queue) {
    if (piece->host)
        clEnqueueUnmapMemObject(queue, piece->buffer, piece->host, 0, NULL, NULL);
    if (piece->buffer)
        clReleaseMemObject(piece->buffer);
    free(piece);
}

static clg_status alloc_host(clg_context *ctx, void **host, size_t bytes) {
    CLGI_REQUIRE(host, "host is NULL");
    *host = NULL;
    CLGI_TRY(clgi_check_context(ctx));
    if (bytes == 0)
        return CLG_OK;
    if (bytes > ctx->device.max_buffer_bytes)
        return CLGI_FAIL(CLG_ERROR_MEMORY,
                         "%zu bytes are more than the device's largest buffer, of %" PRIu64, bytes,
                         (uint64_t)ctx->device.max_buffer_bytes);
    clgi_host_piece *piece = calloc(1, sizeof *piece);
    if (!piece)
        return CLGI_NO_HOST_MEMORY();
    clg_status status = map_piece(ctx, piece, bytes);
    if (status != CLG_OK) {
        free_piece(piece, ctx->queue);
        return status;
    }
    *host = piece->host;
    clgi_lock(&ctx->host_memory.lock);
    piece->next = ctx->host_memory.pieces;
    ctx->host_memory.pieces = piece;
    clgi_unlock(&ctx->host_memory.lock);
    return CLG_OK;
}

clg_status clg_alloc_host(clg_context *ctx, void **host, size_t bytes) {
    return clgi_error_in("alloc_host", alloc_host(ctx, host, bytes));
}

static clg_status free_host(clg_context *ctx, void *host) {
    if (!host)
        return CLG_OK;
    CLGI_TRY(clgi_check_context(ctx));
    clgi_lock(&ctx->host_memory.lock);
    clgi_host_piece **link = &ctx->host_memory.pieces;
    while (*link && (*link)->host != host)
        link = &(*link)->next;
    clgi_host_piece *piece = *link;
    if (piece)
        *link = piece->next;
    clgi_unlock(&ctx->host_memory.lock);
    CLGI_REQUIRE(piece, "host is not from clg_alloc_host on this context, or was freed already");
    free_piece(piece, ctx->queue);
    return CLG_OK;
}

clg_status clg_free_host(clg_context *ctx, void *host) {
    return clgi_error_in("free_host", free_host(ctx, host));
}

void clgi_host_memory_free(clgi_host_memory *memory, cl_command_queue queue) {
    for (clgi_host_piece *piece = memory->pieces, *next; piece; piece = next) {
        next = piece->next;
        free_piece(piece, queue);
    }
    clgi_mutex_destroy(&memory->lock);
}
