/* The inside of a context. */
#ifndef CLG_RUNTIME_CONTEXT_H
#define CLG_RUNTIME_CONTEXT_H

#include "runtime/cache.h"
#include "runtime/opencl.h"
#include "runtime/pool.h"
#include "runtime/program.h"
#include "runtime/tables.h"

#include <stdatomic.h>

struct clg_context {
    /* Fixed once clg_open returns. */
    clg_device device;
    clg_backend backend;
    clg_cache cache;
    cl_context opencl;
    cl_command_queue queue;
    bool owns_queue, out_of_order;
    clg_log_function log;
    void *log_data;
    clg_pool *pool;
    cl_mem fault; /* the clg_fault that kernels report to */

    clg_programs programs;
    clg_tables tables;
    pthread_mutex_t launching; /* from a kernel's first argument to its enqueue */
    atomic_bool deterministic, checked;
    _Atomic uint64_t compiles, cache_hits, launches, waits;
    /* Launches that could write to `fault`, and how many of them are known not to have. */
    _Atomic uint64_t reporting_launches, clean_launches;
};

/* Whether `ctx` can be used in this process. */
static inline clg_status clg_check_context(const clg_context *ctx) {
    CLG_REQUIRE(ctx, "ctx is NULL");
    return clg_refuse_if_forked();
}

void clg_log(const clg_context *ctx, const char *format, ...) CLG_PRINTF(2);

#endif
