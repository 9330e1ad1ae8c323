/* run_task, in the form that the trait SPANS asks for. */
#pragma once

/* The host includes a file once, and knows no #if. So what both forms need comes first. */
#include "lib/lanes.cl"
#include "pointwise/formula.cl"

/* The masks PACKED and SPREAD have operands whose stride along a row is 1, and 0. */
INLINE offset_t column_stride(const grid_t *grid, int k) {
    return HAS(SPREAD, k) ? 0 : HAS(PACKED, k) ? 1 : grid->axis[0].stride[k];
}

#if SPANS
#include "pointwise/spans.cl"
#else
#include "pointwise/packs.cl"
#endif
