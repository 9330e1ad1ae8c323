/* Buffers that the host works out for a layout, kept on the device while there is room. */
#ifndef CLGI_EXEC_LAYOUT_CACHE_H
#define CLGI_EXEC_LAYOUT_CACHE_H

#include "exec/pool.h"
#include "platform/platform.h"
#include "tensor/space.h"

enum { CLGI_KEPT_LAYOUTS = 32 };

typedef struct {
    int rank;
    clgi_axis axes[CLGI_MAX_AXES];
    cl_mem buffer;
    int64_t bytes;
} clgi_kept_layout;

typedef struct {
    clgi_mutex lock;
    clgi_kept_layout kept[CLGI_KEPT_LAYOUTS]; /* the latest used first */
    int count;
} clgi_layout_cache;

typedef struct {
    const clgi_space *space;
    int64_t bytes;
    int64_t limit; /* for all the buffers that are kept */
    void (*write)(const void *data, void *contents);
    const void *data;
} clgi_layout_request;

/* The buffer for the axes of that space, which `write` fills if it is not kept. Then those used
 * longest ago go, until all fit the limit. Release the buffer after use. */
clg_status clgi_layout_buffer(clgi_layout_cache *cache, clgi_pool *pool,
                              const clgi_layout_request *request, cl_mem *buffer);

void clgi_layout_cache_free(clgi_layout_cache *cache);

#endif
