/* Making, keeping and releasing tensors, and moving them to and from the host. */
#include "engines/map.h"
#include "ops/operands.h"
#include "runtime/fault.h"
#include "runtime/queue.h"

#include <clgems/memory.h>

static clg_status empty(clg_call *call, clg_tensor *out, clg_dtype dtype, int rank,
                        const int64_t *shape) {
    CLG_REQUIRE(out, "out is NULL");
    clg_tensor result;
    CLG_TRY(clg_describe("the tensor", &result, dtype, rank, shape));
    CLG_TRY(clg_allocate(call, &result));
    *out = result;
    return CLG_OK;
}

clg_status clg_empty(clg_context *ctx, clg_tensor *out, clg_dtype dtype, int rank,
                     const int64_t *shape) {
    CLG_CALL(ctx, "empty", empty(call, out, dtype, rank, shape));
}

static clg_status wrap(clg_call *call, clg_tensor *out, cl_mem buffer, clg_dtype dtype, int rank,
                       const int64_t *shape, const int64_t *strides, int64_t offset) {
    CLG_REQUIRE(out, "out is NULL");
    clg_tensor result;
    CLG_TRY(clg_describe("the tensor", &result, dtype, rank, shape));
    result.buffer = buffer;
    result.offset = offset;
    for (int d = 0; strides && d < rank; d++)
        result.strides[d] = strides[d];
    clg_tensor admitted;
    CLG_TRY(clg_admit(call, "the tensor", &result, CLG_NO_ACCESS, &admitted));
    *out = result;
    return CLG_OK;
}

clg_status clg_wrap(clg_context *ctx, clg_tensor *out, cl_mem buffer, clg_dtype dtype, int rank,
                    const int64_t *shape, const int64_t *strides, int64_t offset) {
    CLG_CALL(ctx, "wrap", wrap(call, out, buffer, dtype, rank, shape, strides, offset));
}

static clg_status retain(clg_call *call, clg_tensor *tensor) {
    CLG_REQUIRE(tensor, "tensor is NULL");
    clg_block *block = tensor->owner;
    if (block)
        CLG_TRY(clg_block_retain(block));
    else if (tensor->buffer)
        CLG_TRY(clg_pool_reference(call->ctx->pool, tensor->buffer, &block));
    tensor->owner = block;
    return CLG_OK;
}

clg_status clg_retain(clg_context *ctx, clg_tensor *tensor) {
    CLG_CALL(ctx, "retain", retain(call, tensor));
}

void clg_release(clg_tensor *tensor) {
    if (!tensor)
        return;
    if (tensor->owner)
        clg_block_release(tensor->owner);
    *tensor = (clg_tensor){0};
}

void clg_trim(clg_context *ctx) {
    if (ctx && !clg_forked())
        clg_pool_trim(ctx->pool);
}

/* Checks the host's side, and says whether the driver can move the bytes as they lie. */
static clg_status check_transfer(const clg_tensor *tensor, const void *host, size_t bytes,
                                 bool *direct) {
    uint64_t needed = (uint64_t)clg_numel(tensor) * clg_dtype_size(tensor->dtype);
    CLG_REQUIRE(bytes == needed, "bytes is %zu, but %s %s has %" PRIu64, bytes,
                clg_dtype_name(tensor->dtype), CLG_SHAPE(tensor), needed);
    CLG_REQUIRE(host || bytes == 0, "host is NULL");
    *direct = clg_is_contiguous(tensor);
    return *direct && bytes ? clg_host_may_access(tensor->buffer, direct) : CLG_OK;
}

static size_t first_byte(const clg_tensor *tensor) {
    return (size_t)tensor->offset * clg_dtype_size(tensor->dtype);
}

static clg_status upload(clg_call *call, const clg_tensor *to, const void *host, size_t bytes) {
    clg_tensor admitted, dense;
    bool direct;
    CLG_TRY(clg_destination(call, "to", to, CLG_NO_ACCESS, &admitted));
    CLG_TRY(check_transfer(to, host, bytes, &direct));
    if (bytes == 0)
        return CLG_OK;
    if (direct)
        return clg_queue_write(call->ctx, to->buffer, first_byte(to), bytes, host);
    CLG_TRY(clg_admit(call, "to", to, CLG_WRITE, &admitted));
    CLG_TRY(clg_scratch(call, &dense, to->dtype, to->rank, to->shape));
    CLG_TRY(clg_queue_write(call->ctx, dense.buffer, 0, bytes, host));
    CLG_TRY(clg_map_copy(call, &admitted, &dense));
    return clg_queue_finish(call->ctx);
}

clg_status clg_upload(clg_context *ctx, const clg_tensor *to, const void *host, size_t bytes) {
    CLG_CALL(ctx, "upload", upload(call, to, host, bytes));
}

static clg_status download(clg_call *call, void *host, size_t bytes, const clg_tensor *from) {
    clg_tensor admitted;
    bool direct;
    CLG_TRY(clg_admit(call, "from", from, CLG_NO_ACCESS, &admitted));
    CLG_TRY(check_transfer(from, host, bytes, &direct));
    if (bytes == 0)
        return CLG_OK;
    if (direct)
        return clg_queue_read(call->ctx, from->buffer, first_byte(from), bytes, host);
    CLG_TRY(clg_admit(call, "from", from, CLG_READ, &admitted));
    CLG_TRY(clg_map_to_scratch(call, &admitted, admitted.dtype));
    return clg_queue_read(call->ctx, admitted.buffer, 0, bytes, host);
}

static clg_status download_call(clg_context *ctx, void *host, size_t bytes,
                                const clg_tensor *from) {
    CLG_CALL(ctx, "download", download(call, host, bytes, from));
}

/* An index error is told in the name of the operator that met it. */
clg_status clg_download(clg_context *ctx, void *host, size_t bytes, const clg_tensor *from) {
    CLG_TRY(download_call(ctx, host, bytes, from));
    return clg_deferred_fault(ctx);
}
