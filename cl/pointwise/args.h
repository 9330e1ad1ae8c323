#pragma once

#include "map/args.h"

/* The most numbers of a formula that are no operands. A program gets only as many as it has. */
#define CLGI_MAX_SCALARS 8
#ifdef SCALARS
#define CLGI_SCALARS (SCALARS > 0 ? SCALARS : 1)
#else
#define CLGI_SCALARS CLGI_MAX_SCALARS
#endif

#define CLGI_DTYPE_BITS 4

typedef struct {
    uint64_t dtypes; /* of the operands, from the lowest bits up; 0 for one without a buffer */
    int32_t common;  /* the dtype that some operands are rounded to on their way, */
    int32_t rounded; /* and a bit for each of those */
} clgi_formula_types;

/* What every pointwise kernel's arguments start with. */
typedef struct {
    clgi_formula_types types; /* read only if the program is GENERAL */
    /* With SPANS, the positions per task. In a list with packs, the tasks per work-group. */
    int64_t share;
    uint64_t scalar[CLGI_SCALARS];
} clgi_formula_args;

/* So many neighbouring work-items take turns at packs. */
#define CLGI_TEAM 32

/* The most rows that a pack touches: the trait ROWS. */
#define CLGI_ONE_ROW 0
#define CLGI_TWO_ROWS 1
#define CLGI_ANY_ROWS 2

/* The steps that a pass over a box (clgi_box_pass) takes in one operand, or in local memory. */
typedef struct {
    int32_t digit[CLGI_BOX_AXES], item[CLGI_BOX_ITEMS];
} clgi_box_steps;

/* All that the operands share of such a pass. */
typedef struct {
    int32_t members, items;
    int32_t size[CLGI_BOX_AXES];
    uint32_t reciprocal[CLGI_BOX_AXES];
    clgi_box_steps slots;
} clgi_shared_pass;

/* In a launch's arguments, each operand's clgi_box_steps follow. */
typedef struct {
    clgi_boxes boxes;
    clgi_shared_pass reading, writing;
    int32_t box_bytes; /* of local memory, for each staged operand */
} clgi_formula_boxes;

/* One member of a list. In a launch's arguments, the 32-bit offsets of its operands follow. */
typedef struct {
    int32_t first_group, count;
} clgi_list_member;
