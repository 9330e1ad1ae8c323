/* Any layout on a CPU, in plain loops that the compiler turns into vectors. A work-item takes a
 * tile of `width` results along axis 0, whose states lie in local memory, and passes down their
 * terms. If a narrow tile's terms follow each other without a gap, it takes `depth` of each result
 * at a time, as further lanes. So a contiguous row is a tile of width 1. */
#define VECTORIZED 1
#include "lib/vectorize.cl"
#include "reduce/results.cl"

#define AHEAD CLGI_REDUCE_AHEAD_IN_SPANS

/* Local and global memory are one on a CPU, so its compiler cannot tell that they are apart. See
 * pointwise/spans.cl for the other compilers. */
#ifdef POCL_DEVICE_ADDRESS_BITS
#define IN_VECTORS                                                                                 \
    _Pragma("clang loop vectorize(assume_safety) vectorize_width(16) interleave_count(1)")
#else
#define IN_VECTORS
#endif

typedef struct {
    local state_t *states;
    int width;
    offset_t in_stride, other_stride; /* between lanes */
} tile_t;

/* Merges `steps` terms into each of the first lanes. */
INLINE void take_terms(const tile_t *tile, int lanes, int steps, global const IN_T *in,
                       global const IN_T *other, offset_t position, const clgi_reduce_args *args) {
    offset_t depth = args->spans.depth;
    offset_t in_step = depth * args->terms.stride[0], other_step = depth * args->terms.stride[1];
    IN_VECTORS
    for (offset_t lane = 0; lane < lanes; lane++) {
        position_t first = (position_t)position + ((uint)lane * (uint)args->spans.per_width >> 20);
        state_t state = identity();
        FOR_AHEAD (i) {
            if (i < steps) {
                IN_T x = in[lane * (DENSE ? 1 : tile->in_stride) + i * in_step];
                IN_T y =
                    HAS_OTHER ? other[lane * (DENSE ? 1 : tile->other_stride) + i * other_step] : 0;
                state =
                    stepped(state, term_of(x, y, &args->numbers), first + i * (position_t)depth, i);
            }
        }
        tile->states[lane] = merged(tile->states[lane], state);
    }
}

INLINE void take_span(const tile_t *tile, global const IN_T *in, global const IN_T *other,
                      span_t span, const clgi_reduce_args *args) {
    offset_t depth = args->spans.depth;
    while (span.first < span.end) {
        term_place_t at;
        locate_term(&args->terms, span.first, &at);
        offset_t left = min(span.end - span.first, at.left);
        for (offset_t count; left > 0; left -= count) {
            count = left >= AHEAD * depth ? AHEAD * depth : min(left, depth);
            if (count > depth)
                take_terms(tile, depth * tile->width, AHEAD, in + at.in, other + at.other,
                           span.first, args);
            else
                take_terms(tile, count * tile->width, 1, in + at.in, other + at.other, span.first,
                           args);
            span.first += count;
            at.in += count * args->terms.stride[0];
            at.other += count * args->terms.stride[1];
        }
    }
}

/* Leaves each result's state in its first lane. The depth is a power of two. */
INLINE void merge_lanes(const tile_t *tile, int depth) {
    local state_t *states = tile->states;
    for (int lanes = depth / 2 * tile->width; lanes >= tile->width; lanes /= 2)
        for (int lane = 0; lane < lanes; lane++)
            states[lane] = merged(states[lane], states[lanes + lane]);
}

KERNEL void reduce_spans(global const IN_T *in, global const IN_T *other, global OUT_T *out,
                         global SECOND_T *second, global state_t *partials, grid_t grid,
                         clgi_reduce_args args, local uint4 *memory) {
    const outputs_t to = {.out = out, .second = second, .partials = partials};
    const axis_t columns = grid.axis[0];
    tile_t tile = {.states = (local state_t *)memory,
                   .in_stride = columns.stride[IN],
                   .other_stride = columns.stride[OTHER]};
    MAP_CONSTANTS();
    FOR_EACH_TASK_OF (task, &grid) {
        offset_t number = task, chunk = peel(&number, args.terms.chunks);
        number *= args.spans.tiles_per_task;
        offset_t end =
            min(number + (offset_t)args.spans.tiles_per_task, (offset_t)args.spans.tiles);
        for (; number < end; number++) {
            offset_t panel = number, row = peel(&panel, args.spans.rows);
            offset_t column = panel * (offset_t)args.spans.width;
            place_t place = locate(&grid, row);
            advance(&place, columns, column);
            tile.width = min((offset_t)args.spans.width, columns.size - column);
            IN_VECTORS
            for (int lane = 0; lane < tile.width * (int)args.spans.depth; lane++)
                tile.states[lane] = identity();
            take_span(&tile, in + grid.offset[IN] + place.at[IN],
                      other + grid.offset[OTHER] + place.at[OTHER],
                      terms_of_chunk(&args.terms, chunk), &args);
            merge_lanes(&tile, args.spans.depth);

            for (int lane = 0; partials && lane < tile.width; lane++)
                partials[chunk * args.results + row * columns.size + column + lane] =
                    tile.states[lane];
            for (int lane = 0; !partials && lane < tile.width; lane++) {
                place_t own = place;
                advance(&own, columns, lane);
                store_results(&to, &grid, &own, tile.states[lane], &args.numbers);
            }
        }
    }
}
