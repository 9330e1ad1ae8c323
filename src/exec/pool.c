#include "exec/pool.h"

#include "device/opencl.h"
#include "exec/idle.h"
#include "platform/platform.h"

#include <inttypes.h>
#include <stdlib.h>

struct clgi_pool {
    clgi_mutex lock;
    cl_context opencl;
    cl_command_queue queue;
    cl_mem_flags flags;
    uint64_t idle_limit, memory_bytes, max_buffer_bytes;
    uint64_t allocations, waits, used_bytes, peak_bytes;
    uint64_t needed_bytes, peak_needed_bytes; /* the same two, less what stand-ins waste */
    int64_t users;                            /* the context, and each block in use */
    bool closed;
    clgi_idle idle;
    clgi_block_index index; /* of all blocks, idle or in use */
};

static uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint64_t block_size(const clgi_pool *pool, uint64_t wanted_bytes) {
    return wanted_bytes ? smaller(clgi_block_size(wanted_bytes), pool->max_buffer_bytes) : 0;
}

/* What a stand-in wastes cannot be won back while it is in use, so the total is kept too small to
 * fill a device. */
static uint64_t most_waste(const clgi_pool *pool) {
    return smaller(pool->peak_needed_bytes / 2, pool->memory_bytes / 32);
}

static uint64_t waste_left(const clgi_pool *pool) {
    uint64_t most = most_waste(pool);
    return most - smaller(pool->used_bytes - pool->needed_bytes, most);
}

