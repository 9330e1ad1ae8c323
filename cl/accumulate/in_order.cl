/* A work-group sorts a list of entries by a digit of their keys, and keeps the order of equal ones.
 * First define an even AHEAD; list_t, with the fields count, shift and bits; and load_entries,
 * which gives the AHEAD entries that lie GROUP apart from a number on, each clamped to the list.
 * Several groups may share a list: each counts all of it, and places one part.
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

/* Slot d counts digit d before the part, and slot d + 1 from the part on. So the slots up to d add
 * up to where the part's first d goes. Returns whether this member saw a digit that is less than
 * the one before it. */
INLINE bool count_digits(list_t *list, int part_start, local uint *tally) {
    bool falls = false;
    for (int first = MEMBER; first < list->count; first += AHEAD * GROUP) {
        entry_t entries[AHEAD], earlier[AHEAD];
        load_entries(entries, list, first);
        if (!falls) {
            load_entries(earlier, list, first - 1);
            FOR_AHEAD (i)
                falls |= digit_of(list, entries[i]) < digit_of(list, earlier[i]);
        }
        FOR_AHEAD (i) {
            int number = first + i * GROUP;
            if (number < list->count)
                count_up(tally + digit_of(list, entries[i]) + (number >= part_start));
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
INLINE void place_entries(global entry_t *sorted, list_t *list, int first, int end,
                          local uint *next, local uint *marks) {
    for (; first < end; first += AHEAD * GROUP) {
        entry_t entries[AHEAD];
        load_entries(entries, list, first + MEMBER);
        FOR_AHEAD (i) {
            bool exists = first + i * GROUP + MEMBER < end;
            uint place = take_place(list, entries[i], exists, next,
                                    marks + i % 2 * WORDS * count_sets(list));
            if (exists)
                sorted[place] = entries[i];
        }
    }
}

INLINE void copy_entries(global entry_t *to, list_t *list, int first, int end) {
    for (first += MEMBER; first < end; first += AHEAD * GROUP) {
        entry_t entries[AHEAD];
        load_entries(entries, list, first);
        FOR_AHEAD (i)
            if (first + i * GROUP < end)
                to[first + i * GROUP] = entries[i];
    }
}

/* Sorts the list into `sorted` from `base` on, together with the other sharers, and writes where
 * each of the first `wanted` digits starts there. `tally` has room for one more than the digits,
 * and then for the marks. */
INLINE void sort_in_order(global entry_t *sorted, int base, list_t *list, int sharer, int sharers,
                          global int *starts, int stride, int wanted, local uint *tally,
                          local uint *slots) {
    int share = max((list->count + sharers - 1) / sharers, AHEAD * GROUP);
    int first = sharer * share, end = min(first + share, list->count);
    /* With no part to place there is nothing to count, but every barrier must be reached. */
    list->count = first < end ? list->count : 0;
    int counters = (1 << list->bits) + 1;
    local uint *next = tally + 1;
    FOR_GROUP (i, counters + 2 * WORDS * count_sets(list))
        tally[i] = 0;
    sync_group();
    uint falls;
    sum_before(slots, count_digits(list, first, tally), &falls);
    sync_group();
    find_starts(tally, counters, base, slots);
    sync_group();
    FOR_GROUP (digit, sharer == 0 ? wanted : 0)
        starts[digit * stride] = next[digit];
    /* Edges often come sorted. */
    copy_entries(sorted + base, list, first, falls ? 0 : end);
    place_entries(sorted, list, first, falls ? end : 0, next, tally + counters);
    sync_group();
}
