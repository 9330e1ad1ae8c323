/* Turns the offsets of bags into the starts of buckets, with one more for the end. A work-item
 * takes one. A bad offset is reported, and no start lies outside the indices whatever it is. */
#include "accumulate/args.h"
#include "lib/fault.cl"
#include "lib/walk.cl"

KERNEL void accumulate_bag_starts(global int *starts, global const INDEX_T *offsets,
                                  global clgi_fault *fault, grid_t grid, clgi_bags_args args) {
    offset_t stride = grid.axis[0].stride[INDEX];
    offsets += grid.offset[INDEX];
    FOR_EACH_STRETCH (stretch, &grid) {
        FOR_EACH_PACK (bag, stretch, &grid, starts) {
            long start = args.offsets > 0 ? args.count : bag * args.length;
            if (bag < args.offsets) {
                start = offsets[bag * stride];
                bool in_turn = bag == 0 ? start == 0 : start >= offsets[(bag - 1) * stride];
                if (!in_turn || start > args.count)
                    report(fault, args.name, CLGI_FAULT_OFFSET, start, args.count);
            }
            starts[bag] = clamp(start, 0L, args.count);
        }
    }
}
