/* Device memory for outputs and scratch, kept for reuse because drivers allocate slowly.
 *
 * A block may be reused as soon as it is released, with work on it still queued: whatever uses it
 * next is queued later, on the same queue. The pool lives until its context has closed and its
 * last block is released. */
#ifndef CLG_RUNTIME_POOL_H
#define CLG_RUNTIME_POOL_H

#include "runtime/block.h"
#include "runtime/device.h"

#include <clgems/context.h>

/* `queue` is the context's, and must last until clg_pool_close. */
clg_status clg_pool_open(clg_pool **pool, cl_context opencl, cl_command_queue queue,
                         const clg_device *device, uint64_t idle_limit);
void clg_pool_close(clg_pool *pool);

/* A block of at least `bytes`, which is not 0, with one reference. */
clg_status clg_pool_take(clg_pool *pool, uint64_t bytes, clg_block **block);

/* A new reference to the block of `buffer`, which need not be one of the pool's. */
clg_status clg_pool_reference(clg_pool *pool, cl_mem buffer, clg_block **block);

/* The bytes that were last asked of `buffer`, or 0 if the pool did not allocate it. */
uint64_t clg_pool_look_up(clg_pool *pool, cl_mem buffer, bool *idle);

clg_status clg_block_retain(clg_block *block);
void clg_block_release(clg_block *block);

/* A buffer outside the pool, which makes room for it if need be. `contents` may be NULL. */
clg_status clg_create_buffer(clg_pool *pool, uint64_t bytes, void *contents, cl_mem *buffer);

/* For a device that is out of memory: frees the idle blocks, and waits for the queue, since a
 * driver frees a buffer only when the work that uses it has ended. */
clg_status clg_pool_make_room(clg_pool *pool);

/* Frees the idle blocks, and starts the peak afresh. */
void clg_pool_trim(clg_pool *pool);

/* Sets the pool's counters, and adds its waits. */
void clg_pool_count(clg_pool *pool, clg_counters *counters);

#endif
