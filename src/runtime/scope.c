#include "runtime/context.h"

#include <stdlib.h>

static _Thread_local clg_error_scope *entered;

clg_error_scope *clg_current_scope(const clg_context *ctx) {
    return entered && entered->context_number == ctx->number ? entered : ctx->scope;
}

clg_error_scope *clg_enter_error_scope(clg_error_scope *scope) {
    clg_error_scope *left = entered;
    entered = scope;
    return left;
}

clg_status clg_create_scope(const clg_context *ctx, clg_error_scope **scope) {
    CLG_REQUIRE(scope, "scope is NULL");
    *scope = NULL;
    CLG_TRY(clg_check_context(ctx));
    clg_error_scope *created = calloc(1, sizeof *created);
    if (!created)
        return CLG_NO_HOST_MEMORY();
    created->context_number = ctx->number;
    clg_fault clean = {0};
    clg_status status = clg_create_buffer(ctx->pool, sizeof clean, &clean, &created->record);
    if (status == CLG_OK)
        *scope = created;
    else
        free(created);
    return status;
}

clg_status clg_open_error_scope(clg_context *ctx, clg_error_scope **scope) {
    return clg_error_in("open_error_scope", clg_create_scope(ctx, scope));
}

void clg_close_error_scope(clg_error_scope *scope) {
    if (!scope || clg_forked())
        return;
    if (entered == scope)
        entered = NULL;
    clReleaseMemObject(scope->record);
    free(scope);
}
