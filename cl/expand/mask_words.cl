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

#define AHEAD (GROUP > 1 ? 4 : 1) /* words on their way at a time */

/* The whole words of a dense mask go in a loop that checks little. Returns how many of `count` it
 * has written. */
INLINE offset_t write_dense_words(global ushort *words, global const MASK_T *mask,
                                  const clgi_mask_args *args, offset_t first, offset_t count,
                                  uint *set) {
    if (MASK_BYTES > 1 || args->mask_stride != 1 || (size_t)mask % 16 != 0)
        return 0;
    offset_t end = min(first + count, (offset_t)args->count / CLGI_WORD_BITS);
    for (offset_t number = first + MEMBER; number < end; number += AHEAD * GROUP) {
        uint4 bytes[AHEAD];
        FOR_AHEAD (i)
            bytes[i] = i == 0 || number + i * GROUP < end
                           ? ((global const uint4 *)mask)[number + i * GROUP]
                           : 0;
        FOR_AHEAD (i) {
            uint word = bits_of_bytes(bytes[i]);
            *set += popcount(word);
            if (i == 0 || number + i * GROUP < end)
                words[number + i * GROUP] = word;
        }
    }
    return end - first;
}

KERNEL void expand_mask_words(global const MASK_T *mask, global ushort *words, global uint *totals,
                              clgi_mask_args args) {
    local uint slots[GROUP_SUM_SLOTS];
    mask += args.mask_offset;
    FOR_EACH_TASK (chunk, args.chunks) {
        offset_t first = chunk * (offset_t)args.chunk_words;
        uint set = 0, total;
        offset_t count = min(args.chunk_words, args.words - first);
        offset_t done = write_dense_words(words, mask, &args, first, count, &set);
        FOR_GROUP (i, count - done) {
            uint word = word_at(mask, &args, first + done + i);
            words[first + done + i] = word;
            set += popcount(word);
        }
        sum_before(slots, set, &total);
        if (MEMBER == 0)
            totals[chunk] = total;
    }
}
