#include "runtime/pool.h"

#include "runtime/opencl.h"
#include "support/integers.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>

/* Sizes are rounded up to one of 8 steps per doubling, which wastes an eighth at most. */
enum { STEP_BITS = 3, SMALLEST = 512, CLASSES = 64 << STEP_BITS, BUCKETS = 4096 };

struct clg_pool {
    pthread_mutex_t lock;
    cl_context opencl;
    uint64_t idle_limit, max_buffer_bytes;
    uint64_t allocations, used_bytes, idle_bytes, peak_bytes, clock;
    int64_t users; /* the context, and each block in use */
    bool closed;
    clg_block *idle[CLASSES];   /* by size, the latest first */
    clg_block *in_use[BUCKETS]; /* by buffer, since a borrowed view knows only that */
};

static int step_shift(uint64_t bytes) {
    return (int)clg_max(clg_bit_width((int64_t)bytes - 1) - 1 - STEP_BITS, 0);
}

static clg_block **idle_list(clg_pool *pool, uint64_t bytes) {
    int shift = step_shift(bytes);
    return &pool->idle[(shift << STEP_BITS) + (int)((bytes - 1) >> shift) % (1 << STEP_BITS)];
}

/* The link that leads to the buffer's block, or the empty one at the end of its bucket. */
static clg_block **find_in_use(clg_pool *pool, cl_mem buffer) {
    uint64_t hash = (uint64_t)(uintptr_t)buffer * UINT64_C(0x9e3779b97f4a7c15);
    clg_block **link = &pool->in_use[(hash >> 40) % BUCKETS];
    while (*link && (*link)->buffer != buffer)
        link = &(*link)->next_in_use;
    return link;
}

static void start_using(clg_pool *pool, clg_block *block) {
    block->pool = pool;
    block->references = 1;
    block->next = block->next_in_use = NULL;
    *find_in_use(pool, block->buffer) = block;
    pool->users++;
    pool->used_bytes += block->bytes;
    if (pool->used_bytes > pool->peak_bytes)
        pool->peak_bytes = pool->used_bytes;
}

static clg_block *pop_idle(clg_pool *pool, clg_block **list) {
    clg_block *block = *list;
    *list = block->next;
    pool->idle_bytes -= block->bytes;
    return block;
}

/* Takes blocks off the idle lists until `limit` holds, from the sizes unused for longest. */
static clg_block *evict(clg_pool *pool, uint64_t limit) {
    clg_block *evicted = NULL;
    while (pool->idle_bytes > limit) {
        clg_block **oldest = pool->idle;
        for (clg_block **list = pool->idle; list < pool->idle + CLASSES; list++)
            if (*list && (!*oldest || (*list)->released_at < (*oldest)->released_at))
                oldest = list;
        while (*oldest && pool->idle_bytes > limit) {
            clg_block *block = pop_idle(pool, oldest);
            block->next = evicted;
            evicted = block;
        }
    }
    return evicted;
}

/* Unlocks first: releasing a buffer can be slow, and may run the caller's callbacks. */
static void unlock_and_free(clg_pool *pool, clg_block *blocks) {
    bool last = pool->users == 0;
    pthread_mutex_unlock(&pool->lock);
    for (clg_block *next; blocks; blocks = next) {
        next = blocks->next;
        clReleaseMemObject(blocks->buffer);
        free(blocks);
    }
    if (last) {
        pthread_mutex_destroy(&pool->lock);
        free(pool);
    }
}

clg_status clg_pool_open(clg_pool **pool, cl_context opencl, const clg_device *device,
                         uint64_t idle_limit) {
    *pool = calloc(1, sizeof **pool);
    if (!*pool)
        return CLG_NO_HOST_MEMORY();
    pthread_mutex_init(&(*pool)->lock, NULL);
    (*pool)->opencl = opencl;
    (*pool)->idle_limit = idle_limit ? idle_limit : device->info.memory_bytes / 4;
    (*pool)->max_buffer_bytes = device->max_buffer_bytes;
    (*pool)->users = 1;
    return CLG_OK;
}

