/* Copies, casts, fills and pads. A work-item stores one pack of a row at a time, or with CONTIGUOUS
 * one span. */
#include "lib/spans.cl"
#include "map/args.h"

/* The columns of a row that the input has. */
INLINE span_t input_span(axis_t axis) {
    span_t span = {.first = EDGE ? axis.shift : 0,
                   .end = EDGE ? axis.shift + axis.length : axis.size};
    return span;
}

/* Before the input, within it and after it, a row is a constant or a copy with some stride. */
INLINE void map_span(global OUT_T *to, global const IN_T *row, axis_t axis, span_t span,
                     int row_inside, OUT_T fill) {
    const span_t input = input_span(axis);
    offset_t to_stride = axis.stride[OUT], stride = axis.stride[IN];
    for (offset_t first = span.first, end; first < span.end; first = end) {
        end = min(first < input.first ? input.first
                  : first < input.end ? input.end
                                      : span.end,
                  span.end);
        int inside = row_inside;
        offset_t from = across_edge(axis, first, &inside), step = stride;
        if (first < input.first || first >= input.end)
            step = EDGE == CLGI_EDGE_REFLECT ? -stride : EDGE == CLGI_EDGE_WRAP ? stride : 0;
        if (inside)
            copy_span(to + first * to_stride, to_stride, row + from * stride, step, end - first);
        else
            fill_span(to + first * to_stride, to_stride, fill, end - first);
    }
}

/* A pack that lies clear of the input's edges is one load; the few others go lane by lane. With
 * ALIGNED, no pack crosses an edge. */
INLINE out_pack pack_at(global const IN_T *row, axis_t axis, offset_t column, OUT_T fill) {
    const span_t input = input_span(axis);
    offset_t stride = axis.stride[IN], length = input.end - input.first;
    offset_t from = column - input.first;
    if (EDGE == CLGI_EDGE_WRAP)
        from += from < 0 ? length : from < length ? 0 : -length;
    if (EDGE == CLGI_EDGE_NONE || (EDGE == CLGI_EDGE_WRAP && ALIGNED) ||
        is_whole_pack(from, length))
        return cast_pack(load_in(row, stride, from, length));
    if (EDGE == CLGI_EDGE_CONSTANT &&
        (ALIGNED || from + PACK <= 0 || from >= length || length == 0))
        return pack_of(fill);
    OUT_T results[PACK];
    FOR_EACH_LANE (lane) {
        int inside = true;
        from = across_edge(axis, lane_column(column, lane, axis.size), &inside);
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
        place_t row = locate(&grid, stretch.row);
        global OUT_T *to = out + row.at[OUT];
        global const IN_T *from = in + row.at[IN];
#if CONTIGUOUS
        map_span(to, from, columns, columns_of(&grid, stretch, LEAD(to)), row.inside, fill);
#else
        FOR_EACH_PACK (column, stretch, &grid, to) {
            out_pack pack = row.inside ? pack_at(from, columns, column, fill) : pack_of(fill);
            store_out(to, columns.stride[OUT], column, columns.size, pack);
        }
#endif
    }
}
