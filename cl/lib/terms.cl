/* The gradients that a position receives through a pad of mode FOLDED. An axis's `length` is the
 * gradient's size. */
#pragma once

#include "lib/number.cl"

/* The gradients that `position` receives from the left pad (side -1), from itself (0) or from the
 * right pad (1). */
INLINE span_t terms(clg_axis axis, offset_t position, int side) {
    offset_t last = axis.size.value - 1, shift = axis.shift, length = axis.length;
    offset_t first = position;
    bool exists = true;
    if (side != 0 && FOLDED == CLG_EDGE_REFLECT) {
        first = side < 0 ? -position : 2 * last - position;
        exists = first != position;
    } else if (side != 0 && FOLDED == CLG_EDGE_WRAP) {
        first = position + side * (last + 1);
    } else if (side != 0) {
        span_t pad = {side < 0 ? 0 : max(last + 1 + shift, (offset_t)0),
                      side < 0 ? min(shift, length) : length};
        pad.end = position == (side < 0 ? 0 : last) ? pad.end : pad.first;
        return pad;
    }
    first += shift;
    span_t one = {first, first + (exists && is_below(first, length))};
    return one;
}

/* Only a replicated edge has more than one term per side. */
#define FOR_EACH_TERM(span, side, axis, position)                                                  \
    UNROLL                                                                                         \
    for (int side = -1; side <= 1; side++)                                                         \
        for (span_t span = terms(axis, position, side); span.first < span.end;                     \
             span.first = FOLDED == CLG_EDGE_REPLICATE ? span.first + 1 : span.end)

INLINE sum_t add_row(sum_t sum, global const IN_T *row, clg_axis axis, offset_t x) {
    FOR_EACH_TERM (span, side, axis, x)
        sum += widen(row[span.first * (offset_t)axis.stride[CLG_IN]]);
    return sum;
}
