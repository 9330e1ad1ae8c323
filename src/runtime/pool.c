#include "runtime/pool.h"

#include "runtime/idle.h"
#include "runtime/opencl.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>

struct clg_pool {
    pthread_mutex_t lock;
    cl_context opencl;
    cl_command_queue queue;
    cl_mem_flags flags;
    uint64_t idle_limit, memory_bytes, max_buffer_bytes;
    uint64_t allocations, waits, used_bytes, peak_bytes;
    uint64_t needed_bytes, peak_needed_bytes; /* the same two, less what stand-ins waste */
    int64_t users;                            /* the context, and each block in use */
    bool closed;
    clg_idle idle;
    clg_block_index index; /* of all blocks, idle or in use */
};

static uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint64_t block_size(const clg_pool *pool, uint64_t wanted_bytes) {
    return wanted_bytes ? smaller(clg_block_size(wanted_bytes), pool->max_buffer_bytes) : 0;
}

/* What a stand-in wastes cannot be won back while it is in use, so the total is kept too small to
 * fill a device. */
static uint64_t most_waste(const clg_pool *pool) {
    return smaller(pool->peak_needed_bytes / 2, pool->memory_bytes / 32);
}

static uint64_t waste_left(const clg_pool *pool) {
    uint64_t most = most_waste(pool);
    return most - smaller(pool->used_bytes - pool->needed_bytes, most);
}

static void start_using(clg_pool *pool, clg_block *block, uint64_t wanted_bytes) {
    block->pool = pool;
    block->wanted_bytes = wanted_bytes;
    block->references = 1;
    block->next = NULL;
    pool->users++;
    pool->used_bytes += block->bytes;
    if (pool->used_bytes > pool->peak_bytes)
        pool->peak_bytes = pool->used_bytes;
    pool->needed_bytes += block_size(pool, wanted_bytes);
    if (pool->needed_bytes > pool->peak_needed_bytes)
        pool->peak_needed_bytes = pool->needed_bytes;
}

/* Unlocks before it frees: releasing a buffer can be slow, and may run the caller's callbacks. */
static void unlock_and_free(clg_pool *pool, clg_block *blocks) {
    for (const clg_block *block = blocks; block; block = block->next)
        clg_remove_block(&pool->index, block);
    bool last = pool->users == 0;
    pthread_mutex_unlock(&pool->lock);
    for (clg_block *next; blocks; blocks = next) {
        next = blocks->next;
        clReleaseMemObject(blocks->buffer);
        free(blocks);
    }
    if (last) {
        clg_block_index_free(&pool->index);
        pthread_mutex_destroy(&pool->lock);
        free(pool);
    }
}

clg_status clg_pool_open(clg_pool **pool, cl_context opencl, cl_command_queue queue,
                         const clg_device *device, uint64_t idle_limit) {
    clg_pool *opened = calloc(1, sizeof *opened);
    clg_status status = opened ? clg_block_index_init(&opened->index) : CLG_NO_HOST_MEMORY();
    if (status != CLG_OK) {
        free(opened);
        return status;
    }
    pthread_mutex_init(&opened->lock, NULL);
    opened->opencl = opencl;
    opened->queue = queue;
    /* A CPU's memory is the host's. Asked for as such, it is allocated at once; otherwise PoCL
     * allocates it at first use, and aborts the process if there is none. */
    opened->flags =
        CL_MEM_READ_WRITE | (device->info.type & CL_DEVICE_TYPE_CPU ? CL_MEM_ALLOC_HOST_PTR : 0);
    opened->idle_limit = idle_limit ? idle_limit : device->info.memory_bytes / 4;
    opened->memory_bytes = device->info.memory_bytes;
    opened->max_buffer_bytes = device->max_buffer_bytes;
    opened->users = 1;
    *pool = opened;
    return CLG_OK;
}

void clg_pool_close(clg_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->closed = true;
    pool->users--;
    unlock_and_free(pool, clg_idle_clear(&pool->idle));
}

void clg_pool_trim(clg_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->peak_bytes = pool->used_bytes;
    pool->peak_needed_bytes = pool->needed_bytes;
    unlock_and_free(pool, clg_idle_clear(&pool->idle));
}

clg_status clg_pool_make_room(clg_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->waits++;
    unlock_and_free(pool, clg_idle_clear(&pool->idle));
    return clg_opencl(clFinish(pool->queue), "clFinish");
}

clg_status clg_create_buffer(clg_pool *pool, uint64_t bytes, void *contents, cl_mem *buffer) {
    cl_mem_flags flags = pool->flags | (contents ? CL_MEM_COPY_HOST_PTR : 0);
    cl_int code;
    *buffer = clCreateBuffer(pool->opencl, flags, bytes, contents, &code);
    if (clg_is_memory_shortage(code)) {
        CLG_TRY(clg_pool_make_room(pool));
        *buffer = clCreateBuffer(pool->opencl, flags, bytes, contents, &code);
    }
    if (clg_is_memory_shortage(code))
        return CLG_FAIL(CLG_ERROR_MEMORY, "out of device memory for %" PRIu64 " more bytes", bytes);
    return clg_opencl(code, "clCreateBuffer");
}

