/* An element of 1, 2, 4 or 8 bytes as the low bits of a ulong, for where its width may be known
 * only at run time. */
#pragma once

#include "lib/base.cl"

INLINE ulong load_bits(global const uchar *start, long at, int width) {
    return width == 4   ? ((global const uint *)start)[at]
           : width == 2 ? ((global const ushort *)start)[at]
           : width == 8 ? ((global const ulong *)start)[at]
                        : start[at];
}

INLINE void store_bits(global uchar *start, long at, int width, ulong bits) {
    if (width == 4)
        ((global uint *)start)[at] = (uint)bits;
    else if (width == 2)
        ((global ushort *)start)[at] = (ushort)bits;
    else if (width == 8)
        ((global ulong *)start)[at] = bits;
    else
        start[at] = (uchar)bits;
}
