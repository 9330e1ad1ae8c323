/* An entry is an element's key with its position in its line. No two of a line are equal, so any
 * way to sort them is stable, and ties among the keys cost nothing.
 *
 * Entries lie in a list, in global memory, or in a tile, in local memory. There the widest ones
 * have all their keys first, and then their positions. With SHORT_LINES those have 16 bits. */
#pragma once

#include "sort/keys.cl"

#if SHORT_LINES
typedef ushort position_t;
#else
typedef uint position_t;
#endif

#if IN_BYTES == 8
typedef ulong2 entry_t;

INLINE entry_t entry_of(key_t key, uint position) {
    return (entry_t)(key, position);
}

INLINE key_t key_of(entry_t entry) {
    return entry.x;
}

INLINE uint position_of(entry_t entry) {
    return (uint)entry.y;
}

INLINE bool precedes(entry_t a, entry_t b) {
    return (a.x < b.x) | ((a.x == b.x) & ((uint)a.y < (uint)b.y));
}

/* The bits of the position or the key from `shift` on. */
INLINE uint bits_from(entry_t entry, bool of_position, int shift) {
    return (of_position ? position_of(entry) : key_of(entry)) >> shift;
}
#else
#if SHORT_LINES
typedef uint entry_t;
#else
typedef ulong entry_t;
#endif

INLINE entry_t entry_of(key_t key, uint position) {
    return SHORT_LINES ? key << 16 | position : (entry_t)as_ulong((uint2)(position, key));
}

INLINE key_t key_of(entry_t entry) {
    return entry >> 8 * sizeof(position_t);
}

INLINE uint position_of(entry_t entry) {
    return (position_t)entry;
}

INLINE bool precedes(entry_t a, entry_t b) {
    return a < b;
}

INLINE uint bits_from(entry_t entry, bool of_position, int shift) {
    return entry >> (of_position ? shift : shift + 8 * (int)sizeof(position_t));
}
#endif

/* It precedes nothing. A real entry precedes it, unless that is the last of a line of 2^16, which
 * may have the very same bits. */
#define PADDING entry_of((key_t)-1, (position_t)-1)

/* The entry `at` places past `start`. `size` is that of the whole list. A pair of words has its key
 * first. */
INLINE entry_t load_listed(global const ulong *list, offset_t size, offset_t start, offset_t at) {
#if IN_BYTES == 8
    return entry_of((list + start)[at], ((global const position_t *)(list + size) + start)[at]);
#elif SHORT_LINES
    return ((global const uint *)list + start)[at];
#else
    uint2 pair = as_uint2((list + start)[at]);
    return entry_of(pair.x, pair.y);
#endif
}

INLINE void store_listed(global ulong *list, offset_t size, offset_t at, entry_t entry) {
#if IN_BYTES == 8
    list[at] = key_of(entry);
    ((global position_t *)(list + size))[at] = position_of(entry);
#elif SHORT_LINES
    ((global uint *)list)[at] = entry;
#else
    list[at] = as_ulong((uint2)(key_of(entry), position_of(entry)));
#endif
}

/* A member holds ITEMS entries in its registers, and a tile has room for those of all members. */
#define TILE (GROUP * ITEMS)
#define ENTRY_BYTES (IN_BYTES == 8 ? 8 + sizeof(position_t) : sizeof(entry_t))
#define FOR_EACH_ITEM(i)                                                                           \
    UNROLL                                                                                         \
    for (int i = 0; i < ITEMS; i++)

INLINE entry_t load_staged(local const ulong *tile, int at) {
#if IN_BYTES == 8
    return entry_of(tile[at], ((local const position_t *)(tile + TILE))[at]);
#else
    return ((local const entry_t *)tile)[at];
#endif
}

INLINE void stage(local ulong *tile, int at, entry_t entry) {
#if IN_BYTES == 8
    tile[at] = key_of(entry);
    ((local position_t *)(tile + TILE))[at] = position_of(entry);
#else
    ((local entry_t *)tile)[at] = entry;
#endif
}
