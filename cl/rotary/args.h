/* The arguments of the rotary engine's kernels: see lib/args.h. */
#pragma once

#include "lib/args.h"

typedef struct {
    int64_t size;  /* of a row */
    int64_t pairs; /* that are turned, at its start */
    int64_t interleaved;
} clgi_rotary_args;

typedef struct {
    clgi_rotary_args rows; /* of the query */
    int64_t key_size, value_size;
    int64_t first_key, first_value; /* among the heads of all three */
} clgi_rotary_qkv_args;
