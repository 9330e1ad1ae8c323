#include "runtime/call.h"

/* Half of what 32 bits hold, which leaves kernels room to step past an end. */
#define MAX_NARROW ((int64_t)1 << 30)

/* Of the widest pack. Any buffer that a driver allocates has it. */
enum { PACK_ALIGNMENT = 128 };

clg_status clg_call_begin(clg_call *call, clg_context *ctx, const char *name) {
    call->ctx = ctx;
    call->name = name;
    call->scratch = NULL;
    call->input_count = 0;
    call->out = NULL;
    call->log[0] = '\0';
    CLG_TRY(clg_check_context(ctx));
    call->parameters = &ctx->backend.table.values;
    call->deterministic = ctx->deterministic;
    call->checked = ctx->checked;
    call->wide = call->parameters->launch.offsets;
    call->unaligned = false;
    return CLG_OK;
}

clg_status clg_call_end(clg_call *call, clg_status status) {
    for (clg_block *block = call->scratch, *next; block; block = next) {
        next = block->next;
        clg_block_release(block);
    }
    if (call->out && status == CLG_OK)
        *call->out = call->allocated;
    else if (call->out && call->allocated.owner)
        clg_block_release(call->allocated.owner);
    if (call->log[0])
        clg_log(call->ctx, "%s:%s", call->name, call->log);
    return clg_error_in(call->name, status);
}

static void note_size(clg_call *call, const clg_tensor *tensor) {
    call->wide |= clg_extent(tensor) > MAX_NARROW || clg_numel(tensor) > MAX_NARROW;
}

clg_status clg_walks(clg_call *call, const clg_tensor *shape) {
    int64_t count = clg_numel(shape);
    CLG_REQUIRE(count >= 0, "shape %s has too many elements", CLG_SHAPE(shape));
    call->wide |= count > MAX_NARROW;
    return CLG_OK;
}

#define ASK(buffer, what, type, answer)                                                            \
    CLG_TRY_CL(clGetMemObjectInfo, buffer, what, sizeof(type), answer, NULL)

static clg_status check_access(clg_call *call, const char *name, cl_mem buffer, clg_access access) {
    cl_mem_flags flags;
    ASK(buffer, CL_MEM_FLAGS, cl_mem_flags, &flags);
    CLG_REQUIRE(!(access & CLG_WRITE && flags & CL_MEM_READ_ONLY), "%s is in a read-only buffer",
                name);
    CLG_REQUIRE(!(access & CLG_READ && flags & CL_MEM_WRITE_ONLY),
                "%s is in a write-only buffer, but must be read", name);
    if (flags & CL_MEM_USE_HOST_PTR) {
        void *host;
        ASK(buffer, CL_MEM_HOST_PTR, void *, &host);
        call->unaligned |= (uintptr_t)host % PACK_ALIGNMENT != 0;
    }
    return CLG_OK;
}

/* The size of a buffer that the pool does not vouch for, and where it lies in its parent. */
static clg_status inspect(clg_call *call, const char *name, cl_mem buffer, size_t *size,
                          clg_region *region) {
    cl_context opencl;
    cl_mem_object_type type;
    cl_mem parent;
    size_t origin;
    ASK(buffer, CL_MEM_CONTEXT, cl_context, &opencl);
    CLG_REQUIRE(opencl == call->ctx->opencl, "%s is in a buffer of another OpenCL context", name);
    ASK(buffer, CL_MEM_TYPE, cl_mem_object_type, &type);
    CLG_REQUIRE(type == CL_MEM_OBJECT_BUFFER, "%s is in an image, not a buffer", name);
    ASK(buffer, CL_MEM_SIZE, size_t, size);
    ASK(buffer, CL_MEM_ASSOCIATED_MEMOBJECT, cl_mem, &parent);
    if (parent) {
        ASK(buffer, CL_MEM_OFFSET, size_t, &origin);
        *region = (clg_region){parent, region->first + origin, region->end + origin};
    }
    return CLG_OK;
}

clg_status clg_admit(clg_call *call, const char *name, const clg_tensor *tensor, clg_access access,
                     clg_region *region) {
    CLG_TRY(clg_check_layout(name, tensor));
    *region = (clg_region){0};
    uint64_t extent = (uint64_t)clg_extent(tensor), width = clg_dtype_size(tensor->dtype);
    if (extent == 0)
        return CLG_OK;
    CLG_REQUIRE(tensor->buffer, "%s has elements, but its buffer is NULL", name);
    uint64_t first = (uint64_t)tensor->offset * width, end = first + extent * width;
    *region = (clg_region){tensor->buffer, first, end};

    const clg_block *block = tensor->owner;
    bool pooled = block && block->pool == call->ctx->pool && block->buffer == tensor->buffer;
    size_t size = pooled ? block->bytes : 0;
    if (size == 0) {
        CLG_TRY(inspect(call, name, tensor->buffer, &size, region));
        CLG_TRY(check_access(call, name, tensor->buffer, access));
    }
    CLG_REQUIRE(end <= size, "%s reaches byte %" PRIu64 ", but its buffer has only %zu", name, end,
                size);
    /* Some drivers hand out such buffers on request, but kernels must be built to reach that far.
     */
    if (end > call->ctx->device.max_buffer_bytes)
        return CLG_FAIL(CLG_ERROR_UNSUPPORTED,
                        "%s reaches byte %" PRIu64 ", past the device's largest buffer", name, end);
    note_size(call, tensor);
    return CLG_OK;
}

clg_status clg_host_may_access(cl_mem buffer, bool *allowed) {
    cl_mem_flags flags;
    ASK(buffer, CL_MEM_FLAGS, cl_mem_flags, &flags);
    *allowed = !(flags & (CL_MEM_HOST_NO_ACCESS | CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_WRITE_ONLY));
    return CLG_OK;
}

clg_status clg_allocate(clg_call *call, clg_tensor *tensor) {
    int64_t bytes = clg_extent(tensor) * clg_width(tensor->dtype);
    if (bytes == 0)
        return CLG_OK;
    clg_block *block;
    CLG_TRY(clg_pool_take(call->ctx->pool, (uint64_t)bytes, &block));
    tensor->buffer = block->buffer;
    tensor->owner = block;
    note_size(call, tensor);
    return CLG_OK;
}

clg_status clg_scratch_bytes(clg_call *call, int64_t bytes, cl_mem *buffer) {
    clg_block *block;
    CLG_TRY(clg_pool_take(call->ctx->pool, (uint64_t)bytes, &block));
    block->next = call->scratch;
    call->scratch = block;
    *buffer = block->buffer;
    return CLG_OK;
}

clg_status clg_scratch(clg_call *call, clg_tensor *tensor, clg_dtype dtype, int rank,
                       const int64_t *shape) {
    CLG_TRY(clg_describe("scratch", tensor, dtype, rank, shape));
    note_size(call, tensor);
    int64_t bytes = clg_numel(tensor) * clg_width(dtype);
    return bytes ? clg_scratch_bytes(call, bytes, &tensor->buffer) : CLG_OK;
}
