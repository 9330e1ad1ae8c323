/* A merge sort in a tile. A hand is ITEMS entries in a row; ITEMS is odd, so that neighbouring
 * hands start in different banks. Each member sorts one hand. Then, round by round, sorted runs of
 * hands are merged in pairs, and a member makes one hand of the merged run. */
#pragma once

#include "sort/network.cl"

INLINE int hands_for(int entries) {
    return (entries + ITEMS - 1) / ITEMS;
}

INLINE void stage_hand(local ulong *tile, int hand, const entry_t items[ITEMS]) {
    FOR_EACH_ITEM (i)
        stage(tile, hand * ITEMS + i, items[i]);
}

INLINE entry_t staged_before(local const ulong *tile, int at, int end) {
    entry_t entry = PADDING;
    if (at < end)
        entry = load_staged(tile, at);
    return entry;
}

/* The entries from rank `skipped` on, of the runs from `a` to `a_end` and from `b` to `b_end`. */
INLINE void merge_hand(entry_t items[ITEMS], local const ulong *tile, int a, int a_end, int b,
                       int b_end, int skipped) {
    /* How many of the skipped ones the first run has. */
    int low = max(skipped - (b_end - b), 0), high = min(skipped, a_end - a);
    while (low < high) {
        int middle = (low + high) >> 1;
        bool more =
            precedes(load_staged(tile, a + middle), load_staged(tile, b + skipped - 1 - middle));
        low = more ? middle + 1 : low;
        high = more ? high : middle;
    }
    a += low;
    b += skipped - low;

    entry_t of_a = staged_before(tile, a, a_end), of_b = staged_before(tile, b, b_end);
    FOR_EACH_ITEM (i) {
        bool takes_b = precedes(of_b, of_a);
        items[i] = takes_b ? of_b : of_a;
        a += !takes_b;
        b += takes_b;
        entry_t next = staged_before(tile, takes_b ? b : a, takes_b ? b_end : a_end);
        of_a = takes_b ? of_a : next;
        of_b = takes_b ? next : of_b;
    }
}

/* Sorts `rows` rows of `hands` hands each, which the members bring in that order. It leaves in the
 * tile the first `keep` entries of each, at the row's start.
 *
 * No run is made longer than that. The hands that remain go to the first members, so that whole
 * waves of the others rest. */
INLINE void sort_rows(local ulong *tile, entry_t items[ITEMS], int rows, int hands, int keep) {
    if (MEMBER < rows * hands) {
        sort_items(items);
        stage_hand(tile, MEMBER, items);
    }
    sync_group();
    int kept = hands_for(keep);
    for (int round = 0; 1 << round < hands; round++) {
        int width = 1 << round, whole_pairs = hands >> (round + 1);
        int per_run = min(width, kept), per_pair = min(2 * width, kept);
        int per_row = whole_pairs * per_pair + min(hands & (2 * width - 1), per_pair);
        int row = (uint)MEMBER / per_row, in_row = MEMBER - row * per_row;
        int pair = (uint)in_row / per_pair, in_pair = in_row - pair * per_pair;
        int a = row * hands + pair * 2 * width, b = a + width, end = (row + 1) * hands;
        if (row < rows)
            merge_hand(items, tile, a * ITEMS, min(a + per_run, end) * ITEMS, b * ITEMS,
                       clamp(end, b, b + per_run) * ITEMS, in_pair * ITEMS);
        sync_group();
        if (row < rows)
            stage_hand(tile, a + in_pair, items);
        sync_group();
    }
}
