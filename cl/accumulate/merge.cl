/* Combines the tables that accumulate_table made of each line's chunks, in a fixed order.
 * There are few destinations and many chunks, so `spread` work-items share a destination: each
 * combines a part of its chunks, and the first of them then combines the parts. */
#include "accumulate/combine.cl"
#include "lib/grid.cl"

KERNEL void accumulate_merge(global OUT_T *out, global const sum_t *partials, grid_t grid,
                             clgi_accumulate_args args) {
    local sum_t shares[GROUP];
    int spread = min((int)args.spread, GROUP), width = GROUP / spread, part = MEMBER / width;
    offset_t bound = args.target.bound, chunks = args.chunks.value;
    offset_t destinations = grid.rows * bound, per_part = (chunks + spread - 1) / spread;

    FOR_EACH_TASK (task, (destinations + width - 1) / width) {
        offset_t number = task * width + MEMBER % width;
        offset_t line = number / bound, position = number % bound;
        offset_t end = number < destinations ? min((part + 1) * per_part, chunks) : 0;
        sum_t value = identity();
#pragma unroll 8
        for (offset_t chunk = part * per_part; chunk < end; chunk++)
            value = combine(value, partials[((long)line * chunks + chunk) * bound + position]);
        shares[MEMBER] = value;
        sync_group();
        if (part == 0 && number < destinations) {
            for (int other = 1; other < spread; other++)
                value = combine(value, shares[MEMBER + other * width]);
            offset_t at = locate(&grid, line).at[OUT] + position * (offset_t)args.out_stride;
            out[grid.offset[OUT] + at] = narrow(value);
        }
        sync_group();
    }
}
