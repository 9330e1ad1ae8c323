/* One group turns the tiles' totals into their starts, in place, and appends the sum of all.
 * A sum that is not the size of the output is reported. */
#include "expand/counts.cl"
#include "lib/fault.cl"

#define PER_MEMBER 8 /* totals per work-item and step */

KERNEL void expand_starts(global long *starts, global clgi_fault *fault, clgi_expand_args args) {
    local long slots[GROUP_SUM_SLOTS];
    long carried = 0;
    for (offset_t step = 0; step < args.tiles; step += GROUP * PER_MEMBER) {
        offset_t first = step + MEMBER * PER_MEMBER;
        long before[PER_MEMBER], sum = 0, total;
        UNROLL
        for (int i = 0; i < PER_MEMBER; i++) {
            before[i] = sum;
            sum = add_counts(sum, first + i < args.tiles ? starts[first + i] : 0);
        }
        long start = add_counts(carried, sum_before(slots, sum, &total));
        UNROLL
        for (int i = 0; i < PER_MEMBER; i++)
            if (first + i < args.tiles)
                starts[first + i] = add_counts(start, before[i]);
        carried = add_counts(carried, total);
    }
    if (MEMBER == 0) {
        starts[args.tiles] = carried;
        if (args.size >= 0 && carried != args.size)
            report(fault, args.name, CLGI_FAULT_TOTAL, carried, args.size);
    }
}
