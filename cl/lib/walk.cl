/* How work-items share a grid.
 *
 * The packs of all rows are numbered. A work-item takes `share` of them: interleaved with its
 * neighbours', or, with CONTIGUOUS, all in a row. Either way it sees stretches, which are packs
 * that follow each other within one row, so what belongs to a row is worked out once per stretch.
 * The launch's second dimension cuts the columns into panels. */
#pragma once

#include "lib/grid.cl"
#include "lib/lanes.cl"

typedef struct {
    offset_t row, first, count; /* `count` packs of `row`, from its pack `first` */
    offset_t number, end;       /* of that first pack, and past this work-item's last */
    offset_t panel;             /* the first pack of this work-item's panel */
    span_t sheet_rows;          /* see locate_row */
    place_t sheet;
} stretch_t;

INLINE void find_stretch(const grid_t *grid, stretch_t *stretch) {
    stretch->row = stretch->number;
    stretch->first = peel_size(&stretch->row, grid->packs, grid->packs_reciprocal);
    offset_t to_row_end = (offset_t)grid->packs - stretch->first;
    stretch->count = CONTIGUOUS ? min(to_row_end, stretch->end - stretch->number) : (offset_t)1;
}

INLINE stretch_t first_stretch(const grid_t *grid) {
    offset_t share = grid->share, packs = grid->packs;
    offset_t start = group_number(grid) * GROUP * share;
    stretch_t stretch = {.sheet_rows = {.end = 0}};
    stretch.number = start + MEMBER * (CONTIGUOUS ? share : 1);
    stretch.end =
        min(CONTIGUOUS ? stretch.number + share : start + GROUP * share, grid->rows * packs);
    stretch.panel = (offset_t)get_group_id(1) * packs;
    find_stretch(grid, &stretch);
    return stretch;
}

INLINE void next_stretch(const grid_t *grid, stretch_t *stretch) {
#if CONTIGUOUS
    stretch->number += stretch->count;
    stretch->row++;
    stretch->first = 0;
    stretch->count = min((offset_t)grid->packs, stretch->end - stretch->number);
#else
    stretch->number += GROUP;
    find_stretch(grid, stretch);
#endif
}

#define FOR_EACH_STRETCH(stretch, grid)                                                            \
    _Pragma("unroll 1") for (stretch_t stretch = first_stretch(grid);                              \
                             stretch.number < stretch.end; next_stretch(grid, &stretch))

/* Finds the start of the stretch's row. With CONTIGUOUS the rows come in order, so the stretch
 * remembers its sheet: the rows that differ along axis 1 alone. */
INLINE place_t locate_row(const grid_t *grid, stretch_t *stretch) {
    if (!CONTIGUOUS)
        return locate(grid, stretch->row);
    if (stretch->row >= stretch->sheet_rows.end) {
        offset_t number = stretch->row;
        stretch->sheet_rows.first = stretch->row - peel_axis(&number, grid->axis[1]);
        stretch->sheet_rows.end = stretch->sheet_rows.first + grid->axis[1].size;
        stretch->sheet = locate_from(grid, 2, number);
    }
    place_t row = stretch->sheet;
    advance(&row, grid->axis[1], stretch->row - stretch->sheet_rows.first);
    return row;
}

/* With CONTIGUOUS, after locate_row: how many whole rows of the sheet this work-item has, from the
 * stretch's own on. */
INLINE offset_t whole_rows_ahead(const grid_t *grid, stretch_t stretch) {
    offset_t rows = stretch.first == 0 && get_num_groups(1) == 1 ? stretch.end - stretch.number : 0;
    peel_size(&rows, grid->packs, grid->packs_reciprocal);
    return min(rows, stretch.sheet_rows.end - stretch.row);
}

/* Makes the walk go on after some of those, which were dealt with along with the stretch. */
INLINE void skip_rows(stretch_t *stretch, offset_t rows) {
    stretch->row += rows;
    stretch->number += rows * stretch->count;
}

/* Where the stretch's first pack starts, in a row of that LEAD. */
INLINE offset_t first_column(const grid_t *grid, stretch_t stretch, int lead) {
    return (stretch.panel + stretch.first) * PACK - (lead & (int)grid->lead_mask);
}

/* The columns that the stretch covers. */
INLINE span_t columns_of(const grid_t *grid, stretch_t stretch, int lead) {
    offset_t first = first_column(grid, stretch, lead);
    span_t span = {.first = max(first, (offset_t)0),
                   .end = min(first + stretch.count * PACK, grid->axis[0].size)};
    return span;
}

/* The first column of each pack of a stretch. Unless CONTIGUOUS there is one at most, and this form
 * lets the compiler see that. Packs are aligned in `row`. */
#define FOR_EACH_PACK(column, stretch, grid, row)                                                  \
    for (offset_t column = first_column(grid, stretch, LEAD(row)),                                 \
                  stop_ = CONTIGUOUS ? columns_of(grid, stretch, LEAD(row)).end                    \
                                     : (grid)->axis[0].size;                                       \
         column < stop_; column = CONTIGUOUS ? column + PACK : stop_)
