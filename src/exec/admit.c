#include "exec/admit.h"

/* Of the widest pack. Any buffer that a driver allocates has it. */
enum { PACK_ALIGNMENT = 128 };

#define ASK(buffer, what, type, answer)                                                            \
    CLGI_TRY_CL(clGetMemObjectInfo, buffer, what, sizeof(type), answer, NULL)

static uint64_t end_byte(const clg_tensor *tensor) {
    return (uint64_t)(tensor->offset + clgi_extent(tensor)) * clg_dtype_size(tensor->dtype);
}

static clg_status require_within(const char *name, const clg_tensor *tensor, uint64_t size) {
    CLGI_REQUIRE(end_byte(tensor) <= size,
                 "%s reaches byte %" PRIu64 ", but its buffer has only %" PRIu64, name,
                 end_byte(tensor), size);
    return CLG_OK;
}

/* The bytes that the tensor may reach if its buffer is one of the pool's, else 0. Checked mode does
 * not trust `owner`, which is stale in a copy of a struct that was released. */
static clg_status size_in_pool(const clgi_call *call, const char *name, const clg_tensor *tensor,
                               uint64_t *size) {
    const clgi_block *block = call->checked ? NULL : tensor->owner;
    bool owned = block && block->pool == call->ctx->pool && block->buffer == tensor->buffer;
    bool idle = false;
    *size = owned ? block->wanted_bytes : clgi_pool_look_up(call->ctx->pool, tensor->buffer, &idle);
    CLGI_REQUIRE(
        !(idle && call->checked),
        "%s is a view of memory that was released; retain a view before releasing its base", name);
    return CLG_OK;
}

/* OpenCL leaves a kernel undefined that gets both a buffer and a sub-buffer of it. */
static clg_status move_to_parent(const char *name, clg_tensor *tensor) {
    cl_mem parent;
    size_t origin, width = clg_dtype_size(tensor->dtype);
    ASK(tensor->buffer, CL_MEM_ASSOCIATED_MEMOBJECT, cl_mem, &parent);
    if (!parent)
        return CLG_OK;
    ASK(tensor->buffer, CL_MEM_OFFSET, size_t, &origin);
    CLGI_REQUIRE(origin % width == 0, "%s is in a sub-buffer that starts within an element", name);
    tensor->buffer = parent;
    tensor->offset += (int64_t)(origin / width);
    return CLG_OK;
}

static clg_status admit_callers_buffer(clgi_call *call, const char *name, clg_tensor *tensor,
                                       clgi_access access) {
    cl_context opencl;
    cl_mem_object_type type;
    cl_mem_flags flags;
    size_t size;
    ASK(tensor->buffer, CL_MEM_CONTEXT, cl_context, &opencl);
    CLGI_REQUIRE(opencl == call->ctx->opencl, "%s is in a buffer of another OpenCL context", name);
    ASK(tensor->buffer, CL_MEM_TYPE, cl_mem_object_type, &type);
    CLGI_REQUIRE(type == CL_MEM_OBJECT_BUFFER, "%s is in an image, not a buffer", name);
    ASK(tensor->buffer, CL_MEM_FLAGS, cl_mem_flags, &flags);
    CLGI_REQUIRE(!(access & CLGI_WRITE && flags & CL_MEM_READ_ONLY), "%s is in a read-only buffer",
                 name);
    CLGI_REQUIRE(!(access & CLGI_READ && flags & CL_MEM_WRITE_ONLY),
                 "%s is in a write-only buffer, but must be read", name);
    call->write_only |= (flags & CL_MEM_WRITE_ONLY) != 0;
    ASK(tensor->buffer, CL_MEM_SIZE, size_t, &size);
    CLGI_TRY(require_within(name, tensor, size));

    CLGI_TRY(move_to_parent(name, tensor));
    if (flags & CL_MEM_USE_HOST_PTR) {
        void *host;
        ASK(tensor->buffer, CL_MEM_HOST_PTR, void *, &host);
        call->unaligned |= (uintptr_t)host % PACK_ALIGNMENT != 0;
    }
    /* Some drivers hand out larger buffers, but kernels must be built to reach that far. */
    if (end_byte(tensor) > call->ctx->device.max_buffer_bytes)
        return CLGI_FAIL(CLG_ERROR_UNSUPPORTED,
                         "%s reaches byte %" PRIu64 ", past the device's largest buffer", name,
                         end_byte(tensor));
    return CLG_OK;
}

clg_status clgi_admit(clgi_call *call, const char *name, const clg_tensor *given,
                      clgi_access access, clg_tensor *admitted) {
    CLGI_TRY(clgi_check_layout(name, given));
    *admitted = *given;
    if (clgi_extent(given) == 0)
        return CLG_OK;
    CLGI_REQUIRE(given->buffer, "%s has elements, but its buffer is NULL", name);
    clgi_note_size(call, given);
    uint64_t size;
    CLGI_TRY(size_in_pool(call, name, given, &size));
    return size ? require_within(name, given, size)
                : admit_callers_buffer(call, name, admitted, access);
}

clg_status clgi_host_may_access(cl_mem buffer, bool *allowed) {
    cl_mem_flags flags;
    ASK(buffer, CL_MEM_FLAGS, cl_mem_flags, &flags);
    *allowed = !(flags & (CL_MEM_HOST_NO_ACCESS | CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_WRITE_ONLY));
    return CLG_OK;
}
