/* expand_totals and expand_starts in one, for so few counts that one group takes them all. If they
 * are a single tile and their runs are few, it also writes the runs, with `args.writes`. */
#include "expand/counts.cl"
#include "expand/runs.cl"
#include "lib/fault.cl"

#define PER_MEMBER (TILE / GROUP) /* counts per work-item */

/* A work-item takes outputs that follow each other, so it searches for its first run alone. */
INLINE void write_runs(global OUT_T *out, local const ushort *ends, const clgi_expand_args *args) {
    int size = args->size, runs = args->count, share = (size + GROUP - 1) / GROUP;
    int position = MEMBER * share, end = min(position + share, size), run = 0;
    for (int step = TILE / 2; step > 0; step /= 2)
        if (run + step <= runs && ends[run + step - 1] <= position)
            run += step;
    for (; position < end; position++) {
        while (run < runs && ends[run] <= position)
            run++;
        out[position * (offset_t)args->out_stride] = run < runs ? run : args->unfilled;
    }
}

KERNEL void expand_few(global OUT_T *out, global const COUNTS_T *counts, global long *starts,
                       global clgi_fault *fault, clgi_expand_args args) {
    local long slots[GROUP_SUM_SLOTS];
    local ushort ends[TILE];
    long carried = 0, lowest = 0;
    for (int tile = 0; tile < args.tiles; tile++) {
        int first = tile * TILE + MEMBER * PER_MEMBER;
        int end = min(first + PER_MEMBER, (int)args.count);
        long sum = 0, total;
        for (int i = first; i < end; i++) {
            lowest = min(lowest, stored_count(counts, &args, i));
            sum = add_counts(sum, count_at(counts, &args, i));
        }
        sum = sum_before(slots, sum, &total);
        for (int i = first; args.writes && i < end; i++) {
            sum = add_counts(sum, count_at(counts, &args, i));
            ends[i] = min(sum, args.size);
        }
        if (MEMBER == 0)
            starts[tile] = carried;
        carried = add_counts(carried, total);
    }
    if (args.checks && lowest < 0)
        report(fault, args.name, CLGI_FAULT_COUNT, lowest, 0);

    /* A negative count is the cause of a wrong total, so it alone is reported. */
    long negative;
    sum_before(slots, lowest < 0, &negative);
    if (MEMBER == 0) {
        starts[args.tiles] = carried;
        if (args.checks && !negative && args.size >= 0 && carried != args.size)
            report(fault, args.name, CLGI_FAULT_TOTAL, carried, args.size);
    }
    if (args.writes)
        write_runs(out + args.out_offset, ends, &args);
}
