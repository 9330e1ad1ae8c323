#pragma once

#include "lib/args.h"

typedef struct {
    clgi_divisor step;
    int64_t size, windows;
    int64_t window_stride, term_stride; /* in the gradient: between windows, and along one */
} clgi_windows_args;
