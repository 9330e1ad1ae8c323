/* What the host hands to kernels. This file is both C and OpenCL C, so the two cannot disagree.
 * Every field is 64 bits wide, which leaves no room for padding. */
#pragma once

#ifdef __OPENCL_VERSION__
typedef long int64_t;
typedef ulong uint64_t;
#else
#include <stdint.h>
#endif

/* A tensor's dimensions, and one more that an engine may add. */
#define CLG_MAX_AXES 13

/* Grids per launch: this many of three axes fit a kernel's arguments. */
#define CLG_MAX_PARTS 4

/* The operands of a space. */
#define CLG_OUT 0
#define CLG_IN 1
#define CLG_INDEX 2
#define CLG_BASE 3
#define CLG_OPERANDS 4

/* What lies beyond the input's edges. */
#define CLG_EDGE_NONE 0
#define CLG_EDGE_CONSTANT 1
#define CLG_EDGE_REFLECT 2
#define CLG_EDGE_REPLICATE 3
#define CLG_EDGE_WRAP 4

/* How a source meets its destination. */
#define CLG_SUM 0
#define CLG_PRODUCT 1
#define CLG_MAXIMUM 2
#define CLG_MINIMUM 3
#define CLG_ASSIGN 4

/* A number to divide by, with its reciprocal: 2^63 / value, rounded up. */
typedef struct {
    int64_t value;
    uint64_t reciprocal;
} clg_divisor;

typedef struct {
    clg_divisor size;
    int64_t stride[CLG_OPERANDS]; /* in elements */
/* Only kernels that deal with edges get these: a kernel's arguments must fit 1,024 bytes. */
#if !defined(__OPENCL_VERSION__) || MAPPED || FOLDED
    int64_t shift;  /* how far the padded side is ahead of the other; else 0 */
    int64_t length; /* of the input, where that is not the size */
#endif
} clg_axis;

/* The positions that a kernel visits. Axis 0, the innermost, gives the columns; the positions of
 * all other axes are numbered as rows. A kernel gets only as many axes as its RANK. */
typedef struct {
    int64_t offset[CLG_OPERANDS];
    int64_t rank, rows;
    clg_divisor packs;   /* per row and panel */
    int64_t lead_mask;   /* PACK - 1 to start packs at aligned addresses, or 0 for column 0 */
    int64_t share;       /* packs per work-item */
    int64_t first_group; /* where a launch has several grids */
#ifdef __OPENCL_VERSION__
    clg_axis axis[RANK];
#else
    clg_axis axis[CLG_MAX_AXES];
#endif
} clg_grid;

#define CLG_FAULT_INDEX 1
#define CLG_FAULT_COUNT 2
#define CLG_FAULT_TOTAL 3
#define CLG_FAULT_SHORTAGE 4

/* An operator's name, which travels with a kernel so that a late error can say whose it is. */
typedef struct {
    uint64_t words[4];
} clg_name;

/* The first bad value that a kernel met. */
typedef struct {
    uint64_t claimed; /* zero until then */
    int64_t kind, value, bound;
    clg_name name;
} clg_fault;

/* The dimension that an index points into. */
typedef struct {
    int64_t bound;
    int64_t silent; /* bad indices are skipped without an error */
    clg_name name;
} clg_target;

typedef struct {
    uint64_t fill; /* the bits of the constant beyond the edges */
} clg_map_args;

typedef struct {
    uint64_t start, step; /* as bits */
} clg_arange_args;

typedef struct {
    clg_target target;
    int64_t stride; /* of the input along the target */
} clg_take_args;

typedef struct {
    clg_take_args take;
    int64_t width; /* of a panel, in columns */
    clg_divisor panels;
} clg_panels_args;

/* Where a position lies in each operand, and how many elements of a block start there. */
typedef struct {
    int64_t out, in, index, count;
} clg_offsets;

typedef struct {
    clg_take_args take;
    clg_offsets first;
    int64_t block_size, blocks;
} clg_offsets_args;

typedef struct {
    clg_target target;
    uint64_t alpha; /* in the bits of the sum's type */
    int64_t has_base;
    int64_t count; /* sources per line */
    /* Steps from one destination, or one source, to the next. */
    int64_t out_stride, base_stride, source_stride, index_stride;
    /* In tables: a line's destinations are cut into slices, and its sources into chunks. */
    clg_divisor slices, chunks;
    int64_t slice_size, chunk_size;
    int64_t copies; /* of a table, so that work-items collide less */
    int64_t spread; /* work-items that merge one destination's chunks */
} clg_accumulate_args;

typedef struct {
    int64_t count, tile_size, tiles;
    int64_t shift, digits; /* a key's digit is (key >> shift) % digits */
} clg_sort_args;

typedef struct {
    clg_divisor chunks; /* per line */
    int64_t chunk_size;
} clg_scan_args;

/* What a mask's elements are. */
#define CLG_MASK_OF_INTEGERS 1
#define CLG_MASK_OF_FLOATS 2

/* A work-group shares the writing of runs from this length on. */
#define CLG_LONG_RUN 32

typedef struct {
    clg_name name;
    int64_t count, counts_offset, counts_stride;
    int64_t tiles;
    int64_t size; /* of the output; -1 while it is not known */
    int64_t out_offset, out_stride;
    int64_t piece_size, pieces, window;
    int64_t least, most; /* that the counts may add up to */
    int64_t unfilled;    /* written where the runs fall short of `size` */
} clg_expand_args;
