#pragma once

#include "lib/args.h"

typedef struct {
    clgi_target target;
    int64_t stride; /* of the input along the target */
} clgi_take_args;

typedef struct {
    clgi_take_args take;
    int64_t width; /* of a panel, in columns */
    clgi_divisor panels;
} clgi_panels_args;

typedef struct {
    clgi_take_args take;
    clgi_bricks bricks;
} clgi_take_bricks_args;

/* Where a position lies in each operand, and how many elements of a block start there. */
typedef struct {
    int64_t out, in, index, count;
} clgi_offsets;

typedef struct {
    clgi_take_args take;
    clgi_offsets first;
    int64_t block_size, blocks;
} clgi_offsets_args;

typedef struct {
    clgi_take_args take;
    int64_t first; /* this is the first index, so there are no offsets yet to add to */
} clgi_combine_args;

typedef struct {
    clgi_target sources, destinations;
    int64_t has_source;
    int64_t skipped_source, skipped_destination; /* -1 for none */
    int64_t team_bits;                           /* log2 of the work-items that share an edge */
} clgi_dots_args;
