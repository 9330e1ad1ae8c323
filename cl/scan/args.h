#pragma once

#include "lib/args.h"

typedef struct {
    clgi_divisor chunks; /* per line */
    int64_t chunk_size;
} clgi_scan_args;
