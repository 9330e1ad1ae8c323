/* Which bin an element belongs to: -1 if none. With HAS_RANGE, the bins share that range evenly.
 * Otherwise an element is the number of its bin. */
#pragma once

#include "lib/number.cl"
#include "search/args.h"

#if IN_IS_FLOAT

#define T_BYTES (IN_BYTES == 8 ? 8 : 4)
#define VECTORIZED (GROUP == 1)
#define ROUGH 0
typedef sum_t T;
#include "math/arithmetic.cl"

typedef struct {
    T low, high, bins;
    T scale, width, inverse; /* a power of two; the range's width times that, and its reciprocal */
    offset_t last;
} bins_t;

/* The scale keeps the widest range from overflowing, and so the reciprocal of the narrowest. */
INLINE bins_t bins_of(const clgi_tally_args *args) {
#if IN_BYTES == 8
    const T low = as_double(args->low), high = as_double(args->high), large = 0x1p512;
#else
    const T low = as_float((uint)args->low), high = as_float((uint)args->high), large = 0x1p64f;
#endif
    bins_t bins = {.low = low, .high = high, .bins = args->bins, .last = args->bins - 1};
    bins.scale = high - low > large ? 1 / large : high - low < 1 / large && high > low ? large : 1;
    bins.width = high * bins.scale - low * bins.scale;
    bins.inverse = 1 / bins.width;
    return bins;
}

/* OpenCL lets a quotient be off by some steps, which would move an element that lies on an edge to
 * the bin below. One correction rounds it as PyTorch's is rounded. */
INLINE offset_t bin_of(const bins_t *bins, IN_T element) {
    T value = widen(element), way = (value * bins->scale - bins->low * bins->scale) * bins->bins;
    T rough = way * bins->inverse;
    T place = math_fma(math_fma(-rough, bins->width, way), bins->inverse, rough);
    bool inside = (value >= bins->low) & (value <= bins->high);
    place = bins->width == 0 ? bins->bins / 2 : place;
    return min((offset_t)(inside ? place : -1), bins->last);
}

#else

typedef struct {
    long low, high, bins;
} bins_t;

INLINE bins_t bins_of(const clgi_tally_args *args) {
    bins_t bins = {.low = args->low, .high = args->high, .bins = args->bins};
    return bins;
}

INLINE offset_t bin_of(const bins_t *bins, long value) {
    if (value < bins->low || value > bins->high)
        return -1;
    if (!HAS_RANGE)
        return value;
    ulong width = (ulong)bins->high - bins->low, way = ((ulong)value - bins->low) * bins->bins;
    return width == 0 ? bins->bins / 2 : min((long)(way / width), bins->bins - 1);
}

#endif
