#pragma once

#include "lib/args.h"

/* The trait MASK: 0 for counts, or what a mask's elements are. */
#define CLGI_MASK_OF_INTEGERS 1
#define CLGI_MASK_OF_FLOATS 2

/* A work-group shares the writing of runs from this length on. */
#define CLGI_LONG_RUN 32

typedef struct {
    clgi_name name;
    int64_t count, counts_offset, counts_stride;
    int64_t tiles;
    int64_t size; /* of the output; -1 while it is not known */
    int64_t out_offset, out_stride;
    int64_t piece_size, pieces, window;
    int64_t least, most; /* that the counts may add up to */
    int64_t unfilled;    /* written where the runs fall short of `size` */
} clgi_expand_args;

typedef struct {
    int64_t runs;
    int64_t stride; /* from one slice of the input to the next */
} clgi_fused_args;
