/* Rewrites a mask in the order in which tensor cores hold scores, a tile to each group. The heads
 * that share it then read whole packs, whatever its strides, and skip what its flags allow. */
#include "nvidia/attention/fragments.cl"

INLINE uint bits_at(global const uchar *mask, offset_t at) {
    return BIAS_BITS == 32   ? ((global const uint *)mask)[at]
           : BIAS_BITS == 16 ? ((global const ushort *)mask)[at]
                             : mask[at] == 0;
}

KERNEL void attention_arrange(global uint4 *biases, global const uchar *mask, global uint *flags,
                              const clgi_arrange_args args) {
    local uint found;
    FOR_EACH_TASK (task, args.tasks) {
        if (MEMBER == 0)
            found = 0;
        sync_group();
        offset_t rest = task;
        int tile = peel(&rest, args.tiles), block = peel(&rest, args.blocks);
        offset_t head = peel(&rest, args.heads);
        offset_t start = args.mask.offset + rest * args.mask.batch + head * args.mask.head;
        uint words[4 * BIAS_PACKS] = {0}, own_flags = 0;
        FOR_UNROLLED (i, SCORES) {
            /* Repeating the last row and column leaves the flags as they are. */
            int row = min(block * ROWS + ROW_OF(i), (int)args.own_rows - 1);
            int column = min(tile * TILE + COLUMN_OF(i), (int)args.other_rows - 1);
            offset_t at =
                start + row * (offset_t)args.mask.row + column * (offset_t)args.mask.column;
            words[i * BIAS_BITS / 32] |= bits_at(mask, at) << i * BIAS_BITS % 32;
        }
        FOR_UNROLLED (i, SCORES)
            own_flags |= (bias_at(words, i) != -INFINITY ? SHOWS : 0) |
                         (bias_at(words, i) != 0 ? CHANGES : 0);
        FOR_UNROLLED (p, BIAS_PACKS)
            biases[((long)task * BIAS_PACKS + p) * HOLDERS + MEMBER] =
                (uint4)(words[4 * p], words[4 * p + 1], words[4 * p + 2], words[4 * p + 3]);
        atomic_or(&found, own_flags);
        sync_group();
        if (MEMBER == 0)
            flags[task] = found;
    }
}
