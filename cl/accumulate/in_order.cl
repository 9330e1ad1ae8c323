/* A work-group sorts a list of entries by a digit of their keys, and keeps the order of equal ones.
 * First define an even AHEAD; list_t, with the fields count, shift and bits; and load_entries,
 * which gives the AHEAD entries that lie GROUP apart from a number on, each clamped to the list.
 *
 * It counts the digits, and then places an entry per member at a time. Each member marks the two
 * halves of its digit in bit sets. The members that are in both sets hold the same digit, and those
 * of them before it give it its place. Sets for whole digits would not fit local memory. */
#pragma once

#include "accumulate/tally.cl"

#define WORDS ((GROUP + 31) / 32)

INLINE int digit_of(const list_t *list, entry_t entry) {
    return key_of(entry) >> list->shift & ((1 << list->bits) - 1);
}

INLINE int half_bits(const list_t *list) {
    return (list->bits + 1) / 2;
}

/* A set for each value of each half. */
INLINE int count_sets(const list_t *list) {
    return 2 << half_bits(list);
}

/* Returns whether this member saw a digit that is less than the one before it. */
INLINE bool count_digits(list_t *list, local uint *tally) {
    bool falls = false;
    for (int first = MEMBER; first < list->count; first += AHEAD * GROUP) {
        entry_t entries[AHEAD], earlier[AHEAD];
        load_entries(entries, list, first);
        load_entries(earlier, list, first - 1);
        FOR_AHEAD (i) {
            int digit = digit_of(list, entries[i]);
            falls |= digit < digit_of(list, earlier[i]);
            if (first + i * GROUP < list->count)
                count_up(tally + digit);
        }
    }
    return falls;
}

/* The place of this member's entry. The marks are clear before, and again at the next barrier. */
INLINE uint take_place(const list_t *list, entry_t entry, bool exists, local uint *next,
                       local uint *marks) {
    int digit = digit_of(list, entry), sets = count_sets(list), word = MEMBER / 32;
    local uint *low = marks + (digit & (sets / 2 - 1));
    local uint *high = marks + sets / 2 + (digit >> half_bits(list));
    uint bit = 1U << MEMBER % 32, before = 0, all = 0;
    if (exists) {
        atomic_or(low + word * sets, bit);
        atomic_or(high + word * sets, bit);
    }
    sync_group();
    UNROLL
    for (int w = 0; w < WORDS; w++) {
        uint peers = low[w * sets] & high[w * sets];
        before = w == word ? all + popcount(peers & (bit - 1)) : before;
        all += popcount(peers);
    }
    uint place = next[digit] + before;
    sync_group();
    low[word * sets] = high[word * sets] = 0;
    if (exists && before + 1 == all)
        next[digit] = place + 1;
    return place;
}

/* Steps take turns at two copies of the marks, so that one is cleared while the other is set. */
INLINE void place_entries(global entry_t *sorted, list_t *list, int count, local uint *next,
                          local uint *marks) {
    for (int first = 0; first < count; first += AHEAD * GROUP) {
        entry_t entries[AHEAD];
        load_entries(entries, list, first + MEMBER);
        FOR_AHEAD (i) {
            bool exists = first + i * GROUP + MEMBER < count;
            uint place = take_place(list, entries[i], exists, next,
                                    marks + i % 2 * WORDS * count_sets(list));
            if (exists)
                sorted[place] = entries[i];
        }
    }
}

INLINE void copy_entries(global entry_t *to, list_t *list, int count) {
    for (int first = MEMBER; first < count; first += AHEAD * GROUP) {
        entry_t entries[AHEAD];
        load_entries(entries, list, first);
        FOR_AHEAD (i)
            if (first + i * GROUP < count)
                to[first + i * GROUP] = entries[i];
    }
}

/* Sorts the list into `sorted` from `base` on, and writes where each of the first `wanted` digits
 * starts there. `tally` has room for the digits, and then for the marks. */
INLINE void sort_in_order(global entry_t *sorted, int base, list_t *list, global int *starts,
                          int stride, int wanted, local uint *tally, local uint *slots) {
    int digits = 1 << list->bits;
    FOR_GROUP (i, digits + 2 * WORDS * count_sets(list))
        tally[i] = 0;
    sync_group();
    uint falls;
    sum_before(slots, count_digits(list, tally), &falls);
    sync_group();
    find_starts(tally, digits, base, slots);
    sync_group();
    FOR_GROUP (digit, wanted)
        starts[digit * stride] = tally[digit];
    /* Edges often come sorted. */
    copy_entries(sorted + base, list, falls ? 0 : list->count);
    place_entries(sorted, list, falls ? list->count : 0, tally, tally + digits);
    sync_group();
}
