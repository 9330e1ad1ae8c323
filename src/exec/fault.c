#include "exec/fault.h"

#include "exec/queue.h"

#include <string.h>

static const clgi_fault no_fault;

clgi_name clgi_call_name(const clgi_call *call) {
    clgi_name name = {{0}};
    memcpy(&name, call->name, (size_t)clgi_min((int64_t)strlen(call->name), sizeof name - 1));
    return name;
}

clg_status clgi_explain_fault(const clgi_fault *fault) {
    if (!fault->claimed)
        return CLG_OK;
    if (fault->kind == CLGI_FAULT_INDEX)
        clgi_set_error("index %" PRId64 " is out of range for size %" PRId64, fault->value,
                       fault->bound);
    else if (fault->kind == CLGI_FAULT_COUNT)
        clgi_set_error("repeats holds a negative count, %" PRId64, fault->value);
    else if (fault->kind == CLGI_FAULT_SHORTAGE)
        clgi_set_error("mask has %" PRId64 " elements set, but source has only %" PRId64,
                       fault->value, fault->bound);
    else if (fault->kind == CLGI_FAULT_PROBABILITY)
        clgi_set_error("p holds a number that is not from 0 to 1");
    else if (fault->kind == CLGI_FAULT_OFFSET)
        clgi_set_error("offsets holds %" PRId64 " out of turn: they must start at 0, never fall, "
                       "and not pass the %" PRId64 " indices",
                       fault->value, fault->bound);
    else if (fault->kind == CLGI_FAULT_WEIGHTS)
        clgi_set_error("a row of input holds a negative number, an infinity or NaN, or only zeros");
    else
        clgi_set_error("repeats add up to %" PRId64 "%s, but output_size is %" PRId64, fault->value,
                       fault->value == INT64_MAX ? " or more" : "", fault->bound);
    return CLG_ERROR_INDEX;
}

clg_status clgi_deferred_fault(clg_context *ctx) {
    clg_error_scope *scope = clgi_current_scope(ctx->scope);
    uint64_t launches = scope->reporting_launches;
    if (launches == scope->clean_launches)
        return CLG_OK;
    clgi_fault fault;
    CLGI_TRY(clgi_queue_read(ctx, scope->record, 0, sizeof fault, &fault));
    if (!fault.claimed)
        scope->clean_launches = launches;
    char name[sizeof fault.name + 1] = "";
    memcpy(name, &fault.name, sizeof fault.name);
    return clgi_error_in(name, clgi_explain_fault(&fault));
}

clg_status clgi_own_fault_record(clgi_call *call, cl_mem *record) {
    CLGI_TRY(clgi_scratch_bytes(call, sizeof no_fault, record));
    return clgi_queue_write_constant(call->ctx, *record, sizeof no_fault, &no_fault);
}

clg_status clgi_own_fault(clgi_call *call, cl_mem record) {
    clgi_fault fault;
    CLGI_TRY(clgi_queue_read(call->ctx, record, 0, sizeof fault, &fault));
    return clgi_explain_fault(&fault);
}

static clg_status sync_call(clg_context *ctx) {
    CLGI_CALL(ctx, "sync", clgi_queue_finish(ctx));
}

clg_status clg_sync(clg_context *ctx) {
    CLGI_TRY(sync_call(ctx));
    CLGI_TRY(clgi_deferred_fault(ctx));
    return ctx->profile ? clgi_error_in("sync", clgi_profile_failure(ctx->profile)) : CLG_OK;
}

void clg_clear_error(clg_context *ctx) {
    if (!ctx || clgi_forked())
        return;
    clg_error_scope *scope = clgi_current_scope(ctx->scope);
    if (scope == ctx->scope)
        clgi_pending_forget_failure(&ctx->pending);
    clgi_queue_write_constant(ctx, scope->record, sizeof no_fault, &no_fault);
}

static clg_status open_scope(const clg_context *ctx, clg_error_scope **scope) {
    CLGI_REQUIRE(scope, "scope is NULL");
    *scope = NULL;
    CLGI_TRY(clgi_check_context(ctx));
    return clgi_create_scope(ctx->pool, ctx->scope, scope);
}

clg_status clg_open_error_scope(clg_context *ctx, clg_error_scope **scope) {
    return clgi_error_in("open_error_scope", open_scope(ctx, scope));
}

clg_status clgi_enqueue_reporting(clgi_call *call, clgi_launch *launch) {
    launch->fault = call->scope->record;
    if (!call->checked)
        return clgi_enqueue(call, launch);
    CLGI_TRY(clgi_own_fault_record(call, &launch->fault));
    CLGI_TRY(clgi_enqueue(call, launch));
    return clgi_own_fault(call, launch->fault);
}
