/* Hook: converting single numbers. See docs/backends.md.
 * A replacement defines any of these, and vload_half and vstore_half stand in for the rest:
 *
 *     LOAD_FLOAT16(pointer)           the float that a private `half` holds
 *     STORE_FLOAT16(value, pointer)   rounds a float to the nearest even one
 */
#pragma once
