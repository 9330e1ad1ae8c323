#pragma once

#include "lib/args.h"

/* What each element contributes: the trait TERM. x is the input's element, and y the other's. */
#define CLGI_TERM_PLAIN 0
#define CLGI_TERM_UNLESS_NAN 1 /* x, or 0 in place of a NaN */
#define CLGI_TERM_NONZERO 2    /* 1 or 0 */
#define CLGI_TERM_MAGNITUDE 3
#define CLGI_TERM_SQUARE 4
#define CLGI_TERM_POWER 5 /* |x| to the power of the parameter */
#define CLGI_TERM_PRODUCT 6
#define CLGI_TERM_EQUAL 7         /* 1 or 0 */
#define CLGI_TERM_PAIR 8          /* x, for a kind that takes y too */
#define CLGI_TERM_SQUARED_ERROR 9 /* this and the rest are in math/losses.cl */
#define CLGI_TERM_SMOOTH_L1 10
#define CLGI_TERM_HUBER 11
#define CLGI_TERM_BINARY_ENTROPY 12
#define CLGI_TERM_LOGISTIC 13

/* What becomes of the terms: the trait REDUCTION. Some have a second result. */
#define CLGI_REDUCE_SUM 0
#define CLGI_REDUCE_PRODUCT 1
#define CLGI_REDUCE_GREATEST 2
#define CLGI_REDUCE_LEAST 3
#define CLGI_REDUCE_RANGE 4          /* the least, and the greatest */
#define CLGI_REDUCE_FIRST_GREATEST 5 /* and its position */
#define CLGI_REDUCE_FIRST_LEAST 6
#define CLGI_REDUCE_MOMENTS 7 /* the sum of the squared deviations, and the mean */
#define CLGI_REDUCE_LOG_SUM_EXP 8
#define CLGI_REDUCE_COMOMENTS 9 /* the sum of y * (x - mean), the sum of y, and that mean of x */

/* Numbers, as bits of the type that the kernel computes in. */
typedef struct {
    uint64_t parameter;        /* of the term; for CLGI_TERM_NONZERO, the bits that count */
    uint64_t divisor, inverse; /* of a sum */
    uint64_t one;              /* see reduce/terms.cl */
    int64_t takes_root;
} clgi_reduce_numbers;

/* The terms of one result are numbered from 0 to `count`. They lie in runs, with one stride within
 * a run and another between the runs; each is given for the input and for the other operand. */
typedef struct {
    int64_t count;
    clgi_divisor run_size;
    int64_t stride[2], run_stride[2];
    int64_t chunks, chunk_size;
} clgi_reduce_terms;

/* How a group's members are dealt out: see reduce/team.cl. */
typedef struct {
    clgi_divisor beside, team;
    clgi_divisor tile; /* results per group */
    int64_t teams;
} clgi_reduce_teams;

/* How a CPU's work-item takes its results: see reduce/spans.cl. */
typedef struct {
    int64_t width, depth;
    int64_t per_width; /* 2^20 / width, rounded up; 0 if the depth is 1 */
    clgi_divisor rows;
    int64_t tiles, tiles_per_task;
} clgi_reduce_spans;

typedef struct {
    clgi_reduce_numbers numbers;
    clgi_reduce_terms terms;
    int64_t results;
    int64_t third_offset; /* of a third result from the second */
    clgi_divisor tiles;   /* per chunk. They change first, so that groups at work read whole rows */
    clgi_reduce_teams teams, mergers; /* for the terms; for the states of the chunks */
    clgi_reduce_spans spans;
} clgi_reduce_args;

/* The lanes of a CPU's vector. */
#define CLGI_REDUCE_VECTOR 16

/* The terms or packs that a work-item loads before it needs the first. */
#define CLGI_REDUCE_AHEAD(lanes) ((lanes) > 1 ? 4 : 16)
#define CLGI_REDUCE_AHEAD_IN_ROWS 4
#define CLGI_REDUCE_AHEAD_IN_SPANS 8
#define CLGI_REDUCE_AHEAD_IN_CHUNKS 8
