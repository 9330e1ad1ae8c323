/* Tells each element the number of its run, and each run its length. `numbers` counts the runs from
 * 1, and `order` says where each element stood before it was sorted. */
#include "sort/stretches.cl"

KERNEL void sort_runs(global long *inverse, global long *counts, global const STARTS_T *starts,
                      global const int *numbers, global const long *order, clgi_runs_args args) {
    FOR_EACH_ELEMENT (i, args.stretches) {
        if (args.wants_inverse)
            inverse[element_at(&args.inverse, args.has_order ? order[i] : i)] = numbers[i] - 1;
        if (args.wants_counts && i < args.runs)
            counts[element_at(&args.counts, i)] =
                (i + 1 < args.runs ? starts[i + 1] : args.stretches.count) - starts[i];
    }
}
