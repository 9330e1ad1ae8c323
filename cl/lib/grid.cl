/* The grid: the positions that a kernel visits, and where each lies in each operand. The host packs
 * it in src/exec/grid.c.
 *
 * Axis 0, the innermost, gives the columns. The positions of all other axes are numbered as rows.
 */
#pragma once

#include "lib/base.cl"

typedef struct {
    ulong reciprocal; /* of the size: see peel_size */
    offset_t size;
    offset_t stride[OPERANDS]; /* in elements */
#if HAS_EDGES
    offset_t shift, length; /* the input starts `shift` positions along, and has `length` of them */
#endif
} axis_t;

typedef struct {
    long offset[OPERANDS];  /* of each operand's first element in its buffer */
    long packs;             /* per row and panel */
    ulong packs_reciprocal; /* see peel_size */
    offset_t rank;          /* the axes in use; any others have size 1 */
    offset_t rows;
    offset_t tasks;     /* of a launch that does not walk */
    offset_t lead_mask; /* PACK - 1 to start packs at aligned addresses, or 0 for column 0 */
    offset_t share;     /* packs per work-item */
    offset_t backwards; /* see group_number */
    axis_t axis[RANK];
} grid_t;

/* A CPU's thread that ends one launch starts the next. If launches take turns at going backwards,
 * it goes on with the part that is in its cache. */
INLINE offset_t group_number(const grid_t *grid) {
    return GROUP == 1 && grid->backwards ? get_num_groups(0) - 1 - get_group_id(0)
                                         : get_group_id(0);
}

/* FOR_EACH_TASK, for the tasks of a grid. */
#define FOR_EACH_TASK_OF(task, grid)                                                               \
    for (offset_t task = group_number(grid); task < (grid)->tasks; task += get_num_groups(0))

/* Where a position lies in each operand, from its first element. */
typedef struct {
    offset_t at[OPERANDS];
    int inside; /* false where the input has a constant in its place */
} place_t;

/* peel_by, for the sizes of a grid. Unless WIDE, `reciprocal` holds a shift above a 32-bit factor,
 * which takes half the instructions. */
INLINE offset_t peel_size(offset_t *n, offset_t size, ulong reciprocal) {
    if (WIDE)
        return peel_by(n, size, reciprocal);
    offset_t above = mul_hi(2 * (uint)*n, (uint)reciprocal) >> (uint)(reciprocal >> 32);
    offset_t digit = *n - above * size;
    *n = above;
    return digit;
}

/* Returns the position of `*n` on this axis, and leaves in `*n` that among the axes outside it.
 * It passes two numbers, since Mesa 25 miscompiles a temporary struct in an unrolled loop. */
INLINE offset_t peel_axis(offset_t *n, axis_t axis) {
    return peel_size(n, axis.size, axis.reciprocal);
}

/* The input's position that stands at `position` of an axis with that kind of edge; clears
 * `*inside` if none does. */
INLINE offset_t across_any_edge(axis_t axis, int edge, offset_t position, int *inside) {
#if HAS_EDGES
    offset_t from = position - axis.shift, length = axis.length;
    switch (edge) {
    case CLGI_EDGE_CONSTANT:
        *inside &= is_below(from, length);
        return *inside ? from : 0;
    case CLGI_EDGE_REFLECT:
        return from < 0 ? -from : from < length ? from : 2 * (length - 1) - from;
    case CLGI_EDGE_REPLICATE:
        return clamp(from, (offset_t)0, length - 1);
    case CLGI_EDGE_WRAP:
        return from < 0 ? from + length : from < length ? from : from - length;
    }
#endif
    return position;
}

INLINE offset_t across_edge(axis_t axis, offset_t position, int *inside) {
    return across_any_edge(axis, EDGE, position, inside);
}

/* Moves `place` on to `position` of the axis. Edges are those of operand 1, the input. */
INLINE void advance_across(place_t *place, axis_t axis, int edge, offset_t position) {
    offset_t from = across_any_edge(axis, edge, position, &place->inside);
    UNROLL
    for (int operand = 0; operand < OPERANDS; operand++)
        place->at[operand] += (operand == 1 ? from : position) * axis.stride[operand];
}

INLINE void advance(place_t *place, axis_t axis, offset_t position) {
    advance_across(place, axis, EDGE, position);
}

/* Finds position `number` of the axes from `first` outwards. */
INLINE place_t locate_from(const grid_t *grid, int first, offset_t number) {
    place_t place = {.inside = true};
    UNROLL
    for (int d = first; d < RANK; d++)
        if (RANK <= 3 || d < grid->rank)
            advance(&place, grid->axis[d],
                    d == RANK - 1 ? number : peel_axis(&number, grid->axis[d]));
    return place;
}

/* Finds the start of a row. */
INLINE place_t locate(const grid_t *grid, offset_t row) {
    return locate_from(grid, 1, row);
}
