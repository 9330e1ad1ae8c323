#pragma once

#include "lib/args.h"

/* The trait REDUCE, beside the sum, the product and the extremes: the logarithm of the sum of the
 * exponentials. */
#define CLGI_LOG_OF_SUM 5

typedef struct {
    clgi_divisor chunks; /* per line */
    int64_t chunk_size;
    int64_t has_indices;
} clgi_scan_args;

/* The positions that a work-item sums in a row. It is odd, so that neighbours use other banks. */
#define CLGI_SEGMENT 15

typedef struct {
    clgi_bricks bricks;
    int64_t segments; /* per column, of what is in local memory at a time */
    int64_t totals_only, has_indices;
} clgi_scan_bricks_args;
