/* Checking indices. With the trait WRAPS, a negative one counts from the end. */
#pragma once

#include "lib/fault.cl"

INLINE long wrapped(clgi_target target, long index) {
    return WRAPS && index < 0 ? index + target.bound : index;
}

/* Whether `index` is in range; if so, `*position` is where it points, and if not, 0.
 * A bad one is kept in `*bad`, so that loops stay lean and report once, at the end. The host sends
 * no empty target this way, so 0 is never bad and stands for "none". */
INLINE bool resolve(clgi_target target, long index, offset_t *position, long *bad) {
    bool good = (ulong)wrapped(target, index) < (ulong)target.bound;
    *position = good ? (offset_t)wrapped(target, index) : 0;
    *bad = good ? *bad : index;
    return good;
}

INLINE void report_bad_index(global clgi_fault *fault, clgi_target target, long bad) {
    if (bad != 0 && !target.silent)
        report(fault, target.name, CLGI_FAULT_INDEX, bad, target.bound);
}
