/* Hook: how packs reach global memory. See docs/backends.md.
 * A replacement defines any of these, and lib/packs.cl has plain OpenCL for the rest:
 *
 *     UNALIGNED_IS_FREE                      1 if an unaligned access costs nothing extra
 *     UNIONS_ARE_FREE                        1 if narrow lanes written to a union stay in registers
 *     LOAD_UNALIGNED(type, pointer)          a VECTOR(type), from an address aligned to an element
 *     STORE_UNALIGNED(type, value, pointer)  and to one
 *     STORE_ALIGNED(value, pointer)          STREAM is 1 if the output is too large to cache
 *     PREFETCH(pointer)                      this element will soon be read
 */
#pragma once
