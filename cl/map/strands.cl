/* The map for a transpose with a few STRANDS on a CPU, such as the channels of an image. Axis 0
 * runs along the strands and axis 1 counts them. With WEAVES they are rows of the input and lie
 * interleaved in the output; without, the other way round.
 *
 * The compiler turns this plain loop into shuffles of whole vectors. */
#include "lib/cast.cl"
#include "lib/walk.cl"

#define FOR_EACH_STRAND(s)                                                                         \
    UNROLL                                                                                         \
    for (int s = 0; s < STRANDS; s++)

INLINE void shuffle_span(global OUT_T *to, global const IN_T *from, axis_t strands, span_t span) {
    for (offset_t i = span.first; i < span.end; i++) {
        OUT_T elements[STRANDS];
        FOR_EACH_STRAND (s)
            elements[s] = cast(from[WEAVES ? s * strands.stride[IN] + i : i * STRANDS + s]);
        FOR_EACH_STRAND (s)
            to[WEAVES ? i * STRANDS + s : s * strands.stride[OUT] + i] = elements[s];
    }
}

KERNEL void map_strands(global OUT_T *restrict out, global const IN_T *restrict in, grid_t grid) {
    out += grid.offset[OUT];
    in += grid.offset[IN];
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = locate_from(&grid, 2, stretch.row);
        shuffle_span(out + row.at[OUT], in + row.at[IN], grid.axis[1],
                     columns_of(&grid, stretch, 0));
    }
}
