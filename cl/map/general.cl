/* Every move of a small call, in one program: widths, edges and the action are arguments here,
 * where other kernels have them compiled in. A work-item takes one element at a time.
 *
 * An output is, by `args.action`:
 *   CLGI_MOVE_COPY    the input, or beyond its edges what `args.edge` says
 *   CLGI_MOVE_TAKE    the input, `args.stride` further on for each step of the selector
 *   CLGI_MOVE_PUT     likewise, but it is the output that the selector points into */
#define WRAPS 0 /* see wrapped_if */

#include "lib/bits.cl"
#include "lib/index.cl"
#include "lib/walk.cl"
#include "map/args.h"

INLINE long load_index(global const uchar *indices, long at, int width) {
    return width == 4 ? ((global const int *)indices)[at] : ((global const long *)indices)[at];
}

/* A bad index stays as it is, for the message. */
INLINE long wrapped_if(bool wraps, long index, long bound) {
    return wraps && index < 0 && index >= -bound ? index + bound : index;
}

KERNEL void map_general(global uchar *out, global const uchar *in, global const uchar *selector,
                        global clgi_fault *fault, grid_t grid, clgi_general_args args) {
    long bad = 0;
    FOR_EACH_STRETCH (stretch, &grid) {
        place_t row = {.inside = true};
        offset_t rest = stretch.row;
        UNROLL
        for (int d = 1; d < RANK; d++)
            if (d < grid.rank)
                advance_across(&row, grid.axis[d], args.edge, peel_axis(&rest, grid.axis[d]));

        FOR_EACH_PACK (column, stretch, &grid, out) {
            place_t place = row;
            advance_across(&place, grid.axis[0], args.edge, column);
            long to = grid.offset[OUT] + place.at[OUT], from = grid.offset[IN] + place.at[IN];
            ulong bits = args.fill;
            if (args.action != CLGI_MOVE_COPY) {
                long selected = load_index(selector, grid.offset[SELECTOR] + place.at[SELECTOR],
                                           args.selector_width);
                offset_t position;
                long index = wrapped_if(args.wraps, selected, args.target.bound);
                place.inside = resolve(args.target, index, &position, &bad);
                from += args.action == CLGI_MOVE_TAKE ? position * args.stride : 0;
                to += args.action == CLGI_MOVE_PUT ? position * args.stride : 0;
            }
            if (place.inside && args.has_input)
                bits = load_bits(in, from, args.width);
            if (place.inside || args.action != CLGI_MOVE_PUT)
                store_bits(out, to, args.width, bits);
        }
    }
    report_bad_index(fault, args.target, bad);
}
