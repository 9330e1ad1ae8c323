/* How work-items share a grid.
 *
 * A row is cut into packs of PACK columns, and the packs of all rows are numbered. A work-item
 * takes `share` of them: interleaved with its neighbours, or, with CONTIGUOUS, all in a row.
 * Either way it sees runs, stretches of packs within one row, so what belongs to a row is worked
 * out once per run. The launch's second dimension cuts the columns into panels. */
#pragma once

#include "lib/base.cl"

/* Where a position lies in each operand. */
typedef struct {
    offset_t at[CLG_OPERANDS];
    int inside; /* false where the input has a constant in its place */
} place_t;

#define COLUMNS(grid) ((offset_t)(grid).axis[0].size.value)
#define COLUMN_STRIDE(grid, operand) ((offset_t)(grid).axis[0].stride[operand])

#if MAPPED
#define INPUT_SHIFT(axis) ((offset_t)(axis).shift)
#define INPUT_LENGTH(axis) ((offset_t)(axis).length)
#else
#define INPUT_SHIFT(axis) 0
#define INPUT_LENGTH(axis) ((offset_t)(axis).size.value)
#endif

/* The input's position that stands at `position` of the walk; clears `*inside` if none does. */
INLINE offset_t across_edge(clg_axis axis, offset_t position, int *inside) {
    offset_t from = position - INPUT_SHIFT(axis), length = INPUT_LENGTH(axis);
#if MAPPED == CLG_EDGE_NONE
    return position;
#elif MAPPED == CLG_EDGE_CONSTANT
    *inside &= is_below(from, length);
    return *inside ? from : 0;
#elif MAPPED == CLG_EDGE_REFLECT
    return from < 0 ? -from : from < length ? from : 2 * (length - 1) - from;
#elif MAPPED == CLG_EDGE_REPLICATE
    return clamp(from, (offset_t)0, length - 1);
#else
    return from < 0 ? from + length : from < length ? from : from - length;
#endif
}

INLINE void advance(place_t *place, clg_axis axis, offset_t position) {
    offset_t from = across_edge(axis, position, &place->inside);
    UNROLL
    for (int operand = 0; operand < CLG_OPERANDS; operand++)
        place->at[operand] +=
            (operand == CLG_IN ? from : position) * (offset_t)axis.stride[operand];
}

/* Finds position `number` of the axes from `first` outwards. */
INLINE place_t locate_from(const clg_grid *grid, int first, offset_t number) {
    place_t place = {{0, 0, 0, 0}, true};
    UNROLL
    for (int d = first; d < RANK; d++) {
        if (RANK == CLG_MAX_AXES && d >= (int)grid->rank)
            break;
        advance(&place, grid->axis[d], d == RANK - 1 ? number : peel(&number, grid->axis[d].size));
    }
    return place;
}

INLINE place_t locate(const clg_grid *grid, offset_t row) {
    return locate_from(grid, 1, row);
}

typedef struct {
    offset_t row, first, count; /* `count` packs of `row`, from its pack `first` */
    offset_t number, end;       /* of that first pack, and past this work-item's last */
    offset_t panel;             /* the first pack of this work-item's panel */
} run_t;

INLINE void find_run(const clg_grid *grid, run_t *run) {
    run->row = run->number;
    run->first = peel(&run->row, grid->packs);
    run->count = CONTIGUOUS ? min((offset_t)grid->packs.value - run->first, run->end - run->number)
                            : (offset_t)1;
}

INLINE run_t first_run(const clg_grid *grid) {
    offset_t share = grid->share, packs = grid->packs.value;
    offset_t start = ((offset_t)get_group_id(0) - (offset_t)grid->first_group) * GROUP * share;
    run_t run;
    run.number = start + MEMBER * (CONTIGUOUS ? share : 1);
    run.end =
        min(CONTIGUOUS ? run.number + share : start + GROUP * share, (offset_t)grid->rows * packs);
    run.panel = (offset_t)get_group_id(1) * packs;
    find_run(grid, &run);
    return run;
}

INLINE void next_run(const clg_grid *grid, run_t *run) {
#if CONTIGUOUS
    run->number += run->count;
    run->row++;
    run->first = 0;
    run->count = min((offset_t)grid->packs.value, run->end - run->number);
#else
    run->number += GROUP;
    find_run(grid, run);
#endif
}

#define FOR_EACH_RUN(run, grid)                                                                    \
    _Pragma("unroll 1") for (run_t run = first_run(&(grid)); run.number < run.end;                 \
                             next_run(&(grid), &run))

/* How far before `row` the first pack starts, so that the others fall on aligned addresses. */
#if ALIGNED || PACK == 1
#define LEAD(row, mask) 0
#else
#define LEAD(row, mask) ((int)((uint)(size_t)(row) / sizeof *(row)) & (int)(mask))
#endif

/* Unless ALIGNED, a pack may hang over either end of the row, so this may be negative. */
#define FIRST_COLUMN(run, grid, row) ((run.panel + run.first) * PACK - LEAD(row, (grid).lead_mask))

/* The first column of each pack of a run. */
#define FOR_EACH_PACK(column, run, grid, row)                                                      \
    for (offset_t column = FIRST_COLUMN(run, grid, row),                                           \
                  stop_ = CONTIGUOUS ? min(column + run.count * PACK, COLUMNS(grid))               \
                                     : COLUMNS(grid);                                              \
         column < stop_; column = CONTIGUOUS ? column + PACK : stop_)

/* The same for one row that a whole work-group shares. */
#define FOR_GROUP_PACKS(column, columns, row)                                                      \
    for (offset_t column = MEMBER * PACK - LEAD(row, PACK - 1); column < (columns);                \
         column += GROUP * PACK)

/* A lane that hangs over an end of its row stands in for that end. */
INLINE offset_t lane_column(offset_t column, int lane, offset_t columns) {
    return ALIGNED || PACK == 1 ? column + lane : clamp(column + lane, (offset_t)0, columns - 1);
}

INLINE bool lane_exists(offset_t column, int lane, offset_t columns) {
    return ALIGNED || PACK == 1 || (column + lane >= 0 && column + lane < columns);
}

INLINE bool pack_exists(offset_t column, offset_t columns) {
    return column >= 0 && column + PACK <= columns;
}
