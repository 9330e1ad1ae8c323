/* One call of an operator, from its arguments to its last launch. It lives on the stack and holds
 * all that the call acquires, so the code in between can return at any failure. */
#ifndef CLG_RUNTIME_CALL_H
#define CLG_RUNTIME_CALL_H

#include "runtime/context.h"
#include "tensor/space.h"

enum { CLG_MAX_INPUTS = CLG_MAX_RANK + 4 };

typedef struct {
    clg_context *ctx;
    const char *name;
    const clg_parameters *parameters;
    bool deterministic, checked; /* as they were when the call began */
    bool wide;                   /* a tensor is too large for 32-bit offsets */
    bool unaligned;              /* a buffer over host memory starts at an odd address */
    bool launched;
    clg_error_scope *scope;
    clg_block *scratch;

    /* See ops/operands.h. */
    clg_tensor *inputs[CLG_MAX_INPUTS];
    int input_count;
    clg_tensor *out;      /* the caller's zeroed struct, */
    clg_tensor allocated; /* and what it becomes if the call succeeds */

    char log[512]; /* the launches so far, if anybody listens */
} clg_call;

clg_status clg_call_begin(clg_call *call, clg_context *ctx, const char *name);
clg_status clg_call_end(clg_call *call, clg_status status);

/* The whole body of a public function. `work` is an expression that uses `call`. */
#define CLG_CALL(ctx, name, work)                                                                  \
    clg_call call_, *call = &call_;                                                                \
    clg_status begun_ = clg_call_begin(call, ctx, name);                                           \
    return clg_call_end(call, begun_ == CLG_OK ? (work) : begun_)

/* What kernels do with a tensor. */
typedef enum {
    CLG_NO_ACCESS,
    CLG_READ = 1,
    CLG_WRITE = 2,
    CLG_UPDATE = CLG_READ | CLG_WRITE
} clg_access;

/* Checks a caller's tensor, against its buffer too. `admitted` is the same tensor as kernels must
 * get it: if it lies in a sub-buffer, as a view of that buffer's parent. */
clg_status clg_admit(clg_call *call, const char *name, const clg_tensor *given, clg_access access,
                     clg_tensor *admitted);

/* Notes a tensor that kernels will get, which may be too large for 32-bit offsets. */
void clg_note_size(clg_call *call, const clg_tensor *tensor);
/* Notes that kernels will walk a shape that may be larger than any of the call's tensors. */
clg_status clg_walks(clg_call *call, const clg_tensor *shape);

/* Gives a described tensor memory from the pool, and a reference to it. */
clg_status clg_allocate(clg_call *call, clg_tensor *tensor);

/* Memory that lasts until the call ends. */
clg_status clg_scratch(clg_call *call, clg_tensor *tensor, clg_dtype dtype, int rank,
                       const int64_t *shape);
clg_status clg_scratch_bytes(clg_call *call, int64_t bytes, cl_mem *buffer);

/* Whether the host may read and write a buffer directly. */
clg_status clg_host_may_access(cl_mem buffer, bool *allowed);

#endif
