/* Shaping boxes: see cl/map/box.cl. */
#ifndef CLGI_ENGINES_MAP_BOX_H
#define CLGI_ENGINES_MAP_BOX_H

#include "map/args.h"
#include "tensor/space.h"

/* The axes, from the one along which an operand takes its shortest steps. */
typedef struct {
    int axis[CLGI_BOX_AXES];
} clgi_order;

typedef struct {
    const clgi_space *space;
    clgi_order reading, writing;
    int64_t extent[CLGI_BOX_AXES], volume;
} clgi_box;

/* A box of one element, which is read in the order of operand `input`. */
clgi_box clgi_least_box(const clgi_space *space, int input);

/* Gives it the largest extent up to `most` at which the last box overlaps little. */
void clgi_stretch_box(clgi_box *box, int axis, int64_t most);

typedef struct {
    int64_t volume;
    int64_t members; /* if not 0, so many share it, and each takes CLGI_BOX_ITEMS at most */
} clgi_box_limits;

/* A box with long runs in both that input and the output. */
clgi_box clgi_shape_box(const clgi_space *space, int input, clgi_box_limits limits);

/* Whether the space has few enough axes, and all its offsets have 32 bits. */
bool clgi_suits_boxes(const clgi_space *space);

/* The boxes of that shape that cover the space. */
clgi_boxes clgi_boxes_like(const clgi_box *box);

#endif
