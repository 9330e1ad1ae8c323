/* The arguments of the matmul engine's kernels. Like lib/args.h, this is both C and OpenCL C. */
#pragma once

#include "lib/args.h"

/* Rows of tiles that are worked through together, so that what they share stays in the cache. */
#define CLGI_BAND_TILES 16

/* The rows whose sums a CPU holds in its registers. */
#define CLGI_STRIP_ROWS 6

/* The depth that the tensor cores' kernels copy at a time. A group of wgmma also has so many tensor
 * maps, and room for two boxes of results. */
#define CLGI_MMA_DEPTH 32
#define CLGI_WGMMA_DEPTH 64
#define CLGI_WGMMA_MAPS 5
#define CLGI_WGMMA_RESULT_ROW_BYTES 256

/* How a tensor core's sums leave its registers: the trait ENDING. */
#define CLGI_END_IN_PAIRS 0
#define CLGI_END_AS_PARTS 1
#define CLGI_END_ONE_BY_ONE 2

/* A batch of matrices: its first element and its strides. One of a single position is 0. */
typedef struct {
    int64_t offset, row, column, batch[2];
} clgi_matrix;

/* out = beta * in + alpha * left * transpose(right). So both factors have `depth` columns, and a
 * row of `right` makes a column of `out`. */
typedef struct {
    clgi_matrix out, in, left, right;
    int64_t rows, columns, depth;
    int64_t batches;
    clgi_divisor inner_batch; /* the size of the first of the two axes of batches */
    uint64_t alpha, beta;     /* as the bits of a sum */
    int64_t adds;             /* whether there is an `in` */
    int64_t ends_in_packs;    /* whether `out` and `in` can be moved in the kernel's packs */

    /* A task is one part of the depth, for one tile of one matrix. */
    int64_t tasks, tile_rows, tile_columns, tiles_down, part_depth;
    clgi_divisor tiles, band_tiles, parts;
    /* With several parts, their sums go to scratch memory, as [part][batch][row][part_pitch]. */
    int64_t part_pitch;

    int64_t team_bits;   /* with few rows: the logarithm of the members that share a sum */
    int64_t block_depth; /* on a CPU: the depth that is staged at a time */
} clgi_matmul_args;
