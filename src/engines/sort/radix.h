/* The radix sort: stable passes from the lowest digit up. No work-group may wait for another, so
 * each pass first counts its digits in a launch of its own. */
#ifndef CLGI_ENGINES_SORT_RADIX_H
#define CLGI_ENGINES_SORT_RADIX_H

#include "exec/call.h"

/* Pairs of a 32-bit key and any other word, in that order. */
typedef struct {
    cl_mem entries; /* in scratch memory */
    int64_t count, key_bits;
    int64_t digit_bits; /* at most; see clgi_most_digit_bits */
    int64_t chunk;      /* the fewest entries worth a work-group */
} clgi_pairs;

/* Sorts them by their keys. `entries` may then be another buffer. */
clg_status clgi_sort_pairs(clgi_call *call, clgi_pairs *pairs);

/* The strategy. A list that it starts from may be in any order. */
struct clgi_plan;
clg_status clgi_sort_by_radix(struct clgi_plan *plan);

#endif
