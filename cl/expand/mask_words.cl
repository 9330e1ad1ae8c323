/* Turns a mask into words of CLGI_WORD_BITS, a bit for each element that is not zero. A group does
 * so for one chunk of the mask, and writes how many bits it has set. */
#include "expand/args.h"
#include "lib/base.cl"

typedef uint group_sum_t;
INLINE uint group_add(uint a, uint b) {
    return a + b;
}
#include "lib/group_sum.cl"

/* Sets the top bit of each byte that is not zero; a product then gathers each four of those. */
INLINE uint bits_of_bytes(uint4 bytes) {
    uint4 tops = (((bytes & 0x7f7f7f7f) + 0x7f7f7f7f) | bytes) & 0x80808080;
    uint4 fours = (tops >> 7) * 0x01020408 >> 24;
    return fours.x | fours.y << 4 | fours.z << 8 | fours.w << 12;
}

INLINE uint word_at(global const MASK_T *mask, const clgi_mask_args *args, offset_t number) {
    offset_t stride = args->mask_stride, first = number * CLGI_WORD_BITS;
    int count = min((offset_t)args->count - first, (offset_t)CLGI_WORD_BITS);
    mask += first * stride;
    if (MASK_BYTES == 1 && stride == 1 && count == CLGI_WORD_BITS && (size_t)mask % 16 == 0)
        return bits_of_bytes(*(global const uint4 *)mask);
    uint word = 0;
#pragma unroll 4
    for (int i = 0; i < count; i++)
        word |= (uint)((mask[i * stride] & (MASK_T)args->nonzero_bits) != 0) << i;
    return word;
}

KERNEL void expand_mask_words(global const MASK_T *mask, global ushort *words, global uint *totals,
                              clgi_mask_args args) {
    local uint slots[GROUP_SUM_SLOTS];
    mask += args.mask_offset;
    FOR_EACH_TASK (chunk, args.chunks) {
        offset_t first = chunk * (offset_t)args.chunk_words;
        uint set = 0, total;
        FOR_GROUP (i, min(args.chunk_words, args.words - first)) {
            uint word = word_at(mask, &args, first + i);
            words[first + i] = word;
            set += popcount(word);
        }
        sum_before(slots, set, &total);
        if (MEMBER == 0)
            totals[chunk] = total;
    }
}
