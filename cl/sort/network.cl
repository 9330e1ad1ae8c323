/* Sorts a member's items in its registers, by Batcher's merge exchange. Every loop has constant
 * bounds, so that it unrolls to the exchanges alone. */
#pragma once

#include "sort/entries.cl"

#define NETWORK_BITS (ITEMS > 16 ? 5 : ITEMS > 8 ? 4 : ITEMS > 4 ? 3 : 2)

/* Orders each item whose number has `wanted` at `bit`, and the one `distance` further on. */
INLINE void exchange(entry_t items[ITEMS], int distance, int bit, int wanted) {
    FOR_EACH_ITEM (i) {
        if ((i & bit) == wanted && i + distance < ITEMS) {
            entry_t a = items[i], b = items[i + distance];
            bool swaps = precedes(b, a);
            items[i] = swaps ? b : a;
            items[i + distance] = swaps ? a : b;
        }
    }
}

INLINE void sort_items(entry_t items[ITEMS]) {
    UNROLL
    for (int p = NETWORK_BITS - 1; p >= 0; p--) {
        exchange(items, 1 << p, 1 << p, 0);
        UNROLL
        for (int q = NETWORK_BITS - 1; q > 0; q--)
            if (q > p)
                exchange(items, (1 << q) - (1 << p), 1 << p, 1 << p);
    }
}
