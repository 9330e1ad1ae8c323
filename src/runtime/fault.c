#include "runtime/fault.h"

#include "runtime/queue.h"

#include <string.h>

static const clg_fault no_fault;

clg_name clg_call_name(const clg_call *call) {
    clg_name name = {{0}};
    memcpy(&name, call->name, strnlen(call->name, sizeof name - 1));
    return name;
}

static clg_status explain(const clg_fault *fault) {
    if (!fault->claimed)
        return CLG_OK;
    if (fault->kind == CLG_FAULT_INDEX)
        clg_set_error("index %" PRId64 " is out of range for size %" PRId64, fault->value,
                      fault->bound);
    else if (fault->kind == CLG_FAULT_COUNT)
        clg_set_error("repeats holds a negative count, %" PRId64, fault->value);
    else if (fault->kind == CLG_FAULT_SHORTAGE)
        clg_set_error("mask has %" PRId64 " elements set, but source has only %" PRId64,
                      fault->value, fault->bound);
    else
        clg_set_error("repeats add up to %" PRId64 "%s, but output_size is %" PRId64, fault->value,
                      fault->value == INT64_MAX ? " or more" : "", fault->bound);
    return CLG_ERROR_INDEX;
}

clg_status clg_deferred_fault(clg_context *ctx) {
    clg_error_scope *scope = clg_current_scope(ctx);
    uint64_t launches = scope->reporting_launches;
    if (launches == scope->clean_launches)
        return CLG_OK;
    clg_fault fault;
    CLG_TRY(clg_queue_read(ctx, scope->record, 0, sizeof fault, &fault));
    if (!fault.claimed)
        scope->clean_launches = launches;
    char name[sizeof fault.name + 1] = "";
    memcpy(name, &fault.name, sizeof fault.name);
    return clg_error_in(name, explain(&fault));
}

clg_status clg_own_fault_record(clg_call *call, cl_mem *record) {
    CLG_TRY(clg_scratch_bytes(call, sizeof no_fault, record));
    return clg_queue_write_constant(call->ctx, *record, sizeof no_fault, &no_fault);
}

clg_status clg_own_fault(clg_call *call, cl_mem record) {
    clg_fault fault;
    CLG_TRY(clg_queue_read(call->ctx, record, 0, sizeof fault, &fault));
    return explain(&fault);
}

static clg_status finish(clg_context *ctx) {
    CLG_TRY(clg_check_context(ctx));
    return clg_queue_finish(ctx);
}

clg_status clg_sync(clg_context *ctx) {
    CLG_TRY(clg_error_in("sync", finish(ctx)));
    return clg_deferred_fault(ctx);
}

void clg_clear_error(clg_context *ctx) {
    if (!ctx || clg_forked())
        return;
    clg_error_scope *scope = clg_current_scope(ctx);
    if (scope == ctx->scope)
        clg_pending_forget_failure(&ctx->pending);
    clg_queue_write_constant(ctx, scope->record, sizeof no_fault, &no_fault);
}
