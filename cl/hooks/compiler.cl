/* Hook: hints to the compiler, which change no result. See docs/backends.md.
 * A replacement defines any of these, and the rest do nothing:
 *
 *     ANCHOR(pointer)      this variable, a pointer to global memory, will be indexed many times
 *     KEEP_LOADS_ABOVE()   the loads before this point should all start before it
 *
 * It may also #undef and define INLINE, which stands before each function that is no kernel.
 */
#pragma once
