#include "exec/layout_cache.h"

#include "device/opencl.h"

#include <stdlib.h>
#include <string.h>

static size_t axes_size(const clgi_space *space) {
    return sizeof(clgi_axis) * (size_t)space->rank;
}

static clg_status build(clgi_pool *pool, const clgi_layout_request *request,
                        clgi_kept_layout *layout) {
    void *host = malloc((size_t)layout->bytes);
    if (!host)
        return CLGI_NO_HOST_MEMORY();
    request->write(request->data, host);
    clg_status status = clgi_create_buffer(pool, (uint64_t)layout->bytes, host, &layout->buffer);
    free(host);
    layout->rank = request->space->rank;
    memcpy(layout->axes, request->space->axis, axes_size(request->space));
    return status;
}

/* Takes the space's buffer out of the list, if it is there. */
static void withdraw(clgi_layout_cache *cache, const clgi_space *space, clgi_kept_layout *layout) {
    clgi_lock(&cache->lock);
    for (int i = 0; i < cache->count && !layout->buffer; i++) {
        clgi_kept_layout *kept = &cache->kept[i];
        if (kept->rank == space->rank && memcmp(kept->axes, space->axis, axes_size(space)) == 0) {
            *layout = *kept;
            memmove(kept, kept + 1, sizeof *kept * (size_t)(--cache->count - i));
        }
    }
    clgi_unlock(&cache->lock);
}

static void keep(clgi_layout_cache *cache, const clgi_kept_layout *layout, int64_t limit) {
    clgi_lock(&cache->lock);
    int64_t total = layout->bytes;
    for (int i = 0; i < cache->count; i++)
        total += cache->kept[i].bytes;
    while (cache->count == CLGI_KEPT_LAYOUTS || (cache->count > 0 && total > limit)) {
        total -= cache->kept[--cache->count].bytes;
        clReleaseMemObject(cache->kept[cache->count].buffer);
    }
    memmove(cache->kept + 1, cache->kept, sizeof *layout * (size_t)cache->count++);
    cache->kept[0] = *layout;
    clgi_unlock(&cache->lock);
}

clg_status clgi_layout_buffer(clgi_layout_cache *cache, clgi_pool *pool,
                              const clgi_layout_request *request, cl_mem *buffer) {
    clgi_kept_layout layout = {.bytes = request->bytes};
    withdraw(cache, request->space, &layout);
    if (!layout.buffer)
        CLGI_TRY(build(pool, request, &layout));
    *buffer = layout.buffer;
    cl_int code = clRetainMemObject(layout.buffer);
    keep(cache, &layout, request->limit);
    return clgi_opencl(code, "clRetainMemObject");
}

void clgi_layout_cache_free(clgi_layout_cache *cache) {
    while (cache->count > 0)
        clReleaseMemObject(cache->kept[--cache->count].buffer);
    clgi_mutex_destroy(&cache->lock);
}
