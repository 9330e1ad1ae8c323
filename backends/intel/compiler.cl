#pragma once

/* Intel's compiler forgets to unroll a loop that calls a function which it has not yet read, and
 * the loop's arrays then lie in scratch memory. It reads static functions after their callers, but
 * others in the order of the source. */
#undef INLINE
#define INLINE __attribute__((always_inline))
