/* Bricks: many short or narrow lines, which a work-group takes at once. A brick is a block of the
 * grid's first three axes: its columns, its depth along the lines, and its layers. Its elements
 * are its cells. The host shapes bricks in src/engines/common/bricks.c.
 *
 * To visit the cells, a kernel loads AHEAD of them, and only then uses the first:
 *
 *     FOR_EACH_VISIT (visit, &cells) {
 *         FOR_AHEAD (i)
 *             element[i] = in[cell_of(&cells, visit, i).at[IN]];
 *         FOR_AHEAD (i) ...
 *     }
 */
#pragma once

#include "lib/grid.cl"

enum { COLUMNS, DEPTH, LAYERS, SIDES };

#define FOR_EACH_SIDE(d)                                                                           \
    UNROLL                                                                                         \
    for (int d = 0; d < SIDES; d++)

typedef struct {
    place_t corner;
    int size[SIDES];       /* less than usual at the end of an axis */
    offset_t depth_number; /* of this brick among those of its lines */
} brick_t;

INLINE brick_t find_brick(const grid_t *grid, const clgi_bricks *bricks, offset_t number) {
    brick_t brick;
    offset_t first[SIDES];
    FOR_EACH_SIDE (d) {
        offset_t along = peel(&number, bricks->count[d]), extent = bricks->extent[d];
        if (d == DEPTH)
            brick.depth_number = along;
        first[d] = along * extent;
        brick.size[d] = min(grid->axis[d].size - first[d], extent);
    }
    brick.corner = locate_from(grid, SIDES, number);
    FOR_EACH_SIDE (d)
        advance(&brick.corner, grid->axis[d], first[d]);
    return brick;
}

typedef struct {
    int size;
    uint reciprocal;
    int slot_stride; /* in local memory */
    offset_t stride[OPERANDS];
} side_t;

typedef struct {
    side_t side[SIDES];
} cells_t;

typedef struct {
    offset_t at[OPERANDS]; /* from the brick's corner */
    int slot;
    int exists; /* if not, the last cell stands in for it */
} cell_t;

/* The cells of a brick, taken to be `depth` deep. In local memory each line has `line_slots`,
 * which lie a brick's width apart. A cell has the first of its line's. */
INLINE cells_t plain_cells(const grid_t *grid, const brick_t *brick, int depth, int line_slots) {
    cells_t cells;
    FOR_EACH_SIDE (d) {
        cells.side[d].size = d == DEPTH ? depth : brick->size[d];
        cells.side[d].reciprocal = GROUP > 1 ? short_reciprocal(cells.side[d].size) : 0;
        UNROLL
        for (int operand = 0; operand < OPERANDS; operand++)
            cells.side[d].stride[operand] = grid->axis[d].stride[operand];
    }
    cells.side[COLUMNS].slot_stride = 1;
    cells.side[DEPTH].slot_stride = 0;
    cells.side[LAYERS].slot_stride = line_slots * brick->size[COLUMNS];
    return cells;
}

/* On a CPU, the innermost loop should be a long one. Each line's cells still come in order. */
INLINE void lengthen_loops(cells_t *cells) {
#if GROUP == 1
    const side_t columns = cells->side[COLUMNS];
    int depth = cells->side[DEPTH].size, layers = cells->side[LAYERS].size;
    if (columns.size < 8 && (depth >= 8 || depth >= layers)) {
        cells->side[COLUMNS] = cells->side[DEPTH];
        cells->side[DEPTH] = columns;
    } else if (columns.size < min(8, layers)) {
        cells->side[COLUMNS] = cells->side[LAYERS];
        cells->side[LAYERS] = columns;
    }
#endif
}

INLINE cells_t cells_of(const grid_t *grid, const brick_t *brick, int line_slots) {
    cells_t cells = plain_cells(grid, brick, brick->size[DEPTH], line_slots);
    lengthen_loops(&cells);
    return cells;
}

/* A cell for each slot of lines that are `depth` deep, to move between there and one operand. */
INLINE cells_t slots_of(const grid_t *grid, const brick_t *brick, int depth, int operand) {
    cells_t cells = plain_cells(grid, brick, depth, depth);
    cells.side[DEPTH].slot_stride = brick->size[COLUMNS];
#if GROUP == 1
    side_t *all = &cells.side[COLUMNS];
    if (all->size == 1)
        all->stride[operand] = cells.side[DEPTH].stride[operand];
    UNROLL
    for (int d = DEPTH; d < SIDES; d++) {
        if (cells.side[d].slot_stride == all->size &&
            cells.side[d].stride[operand] == all->size * all->stride[operand]) {
            all->size *= cells.side[d].size;
            cells.side[d].size = 1;
        }
    }
#endif
    lengthen_loops(&cells);
    return cells;
}

/* Whether the cells of slots_of follow each other in `operand`, as they do in local memory. */
INLINE bool lie_in_one_row(const cells_t *cells, int operand) {
    bool dense = GROUP > 1;
    FOR_EACH_SIDE (d)
        dense &= cells->side[d].size == 1 ||
                 cells->side[d].stride[operand] == cells->side[d].slot_stride;
    return dense;
}

/* Those cells again, in a form in which the compiler sees that finding one takes no arithmetic. */
INLINE cells_t as_one_row(const cells_t *cells, int operand) {
    cells_t row = {{{.slot_stride = 1}, {.size = 1}, {.size = 1}}};
    row.side[0].size = cells->side[0].size * cells->side[1].size * cells->side[2].size;
    row.side[0].stride[operand] = 1;
    return row;
}

INLINE cell_t cell_at(const cells_t *cells, int x, int y, int z) {
    const side_t *side = cells->side;
    cell_t cell = {.slot =
                       x * side[0].slot_stride + y * side[1].slot_stride + z * side[2].slot_stride,
                   .exists = true};
    UNROLL
    for (int k = 0; k < OPERANDS; k++)
        cell.at[k] = x * side[0].stride[k] + y * side[1].stride[k] + z * side[2].stride[k];
    return cell;
}

#if GROUP == 1

#define AHEAD 1

typedef struct {
    int x, y, z;
} visit_t;

#define FOR_EACH_VISIT(visit, cells)                                                               \
    for (visit_t visit = {.z = 0}; visit.z < (cells)->side[2].size; visit.z++)                     \
        for (visit.y = 0; visit.y < (cells)->side[1].size; visit.y++)                              \
            for (visit.x = 0; visit.x < (cells)->side[0].size; visit.x++)

INLINE cell_t cell_of(const cells_t *cells, visit_t visit, int ahead) {
    return cell_at(cells, visit.x, visit.y, visit.z);
}

#else

#define AHEAD 4

INLINE int count_cells(const cells_t *cells) {
    return cells->side[0].size * cells->side[1].size * cells->side[2].size;
}

#define FOR_EACH_VISIT(visit, cells)                                                               \
    _Pragma("unroll 1") for (int visit = MEMBER; visit < count_cells(cells); visit += AHEAD * GROUP)

INLINE cell_t cell_of(const cells_t *cells, int visit, int ahead) {
    int wanted = visit + ahead * GROUP;
    int number = ahead == 0 ? wanted : min(wanted, count_cells(cells) - 1);
    int row = short_divide(number, cells->side[0].reciprocal);
    int layer = short_divide(row, cells->side[1].reciprocal);
    cell_t cell = cell_at(cells, number - row * cells->side[0].size,
                          row - layer * cells->side[1].size, layer);
    cell.exists = number == wanted;
    return cell;
}

#endif
