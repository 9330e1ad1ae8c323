/* Making, keeping and releasing tensors, and pinned host memory. */
#include "exec/admit.h"

#include <clgems/memory.h>

static clg_status empty(clgi_call *call, clg_tensor *out, clg_dtype dtype, int rank,
                        const int64_t *shape) {
    CLGI_REQUIRE(out, "out is NULL");
    clg_tensor result;
    CLGI_TRY(clgi_describe("the tensor", &result, dtype, rank, shape));
    clgi_note_operand(call, "out", &result);
    CLGI_TRY(clgi_allocate(call, &result));
    *out = result;
    return CLG_OK;
}

clg_status clg_empty(clg_context *ctx, clg_tensor *out, clg_dtype dtype, int rank,
                     const int64_t *shape) {
    CLGI_CALL(ctx, "empty", empty(call, out, dtype, rank, shape));
}

static clg_status wrap(clgi_call *call, clg_tensor *out, cl_mem buffer, clg_dtype dtype, int rank,
                       const int64_t *shape, const int64_t *strides, int64_t offset) {
    CLGI_REQUIRE(out, "out is NULL");
    clg_tensor result;
    CLGI_TRY(clgi_describe("the tensor", &result, dtype, rank, shape));
    result.buffer = buffer;
    result.offset = offset;
    for (int d = 0; strides && d < rank; d++)
        result.strides[d] = strides[d];
    clg_tensor admitted;
    CLGI_TRY(clgi_admit(call, "the tensor", &result, CLGI_NO_ACCESS, &admitted));
    *out = result;
    return CLG_OK;
}

clg_status clg_wrap(clg_context *ctx, clg_tensor *out, cl_mem buffer, clg_dtype dtype, int rank,
                    const int64_t *shape, const int64_t *strides, int64_t offset) {
    CLGI_CALL(ctx, "wrap", wrap(call, out, buffer, dtype, rank, shape, strides, offset));
}

static clg_status retain(clgi_call *call, clg_tensor *tensor) {
    CLGI_REQUIRE(tensor, "tensor is NULL");
    clgi_block *block = tensor->owner;
    if (block)
        CLGI_TRY(clgi_block_retain(block));
    else if (tensor->buffer)
        CLGI_TRY(clgi_pool_reference(call->ctx->pool, tensor->buffer, &block));
    tensor->owner = block;
    return CLG_OK;
}

clg_status clg_retain(clg_context *ctx, clg_tensor *tensor) {
    CLGI_CALL(ctx, "retain", retain(call, tensor));
}

void clg_release(clg_tensor *tensor) {
    if (!tensor)
        return;
    if (tensor->owner)
        clgi_block_release(tensor->owner);
    *tensor = (clg_tensor){0};
}

void clg_trim(clg_context *ctx) {
    if (ctx && !clgi_forked())
        clgi_pool_trim(ctx->pool);
}

static clg_status alloc_host(clg_context *ctx, void **host, size_t bytes) {
    CLGI_REQUIRE(host, "host is NULL");
    *host = NULL;
    CLGI_TRY(clgi_check_context(ctx));
    if (bytes == 0)
        return CLG_OK;
    return clgi_alloc_host(&ctx->host_memory, ctx->opencl, &ctx->device, bytes, host);
}

clg_status clg_alloc_host(clg_context *ctx, void **host, size_t bytes) {
    return clgi_error_in("alloc_host", alloc_host(ctx, host, bytes));
}

static clg_status free_host(clg_context *ctx, void *host) {
    CLGI_TRY(clgi_check_context(ctx));
    return clgi_free_host(&ctx->host_memory, ctx->queue, host);
}

clg_status clg_free_host(clg_context *ctx, void *host) {
    return host ? clgi_error_in("free_host", free_host(ctx, host)) : CLG_OK;
}