static void start_using(clgi_pool *pool, clgi_block *block, uint64_t wanted_bytes) {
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
static void unlock_and_free(clgi_pool *pool, clgi_block *blocks) {
    for (const clgi_block *block = blocks; block; block = block->next)
        clgi_remove_block(&pool->index, block);
    bool last = pool->users == 0;
    clgi_unlock(&pool->lock);
    for (clgi_block *next; blocks; blocks = next) {
        next = blocks->next;
        clReleaseMemObject(blocks->buffer);
        free(blocks);
    }
    if (last) {
        clgi_block_index_free(&pool->index);
        clgi_mutex_destroy(&pool->lock);
        free(pool);
    }
}

clg_status clgi_pool_open(clgi_pool **pool, cl_context opencl, cl_command_queue queue,
                          const clgi_device *device, uint64_t idle_limit) {
    clgi_pool *opened = calloc(1, sizeof *opened);
    clg_status status = opened ? clgi_block_index_init(&opened->index) : CLGI_NO_HOST_MEMORY();
    if (status != CLG_OK) {
        free(opened);
        return status;
    }
    clgi_mutex_init(&opened->lock);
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

void clgi_pool_close(clgi_pool *pool) {
    clgi_lock(&pool->lock);
    pool->closed = true;
    pool->users--;
    unlock_and_free(pool, clgi_idle_clear(&pool->idle));
}

void clgi_pool_trim(clgi_pool *pool) {
    clgi_lock(&pool->lock);
    pool->peak_bytes = pool->used_bytes;
    pool->peak_needed_bytes = pool->needed_bytes;
    unlock_and_free(pool, clgi_idle_clear(&pool->idle));
}

clg_status clgi_pool_make_room(clgi_pool *pool) {
    clgi_lock(&pool->lock);
    pool->waits++;
    unlock_and_free(pool, clgi_idle_clear(&pool->idle));
    return clgi_opencl(clFinish(pool->queue), "clFinish");
}

clg_status clgi_create_buffer(clgi_pool *pool, uint64_t bytes, void *contents, cl_mem *buffer) {
    cl_mem_flags flags = pool->flags | (contents ? CL_MEM_COPY_HOST_PTR : 0);
    cl_int code;
    *buffer = clCreateBuffer(pool->opencl, flags, bytes, contents, &code);
    if (clgi_is_memory_shortage(code)) {
        CLGI_TRY(clgi_pool_make_room(pool));
        *buffer = clCreateBuffer(pool->opencl, flags, bytes, contents, &code);
    }
    if (clgi_is_memory_shortage(code))
        return CLGI_FAIL(CLG_ERROR_MEMORY, "out of device memory for %" PRIu64 " more bytes",
                         bytes);
    return clgi_opencl(code, "clCreateBuffer");
}

static clg_status create_block(clgi_pool *pool, uint64_t wanted_bytes, clgi_block **block) {
    uint64_t bytes = block_size(pool, wanted_bytes);
    clgi_block *created = calloc(1, sizeof *created);
    clg_status status =
        created ? clgi_create_buffer(pool, bytes, NULL, &created->buffer) : CLGI_NO_HOST_MEMORY();
    if (status != CLG_OK) {
        free(created);
        return status;
    }
    created->bytes = bytes;
    clgi_lock(&pool->lock);
    pool->allocations++;
    clgi_add_block(&pool->index, created);
    start_using(pool, created, wanted_bytes);
    clgi_unlock(&pool->lock);
    *block = created;
    return CLG_OK;
}

clg_status clgi_pool_take(clgi_pool *pool, uint64_t bytes, clgi_block **block) {
    if (bytes > pool->max_buffer_bytes)
        return CLGI_FAIL(CLG_ERROR_MEMORY,
                         "%" PRIu64 " bytes are more than the device's largest buffer, %" PRIu64,
                         bytes, pool->max_buffer_bytes);
    clgi_lock(&pool->lock);
    *block = clgi_idle_take(&pool->idle, block_size(pool, bytes), waste_left(pool));
    if (*block)
        start_using(pool, *block, bytes);
    clgi_unlock(&pool->lock);
    return *block ? CLG_OK : create_block(pool, bytes, block);
}

static clg_status adopt(clgi_pool *pool, cl_mem buffer, clgi_block **block) {
    clgi_block *adopted = calloc(1, sizeof *adopted);
    clg_status status = adopted ? clgi_opencl(clRetainMemObject(buffer), "clRetainMemObject")
                                : CLGI_NO_HOST_MEMORY();
    if (status != CLG_OK) {
        free(adopted);
        return status;
    }
    adopted->buffer = buffer;
    clgi_add_block(&pool->index, adopted);
    start_using(pool, adopted, 0);
    *block = adopted;
    return CLG_OK;
}

static clg_status add_reference(clgi_block *block) {
    CLGI_REQUIRE(block->references > 0, "tensor is a view of memory that was released; retain a "
                                        "view before releasing its base");
    block->references++;
    return CLG_OK;
}

clg_status clgi_pool_reference(clgi_pool *pool, cl_mem buffer, clgi_block **block) {
    clgi_lock(&pool->lock);
    *block = clgi_find_block(&pool->index, buffer);
    clg_status status = *block ? add_reference(*block) : adopt(pool, buffer, block);
    clgi_unlock(&pool->lock);
    return status;
}

clg_status clgi_block_retain(clgi_block *block) {
    clgi_lock(&block->pool->lock);
    clg_status status = add_reference(block);
    clgi_unlock(&block->pool->lock);
    return status;
}

uint64_t clgi_pool_look_up(clgi_pool *pool, cl_mem buffer, bool *idle) {
    clgi_lock(&pool->lock);
    const clgi_block *block = clgi_find_block(&pool->index, buffer);
    uint64_t bytes = block ? block->wanted_bytes : 0;
    *idle = block && block->references == 0;
    clgi_unlock(&pool->lock);
    return bytes;
}

/* Returns the blocks to free. */
static clgi_block *stop_using(clgi_pool *pool, clgi_block *block) {
    pool->users--;
    pool->used_bytes -= block->bytes;
    pool->needed_bytes -= block_size(pool, block->wanted_bytes);
    block->next = NULL;
    if (pool->closed || block->bytes == 0 || block->bytes > pool->idle_limit)
        return block;
    clgi_idle_put(&pool->idle, block);
    uint64_t allowance = clgi_idle_allowance(&pool->idle, pool->peak_needed_bytes);
    return clgi_idle_surplus(&pool->idle, smaller(allowance, pool->idle_limit), most_waste(pool));
}

void clgi_block_release(clgi_block *block) {
    if (clgi_forked())
        return;
    clgi_pool *pool = block->pool;
    clgi_lock(&pool->lock);
    unlock_and_free(pool, --block->references == 0 ? stop_using(pool, block) : NULL);
}

void clgi_pool_count(clgi_pool *pool, clg_counters *counters) {
    clgi_lock(&pool->lock);
    counters->waits += pool->waits;
    counters->pool_allocations = pool->allocations;
    counters->pool_used_bytes = pool->used_bytes;
    counters->pool_idle_bytes = pool->idle.bytes;
    counters->pool_peak_bytes = pool->peak_bytes;
    clgi_unlock(&pool->lock);
}
