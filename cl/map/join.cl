/* Joins several inputs side by side: each row of the output is a row of each part in turn. The
 * output is walked in packs, and a pack looks its part up in local memory, so parts may be as
 * narrow as one element. If the output's rows follow each other, they are walked as one. */
#include "lib/blocks.cl"
#include "map/args.h"

/* A kernel cannot take an array of buffers. */
#define TWO(each, name) each(name##0), each(name##1)
#define FOUR(each, name) TWO(each, name##0), TWO(each, name##1)
#define EIGHT(each, name) FOUR(each, name##0), FOUR(each, name##1)
#define SIXTEEN(each, name) EIGHT(each, name##0), EIGHT(each, name##1)
#define THIRTY_TWO(each, name) SIXTEEN(each, name##0), SIXTEEN(each, name##1)
#define SIXTY_FOUR(each, name) THIRTY_TWO(each, name##0), THIRTY_TWO(each, name##1)
#if PARTS == CLGI_FEW_PARTS
#define ALL_PARTS(each) EIGHT(each, in)
#elif PARTS == CLGI_USUAL_PARTS
#define ALL_PARTS(each) THIRTY_TWO(each, in)
#else
#define ALL_PARTS(each) SIXTY_FOUR(each, in0), SIXTY_FOUR(each, in1)
#endif
#define AS_PARAMETER(name) global const IN_T *name
#define AS_VALUE(name) name

typedef struct {
    global const IN_T *start;
    int pitch, end; /* `end` is the column of the output at which the next part starts */
} part_t;

INLINE int first_column_of(local const part_t *parts, int number) {
    return number > 0 ? parts[number - 1].end : 0;
}

INLINE int part_at(local const part_t *parts, int count, int column) {
    int number = 0;
    UNROLL
    for (int step = PARTS / 2; step > 0; step /= 2)
        if (step < count && parts[number + step - 1].end <= column)
            number += step;
    return number;
}

INLINE global const IN_T *element_at(local const part_t *parts, int number, offset_t row,
                                     int column) {
    return parts[number].start +
           (row * parts[number].pitch + (column - first_column_of(parts, number)));
}

/* The pack from `position` on, counted over all rows of the output. It ends before `end`. */
INLINE out_pack pack_at(local const part_t *parts, const clgi_join_args *args, offset_t position,
                        int skipped, offset_t end) {
    offset_t row = position + skipped;
    int column = peel(&row, args->columns), number = part_at(parts, args->count, column);
    global const IN_T *from = element_at(parts, number, row, column);
    int part_end = parts[number].end;
    if (ALIGNED || PACK == 1 || (skipped == 0 && column + PACK <= part_end))
        return load_in(from, 1, 0, PACK);
    OUT_T results[PACK];
    FOR_EACH_LANE (lane) {
        bool exists = lane >= skipped && position + lane < end;
        if (column == part_end) {
            bool wraps = column == (int)args->columns.value;
            row += wraps;
            column = wraps ? 0 : column;
            number = wraps ? 0 : number + 1;
            from = parts[number].start + (exists ? row * parts[number].pitch : 0);
            part_end = parts[number].end;
        }
        results[lane] = exists ? *from : 0;
        from += exists;
        column += exists;
    }
    return pack_lanes(results);
}

/* The positions of `span` are counted over all rows, which lie `pitch` apart. */
INLINE void join_span(global OUT_T *out, offset_t pitch, local const part_t *parts,
                      const clgi_join_args *args, span_t span) {
    int width = args->columns.value, most_rows = rows_per_block(width);
    const steps_t to_steps = {.column = 1, .row = pitch};
    while (span.first < span.end) {
        offset_t row = span.first, whole_rows = span.end - span.first;
        int column = peel(&row, args->columns);
        peel(&whole_rows, args->columns);
        int rows = column == 0 ? clamp(whole_rows, (offset_t)1, (offset_t)most_rows) : 1;
        int end = min(span.end - span.first + column, (offset_t)width);
        for (int number = part_at(parts, args->count, column); column < end; number++) {
            int part_end = min(parts[number].end, end);
            const steps_t steps = {.column = 1, .row = parts[number].pitch};
            copy_block(out + (row * pitch + column), to_steps,
                       element_at(parts, number, row, column), steps, part_end - column, rows);
            column = part_end;
        }
        span.first = (row + rows - 1) * width + end;
    }
}

/* Where the walk's pack of that number starts, counted likewise. */
INLINE offset_t position_of(global const OUT_T *out, const grid_t *grid, offset_t number) {
    stretch_t stretch = {.number = number};
    find_stretch(grid, &stretch);
    offset_t columns = grid->axis[0].size;
    offset_t column =
        first_column(grid, stretch, LEAD(out + stretch.row * (long)grid->axis[1].stride[OUT]));
    return stretch.row * columns + clamp(column, (offset_t)0, columns);
}

#define SHARE 4 /* of the parts, which one member notes */

KERNEL void map_join(global OUT_T *out, ALL_PARTS(AS_PARAMETER), grid_t grid, clgi_join_args args) {
    local part_t parts[PARTS];
    global const IN_T *inputs[] = {ALL_PARTS(AS_VALUE)};
    UNROLL
    for (int first = 0; first < PARTS; first += SHARE) {
        /* As far as part_at looks. Members that are far apart work at the same time. */
        if (MEMBER == first * GROUP / PARTS && first < 2 * args.count) {
            UNROLL
            for (int i = first; i < first + SHARE; i++) {
                parts[i].start = inputs[i] + args.part[i].offset;
                parts[i].pitch = args.part[i].pitch;
                parts[i].end = args.part[i].end;
            }
        }
    }
    sync_group();

    out += grid.offset[OUT];
#if CONTIGUOUS
    const stretch_t own = first_stretch(&grid);
    const span_t span = {.first = position_of(out, &grid, min(own.number, own.end)),
                         .end = position_of(out, &grid, own.end)};
    bool merged = grid.rows == 1; /* the output's rows follow each other */
    join_span(out, merged ? args.columns.value : grid.axis[1].stride[OUT], parts, &args, span);
#else
    offset_t columns = grid.axis[0].size;
    FOR_EACH_STRETCH (stretch, &grid) {
        global OUT_T *to = out + stretch.row * grid.axis[1].stride[OUT];
        offset_t start = stretch.row * columns;
        FOR_EACH_PACK (column, stretch, &grid, to)
            store_out(
                to, 1, column, columns,
                pack_at(parts, &args, start + column, max(-column, (offset_t)0), start + columns));
    }
#endif
}
