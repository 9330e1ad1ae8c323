/* One call of an operator, from its arguments to its last launch. It lives on the stack and holds
 * all that the call acquires, so the code in between can return at any failure. */
#ifndef CLGI_EXEC_CALL_H
#define CLGI_EXEC_CALL_H

#include "exec/context.h"
#include "exec/record.h"

/* An operator may take an index for each dimension, and a few tensors more. A formula may have
 * any mix of inputs and outputs. */
enum { CLGI_MAX_INPUTS = CLG_MAX_RANK + 4, CLGI_MAX_OUTPUTS = CLGI_MAX_OPERANDS };

typedef struct {
    const char *name;
    clg_tensor *given; /* the caller's struct, */
    clg_tensor tensor; /* and what kernels write */
    bool allocated;    /* if so, the one becomes the other once the call has succeeded */
} clgi_call_output;

typedef struct {
    clg_context *ctx;
    const char *name;
    const clgi_common_parameters *parameters;
    bool deterministic, checked; /* as they were when the call began */
    bool wide;                   /* a tensor is too large for 32-bit offsets */
    bool unaligned;              /* a buffer over host memory starts at an odd address */
    bool write_only;             /* kernels may not read an output back */
    bool small; /* every tensor so far is small, so shared programs carry the call */
    bool launched;
    clg_error_scope *scope;
    clgi_block *scratch;

    /* The call's own copies of the caller's structs. */
    int input_count, output_count;
    clg_tensor inputs[CLGI_MAX_INPUTS];
    clgi_call_output outputs[CLGI_MAX_OUTPUTS];

    char log[512];       /* the launches so far, if anybody listens */
    clgi_record *record; /* NULL unless the context keeps a profile */
} clgi_call;

/* End the call even if it fails to begin. */
clg_status clgi_call_begin(clgi_call *call, clg_context *ctx, const char *name);
clg_status clgi_call_end(clgi_call *call, clg_status status);

/* For a call that changes the caller's state, such as a generator, once nothing can fail any more.
 * The flush that would end the call can fail too. */
clg_status clgi_flush_early(clgi_call *call);

/* What the end of a call does to its allocated outputs: gives them to the caller, or after a
 * failure releases them. */
void clgi_settle_outputs(int64_t count, const clgi_call_output *outputs, clg_status status);

/* The whole body of a public function. `work` is an expression that uses `call`. */
#define CLGI_CALL(ctx, name, work)                                                                 \
    clgi_call call_, *call = &call_;                                                               \
    clg_status begun_ = clgi_call_begin(call, ctx, name);                                          \
    return clgi_call_end(call, begun_ == CLG_OK ? (work) : begun_)

/* The struct of one engine's parameters. */
static inline const void *clgi_engine_parameters(const clgi_call *call, int engine) {
    return clgi_set_values(&call->ctx->backend.parameters, engine);
}

/* Whether kernels may take as many bytes of arguments as OpenCL's full profile promises. */
static inline bool clgi_has_usual_arguments(const clgi_call *call) {
    return call->ctx->device.max_argument_bytes >= CLGI_USUAL_ARGUMENT_BYTES;
}

/* Tells the profile of a tensor that the caller gave, or will get. It has been checked. */
static inline void clgi_note_operand(const clgi_call *call, const char *name,
                                     const clg_tensor *tensor) {
    if (call->record)
        clgi_record_operand(call->record, name, tensor);
}

/* Notes a tensor that kernels will get, which may be too large for general programs, or for 32-bit
 * offsets. */
void clgi_note_size(clgi_call *call, const clg_tensor *tensor);
/* Notes that kernels will walk a shape that may be larger than any of the call's tensors. */
clg_status clgi_note_walk(clgi_call *call, const clg_tensor *shape);

/* Gives a described tensor memory from the pool, and a reference to it. */
clg_status clgi_allocate(clgi_call *call, clg_tensor *tensor);

/* Memory that lasts until the call ends. */
clg_status clgi_scratch(clgi_call *call, clg_tensor *tensor, clg_dtype dtype, int rank,
                        const int64_t *shape);
clg_status clgi_scratch_bytes(clgi_call *call, int64_t bytes, cl_mem *buffer);
/* Gives back early what was taken since `call->scratch` was `kept`. Its launches must be queued. */
void clgi_release_scratch(clgi_call *call, const clgi_block *kept);

#endif
