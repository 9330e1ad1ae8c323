/* What the kernels share that gather whole rows along edges. */
#pragma once

#include "lib/index.cl"

/* The row that an index points at; -1 if it is bad, or the one that is skipped. */
INLINE offset_t find_row(clgi_target target, long index, long skipped, long *bad) {
    bool skips = index == skipped && skipped >= 0;
    offset_t row;
    return resolve(target, skips ? 0 : index, &row, bad) && !skips ? row : -1;
}
