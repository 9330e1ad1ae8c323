/* The second half of a radix sort's pass: a group moves its tile's entries to their places, and
 * keeps the order of equal digits. At each step, members mark their digit in a bit set, which
 * tells each how many members before it hold the same one. */
#include "accumulate/buckets.cl"

#define WORDS ((GROUP + 31) / 32)

KERNEL void accumulate_sort_place(global entry_t *sorted, global const entry_t *entries,
                                  global const uint *ends, clgi_sort_args args, local uint *next) {
    int digits = args.digits;
    local uint *marks = next + digits;
    FOR_EACH_TASK (tile, args.tiles) {
        FOR_GROUP (digit, digits) {
            offset_t at = digit * (offset_t)args.tiles + tile;
            next[digit] = at ? ends[at - 1] : 0;
        }
        FOR_GROUP (i, GROUP > 1 ? digits * WORDS : 0)
            marks[i] = 0;
        sync_group();

        offset_t end = min((tile + 1) * args.tile_size, args.count);
        for (offset_t first = tile * args.tile_size; first < end; first += GROUP) {
            bool exists = first + MEMBER < end;
            entry_t entry = entries[exists ? first + MEMBER : first];
            uint digit = key_of(entry) >> args.shift & (digits - 1);
#if GROUP == 1
            sorted[next[digit]++] = entry;
#else
            int word = MEMBER / 32;
            uint bit = 1U << MEMBER % 32, before = 0, all = 0;
            if (exists)
                atomic_or(marks + word * digits + digit, bit);
            sync_group();
            UNROLL
            for (int w = 0; w < WORDS; w++) {
                uint marked = marks[w * digits + digit];
                before = w == word ? all + popcount(marked & (bit - 1)) : before;
                all += popcount(marked);
            }
            uint place = next[digit] + before;
            sync_group();
            if (exists) {
                sorted[place] = entry;
                atomic_and(marks + word * digits + digit, ~bit);
                if (before + 1 == all)
                    next[digit] = place + 1;
            }
#endif
        }
        sync_group();
    }
}