void clg_pool_close(clg_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->closed = true;
    pool->users--;
    unlock_and_free(pool, evict(pool, 0));
}

bool clg_pool_trim(clg_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    bool any = pool->idle_bytes > 0;
    pool->peak_bytes = pool->used_bytes;
    unlock_and_free(pool, evict(pool, 0));
    return any;
}

clg_status clg_create_buffer(clg_pool *pool, uint64_t bytes, void *contents, cl_mem *buffer) {
    cl_mem_flags flags = CL_MEM_READ_WRITE | (contents ? CL_MEM_COPY_HOST_PTR : 0);
    cl_int code;
    *buffer = clCreateBuffer(pool->opencl, flags, bytes, contents, &code);
    if (clg_is_memory_shortage(code) && clg_pool_trim(pool))
        *buffer = clCreateBuffer(pool->opencl, flags, bytes, contents, &code);
    if (clg_is_memory_shortage(code))
        return CLG_FAIL(CLG_ERROR_MEMORY, "out of device memory for %" PRIu64 " more bytes", bytes);
    return clg_opencl(code, "clCreateBuffer");
}

static clg_status create_block(clg_pool *pool, uint64_t bytes, clg_block **block) {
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
    start_using(pool, created);
    pthread_mutex_unlock(&pool->lock);
    *block = created;
    return CLG_OK;
}

clg_status clg_pool_take(clg_pool *pool, uint64_t bytes, clg_block **block) {
    if (bytes > pool->max_buffer_bytes)
        return CLG_FAIL(CLG_ERROR_MEMORY,
                        "%" PRIu64 " bytes are more than the device's largest buffer, %" PRIu64,
                        bytes, pool->max_buffer_bytes);
    bytes = bytes < SMALLEST ? SMALLEST : bytes;
    bytes = (((bytes - 1) >> step_shift(bytes)) + 1) << step_shift(bytes);
    bytes = bytes < pool->max_buffer_bytes ? bytes : pool->max_buffer_bytes;

    pthread_mutex_lock(&pool->lock);
    clg_block **list = idle_list(pool, bytes);
    *block = *list ? pop_idle(pool, list) : NULL;
    if (*block)
        start_using(pool, *block);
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
    start_using(pool, adopted);
    *block = adopted;
    return CLG_OK;
}

clg_status clg_pool_reference(clg_pool *pool, cl_mem buffer, clg_block **block) {
    clg_status status = CLG_OK;
    pthread_mutex_lock(&pool->lock);
    *block = *find_in_use(pool, buffer);
    if (*block)
        (*block)->references++;
    else
        status = adopt(pool, buffer, block);
    pthread_mutex_unlock(&pool->lock);
    return status;
}

void clg_block_retain(clg_block *block) {
    pthread_mutex_lock(&block->pool->lock);
    block->references++;
    pthread_mutex_unlock(&block->pool->lock);
}

/* Returns the blocks to free. */
static clg_block *stop_using(clg_pool *pool, clg_block *block) {
    *find_in_use(pool, block->buffer) = block->next_in_use;
    pool->users--;
    pool->used_bytes -= block->bytes;
    block->next = NULL;
    if (pool->closed || block->bytes == 0 || block->bytes > pool->idle_limit)
        return block;
    clg_block **list = idle_list(pool, block->bytes);
    block->released_at = ++pool->clock;
    block->next = *list;
    *list = block;
    pool->idle_bytes += block->bytes;
    return evict(pool, pool->idle_limit);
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
    counters->pool_allocations = pool->allocations;
    counters->pool_used_bytes = pool->used_bytes;
    counters->pool_idle_bytes = pool->idle_bytes;
    counters->pool_peak_bytes = pool->peak_bytes;
    pthread_mutex_unlock(&pool->lock);
}
