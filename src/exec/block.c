#include "exec/block.h"

#include <stdlib.h>

enum { FIRST_BITS = 8 };

static clgi_block_index with_buckets(int bits) {
    return (clgi_block_index){.buckets = calloc((size_t)1 << bits, sizeof(clgi_block *)),
                              .bits = bits};
}

clg_status clgi_block_index_init(clgi_block_index *index) {
    *index = with_buckets(FIRST_BITS);
    return index->buckets ? CLG_OK : CLGI_NO_HOST_MEMORY();
}

void clgi_block_index_free(clgi_block_index *index) {
    free(index->buckets);
}

/* The link that leads to the buffer's block, or the empty one at the end of its bucket. */
static clgi_block **link_to(const clgi_block_index *index, cl_mem buffer) {
    uint64_t hash = (uint64_t)(uintptr_t)buffer * UINT64_C(0x9e3779b97f4a7c15);
    clgi_block **link = &index->buckets[hash >> (64 - index->bits)];
    while (*link && (*link)->buffer != buffer)
        link = &(*link)->next_in_bucket;
    return link;
}

clgi_block *clgi_find_block(const clgi_block_index *index, cl_mem buffer) {
    return *link_to(index, buffer);
}

static void insert(clgi_block_index *index, clgi_block *block) {
    block->next_in_bucket = NULL;
    *link_to(index, block->buffer) = block;
    index->count++;
}

/* Without memory for more buckets, the old ones go on working, only more slowly. */
static void grow(clgi_block_index *index) {
    clgi_block_index grown = with_buckets(index->bits + 1);
    if (!grown.buckets)
        return;
    for (int64_t i = 0; i < (int64_t)1 << index->bits; i++) {
        for (clgi_block *block = index->buckets[i], *next; block; block = next) {
            next = block->next_in_bucket;
            insert(&grown, block);
        }
    }
    clgi_block_index_free(index);
    *index = grown;
}

void clgi_add_block(clgi_block_index *index, clgi_block *block) {
    if (index->count >= (int64_t)1 << index->bits)
        grow(index);
    insert(index, block);
}

void clgi_remove_block(clgi_block_index *index, const clgi_block *block) {
    *link_to(index, block->buffer) = block->next_in_bucket;
    index->count--;
}
