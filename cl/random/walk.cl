/* How work-items share the elements, and how they reach a pack of them.
 *
 * The host tells how far packs are whole and aligned in all operands. So a load or a store takes
 * one comparison, and what the other packs need stays out of the way. */
#pragma once

#include "lib/packs.cl"
#include "random/args.h"

/* Where this work-item's packs start. In a group of one, they follow each other. */
#define FOR_EACH_DRAWN_PACK(column, draw)                                                          \
    FOR_EACH_TASK (task_, (draw)->tiles)                                                           \
    _Pragma("unroll 1") for (offset_t column = task_ * (offset_t)(draw)->tile + MEMBER * PACK,     \
                             end_ = end_of_tile(draw, task_);                                      \
                             column < end_; column += GROUP * PACK)

INLINE offset_t end_of_tile(const clgi_draw *draw, offset_t task) {
    return min((task + 1) * (offset_t)draw->tile, (offset_t)draw->count);
}

INLINE bool is_aligned_pack(const clgi_draw *draw, offset_t column) {
    return column < (offset_t)draw->aligned;
}

INLINE offset_t elements_left(const clgi_draw *draw, offset_t column) {
    return (offset_t)draw->count - column;
}

INLINE void store_drawn(global OUT_T *out, const clgi_draw *draw, offset_t column, out_pack pack) {
    out += draw->start[OUT] + column;
    if (is_aligned_pack(draw, column))
        *(global out_pack *)out = pack;
    else
        store_out(out, 1, 0, elements_left(draw, column), pack);
}

#ifdef IN_T
INLINE in_pack load_drawn(global const IN_T *in, const clgi_draw *draw, offset_t column) {
    in += draw->start[IN] + column;
    if (is_aligned_pack(draw, column))
        return *(global const in_pack *)in;
    return load_in(in, 1, 0, elements_left(draw, column));
}
#endif
