/* Turns the tiles' totals into their starts, and appends the sum of all. A group takes one block of
 * tiles, and first adds up the totals before it. A sum that is not the size of the output is
 * reported. */
#include "expand/counts.cl"
#include "lib/fault.cl"

KERNEL void expand_starts(global const long *totals, global long *starts, global clgi_fault *fault,
                          clgi_expand_args args) {
    local long slots[GROUP_SUM_SLOTS];
    FOR_EACH_TASK (block, args.blocks) {
        offset_t first = block * (offset_t)args.block_size;
        offset_t end = min(first + args.block_size, args.tiles);
        long earlier = 0, carried, total;
#pragma unroll 8
        FOR_GROUP (tile, first)
            earlier = add_counts(earlier, totals[tile]);
        sum_before(slots, earlier, &carried);

        for (; first < end; first += GROUP) {
            offset_t tile = first + MEMBER;
            long before = sum_before(slots, tile < end ? totals[tile] : 0, &total);
            if (tile < end)
                starts[tile] = add_counts(carried, before);
            carried = add_counts(carried, total);
        }
        if (MEMBER == 0 && end == args.tiles) {
            starts[args.tiles] = carried;
            if (args.size >= 0 && carried != args.size)
                report(fault, args.name, CLGI_FAULT_TOTAL, carried, args.size);
        }
    }
}
