/* Planning a box's way through local memory: see cl/map/staged_boxes.cl. */
#ifndef CLGI_ENGINES_MAP_STAGING_H
#define CLGI_ENGINES_MAP_STAGING_H

#include "engines/map/box.h"

typedef struct {
    clgi_box box;
    int64_t members;
    int64_t slot_steps[CLGI_BOX_AXES], bytes; /* in local memory */
} clgi_staged_box;

/* A box that a work-group reads in the order of operand `input`. Each element has a slot of
 * `slot_bytes`, and all of them fit `local_bytes`. */
clgi_staged_box clgi_stage_box(const clgi_space *space, int input, clgi_box_limits limits,
                               int64_t slot_bytes, int64_t local_bytes);

/* How the members go over one operand's part of the box, in the box's reading or writing order. */
clgi_box_pass clgi_plan_pass(const clgi_staged_box *staged, const clgi_order *order, int operand);

#endif
