/* Copies, casts, fills and pads. A work-item stores one pack of a row at a time, or with CONTIGUOUS
 * one span, or several whole rows. */
#include "lib/blocks.cl"
#include "map/args.h"

/* The columns of a row that the input has. */
INLINE span_t input_span(axis_t axis) {
    span_t span = {.first = EDGE ? axis.shift : 0,
                   .end = EDGE ? axis.shift + axis.length : axis.size};
    return span;
}

/* Before the input, within it and after it, an axis is a constant or takes even steps. */
typedef struct {
    offset_t count, from, step; /* the last two in the input */
    int inside;
} run_t;

#define MOST_RUNS 3 /* of an axis: one for each of those places */

/* The run that starts at `first`, as far as `end`. */
INLINE run_t run_from(axis_t axis, offset_t first, offset_t end) {
    const span_t input = input_span(axis);
    bool before = first < input.first, after = first >= input.end;
    offset_t stride = axis.stride[IN], run_end = before ? input.first : after ? end : input.end;
    run_t run = {.count = min(run_end, end) - first, .step = stride, .inside = true};
    run.from = across_edge(axis, first, &run.inside) * stride;
    if (before || after)
        run.step = EDGE == CLGI_EDGE_REFLECT ? -stride : EDGE == CLGI_EDGE_WRAP ? stride : 0;
    return run;
}

/* The stretch's row and the whole ones after it in the same run. Short rows stop at a block. */
INLINE run_t rows_at_once(const grid_t *grid, stretch_t stretch) {
    offset_t first = stretch.row - stretch.sheet_rows.first;
    offset_t rows = max(whole_rows_ahead(grid, stretch), (offset_t)1);
    if (grid->axis[0].size < SHORT_ROW)
        rows = min(rows, (offset_t)rows_per_block(grid->axis[0].size));
    return run_from(grid->axis[1], first, first + rows);
}

/* `to` and `from` are where the first of the rows starts. */
INLINE void map_block(global OUT_T *to, global const IN_T *from, const grid_t *grid, span_t span,
                      run_t rows, OUT_T fill) {
    const steps_t to_steps = {.column = grid->axis[0].stride[OUT],
                              .row = grid->axis[1].stride[OUT]};
    while (span.first < span.end) {
        const run_t columns = run_from(grid->axis[0], span.first, span.end);
        const steps_t steps = {.column = columns.step, .row = rows.step};
        global OUT_T *start = to + span.first * to_steps.column;
        if (rows.inside && columns.inside)
            copy_block(start, to_steps, from + columns.from, steps, columns.count, rows.count);
        else
            fill_block(start, to_steps, fill, columns.count, rows.count);
        span.first += columns.count;
    }
}

/* Longer rows are written in the order of memory. All have the same runs, found once. */
INLINE void map_each_row(global OUT_T *to, global const IN_T *from, const grid_t *grid, span_t span,
                         run_t rows, OUT_T fill) {
    run_t runs[MOST_RUNS];
    int count = 0;
    for (offset_t first = span.first; first < span.end; count++) {
        runs[count] = run_from(grid->axis[0], first, span.end);
        first += runs[count].count;
    }
    offset_t to_step = grid->axis[0].stride[OUT];
    for (offset_t row = 0; row < rows.count; row++) {
        global OUT_T *next = to + (row * grid->axis[1].stride[OUT] + span.first * to_step);
        for (int i = 0; i < count; i++) {
            if (rows.inside && runs[i].inside)
                copy_span(next, to_step, from + (row * rows.step + runs[i].from), runs[i].step,
                          runs[i].count);
            else
                fill_span(next, to_step, fill, runs[i].count);
            next += runs[i].count * to_step;
        }
    }
}

/* The pack lies within the row. One that lies clear of the input's edges is one load; the few
 * others go lane by lane. With ALIGNED, no pack crosses an edge. */
INLINE out_pack pack_at(global const IN_T *row, axis_t axis, offset_t column, OUT_T fill) {
    const span_t input = input_span(axis);
    offset_t stride = axis.stride[IN], length = input.end - input.first;
    offset_t from = column - input.first;
    if (EDGE == CLGI_EDGE_WRAP)
        from += from < 0 ? length : from < length ? 0 : -length;
    if (EDGE == CLGI_EDGE_NONE || (EDGE == CLGI_EDGE_WRAP && ALIGNED) ||
        is_whole_pack(from, length))
        return cast_pack(load_in(row + from * stride, stride, 0, PACK));
    if (EDGE == CLGI_EDGE_CONSTANT &&
        (ALIGNED || from + PACK <= 0 || from >= length || length == 0))
        return pack_of(fill);
    OUT_T results[PACK];
    ANCHOR(row);
    FOR_EACH_LANE (lane) {
        int inside = true;
        from = across_edge(axis, column + lane, &inside);
        OUT_T element = cast(row[from * stride]);
        results[lane] = inside ? element : fill;
    }
    return pack_lanes(results);
}

KERNEL void map_rows(global OUT_T *out, global const IN_T *in, grid_t grid, clgi_map_args args) {
    const axis_t columns = grid.axis[0];
    OUT_T fill = element_from_bits(args.fill);
    out += grid.offset[OUT];
    in += grid.offset[IN];
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate_row(&grid, &stretch);
        global OUT_T *to = out + row.at[OUT];
        global const IN_T *from = in + row.at[IN];
#if CONTIGUOUS
        run_t rows = rows_at_once(&grid, stretch);
        rows.inside = row.inside; /* along the outer axes too */
        span_t span = {.first = 0, .end = columns.size};
        if (rows.count == 1)
            span = columns_of(&grid, stretch, LEAD(to));
        if (columns.size < SHORT_ROW)
            map_block(to, from, &grid, span, rows, fill);
        else
            map_each_row(to, from, &grid, span, rows, fill);
        skip_rows(&stretch, rows.count - 1);
#else
        FOR_EACH_PACK (start, stretch, &grid, to) {
            offset_t column = moved_inside(start, columns.size);
            out_pack pack = row.inside ? pack_at(from, columns, column, fill) : pack_of(fill);
            store_whole(to, columns.stride[OUT], column, pack);
        }
#endif
    }
}
