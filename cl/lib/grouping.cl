/* Sources grouped by destination.
 *
 * Each line of the index, a batch, has `bound` + 1 keys: one per destination, and a last one for
 * bad indices. An entry pairs a source's key with its position along `dim`. Sorted by key, the
 * entries of batch b are those from b * count on. */
#pragma once

#include "lib/fault.cl"
#include "lib/walk.cl"

typedef uint2 entry_t;
#define KEY(entry) ((entry).x)
#define SOURCE(entry) ((entry).y)

/* The first of the entries from `low` to `high` whose key is `key` or more. */
INLINE int first_entry(global const entry_t *entries, int low, int high, uint key) {
    while (low < high) {
        int middle = low + (high - low) / 2;
        bool before = KEY(entries[middle]) < key;
        low = before ? middle + 1 : low;
        high = before ? high : middle;
    }
    return low;
}
