#include "runtime/call.h"

#include "runtime/queue.h"

/* Half of what 32 bits hold, which leaves kernels room to step past an end. */
#define MAX_NARROW ((int64_t)1 << 30)

clg_status clg_call_begin(clg_call *call, clg_context *ctx, const char *name) {
    call->ctx = ctx;
    call->name = name;
    call->scratch = NULL;
    call->input_count = 0;
    call->out = NULL;
    call->launched = false;
    call->log[0] = '\0';
    CLG_TRY(clg_check_context(ctx));
    call->parameters = &ctx->backend.table.values;
    call->scope = clg_current_scope(ctx);
    call->deterministic = ctx->deterministic;
    call->checked = ctx->checked;
    call->wide = call->parameters->launch.offsets;
    call->unaligned = false;
    return CLG_OK;
}

clg_status clg_call_end(clg_call *call, clg_status status) {
    if (status == CLG_OK && call->launched)
        status = clg_queue_flush(call->ctx);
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

void clg_note_size(clg_call *call, const clg_tensor *tensor) {
    call->wide |= clg_extent(tensor) > MAX_NARROW || clg_numel(tensor) > MAX_NARROW;
}

clg_status clg_walks(clg_call *call, const clg_tensor *shape) {
    int64_t count = clg_numel(shape);
    CLG_REQUIRE(count >= 0, "shape %s has too many elements", CLG_SHAPE(shape));
    call->wide |= count > MAX_NARROW;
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
    clg_note_size(call, tensor);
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
    clg_note_size(call, tensor);
    int64_t bytes = clg_numel(tensor) * clg_width(dtype);
    return bytes ? clg_scratch_bytes(call, bytes, &tensor->buffer) : CLG_OK;
}
