/* A number from the kernel's arguments, in every lane. */
#pragma once

#include "lib/convert_packs.cl"

INLINE sums_t sums_from_bits(ulong bits) {
#if OUT_DTYPE == FLOAT64
    return (sums_t)as_double(bits);
#else
    return (sums_t)as_float((uint)bits);
#endif
}
