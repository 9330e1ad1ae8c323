/* The arguments of the random engine's kernels. Like lib/args.h, this is both C and OpenCL C. */
#pragma once

#include "lib/args.h"

/* The trait DISTRIBUTION. */
#define CLGI_UNIFORM 0
#define CLGI_NORMAL 1
#define CLGI_EXPONENTIAL 2

/* What every kernel gets. Its operands are contiguous, so it needs no grid. */
typedef struct {
    uint64_t seed, offset; /* the generator */
    int64_t count;         /* of the elements */
    int64_t aligned;       /* so many of them are in whole packs at aligned addresses */
    int64_t tile, tiles;   /* a work-group takes so many elements at once, so many times in all */
    int64_t start[3];      /* of each operand's first element in its buffer */
} clgi_draw;

/* A variate is scaled, shifted and kept within bounds. Each number is the bits of a sum_t. */
typedef struct {
    clgi_draw draw;
    uint64_t scale, shift, lowest, highest;
} clgi_reals_args;

typedef struct {
    clgi_draw draw;
    uint64_t low, range; /* both modulo 2^64 */
} clgi_integers_args;

/* An event has the words up to `last`. Every probability but 0 can be put so in 32 bits; for that
 * one, the host makes an event worth nothing. */
typedef struct {
    clgi_draw draw;
    uint64_t last;
    uint64_t one; /* the bits of the element that an event gives */
} clgi_bernoulli_args;

typedef struct {
    clgi_draw draw;
    uint64_t one;
    clgi_name name;
} clgi_bernoulli_tensor_args;

/* The event is that an element is kept. */
typedef struct {
    clgi_draw draw;
    uint64_t last;
    uint64_t scale; /* the bits of a sum_t */
    uint64_t one;   /* in the mask */
    uint64_t has_mask;
} clgi_dropout_args;
