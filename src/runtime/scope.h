/* Where kernels report bad indices. A context has one such scope, and a caller may open more. */
#ifndef CLG_RUNTIME_SCOPE_H
#define CLG_RUNTIME_SCOPE_H

#include <clgems/context.h>

#include <stdatomic.h>

struct clg_error_scope {
    uint64_t context_number; /* a scope may outlive its context, whose address is then reused */
    cl_mem record;           /* a clg_fault */
    /* Launches that could write to `record`, and how many of them are known not to have. */
    _Atomic uint64_t reporting_launches, clean_launches;
};

/* The scope that this thread has entered if it is one of `ctx`, and else the context's own. */
clg_error_scope *clg_current_scope(const clg_context *ctx);

/* Opens a scope, with no operator's name before the message of a failure. */
clg_status clg_create_scope(const clg_context *ctx, clg_error_scope **scope);

#endif
