/* A running sum that also keeps what rounding took from it. A plain float32 sum of ones would
 * stop at 2^24, where PyTorch's goes on. Define the type term_t first: a sum_t, or a vector. */
#pragma once

#include "lib/number.cl"

typedef struct {
    term_t sum, lost;
} running_t;

INLINE void add_to(running_t *running, term_t value) {
#if OUT_IS_FLOAT
    value += running->lost;
    term_t sum = running->sum + value;
    term_t lost = value - (sum - running->sum);
    running->lost = lost - lost == 0 ? lost : 0; /* nothing, once the sum is infinite or NaN */
    running->sum = sum;
#else
    running->sum += value;
#endif
}
