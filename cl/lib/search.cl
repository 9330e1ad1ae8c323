#pragma once

#include "lib/base.cl"

/* How many of the first `size` - 1 sorted numbers are at most `value`. `size` is a power of two.
 * It counts in bytes, which saves each step a shift. */
INLINE int count_up_to(local const int *sorted, int size, int value) {
    uint bytes = 0;
    UNROLL
    for (int step = size / 2; step > 0; step /= 2)
        if (*(local const int *)((local const char *)(sorted + step - 1) + bytes) <= value)
            bytes += step * sizeof(int);
    return bytes / sizeof(int);
}
