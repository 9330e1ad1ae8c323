/* Hook: atomic sums of floating-point numbers. See docs/backends.md.
 * A replacement defines any of these, and a compare-and-swap loop stands in for the rest:
 *
 *     ADD_GLOBAL_FLOAT(pointer, value)     ADD_LOCAL_FLOAT(pointer, value)
 *     ADD_GLOBAL_DOUBLE(pointer, value)    ADD_LOCAL_DOUBLE(pointer, value)
 */
#pragma once
