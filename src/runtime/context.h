/* The inside of a context. */
#ifndef CLG_RUNTIME_CONTEXT_H
#define CLG_RUNTIME_CONTEXT_H

#include "runtime/cache.h"
#include "runtime/opencl.h"
#include "runtime/pending.h"
#include "runtime/pool.h"
#include "runtime/program.h"
#include "runtime/scope.h"
#include "runtime/tables.h"

#include <stdatomic.h>

struct clg_context {
    /* Fixed once clg_open returns. */
    uint64_t number; /* that no other context of this process has had */
    clg_device device;
    clg_backend backend;
    clg_cache cache;
    cl_context opencl;
    cl_command_queue queue;
    bool owns_queue, out_of_order;
    clg_log_function log;
    void *log_data;
    clg_interrupt_function interrupted;
    void *interrupt_data;
    clg_pool *pool;
    clg_error_scope *scope; /* of the calls that are made in no other */

    clg_programs programs;
    clg_tables tables;
    clg_pending pending;
    pthread_mutex_t launching; /* from a kernel's first argument to its enqueue */
    atomic_bool deterministic, checked;
    _Atomic uint64_t compiles, cache_hits, launches, waits;
};

/* Whether `ctx` can be used in this process. */
static inline clg_status clg_check_context(const clg_context *ctx) {
    CLG_REQUIRE(ctx, "ctx is NULL");
    return clg_refuse_if_forked();
}

void clg_log(const clg_context *ctx, const char *format, ...) CLG_PRINTF(2);

#endif
