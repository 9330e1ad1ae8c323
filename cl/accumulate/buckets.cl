/* Sources in buckets, one for each destination.
 *
 * Lines that share their indices are a batch. A batch has `bound` + 1 keys: one per destination,
 * and a last one for bad indices. An entry pairs a source's key with its position in its line.
 * Sorted by key, the entries of batch b are those from b * count on, and a bucket is those of one
 * key. */
#pragma once

#include "accumulate/args.h"
#include "lib/base.cl"

typedef uint2 entry_t; /* a vector, so that it moves in one access */

INLINE uint key_of(entry_t entry) {
    return entry.x;
}

INLINE uint source_of(entry_t entry) {
    return entry.y;
}

/* The first of the entries from `low` to `high` whose key is `key` or more. */
INLINE int first_entry(global const entry_t *entries, int low, int high, uint key) {
    while (low < high) {
        int middle = low + (high - low) / 2;
        bool before = key_of(entries[middle]) < key;
        low = before ? middle + 1 : low;
        high = before ? high : middle;
    }
    return low;
}
