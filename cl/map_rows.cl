/* Copies, casts, fills and pads. A work-item stores one pack of a row at a time, or with CONTIGUOUS
 * one span. */
#include "lib/spans.cl"

/* Before the input, within it and after it, a row is a constant or a copy with some stride. */
INLINE void map_span(global OUT_T *to, global const IN_T *row, clg_axis axis, span_t span,
                     int row_inside, OUT_T fill) {
    offset_t to_stride = axis.stride[CLG_OUT];
    offset_t left = INPUT_SHIFT(axis), right = left + INPUT_LENGTH(axis);
    for (offset_t first = span.first, end; first < span.end; first = end) {
        end = min(first < left ? left : first < right ? right : span.end, span.end);
        int inside = row_inside;
        offset_t from = across_edge(axis, first, &inside), stride = axis.stride[CLG_IN];
        offset_t step = stride;
        if (first < left || first >= right)
            step = MAPPED == CLG_EDGE_REFLECT ? -stride : MAPPED == CLG_EDGE_WRAP ? stride : 0;
        if (inside)
            copy_span(to + first * to_stride, to_stride, row + from * stride, step, end - first);
        else
            fill_span(to + first * to_stride, to_stride, fill, end - first);
    }
}

/* A pack that lies clear of the input's edges is one load; the few others go lane by lane. */
INLINE out_pack pack_at(global const IN_T *row, clg_axis axis, offset_t column, OUT_T fill) {
    offset_t stride = axis.stride[CLG_IN], length = INPUT_LENGTH(axis);
    offset_t from = column - INPUT_SHIFT(axis);
    if (MAPPED == CLG_EDGE_WRAP)
        from += from < 0 ? length : from < length ? 0 : -length;
    if (MAPPED == CLG_EDGE_NONE || (MAPPED == CLG_EDGE_WRAP && ALIGNED) ||
        pack_exists(from, length))
        return cast_pack(load_in(row, stride, from, length));
    if (MAPPED == CLG_EDGE_CONSTANT &&
        (ALIGNED || from + PACK <= 0 || from >= length || length == 0))
        return pack_of(fill);
    out_lanes lanes;
    FOR_EACH_LANE (lane) {
        int inside = true;
        from = across_edge(axis, lane_column(column, lane, axis.size.value), &inside);
        OUT_T element = cast(row[from * stride]);
        lanes.lane[lane] = inside ? element : fill;
    }
    return lanes.pack;
}

KERNEL void map_rows(global OUT_T *out, global const IN_T *in, clg_grid grid, clg_map_args args) {
    OUT_T fill = element_from_bits(args.fill);
    FOR_EACH_RUN (run, grid) {
        place_t row = locate(&grid, run.row);
        global OUT_T *to = out + grid.offset[CLG_OUT] + row.at[CLG_OUT];
        global const IN_T *from = in + grid.offset[CLG_IN] + row.at[CLG_IN];
#if CONTIGUOUS
        map_span(to, from, grid.axis[0], RUN_SPAN(run, grid, to), row.inside, fill);
#else
        FOR_EACH_PACK (column, run, grid, to) {
            out_pack pack = row.inside ? pack_at(from, grid.axis[0], column, fill) : pack_of(fill);
            store_out(to, COLUMN_STRIDE(grid, CLG_OUT), column, COLUMNS(grid), pack);
        }
#endif
    }
}
