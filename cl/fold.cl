/* The gradient of a pad. The first FOLDS axes are padded.
 *
 * Most outputs have just their own gradient, which a work-item copies in packs. For the few columns
 * that a pad reaches, it sums their terms in order. Nothing is atomic. No pack covers such a
 * column: a pack and an element have different types, so a compiler may swap their stores. */
#include "lib/spans.cl"
#include "lib/terms.cl"

INLINE sum_t add_plane(sum_t sum, global const IN_T *plane, const clg_grid *grid, offset_t y,
                       offset_t x) {
#if FOLDS > 1
    FOR_EACH_TERM (span, side, grid->axis[1], y)
        sum = add_row(sum, plane + span.first * grid->axis[1].stride[CLG_IN], grid->axis[0], x);
    return sum;
#else
    return add_row(sum, plane, grid->axis[0], x);
#endif
}

INLINE sum_t sum_terms(global const IN_T *volume, const clg_grid *grid, offset_t z, offset_t y,
                       offset_t x) {
#if FOLDS > 2
    sum_t sum = 0;
    FOR_EACH_TERM (span, side, grid->axis[2], z)
        sum = add_plane(sum, volume + span.first * grid->axis[2].stride[CLG_IN], grid, y, x);
    return sum;
#else
    return add_plane(0, volume, grid, y, x);
#endif
}

/* How many positions at one end have more than their own gradient, or lack it. A pad adds to its
 * own end, or if it wraps, to the other. */
INLINE offset_t reach(offset_t own_pad, offset_t other_pad) {
    if (FOLDED == CLG_EDGE_WRAP)
        return max(max(-own_pad, other_pad), (offset_t)0);
    return own_pad <= 0 ? -own_pad : FOLDED == CLG_EDGE_REFLECT ? own_pad + 1 : 1;
}

/* The positions that have their own gradient and no other. */
INLINE span_t interior(clg_axis axis) {
    offset_t size = axis.size.value, left = axis.shift, right = (offset_t)axis.length - size - left;
    span_t span = {reach(left, right), size - reach(right, left)};
    return span;
}

/* Writes the columns of `span` that were not `copied`. */
INLINE void sum_edges(global OUT_T *to, global const IN_T *volume, const clg_grid *grid,
                      const offset_t *position, span_t span, span_t copied) {
#pragma unroll 1
    for (offset_t x = span.first;; x++) {
        x = x >= copied.first ? max(x, copied.end) : x;
        if (x >= span.end)
            break;
        to[x * COLUMN_STRIDE(*grid, CLG_OUT)] =
            narrow(sum_terms(volume, grid, position[2], position[1], x));
    }
}

/* Stores the lanes of the pack at `column` that fall within `copied`. */
INLINE void store_copied(global OUT_T *to, offset_t stride, offset_t column, span_t copied,
                         out_pack pack) {
    if (column >= copied.first && column + PACK <= copied.end) {
        store_out(to, stride, column, copied.end, pack);
        return;
    }
    out_lanes lanes = {pack};
    FOR_EACH_LANE (lane)
        if (column + lane >= copied.first && column + lane < copied.end)
            to[column + lane] = lanes.lane[lane];
}

KERNEL void fold(global OUT_T *out, global const IN_T *grad, clg_grid grid) {
    const clg_axis columns = grid.axis[0];
    FOR_EACH_RUN (run, grid) {
        offset_t batch = run.row, position[3] = {0, 0, 0}, out_row = 0, own_row = 0;
        span_t copied = interior(columns);
        if (copied.first >= copied.end)
            copied.first = copied.end = -PACK;
        UNROLL
        for (int d = 1; d < FOLDS; d++) {
            const clg_axis axis = grid.axis[d];
            position[d] = peel(&batch, axis.size);
            out_row += position[d] * (offset_t)axis.stride[CLG_OUT];
            if (position[d] >= interior(axis).first && position[d] < interior(axis).end)
                own_row += (position[d] + (offset_t)axis.shift) * (offset_t)axis.stride[CLG_IN];
            else
                copied.first = copied.end = -PACK;
        }
        place_t place = locate_from(&grid, FOLDS, batch);
        global OUT_T *to = out + grid.offset[CLG_OUT] + (place.at[CLG_OUT] + out_row);
        global const IN_T *from = grad + grid.offset[CLG_IN] + place.at[CLG_IN];

#if CONTIGUOUS
        span_t span = RUN_SPAN(run, grid, to);
        offset_t first = max(span.first, copied.first), own = first + (offset_t)columns.shift;
        copy_span(to + first * (offset_t)columns.stride[CLG_OUT], columns.stride[CLG_OUT],
                  from + own_row + own * (offset_t)columns.stride[CLG_IN], columns.stride[CLG_IN],
                  min(span.end, copied.end) - first);
        sum_edges(to, from, &grid, position, span, copied);
#else
        FOR_EACH_PACK (column, run, grid, to) {
            if (column + PACK > copied.first && column < copied.end) {
                offset_t own = column + (offset_t)columns.shift;
                store_copied(to, columns.stride[CLG_OUT], column, copied,
                             load_in(from + own_row, columns.stride[CLG_IN], own, columns.length));
            }
            span_t span = {max(column, (offset_t)0), min(column + PACK, COLUMNS(grid))};
            if (column < copied.first || column + PACK > copied.end)
                sum_edges(to, from, &grid, position, span, copied);
        }
#endif
    }
}
