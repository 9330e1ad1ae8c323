/* Weights as whole numbers, their shares. Sums of those are exact in any order. So a weight of zero
 * has no share of them, and a small one keeps its share beside large ones. */
#pragma once

#include "lib/cast.cl"
#include "search/args.h"

#if IN_DTYPE == FLOAT64
typedef double weight_t;
#else
typedef float weight_t;
#endif

/* A power of two, as two factors, since one might be out of range. */
typedef struct {
    weight_t first, second;
} scale_t;

INLINE bool is_positive_and_finite(weight_t weight) {
    return weight > 0 && weight < INFINITY;
}

/* Brings a row's greatest weight just under 2^bits. */
INLINE scale_t scale_for(weight_t greatest, int bits) {
    int power = is_positive_and_finite(greatest) ? bits - 1 - ilogb(greatest) : 0;
    scale_t scale = {ldexp((weight_t)1, power / 2), ldexp((weight_t)1, power - power / 2)};
    return scale;
}

/* 0 for what is no weight, or lies beyond the row's end. */
INLINE long share_of(global const IN_T *row, offset_t at, const clgi_weights_args *args,
                     scale_t scale, int *bad) {
    offset_t last = args->size - 1;
    weight_t weight = IN_VALUE(row[min(at, last) * (offset_t)args->stride]);
    weight_t share = weight * scale.first * scale.second;
    bool good = weight >= 0 && share < (weight_t)(1L << args->bits);
    *bad |= !good;
    return (long)(good && at <= last ? share : 0);
}
