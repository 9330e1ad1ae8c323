/* Hook: atomic sums of floating-point numbers. See docs/backends.md.
 * A replacement defines any of these, and a compare-and-swap loop stands in for the rest:
 *
 *     ADD_GLOBAL_FLOAT(pointer, value)     ADD_LOCAL_FLOAT(pointer, value)
 *     ADD_GLOBAL_DOUBLE(pointer, value)    ADD_LOCAL_DOUBLE(pointer, value)
 *
 * For `launch.handover = fences`, it may also define FENCE_DEVICE(), which orders a work-item's
 * volatile accesses to global memory as the whole device sees them. */
#pragma once