static clg_status create_block(clg_pool *pool, uint64_t wanted_bytes, clg_block **block) {
    uint64_t bytes = block_size(pool, wanted_bytes);
    clg_block *created = calloc(1, sizeof *created);
    clg_status status =
        created ? clg_create_buffer(pool, bytes, NULL, &created->buffer) : CLG_NO_HOST_MEMORY();
    if (status != CLG_OK) {
        free(created);
        return status;
    }
    created->bytes = bytes;
    pthread_mutex_lock(&pool->lock);
    pool->allocations++;
    clg_add_block(&pool->index, created);
    start_using(pool, created, wanted_bytes);
    pthread_mutex_unlock(&pool->lock);
    *block = created;
    return CLG_OK;
}

clg_status clg_pool_take(clg_pool *pool, uint64_t bytes, clg_block **block) {
    if (bytes > pool->max_buffer_bytes)
        return CLG_FAIL(CLG_ERROR_MEMORY,
                        "%" PRIu64 " bytes are more than the device's largest buffer, %" PRIu64,
                        bytes, pool->max_buffer_bytes);
    pthread_mutex_lock(&pool->lock);
    *block = clg_idle_take(&pool->idle, block_size(pool, bytes), waste_left(pool));
    if (*block)
        start_using(pool, *block, bytes);
    pthread_mutex_unlock(&pool->lock);
    return *block ? CLG_OK : create_block(pool, bytes, block);
}

static clg_status adopt(clg_pool *pool, cl_mem buffer, clg_block **block) {
    clg_block *adopted = calloc(1, sizeof *adopted);
    clg_status status =
        adopted ? clg_opencl(clRetainMemObject(buffer), "clRetainMemObject") : CLG_NO_HOST_MEMORY();
    if (status != CLG_OK) {
        free(adopted);
        return status;
    }
    adopted->buffer = buffer;
    clg_add_block(&pool->index, adopted);
    start_using(pool, adopted, 0);
    *block = adopted;
    return CLG_OK;
}

static clg_status add_reference(clg_block *block) {
    CLG_REQUIRE(block->references > 0, "tensor is a view of memory that was released; retain a "
                                       "view before releasing its base");
    block->references++;
    return CLG_OK;
}

clg_status clg_pool_reference(clg_pool *pool, cl_mem buffer, clg_block **block) {
    pthread_mutex_lock(&pool->lock);
    *block = clg_find_block(&pool->index, buffer);
    clg_status status = *block ? add_reference(*block) : adopt(pool, buffer, block);
    pthread_mutex_unlock(&pool->lock);
    return status;
}

clg_status clg_block_retain(clg_block *block) {
    pthread_mutex_lock(&block->pool->lock);
    clg_status status = add_reference(block);
    pthread_mutex_unlock(&block->pool->lock);
    return status;
}

uint64_t clg_pool_look_up(clg_pool *pool, cl_mem buffer, bool *idle) {
    pthread_mutex_lock(&pool->lock);
    const clg_block *block = clg_find_block(&pool->index, buffer);
    uint64_t bytes = block ? block->wanted_bytes : 0;
    *idle = block && block->references == 0;
    pthread_mutex_unlock(&pool->lock);
    return bytes;
}

/* Returns the blocks to free. */
static clg_block *stop_using(clg_pool *pool, clg_block *block) {
    pool->users--;
    pool->used_bytes -= block->bytes;
    pool->needed_bytes -= block_size(pool, block->wanted_bytes);
    block->next = NULL;
    if (pool->closed || block->bytes == 0 || block->bytes > pool->idle_limit)
        return block;
    clg_idle_put(&pool->idle, block);
    uint64_t allowance = clg_idle_allowance(&pool->idle, pool->peak_needed_bytes);
    return clg_idle_surplus(&pool->idle, smaller(allowance, pool->idle_limit), most_waste(pool));
}

void clg_block_release(clg_block *block) {
    if (clg_forked())
        return;
    clg_pool *pool = block->pool;
    pthread_mutex_lock(&pool->lock);
    unlock_and_free(pool, --block->references == 0 ? stop_using(pool, block) : NULL);
}

void clg_pool_count(clg_pool *pool, clg_counters *counters) {
    pthread_mutex_lock(&pool->lock);
    counters->waits += pool->waits;
    counters->pool_allocations = pool->allocations;
    counters->pool_used_bytes = pool->used_bytes;
    counters->pool_idle_bytes = pool->idle.bytes;
    counters->pool_peak_bytes = pool->peak_bytes;
    pthread_mutex_unlock(&pool->lock);
}
