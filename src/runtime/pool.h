/* Device memory for outputs and scratch, kept for reuse because drivers allocate slowly.
 *
 * A block may be reused as soon as it is released, with work on it still queued: whatever uses it
 * next is queued later, on the same queue. The pool lives until its context has closed and its
 * last block is released. */
#ifndef CLG_RUNTIME_POOL_H
#define CLG_RUNTIME_POOL_H

#include "runtime/device.h"

#include <clgems/context.h>

typedef struct clg_pool clg_pool;

typedef struct clg_block {
    cl_mem buffer;
    struct clg_block *next; /* among the idle of its size, or among a call's scratch */
    /* The rest is the pool's own, under its lock. */
    clg_pool *pool;
    struct clg_block *next_in_use;
    uint64_t bytes; /* 0 for a reference to the caller's buffer */
    uint64_t released_at;
    int64_t references;
} clg_block;

clg_status clg_pool_open(clg_pool **pool, cl_context opencl, const clg_device *device,
                         uint64_t idle_limit);
void clg_pool_close(clg_pool *pool);

/* A block of at least `bytes`, with one reference. */
clg_status clg_pool_take(clg_pool *pool, uint64_t bytes, clg_block **block);

/* A new reference to the block of `buffer`, which need not be one of the pool's. */
clg_status clg_pool_reference(clg_pool *pool, cl_mem buffer, clg_block **block);

void clg_block_retain(clg_block *block);
void clg_block_release(clg_block *block);

/* A buffer outside the pool, which gives up its idle blocks if there is no room for it.
 * `contents` may be NULL. */
clg_status clg_create_buffer(clg_pool *pool, uint64_t bytes, void *contents, cl_mem *buffer);

/* Frees the idle blocks, and says whether there were any. */
bool clg_pool_trim(clg_pool *pool);
void clg_pool_count(clg_pool *pool, clg_counters *counters);

#endif
