/* Finds each index's bag; for one past the end of the last, that is the number of bags. A work-item
 * searches the starts only when it leaves a bag. */
#include "accumulate/args.h"
#include "accumulate/starts.cl"
#include "lib/walk.cl"

KERNEL void accumulate_bag_numbers(global OUT_T *numbers, global const int *starts, grid_t grid,
                                   clgi_bags_args args) {
    int bag = 0, end = 0;
    numbers += grid.offset[OUT];
    FOR_EACH_STRETCH (stretch, &grid) {
        FOR_EACH_PACK (position, stretch, &grid, numbers) {
            if (position >= end) {
                bag = bucket_at(starts, args.bags + 1, position);
                end = bag < args.bags ? starts[bag + 1] : args.count;
            }
            numbers[position * grid.axis[0].stride[OUT]] = bag;
        }
    }
}
