#include "exec/call.h"

#include "exec/queue.h"

/* Half of what 32 bits hold, which leaves kernels room to step past an end. */
#define MAX_NARROW ((int64_t)1 << 30)

clg_status clgi_call_begin(clgi_call *call, clg_context *ctx, const char *name) {
    call->ctx = ctx;
    call->name = name;
    call->scratch = NULL;
    call->input_count = call->output_count = 0;
    call->launched = false;
    call->log[0] = '\0';
    call->record = NULL;
    CLGI_TRY(clgi_check_context(ctx));
    call->parameters = clgi_common_of(&ctx->backend.parameters);
    call->scope = clgi_current_scope(ctx->scope);
    call->deterministic = ctx->deterministic;
    call->checked = ctx->checked;
    call->wide = call->parameters->launch.offsets == CLGI_OFFSETS_WIDE;
    call->unaligned = false;
    call->write_only = false;
    call->small = call->parameters->launch.small_call_elements > 0;
    return ctx->profile ? clgi_record_begin(&call->record, ctx->profile, name) : CLG_OK;
}

void clgi_settle_outputs(int64_t count, const clgi_call_output *outputs, clg_status status) {
    for (int64_t i = 0; i < count; i++) {
        if (outputs[i].allocated && status == CLG_OK)
            *outputs[i].given = outputs[i].tensor;
        else if (outputs[i].allocated && outputs[i].tensor.owner)
            clgi_block_release(outputs[i].tensor.owner);
    }
}

clg_status clgi_flush_early(clgi_call *call) {
    call->launched = false;
    return clgi_queue_flush(call->ctx);
}

void clgi_release_scratch(clgi_call *call, const clgi_block *kept) {
    while (call->scratch != kept) {
        clgi_block *block = call->scratch;
        call->scratch = block->next;
        clgi_block_release(block);
    }
}

clg_status clgi_call_end(clgi_call *call, clg_status status) {
    if (status == CLG_OK && call->launched)
        status = clgi_queue_flush(call->ctx);
    clgi_release_scratch(call, NULL);
    clgi_settle_outputs(call->output_count, call->outputs, status);
    if (call->log[0])
        clgi_log(call->ctx->logger, "%s:%s", call->name, call->log);
    if (call->record)
        clgi_record_end(call->record, status);
    return clgi_error_in(call->name, status);
}

static void note_count(clgi_call *call, int64_t elements) {
    call->wide |= elements > MAX_NARROW;
    call->small &= elements <= call->parameters->launch.small_call_elements;
}

void clgi_note_size(clgi_call *call, const clg_tensor *tensor) {
    int64_t extent = clgi_extent(tensor);
    note_count(call, clg_numel(tensor));
    call->wide |= extent > MAX_NARROW;
    call->small &= extent <= MAX_NARROW / 8; /* a general program may count in bytes */
}

clg_status clgi_note_walk(clgi_call *call, const clg_tensor *shape) {
    int64_t count = clg_numel(shape);
    CLGI_REQUIRE(count >= 0, "shape %s has too many elements", CLGI_SHAPE(shape));
    note_count(call, count);
    return CLG_OK;
}

clg_status clgi_allocate(clgi_call *call, clg_tensor *tensor) {
    int64_t bytes = clgi_extent(tensor) * clgi_width(tensor->dtype);
    if (bytes == 0)
        return CLG_OK;
    clgi_block *block;
    CLGI_TRY(clgi_pool_take(call->ctx->pool, (uint64_t)bytes, &block));
    tensor->buffer = block->buffer;
    tensor->owner = block;
    clgi_note_size(call, tensor);
    return CLG_OK;
}

clg_status clgi_scratch_bytes(clgi_call *call, int64_t bytes, cl_mem *buffer) {
    clgi_block *block;
    CLGI_TRY(clgi_pool_take(call->ctx->pool, (uint64_t)bytes, &block));
    block->next = call->scratch;
    call->scratch = block;
    *buffer = block->buffer;
    return CLG_OK;
}

clg_status clgi_scratch(clgi_call *call, clg_tensor *tensor, clg_dtype dtype, int rank,
                        const int64_t *shape) {
    CLGI_TRY(clgi_describe("scratch", tensor, dtype, rank, shape));
    clgi_note_size(call, tensor);
    int64_t bytes = clg_numel(tensor) * clgi_width(dtype);
    return bytes ? clgi_scratch_bytes(call, bytes, &tensor->buffer) : CLG_OK;
}
