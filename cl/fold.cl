/* The gradient of a pad. Each output sums the few gradients that the pad copied it to, in their
 * order, so nothing is atomic. The first FOLDS axes are padded; `length` is the gradient's size. */
#include "lib/number.cl"
#include "lib/packs.cl"

typedef struct {
    offset_t first, end;
} span_t;

/* The gradients that `position` receives from the left pad (side -1), from itself (0) or from the
 * right pad (1). */
INLINE span_t terms(clg_axis axis, offset_t position, int side) {
    offset_t last = axis.size.value - 1, shift = axis.shift, length = axis.length;
    offset_t first = position;
    bool exists = true;
    if (side != 0 && FOLDED == CLG_EDGE_REFLECT) {
        first = side < 0 ? -position : 2 * last - position;
        exists = first != position;
    } else if (side != 0 && FOLDED == CLG_EDGE_WRAP) {
        first = position + side * (last + 1);
    } else if (side != 0) {
        span_t pad = {side < 0 ? 0 : max(last + 1 + shift, (offset_t)0),
                      side < 0 ? min(shift, length) : length};
        pad.end = position == (side < 0 ? 0 : last) ? pad.end : pad.first;
        return pad;
    }
    first += shift;
    span_t one = {first, first + (exists && first >= 0 && first < length)};
    return one;
}

INLINE void add_terms(sum_t *sums, global const IN_T *row, clg_axis axis, offset_t column,
                      int side) {
    FOR_EACH_LANE (lane) {
        span_t span = terms(axis, lane_column(column, lane, axis.size.value), side);
        for (offset_t at = span.first; at < span.end; at++) {
            sums[lane] += widen(row[at * (offset_t)axis.stride[CLG_IN]]);
            if (FOLDED != CLG_EDGE_REPLICATE)
                break; /* tells the compiler that this is no loop */
        }
    }
}

/* Whether the pad on that side adds to any column of a pack. */
INLINE bool pad_reaches(clg_axis axis, offset_t column, int side) {
    offset_t size = axis.size.value, shift = axis.shift;
    offset_t pad = side < 0 ? shift : (offset_t)axis.length - size - shift;
    offset_t reach = FOLDED == CLG_EDGE_REFLECT ? pad + 1 : FOLDED == CLG_EDGE_WRAP ? pad : 1;
    bool at_start = (side < 0) != (FOLDED == CLG_EDGE_WRAP);
    return pad > 0 && (at_start ? column < reach : column + PACK > size - reach);
}

INLINE void add_row(sum_t *sums, global const IN_T *row, clg_axis axis, offset_t column) {
    if (pad_reaches(axis, column, -1))
        add_terms(sums, row, axis, column, -1);
    offset_t own = column + (offset_t)axis.shift;
    if (pack_exists(own, axis.length)) {
        in_pack pack = load_in(row, axis.stride[CLG_IN], own, axis.length);
        FOR_EACH_LANE (lane)
            sums[lane] += widen(pack.lane[lane]);
    } else {
        add_terms(sums, row, axis, column, 0);
    }
    if (pad_reaches(axis, column, 1))
        add_terms(sums, row, axis, column, 1);
}

INLINE void add_plane(sum_t *sums, global const IN_T *plane, const clg_grid *grid, offset_t y,
                      offset_t column) {
#if FOLDS > 1
    for (int side = -1; side <= 1; side++)
        for (span_t span = terms(grid->axis[1], y, side); span.first < span.end; span.first++)
            add_row(sums, plane + span.first * grid->axis[1].stride[CLG_IN], grid->axis[0], column);
#else
    add_row(sums, plane, grid->axis[0], column);
#endif
}

INLINE void add_volume(sum_t *sums, global const IN_T *volume, const clg_grid *grid, offset_t z,
                       offset_t y, offset_t column) {
#if FOLDS > 2
    for (int side = -1; side <= 1; side++)
        for (span_t span = terms(grid->axis[2], z, side); span.first < span.end; span.first++)
            add_plane(sums, volume + span.first * grid->axis[2].stride[CLG_IN], grid, y, column);
#else
    add_plane(sums, volume, grid, y, column);
#endif
}

KERNEL void fold(global OUT_T *out, global const IN_T *grad, clg_grid grid) {
    FOR_EACH_RUN (run, grid) {
        offset_t batch = run.row, position[3] = {0, 0, 0};
        global OUT_T *to = out + grid.offset[CLG_OUT];
        UNROLL
        for (int d = 1; d < FOLDS; d++) {
            position[d] = peel(&batch, grid.axis[d].size);
            to += position[d] * (offset_t)grid.axis[d].stride[CLG_OUT];
        }
        place_t place = locate_from(&grid, FOLDS, batch);
        to += place.at[CLG_OUT];
        global const IN_T *from = grad + grid.offset[CLG_IN] + place.at[CLG_IN];

        FOR_EACH_PACK (column, run, grid, to) {
            sum_t sums[PACK] = {0};
            add_volume(sums, from, &grid, position[2], position[1], column);
            out_pack pack;
            FOR_EACH_LANE (lane)
                pack.lane[lane] = narrow(sums[lane]);
            store_out(to, COLUMN_STRIDE(grid, CLG_OUT), column, COLUMNS(grid), pack);
        }
    }
}
