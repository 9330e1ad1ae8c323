/* Hook: converting single numbers. See docs/backends.md.
 * A replacement defines any of these, and plain OpenCL stands in for the rest:
 *
 *     LOAD_FLOAT16(pointer)           the float that a private `half` holds
 *     STORE_FLOAT16(value, pointer)   rounds a float to the nearest even one
 *     PAIR_OF_FLOAT16(low, high)      likewise two floats, as the halves of a uint
 *     PAIR_OF_BFLOAT16(low, high)
 */
#pragma once
