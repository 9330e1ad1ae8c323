/* Making, keeping and releasing tensors, and moving them to and from the host. */
#include "engines/map/map.h"
#include "exec/fault.h"
#include "exec/queue.h"
#include "ops/common/outputs.h"

#include <clgems/memory.h>

static clg_status empty(clgi_call *call, clg_tensor *out, clg_dtype dtype, int rank,
                        const int64_t *shape) {
    CLGI_REQUIRE(out, "out is NULL");
    clg_tensor result;
    CLGI_TRY(clgi_describe("the tensor", &result, dtype, rank, shape));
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

/* Checks the host's side, and says whether the driver can move the bytes as they lie. */
static clg_status check_transfer(const clg_tensor *tensor, const void *host, size_t bytes,
                                 bool *direct) {
    uint64_t needed = (uint64_t)clg_numel(tensor) * clg_dtype_size(tensor->dtype);
    CLGI_REQUIRE(bytes == needed, "bytes is %zu, but %s %s has %" PRIu64, bytes,
                 clg_dtype_name(tensor->dtype), CLGI_SHAPE(tensor), needed);
    CLGI_REQUIRE(host || bytes == 0, "host is NULL");
    *direct = clg_is_contiguous(tensor);
    return *direct && bytes ? clgi_host_may_access(tensor->buffer, direct) : CLG_OK;
}

static size_t first_byte(const clg_tensor *tensor) {
    return (size_t)tensor->offset * clg_dtype_size(tensor->dtype);
}

static clg_status upload(clgi_call *call, const clg_tensor *to, const void *host, size_t bytes) {
    clg_tensor admitted, dense;
    bool direct;
    CLGI_TRY(clgi_admit_written(call, "to", to, CLGI_NO_ACCESS, &admitted));
    CLGI_TRY(check_transfer(to, host, bytes, &direct));
    if (bytes == 0)
        return CLG_OK;
    if (direct)
        return clgi_queue_write(call->ctx, to->buffer, first_byte(to), bytes, host);
    CLGI_TRY(clgi_admit(call, "to", to, CLGI_WRITE, &admitted));
    CLGI_TRY(clgi_scratch(call, &dense, to->dtype, to->rank, to->shape));
    CLGI_TRY(clgi_queue_write(call->ctx, dense.buffer, 0, bytes, host));
    CLGI_TRY(clgi_map_copy(call, &admitted, &dense));
    return clgi_queue_finish(call->ctx);
}

clg_status clg_upload(clg_context *ctx, const clg_tensor *to, const void *host, size_t bytes) {
    CLGI_CALL(ctx, "upload", upload(call, to, host, bytes));
}

static clg_status download(clgi_call *call, void *host, size_t bytes, const clg_tensor *from) {
    clg_tensor admitted;
    bool direct;
    CLGI_TRY(clgi_admit(call, "from", from, CLGI_NO_ACCESS, &admitted));
    CLGI_TRY(check_transfer(from, host, bytes, &direct));
    if (bytes == 0)
        return CLG_OK;
    if (direct)
        return clgi_queue_read(call->ctx, from->buffer, first_byte(from), bytes, host);
    CLGI_TRY(clgi_admit(call, "from", from, CLGI_READ, &admitted));
    CLGI_TRY(clgi_map_to_scratch(call, &admitted, admitted.dtype));
    return clgi_queue_read(call->ctx, admitted.buffer, 0, bytes, host);
}

static clg_status download_call(clg_context *ctx, void *host, size_t bytes,
                                const clg_tensor *from) {
    CLGI_CALL(ctx, "download", download(call, host, bytes, from));
}

/* An index error is told in the name of the operator that met it. */
clg_status clg_download(clg_context *ctx, void *host, size_t bytes, const clg_tensor *from) {
    CLGI_TRY(download_call(ctx, host, bytes, from));
    return clgi_deferred_fault(ctx);
}
