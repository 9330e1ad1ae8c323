#pragma once

#include "lib/base.cl"

/* The last of `count` buckets that starts at or before `position`; else the first. */
INLINE int bucket_at(global const int *starts, int count, int position) {
    int bucket = 0;
    for (int left = count; left > 1; left -= left / 2)
        bucket += starts[bucket + left / 2] <= position ? left / 2 : 0;
    return bucket;
}
