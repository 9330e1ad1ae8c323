/* The gradients that a position receives through a pad of mode FOLDED. An axis's size is the
 * input's, its `length` the gradient's, and its `shift` the padding before. */
#pragma once

#include "lib/grid.cl"
#include "lib/number.cl"

enum { LEFT_PAD = -1, ITSELF, RIGHT_PAD };

/* The gradients that `position` receives from one of those three sides. */
INLINE span_t terms(axis_t axis, offset_t position, int side) {
    offset_t last = axis.size - 1, first = position;
    bool exists = true;
    if (side != ITSELF && FOLDED == CLGI_EDGE_REFLECT) {
        first = side == LEFT_PAD ? -position : 2 * last - position;
        exists = first != position;
    } else if (side != ITSELF && FOLDED == CLGI_EDGE_WRAP) {
        first = position + side * axis.size;
    } else if (side != ITSELF) { /* the whole of a replicated pad goes to the end beside it */
        span_t pad = {.first = side == LEFT_PAD ? 0 : max(axis.size + axis.shift, (offset_t)0),
                      .end = side == LEFT_PAD ? min(axis.shift, axis.length) : axis.length};
        pad.end = position == (side == LEFT_PAD ? 0 : last) ? pad.end : pad.first;
        return pad;
    }
    first += axis.shift;
    span_t one = {.first = first, .end = first + (exists && is_below(first, axis.length))};
    return one;
}

/* Only a replicated edge has more than one term per side; for the others the loop vanishes. */
INLINE offset_t next_term(span_t span) {
    return FOLDED == CLGI_EDGE_REPLICATE ? span.first + 1 : span.end;
}

/* Adds what column `x` receives from one row of the gradient. */
INLINE sum_t add_row(sum_t sum, global const IN_T *row, axis_t axis, offset_t x) {
    ANCHOR(row);
    UNROLL
    for (int side = LEFT_PAD; side <= RIGHT_PAD; side++)
        for (span_t s = terms(axis, x, side); s.first < s.end; s.first = next_term(s))
            sum += widen(row[s.first * axis.stride[IN]]);
    return sum;
}
