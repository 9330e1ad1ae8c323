/* Any layout on a CPU, in plain loops that the compiler turns into vectors. A work-item takes a
 * tile of `width` results along axis 0, whose states lie in local memory, and passes down their
 * terms. If a narrow tile's terms follow each other without a gap, it takes `depth` of each result
 * at a time, as further lanes. So a contiguous row is a tile of width 1. */
#define VECTORIZED 1
#include "lib/vectorize.cl"
#include "reduce/places.cl"

#define AHEAD CLGI_REDUCE_AHEAD_IN_SPANS

/* Local and global memory are one on a CPU, so its compiler cannot tell that they are apart. See
 * pointwise/spans.cl for the other compilers. */
#ifdef POCL_DEVICE_ADDRESS_BITS
#define IN_VECTORS                                                                                 \
    _Pragma("clang loop vectorize(assume_safety) vectorize_width(16)")                             \
        _Pragma("clang loop interleave_count(1) unroll(disable)")
#else
#define IN_VECTORS
#endif

/* With IN_ROWS a tile is one contiguous row, and loops have constant lengths. */
#define DEPTH(args) (IN_ROWS ? CLGI_REDUCE_VECTOR : (int)(args)->spans.depth)
#define STRIDE(args, operand) (IN_ROWS ? 1 : (args)->terms.stride[operand])

typedef struct {
    local state_t *states;
    int width;
    offset_t stride[2]; /* between lanes */
} tile_t;

/* Merges `steps` terms into each of the first lanes, or if `masked`, into those below `end`. */
INLINE void take_terms(const tile_t *tile, int lanes, bool masked, int end, int steps,
                       global const IN_T *in, global const IN_T *other, offset_t position,
                       const clgi_reduce_args *args) {
    offset_t in_step = DEPTH(args) * STRIDE(args, IN),
             other_step = DEPTH(args) * STRIDE(args, OTHER);
    IN_VECTORS
    for (offset_t lane = 0; lane < lanes; lane++) {
        int behind = IN_ROWS ? lane : (uint)lane * (uint)args->spans.per_width >> 20;
        position_t first = (position_t)position + behind;
        state_t state = identity();
        FOR_AHEAD (i) {
            if (i < steps && (!masked || lane < end)) {
                IN_T x = in[lane * tile->stride[IN] + i * in_step];
                IN_T y = HAS_OTHER ? other[lane * tile->stride[OTHER] + i * other_step] : 0;
                state = stepped(state, term_of(x, y, &args->numbers), first + i * DEPTH(args), i);
            }
        }
        tile->states[lane] = merged(tile->states[lane], state);
    }
}

INLINE void take_span(const tile_t *tile, global const IN_T *in, global const IN_T *other,
                      span_t span, const clgi_reduce_args *args) {
    int depth = DEPTH(args), lanes = depth * tile->width;
    while (span.first < span.end) {
        term_place_t at;
        locate_term(&args->terms, span.first, &at);
        offset_t left = min(span.end - span.first, at.left);
        for (int count; left > 0; left -= count) {
            global const IN_T *x = in + at.in, *y = other + at.other;
            count = left >= AHEAD * depth ? AHEAD * depth : min(left, (offset_t)depth);
            if (count > depth)
                take_terms(tile, lanes, false, 0, AHEAD, x, y, span.first, args);
            else if (count == depth)
                take_terms(tile, lanes, false, 0, 1, x, y, span.first, args);
            else
                take_terms(tile, lanes, true, count * tile->width, 1, x, y, span.first, args);
            span.first += count;
            at.in += count * STRIDE(args, IN);
            at.other += count * STRIDE(args, OTHER);
        }
    }
}

/* Leaves each result's state in its first lane. The depth is a power of two. */
INLINE void merge_lanes(const tile_t *tile, int depth) {
    local state_t *states = tile->states;
#if IN_ROWS
    state_t halves[CLGI_REDUCE_VECTOR];
    UNROLL
    for (int lane = 0; lane < CLGI_REDUCE_VECTOR; lane++)
        halves[lane] = states[lane];
    UNROLL
    for (int lane = CLGI_REDUCE_VECTOR - 1; lane > 0; lane--) {
        int into = lane - (lane >= 8 ? 8 : lane >= 4 ? 4 : lane >= 2 ? 2 : 1);
        halves[into] = merged(halves[into], halves[lane]);
    }
    states[0] = halves[0];
#else
    for (int lanes = depth / 2 * tile->width; lanes >= tile->width; lanes /= 2)
        for (int lane = 0; lane < lanes; lane++)
            states[lane] = merged(states[lane], states[lanes + lane]);
#endif
}

/* Each output has a loop of its own, or a NULL one would be left to masked stores, which then take
 * a CPU hundreds of cycles each. */
INLINE void store_tile(const tile_t *tile, global OUT_T *out, global SECOND_T *second,
                       const grid_t *grid, place_t first, const clgi_reduce_args *args) {
    const clgi_reduce_numbers *numbers = &args->numbers;
    const axis_t columns = grid->axis[0];
    for (int lane = 0; lane < (out ? tile->width : 0); lane++)
        out[grid->offset[OUT] + first.at[OUT] + lane * columns.stride[OUT]] =
            (OUT_T)finished(tile->states[lane], numbers).first;
    for (int lane = 0; lane < (SECOND_FORMAT != NO_DTYPE && second ? tile->width : 0); lane++)
        second[grid->offset[SECOND] + first.at[SECOND] + lane * columns.stride[SECOND]] =
            (SECOND_T)finished(tile->states[lane], numbers).second;
    for (int lane = 0; lane < (HAS_THIRD ? tile->width : 0); lane++)
        second[grid->offset[SECOND] + args->third_offset + first.at[SECOND] +
               lane * columns.stride[SECOND]] =
            (SECOND_T)finished(tile->states[lane], numbers).third;
}

KERNEL void reduce_spans(global const IN_T *in, global const IN_T *other, global OUT_T *out,
                         global SECOND_T *second, global state_t *partials, grid_t grid,
                         clgi_reduce_args args, local uint4 *memory) {
    const axis_t columns = grid.axis[0];
    tile_t tile = {.states = (local state_t *)memory,
                   .stride = {DENSE ? 1 : columns.stride[IN], DENSE ? 1 : columns.stride[OTHER]}};
    MAP_CONSTANTS();
    FOR_EACH_TASK_OF (task, &grid) {
        offset_t chunk = task, number = peel(&chunk, args.tiles) * args.spans.tiles_per_task;
        offset_t end =
            min(number + (offset_t)args.spans.tiles_per_task, (offset_t)args.spans.tiles);
        for (; number < end; number++) {
            offset_t panel = number, row = peel(&panel, args.spans.rows);
            offset_t column = panel * (offset_t)args.spans.width;
            place_t place = locate(&grid, row);
            advance(&place, columns, column);
            tile.width = IN_ROWS ? 1 : min((offset_t)args.spans.width, columns.size - column);
            IN_VECTORS
            for (int lane = 0; lane < tile.width * DEPTH(&args); lane++)
                tile.states[lane] = identity();
            take_span(&tile, in + grid.offset[IN] + place.at[IN],
                      other + grid.offset[OTHER] + place.at[OTHER],
                      terms_of_chunk(&args.terms, chunk), &args);
            merge_lanes(&tile, DEPTH(&args));

            for (int lane = 0; partials && lane < tile.width; lane++)
                partials[chunk * args.results + row * columns.size + column + lane] =
                    tile.states[lane];
            if (!partials)
                store_tile(&tile, out, second, &grid, place, &args);
        }
    }
}
