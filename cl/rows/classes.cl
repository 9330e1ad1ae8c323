/* The targets of a loss. */
#pragma once

#include "lib/bits.cl"
#include "lib/fault.cl"
#include "rows/args.h"

/* The class that the target at `at` names, or -1 if it is ignored or bad. If this work-item
 * `reports`, a bad one becomes an index error. */
INLINE offset_t class_at(global const uchar *targets, long at, int width,
                         const clgi_classes *classes, global clgi_fault *fault, bool reports) {
    ulong bits = load_bits(targets, at, width);
    long target = width == 4 ? (int)bits : (long)bits;
    if (target == classes->ignored)
        return -1;
    if ((ulong)target < (ulong)classes->count)
        return (offset_t)target;
    if (reports)
        report(fault, classes->name, CLGI_FAULT_INDEX, target, classes->count);
    return -1;
}
