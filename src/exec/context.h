/* The inside of a context. */
#ifndef CLGI_EXEC_CONTEXT_H
#define CLGI_EXEC_CONTEXT_H

#include "device/opencl.h"
#include "exec/host_memory.h"
#include "exec/layout_cache.h"
#include "exec/pending.h"
#include "exec/pinned.h"
#include "exec/pool.h"
#include "exec/profile.h"
#include "exec/scope.h"
#include "program/program.h"

#include <stdatomic.h>

struct clg_context {
    /* Fixed once clg_open returns. */
    clgi_device device;
    clgi_backend backend;
    cl_context opencl;
    cl_command_queue queue;
    bool owns_queue, out_of_order, has_times;
    clgi_logger logger;
    atomic_bool logs_reasons;
    clg_interrupt_function interrupted;
    void *interrupt_data;
    clgi_pool *pool;
    clgi_profile *profile;  /* NULL if none is kept */
    clg_error_scope *scope; /* of the calls that are made in no other */

    clgi_programs programs;
    clgi_layout_cache layouts;
    clgi_pending pending;
    clgi_pinned pinned;
    _Atomic(cl_mem) tickets;                 /* see tickets.h */
    clgi_mutex launching;                    /* from a kernel's first argument to its enqueue */
    atomic_int tensor_cores[CLGI_WGMMA + 1]; /* what their probes found: see tensor_cores.h */
    clgi_host_memory host_memory;
    atomic_bool deterministic, checked;
    _Atomic uint64_t launches, waits;
};

/* Whether `ctx` can be used in this process. */
static inline clg_status clgi_check_context(const clg_context *ctx) {
    CLGI_REQUIRE(ctx, "ctx is NULL");
    return clgi_refuse_if_forked();
}

/* clg_open, given the sets of parameters: the common one, then those of the engines. */
clg_status clgi_open(clg_context **ctx, const clg_options *options, int set_count,
                     const clgi_parameter_set *const *sets);

#endif
