#include "exec/scope.h"

#include "device/opencl.h"
#include "lib/args.h"

#include <stdlib.h>

static CLGI_THREAD_LOCAL clg_error_scope *entered;

clg_error_scope *clgi_current_scope(clg_error_scope *own) {
    return entered && entered->context_number == own->context_number ? entered : own;
}

clg_error_scope *clg_enter_error_scope(clg_error_scope *scope) {
    clg_error_scope *left = entered;
    entered = scope;
    return left;
}

clg_status clgi_create_scope(clgi_pool *pool, const clg_error_scope *own, clg_error_scope **scope) {
    static _Atomic uint64_t contexts_opened;
    clg_error_scope *created = calloc(1, sizeof *created);
    if (!created)
        return CLGI_NO_HOST_MEMORY();
    created->context_number = own ? own->context_number : ++contexts_opened;
    clgi_fault clean = {0};
    clg_status status = clgi_create_buffer(pool, sizeof clean, &clean, &created->record);
    if (status == CLG_OK)
        *scope = created;
    else
        free(created);
    return status;
}

void clg_close_error_scope(clg_error_scope *scope) {
    if (!scope || clgi_forked())
        return;
    if (entered == scope)
        entered = NULL;
    clReleaseMemObject(scope->record);
    free(scope);
}
