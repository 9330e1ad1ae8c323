/* The gradient of a pad. The first FOLDS axes are padded; x, y and z are positions along them.
 *
 * Most outputs have just their own gradient, which a work-item copies in packs. In a row that a
 * pad reaches, it sums packs of several rows. For the few columns that a pad reaches, it sums their
 * terms in order; a GPU shares those columns out separately. Nothing is atomic. No pack covers such
 * a column: a pack and an element have different types, so a compiler may swap their stores. */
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

/* The columns that go in packs. */
INLINE span_t packed_columns(axis_t columns) {
    const span_t nothing = {.first = 0, .end = 0}, packed = interior(columns);
    return packed.first < packed.end ? packed : nothing;
}

typedef struct {
    global OUT_T *to;
    global const IN_T *volume; /* all gradients along the padded axes */
    offset_t y, z;
    int plain;    /* it lies in the interior of the other padded axes, */
    offset_t own; /* and then this is where its gradients lie in the volume */
} row_t;

INLINE row_t find_row(global OUT_T *out, global const IN_T *grad, const grid_t *grid,
                      offset_t number) {
    row_t row = {.to = out, .plain = true};
    UNROLL
    for (int d = 1; d < FOLDS; d++) {
        const axis_t axis = grid->axis[d];
        offset_t position = peel_axis(&number, axis);
        row.y = d == 1 ? position : row.y;
        row.z = d == 2 ? position : row.z;
        row.to += position * axis.stride[OUT];
        row.plain &= position >= interior(axis).first && position < interior(axis).end;
        row.own += row.plain ? (position + axis.shift) * axis.stride[IN] : 0;
    }
    const place_t place = locate_from(grid, FOLDS, number);
    row.to += place.at[OUT];
    row.volume = grad + place.at[IN];
    ANCHOR(row.volume);
    return row;
}

INLINE void write_packs(const row_t *row, const grid_t *grid, stretch_t stretch, span_t packed) {
    const axis_t columns = grid->axis[0];
    if (CONTIGUOUS && row->plain) {
        const span_t span = columns_of(grid, stretch, LEAD(row->to));
        offset_t first = max(span.first, packed.first);
        copy_span(row->to + first * columns.stride[OUT], columns.stride[OUT],
                  row->volume + row->own + (first + columns.shift) * columns.stride[IN],
                  columns.stride[IN], min(span.end, packed.end) - first);
        return;
    }
    FOR_EACH_PACK (column, stretch, grid, row->to)
        if (max(column, packed.first) < min(column + PACK, packed.end))
            store_packed(row->to, columns.stride[OUT], column, packed,
                         row->plain ? load_in(row->volume + row->own, columns.stride[IN],
                                              column + columns.shift, columns.length)
                                    : sum_packs(row->volume, grid, row->z, row->y, column));
}

INLINE void write_edge(const row_t *row, const grid_t *grid, offset_t x) {
    row->to[x * grid->axis[0].stride[OUT]] =
        narrow(sum_terms(row->volume, grid, row->z, row->y, x));
}

/* Writes the columns of `span` that are not `packed`. */
INLINE void write_edges(const row_t *row, const grid_t *grid, span_t span, span_t packed) {
#pragma unroll 1
    for (offset_t x = span.first;; x++) {
        x = x >= packed.first ? max(x, packed.end) : x;
        if (x >= span.end)
            break;
        write_edge(row, grid, x);
    }
}

/* On a GPU, a work-item that summed its own pack's edges would hold up its neighbours. So the
 * edges of all rows are numbered, and shared out evenly: a group gets about those of its rows. */
INLINE void share_edges(global OUT_T *out, global const IN_T *grad, const grid_t *grid,
                        span_t packed) {
    offset_t skipped = packed.end - packed.first, per_row = grid->axis[0].size - skipped;
    offset_t count = grid->rows * per_row, groups = get_num_groups(0);
    offset_t share = (count + groups - 1) / groups, first = group_number(grid) * share;
#pragma unroll 1
    FOR_GROUP (i, min(share, count - first)) {
        const row_t row = find_row(out, grad, grid, (first + i) / per_row);
        offset_t x = (first + i) % per_row;
        write_edge(&row, grid, x < packed.first ? x : x + skipped);
    }
}

KERNEL void fold_rows(global OUT_T *out, global const IN_T *grad, grid_t grid) {
    const span_t packed = packed_columns(grid.axis[0]);
    out += grid.offset[OUT];
    grad += grid.offset[IN];
    if (CONTIGUOUS || packed.end > 0) {
        FOR_EACH_STRETCH (stretch, &grid) {
            const row_t row = find_row(out, grad, &grid, stretch.row);
            write_packs(&row, &grid, stretch, packed);
            if (CONTIGUOUS)
                write_edges(&row, &grid, columns_of(&grid, stretch, LEAD(row.to)), packed);
        }
    }
    if (!CONTIGUOUS)
        share_edges(out, grad, &grid, packed);
}
