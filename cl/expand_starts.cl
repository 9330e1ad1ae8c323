/* One group turns the tiles' totals into their starts, in place, and appends the sum of all.
 * A sum out of bounds is reported; with STEP 1, as a mask that wants more than there is. */
#include "lib/runs.cl"

typedef long group_sum_t;
#define GROUP_ADD(a, b) add_counts(a, b)
#include "lib/group.cl"

#define STRETCH 8 /* totals per work-item and step */

KERNEL void expand_starts(global long *starts, global clg_fault *fault, clg_expand_args args) {
    local long slots[GROUP_SUM_SLOTS];
    long carried = 0;
    for (offset_t step = 0; step < args.tiles; step += GROUP * STRETCH) {
        offset_t first = step + MEMBER * STRETCH;
        long before[STRETCH], sum = 0, total;
        UNROLL
        for (int i = 0; i < STRETCH; i++) {
            before[i] = sum;
            sum = add_counts(sum, first + i < args.tiles ? starts[first + i] : 0);
        }
        long start = add_counts(carried, sum_before(slots, sum, &total));
        UNROLL
        for (int i = 0; i < STRETCH; i++)
            if (first + i < args.tiles)
                starts[first + i] = add_counts(start, before[i]);
        carried = add_counts(carried, total);
    }
    if (MEMBER == 0) {
        starts[args.tiles] = carried;
        if (carried < args.least || carried > args.most)
            report(fault, args.name, STEP ? CLG_FAULT_SHORTAGE : CLG_FAULT_TOTAL, carried,
                   args.most);
    }
}
