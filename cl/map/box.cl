/* Boxes: blocks of one shape that cover the grid, with an extent along each axis. Where an extent
 * does not divide its axis, the last box moves back to fit. It then writes some outputs a second
 * time, with the same values, but no kernel has to check for an end. */
#pragma once

#include "lib/grid.cl"
#include "map/args.h"

#define AXES (RANK < CLGI_BOX_AXES ? RANK : CLGI_BOX_AXES)

#define FOR_EACH_AXIS(d)                                                                           \
    UNROLL                                                                                         \
    for (int d = 0; d < AXES; d++)

typedef struct {
    offset_t corner[AXES];
    offset_t out, in; /* where the corner lies; for the input, along the straight axes alone */
    uint bent;        /* a bit for each axis on which the box reaches past an edge of the input */
    int outside;      /* it lies beyond a constant edge, along an axis where its extent is 1 */
} box_t;

INLINE box_t find_box(const grid_t *grid, const clgi_boxes *boxes, offset_t number) {
    box_t box = {.out = 0};
    FOR_EACH_AXIS (d) {
        const axis_t axis = grid->axis[d];
        offset_t extent = boxes->extent[d], first = 0;
        if (boxes->along[d].value > 1)
            first = min(peel(&number, boxes->along[d]) * extent, axis.size - extent);
        int inside = true;
        offset_t from = across_edge(axis, first, &inside);
        bool straight = across_edge(axis, first + extent - 1, &inside) == from + extent - 1;
        box.outside |= !inside && extent == 1;
        straight &= inside || extent == 1;
        box.corner[d] = first;
        box.out += first * axis.stride[OUT];
        box.in += straight ? from * axis.stride[IN] : 0;
        box.bent |= (uint)!straight << d;
    }
    return box;
}

/* The boxes of a task. */
INLINE span_t boxes_of(const clgi_box_args *args, offset_t task) {
    offset_t share = args->share, first = task * share;
    span_t span = {.first = first, .end = min(first + share, (offset_t)args->boxes.count)};
    return span;
}
