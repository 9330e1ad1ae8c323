/* Copies, casts, fills and pads. A work-item stores one pack of a row at a time. A pack that lies
 * clear of the input's edges is one load; the few others are put together lane by lane. */
#include "lib/convert.cl"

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
    FOR_EACH_EDGE_LANE (lane, -column, (offset_t)axis.size.value - column) {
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
        FOR_EACH_PACK (column, run, grid, to) {
            out_pack pack = row.inside ? pack_at(from, grid.axis[0], column, fill) : pack_of(fill);
            store_out(to, COLUMN_STRIDE(grid, CLG_OUT), column, COLUMNS(grid), pack);
        }
    }
}
