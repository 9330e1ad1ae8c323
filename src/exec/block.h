/* A buffer that tensors share, and the index that finds it from its OpenCL handle. */
#ifndef CLGI_EXEC_BLOCK_H
#define CLGI_EXEC_BLOCK_H

#include "base/error.h"

typedef struct clgi_pool clgi_pool;

typedef struct clgi_block {
    cl_mem buffer;
    uint64_t wanted_bytes;   /* what its user asked for, which no view may reach past */
    struct clgi_block *next; /* among the idle of its size, or among a call's scratch */
    /* The rest is the pool's own, under its lock. */
    clgi_pool *pool;
    struct clgi_block *next_in_bucket;
    uint64_t bytes; /* 0 for a reference to the caller's buffer */
    uint64_t released_at;
    int64_t references; /* 0 while it is idle */
} clgi_block;

/* A hash table that grows with its blocks. A borrowed view knows only its buffer. */
typedef struct {
    clgi_block **buckets;
    int bits; /* there are 2^bits buckets */
    int64_t count;
} clgi_block_index;

clg_status clgi_block_index_init(clgi_block_index *index);
void clgi_block_index_free(clgi_block_index *index);

/* NULL if the buffer has no block. */
clgi_block *clgi_find_block(const clgi_block_index *index, cl_mem buffer);
void clgi_add_block(clgi_block_index *index, clgi_block *block);
void clgi_remove_block(clgi_block_index *index, const clgi_block *block);

#endif
