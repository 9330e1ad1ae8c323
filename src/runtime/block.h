/* A buffer that tensors share, and the index that finds it from its OpenCL handle. */
#ifndef CLG_RUNTIME_BLOCK_H
#define CLG_RUNTIME_BLOCK_H

#include "support/error.h"

typedef struct clg_pool clg_pool;

typedef struct clg_block {
    cl_mem buffer;
    uint64_t wanted_bytes;  /* what its user asked for, which no view may reach past */
    struct clg_block *next; /* among the idle of its size, or among a call's scratch */
    /* The rest is the pool's own, under its lock. */
    clg_pool *pool;
    struct clg_block *next_in_bucket;
    uint64_t bytes; /* 0 for a reference to the caller's buffer */
    uint64_t released_at;
    int64_t references; /* 0 while it is idle */
} clg_block;

/* A hash table that grows with its blocks. A borrowed view knows only its buffer. */
typedef struct {
    clg_block **buckets;
    int bits; /* there are 2^bits buckets */
    int64_t count;
} clg_block_index;

clg_status clg_block_index_init(clg_block_index *index);
void clg_block_index_free(clg_block_index *index);

/* NULL if the buffer has no block. */
clg_block *clg_find_block(const clg_block_index *index, cl_mem buffer);
void clg_add_block(clg_block_index *index, clg_block *block);
void clg_remove_block(clg_block_index *index, const clg_block *block);

#endif
