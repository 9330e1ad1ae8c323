/* Shaping boxes: see cl/map/box.cl. */
#ifndef CLGI_ENGINES_MAP_BOX_H
#define CLGI_ENGINES_MAP_BOX_H

#include "engines/map/plan.h"

/* The axes, from the one along which an operand takes its shortest steps. */
typedef struct {
    int axis[CLGI_BOX_AXES];
} clgi_order;

typedef struct {
    const clgi_space *space;
    clgi_order reading, writing;
    int64_t extent[CLGI_BOX_AXES], volume;
} clgi_box;

/* A box of one element. */
clgi_box clgi_least_box(const clgi_space *space);

/* Gives it the largest extent up to `most` at which the last box overlaps little. */
void clgi_stretch_box(clgi_box *box, int axis, int64_t most);

/* A box with long runs in both the input and the output, which `fits` unless that is NULL. */
clgi_box clgi_shape_box(const clgi_plan *plan,
                        bool (*fits)(const clgi_box *box, const clgi_plan *plan));

/* The boxes of that shape that cover the space. */
clgi_boxes clgi_boxes_like(const clgi_box *box);

#endif
