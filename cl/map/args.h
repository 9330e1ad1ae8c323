#pragma once

#include "lib/args.h"

typedef struct {
    uint64_t fill; /* the bits of the constant */
} clgi_map_args;

/* The most axes of a space that is covered with boxes. */
#define CLGI_BOX_AXES 6

typedef struct {
    int32_t extent[CLGI_BOX_AXES];     /* of a box */
    clgi_divisor along[CLGI_BOX_AXES]; /* how many lie along each axis */
    int64_t count;
} clgi_boxes;

typedef struct {
    uint64_t fill;
    clgi_boxes boxes;
    int64_t share; /* boxes per task */
} clgi_box_args;

/* The most elements per member of a staged box. */
#define CLGI_BOX_ITEMS 16

typedef struct {
    int32_t offset, slot; /* elements in the operand, and bytes in local memory */
} clgi_box_step;

/* One digit of a member's number: its position along an axis. */
typedef struct {
    int32_t size;
    uint32_t reciprocal; /* see short_divide */
    clgi_box_step step;
} clgi_box_digit;

typedef struct {
    int32_t members, items;
    clgi_box_digit digit[CLGI_BOX_AXES];
    clgi_box_step item[CLGI_BOX_ITEMS]; /* the last one fills the list */
} clgi_box_pass;

typedef struct {
    clgi_boxes boxes;
    clgi_box_pass reading, writing;
} clgi_staged_box_args;

/* Inputs per launch of a join. Each costs the driver time, even if unused, so there are three
 * programs. The usual number fits any device's arguments, and the most need 4,096 bytes of them.
 * A program gets only as much of the list as its trait PARTS says. */
#define CLGI_MAX_PARTS 128
#define CLGI_USUAL_PARTS 32
#define CLGI_FEW_PARTS 8

typedef struct {
    int64_t offset;
    int32_t pitch, end; /* from one of its rows to the next; the output's column after its last */
} clgi_part;

typedef struct {
    int64_t count;
    clgi_divisor columns; /* of all parts together */
#ifdef PARTS
    clgi_part part[PARTS];
#else
    clgi_part part[CLGI_MAX_PARTS];
#endif
} clgi_join_args;

/* The trait ORIGINS of map_inlay: what tells the source's slice that replaces one of the base's. */
#define CLGI_EVENLY 0   /* the source's go every `step` from `start` on */
#define CLGI_NUMBERED 1 /* a table of int32 */
#define CLGI_MARKED 2   /* a table of int8, since the source is a constant */

#define CLGI_NARROW_SHIFT 10
#define CLGI_NARROW_UNIT (1 << CLGI_NARROW_SHIFT)

typedef struct {
    clgi_divisor columns, slices; /* per slice, and per sheet */
    int64_t narrow_reciprocal;    /* see slices_further */
    int64_t base_offset, source_offset, source_slices;
    int64_t has_base, in_place;
    uint64_t fill;
    int64_t start;
    clgi_divisor step;
} clgi_inlay_args;

/* The actions of map_general. */
#define CLGI_MOVE_COPY 0
#define CLGI_MOVE_TAKE 1
#define CLGI_MOVE_PUT 2

typedef struct {
    int64_t action, edge;
    int64_t width, selector_width; /* in bytes */
    int64_t has_input;             /* if not, every input is the constant */
    uint64_t fill;
    clgi_target target;
    int64_t wraps, stride;
} clgi_general_args;
