/* The gradient of a pad. The first FOLDS axes are padded; x, y and z are positions along them.
 *
 * Most outputs have just their own gradient, which a work-item copies in packs. In a row that a
 * pad reaches, it sums packs of several rows. For the few columns that a pad reaches, it sums their
 * terms in order. Nothing is atomic. No pack covers such a column: a pack and an element have
 * different types, so a compiler may swap their stores. */
#include "fold/terms.cl"
#include "lib/spans.cl"

INLINE sum_t add_plane(sum_t sum, global const IN_T *plane, const grid_t *grid, offset_t y,
                       offset_t x) {
#if FOLDS > 1
    UNROLL
    for (int side = LEFT_PAD; side <= RIGHT_PAD; side++)
        for (span_t s = terms(grid->axis[1], y, side); s.first < s.end; s.first = next_term(s))
            sum = add_row(sum, plane + s.first * grid->axis[1].stride[IN], grid->axis[0], x);
    return sum;
#else
    return add_row(sum, plane, grid->axis[0], x);
#endif
}

INLINE sum_t sum_terms(global const IN_T *volume, const grid_t *grid, offset_t z, offset_t y,
                       offset_t x) {
#if FOLDS > 2
    sum_t sum = 0;
    UNROLL
    for (int side = LEFT_PAD; side <= RIGHT_PAD; side++)
        for (span_t s = terms(grid->axis[2], z, side); s.first < s.end; s.first = next_term(s))
            sum = add_plane(sum, volume + s.first * grid->axis[2].stride[IN], grid, y, x);
    return sum;
#else
    return add_plane(0, volume, grid, y, x);
#endif
}

#if FOLDS > 1
INLINE sums_t add_rows(sums_t sums, global const IN_T *plane, const grid_t *grid, offset_t y,
                       offset_t column) {
    const axis_t columns = grid->axis[0];
#pragma unroll 1
    for (int side = LEFT_PAD; side <= RIGHT_PAD; side++)
        for (span_t s = terms(grid->axis[1], y, side); s.first < s.end; s.first = next_term(s))
            sums += widen_pack(load_in(plane + s.first * grid->axis[1].stride[IN],
                                       columns.stride[IN], column + columns.shift, columns.length));
    return sums;
}
#endif

/* sum_terms, for a pack of columns that no pad reaches. */
INLINE out_pack sum_packs(global const IN_T *volume, const grid_t *grid, offset_t z, offset_t y,
                          offset_t column) {
    sums_t sums = 0;
#if FOLDS > 2
#pragma unroll 1
    for (int side = LEFT_PAD; side <= RIGHT_PAD; side++)
        for (span_t s = terms(grid->axis[2], z, side); s.first < s.end; s.first = next_term(s))
            sums = add_rows(sums, volume + s.first * grid->axis[2].stride[IN], grid, y, column);
#elif FOLDS > 1
    sums = add_rows(sums, volume, grid, y, column);
#endif
    return narrow_pack(sums);
}

/* How many positions at one end have more than their own gradient, or lack it. A pad adds to its
 * own end, or if it wraps, to the other. */
INLINE offset_t reach(offset_t own_pad, offset_t other_pad) {
    if (FOLDED == CLGI_EDGE_WRAP)
        return max(max(-own_pad, other_pad), (offset_t)0);
    return own_pad <= 0 ? -own_pad : FOLDED == CLGI_EDGE_REFLECT ? own_pad + 1 : 1;
}

/* The positions that have their own gradient and no other. */
INLINE span_t interior(axis_t axis) {
    offset_t left = axis.shift, right = axis.length - axis.size - left;
    span_t span = {.first = reach(left, right), .end = axis.size - reach(right, left)};
    return span;
}

/* Writes the columns of `span` that are not `packed`. */
INLINE void sum_edges(global OUT_T *to, global const IN_T *volume, const grid_t *grid,
                      const offset_t *position, span_t span, span_t packed) {
#pragma unroll 1
    for (offset_t x = span.first;; x++) {
        x = x >= packed.first ? max(x, packed.end) : x;
        if (x >= span.end)
            break;
        to[x * grid->axis[0].stride[OUT]] =
            narrow(sum_terms(volume, grid, position[2], position[1], x));
    }
}

/* Stores the lanes of the pack at `column` that fall within `packed`. */
INLINE void store_packed(global OUT_T *to, offset_t stride, offset_t column, span_t packed,
                         out_pack pack) {
    if (column >= packed.first && column + PACK <= packed.end) {
        store_out(to, stride, column, packed.end, pack);
        return;
    }
    out_lanes lanes = {.pack = pack};
    FOR_EACH_LANE (lane)
        if (column + lane >= packed.first && column + lane < packed.end)
            to[column + lane] = lanes.lane[lane];
}

KERNEL void fold_rows(global OUT_T *out, global const IN_T *grad, grid_t grid) {
    const axis_t columns = grid.axis[0];
    const span_t nothing = {.first = -PACK, .end = -PACK}; /* before any pack */
    out += grid.offset[OUT];
    grad += grid.offset[IN];
    FOR_EACH_STRETCH (stretch, &grid) {
        bool plain = true; /* the row lies in the interior of the other padded axes */
        offset_t outer = stretch.row, position[3] = {0, 0, 0}, out_row = 0, own_row = 0;
        span_t packed = interior(columns);
        if (packed.first >= packed.end)
            packed = nothing;
        UNROLL
        for (int d = 1; d < FOLDS; d++) {
            const axis_t axis = grid.axis[d];
            position[d] = peel_axis(&outer, axis);
            out_row += position[d] * axis.stride[OUT];
            if (position[d] >= interior(axis).first && position[d] < interior(axis).end)
                own_row += (position[d] + axis.shift) * axis.stride[IN];
            else
                plain = false;
        }
        place_t place = locate_from(&grid, FOLDS, outer);
        global OUT_T *to = out + (place.at[OUT] + out_row);
        global const IN_T *from = grad + place.at[IN];

        if (CONTIGUOUS && plain) {
            span_t span = columns_of(&grid, stretch, LEAD(to));
            offset_t first = max(span.first, packed.first);
            copy_span(to + first * columns.stride[OUT], columns.stride[OUT],
                      from + own_row + (first + columns.shift) * columns.stride[IN],
                      columns.stride[IN], min(span.end, packed.end) - first);
            sum_edges(to, from, &grid, position, span, packed);
            continue;
        }
        FOR_EACH_PACK (column, stretch, &grid, to) {
            if (column + PACK > packed.first && column < packed.end)
                store_packed(to, columns.stride[OUT], column, packed,
                             plain ? load_in(from + own_row, columns.stride[IN],
                                             column + columns.shift, columns.length)
                                   : sum_packs(from, &grid, position[2], position[1], column));
            span_t span = {.first = max(column, (offset_t)0),
                           .end = min(column + PACK, columns.size)};
            if (column < packed.first || column + PACK > packed.end)
                sum_edges(to, from, &grid, position, span, packed);
        }
    }
}
