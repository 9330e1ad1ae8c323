#pragma once

#include "lib/args.h"

typedef struct {
    int64_t size, stride; /* of a sorted sequence */
    int64_t steps;        /* that narrow it down to one place */
    int64_t right;
} clgi_sorted_args;

typedef struct {
    int64_t offset, stride, bins; /* of the counts */
    uint64_t low, high;           /* the range of the bins: an int64, or the bits of a sum_t */
    int64_t first, table_bins;    /* the bins that are counted in local memory, */
    int64_t copies;               /* each in so many counters: a power of two */
    int64_t tag_shift; /* unless it is 0, the table is a cache of 2^tag_shift bins, one copy each */
} clgi_tally_args;

/* The neighbouring weights that have one entry in a row's running sums. */
#define CLGI_WEIGHTS_PER_PIECE 8

typedef struct {
    int64_t size, stride; /* of a row of weights */
    int64_t bits;         /* of the greatest one's share */
    clgi_name name;
} clgi_weights_args;
