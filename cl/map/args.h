#pragma once

#include "lib/args.h"

typedef struct {
    uint64_t fill; /* the bits of the constant */
} clgi_map_args;

typedef struct {
    int64_t extra; /* added to each count */
} clgi_divide_args;

typedef struct {
    uint64_t start, step; /* as bits */
} clgi_arange_args;
