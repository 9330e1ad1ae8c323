/* PyTorch's cast of an element of the input to the output's dtype. */
#pragma once

#include "lib/number.cl"

/* The number that an input's element stands for, in whichever type holds it. */
#if IN_DTYPE == BOOL
#define IN_VALUE(element) ((element) != 0) /* image readers, among others, make true 255 */
#elif IN_DTYPE == FLOAT16
#define IN_VALUE(element) from_float16(element)
#elif IN_DTYPE == BFLOAT16
#define IN_VALUE(element) from_bfloat16(element)
#else
#define IN_VALUE(element) (element)
#endif

/* Looks at the bits of a float, since a device may flush subnormals. */
INLINE bool is_nonzero(IN_T element) {
#if IN_DTYPE == FLOAT16 || IN_DTYPE == BFLOAT16
    return (element & 0x7fff) != 0;
#elif IN_DTYPE == FLOAT32
    return as_uint(element) << 1 != 0;
#else
    return element != 0;
#endif
}

INLINE OUT_T cast(IN_T element) {
#if IN_DTYPE == OUT_DTYPE
    return element;
#elif OUT_DTYPE == BOOL
    return is_nonzero(element);
#elif OUT_DTYPE == FLOAT16
    return to_float16((float)IN_VALUE(element));
#elif OUT_DTYPE == BFLOAT16
    return to_bfloat16((float)IN_VALUE(element));
#elif IN_IS_FLOAT && OUT_BYTES < 4
    return (OUT_T)(int)IN_VALUE(element); /* so that -1.0 wraps into uint8 */
#else
    return (OUT_T)IN_VALUE(element);
#endif
}
