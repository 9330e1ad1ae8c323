#include "runtime/block.h"

#include <stdlib.h>

enum { FIRST_BITS = 8 };

static clg_block_index with_buckets(int bits) {
    return (clg_block_index){.buckets = calloc((size_t)1 << bits, sizeof(clg_block *)),
                             .bits = bits};
}

clg_status clg_block_index_init(clg_block_index *index) {
    *index = with_buckets(FIRST_BITS);
    return index->buckets ? CLG_OK : CLG_NO_HOST_MEMORY();
}

void clg_block_index_free(clg_block_index *index) {
    free(index->buckets);
}

/* The link that leads to the buffer's block, or the empty one at the end of its bucket. */
static clg_block **link_to(const clg_block_index *index, cl_mem buffer) {
    uint64_t hash = (uint64_t)(uintptr_t)buffer * UINT64_C(0x9e3779b97f4a7c15);
    clg_block **link = &index->buckets[hash >> (64 - index->bits)];
    while (*link && (*link)->buffer != buffer)
        link = &(*link)->next_in_bucket;
    return link;
}

clg_block *clg_find_block(const clg_block_index *index, cl_mem buffer) {
    return *link_to(index, buffer);
}

static void insert(clg_block_index *index, clg_block *block) {
    block->next_in_bucket = NULL;
    *link_to(index, block->buffer) = block;
    index->count++;
}

/* Without memory for more buckets, the old ones go on working, only more slowly. */
static void grow(clg_block_index *index) {
    clg_block_index grown = with_buckets(index->bits + 1);
    if (!grown.buckets)
        return;
    for (int64_t i = 0; i < (int64_t)1 << index->bits; i++) {
        for (clg_block *block = index->buckets[i], *next; block; block = next) {
            next = block->next_in_bucket;
            insert(&grown, block);
        }
    }
    clg_block_index_free(index);
    *index = grown;
}

void clg_add_block(clg_block_index *index, clg_block *block) {
    if (index->count >= (int64_t)1 << index->bits)
        grow(index);
    insert(index, block);
}

void clg_remove_block(clg_block_index *index, const clg_block *block) {
    *link_to(index, block->buffer) = block->next_in_bucket;
    index->count--;
}
