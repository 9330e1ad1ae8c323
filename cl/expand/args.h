#pragma once

#include "lib/args.h"

typedef struct {
    clgi_name name;
    int64_t count, counts_offset, counts_stride;
    int64_t tiles, blocks, block_size; /* a block is some tiles */
    int64_t size;                      /* of the output; -1 while it is not known */
    int64_t out_offset, out_stride, values_offset, values_stride;
    int64_t piece_size, pieces;
    int64_t unfilled;       /* written where the runs fall short of `size` */
    int64_t checks, writes; /* what expand_few does beside counting */
} clgi_expand_args;

typedef struct {
    int64_t runs;
    int64_t stride; /* from one slice of the input to the next */
} clgi_fused_args;

#define CLGI_WORD_BITS 16

typedef struct {
    int64_t count, mask_offset, mask_stride;
    uint64_t nonzero_bits; /* all but a float's sign, since -0.0 is zero */
    int64_t words, chunk_words, chunks;
} clgi_mask_args;

/* The trait ACTION of expand_masked. */
#define CLGI_LIST_SET 0
#define CLGI_SELECT_SET 1
#define CLGI_SCATTER_SET 2

#define CLGI_MOST_DIMS 12

/* A position's coordinate is position / step % size. */
typedef struct {
    clgi_divisor step, size;
} clgi_dim;

typedef struct {
    clgi_mask_args mask;
    int64_t out_offset, out_stride, in_offset, in_stride, source_offset, source_stride;
    int64_t size; /* the rows of a list, or the elements of a source */
    clgi_name name;

    /* For a list. */
    int64_t dim_stride, may_fall_short, unfilled;
    clgi_divisor rank;
    clgi_dim dims[CLGI_MOST_DIMS];
} clgi_masked_args;
