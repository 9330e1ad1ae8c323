/* Where kernels report bad indices. A context has one such scope, and a caller may open more. */
#ifndef CLGI_EXEC_SCOPE_H
#define CLGI_EXEC_SCOPE_H

#include "exec/pool.h"

#include <stdatomic.h>

struct clg_error_scope {
    /* No other context of this process has had it. An address would not do: a scope may outlive its
     * context, whose address is then reused. */
    uint64_t context_number;
    cl_mem record; /* a clgi_fault */
    /* Launches that could write to `record`, and how many of them are known not to have. */
    _Atomic uint64_t reporting_launches, clean_launches;
};

/* The scope that this thread has entered if it is of the same context as `own`, and else `own`. */
clg_error_scope *clgi_current_scope(clg_error_scope *own);

/* Another scope of the context that has `own`, or with NULL for that, the first of a new context.
 */
clg_status clgi_create_scope(clgi_pool *pool, const clg_error_scope *own, clg_error_scope **scope);

#endif
