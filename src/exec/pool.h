/* Device memory for outputs and scratch, kept for reuse because drivers allocate slowly.
 *
 * A block may be reused as soon as it is released, with work on it still queued: whatever uses it
 * next is queued later, on the same queue. The pool lives until its context has closed and its
 * last block is released. */
#ifndef CLGI_EXEC_POOL_H
#define CLGI_EXEC_POOL_H

#include "device/device.h"
#include "exec/block.h"

#include <clgems/context.h>

/* `queue` is the context's, and must last until clgi_pool_close. */
clg_status clgi_pool_open(clgi_pool **pool, cl_context opencl, cl_command_queue queue,
                          const clgi_device *device, uint64_t idle_limit);
void clgi_pool_close(clgi_pool *pool);

/* A block of at least `bytes`, which is not 0, with one reference. */
clg_status clgi_pool_take(clgi_pool *pool, uint64_t bytes, clgi_block **block);

/* A new reference to the block of `buffer`, which need not be one of the pool's. */
clg_status clgi_pool_reference(clgi_pool *pool, cl_mem buffer, clgi_block **block);

/* The bytes that were last asked of `buffer`, or 0 if the pool did not allocate it. */
uint64_t clgi_pool_look_up(clgi_pool *pool, cl_mem buffer, bool *idle);

clg_status clgi_block_retain(clgi_block *block);
void clgi_block_release(clgi_block *block);

/* A buffer outside the pool, which makes room for it if need be. `contents` may be NULL. */
clg_status clgi_create_buffer(clgi_pool *pool, uint64_t bytes, void *contents, cl_mem *buffer);

/* For a device that is out of memory: frees the idle blocks, and waits for the queue, since a
 * driver frees a buffer only when the work that uses it has ended. */
clg_status clgi_pool_make_room(clgi_pool *pool);

/* Frees the idle blocks, and starts the peak afresh. */
void clgi_pool_trim(clgi_pool *pool);

/* Sets the pool's counters, and adds its waits. */
void clgi_pool_count(clgi_pool *pool, clg_counters *counters);

#endif
