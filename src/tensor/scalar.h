/* Scalars as the bits of an element. */
#ifndef CLGI_TENSOR_SCALAR_H
#define CLGI_TENSOR_SCALAR_H

#include "tensor/dtype.h"

/* Whether clg_number made it. Its value is in the second of its reserved fields. */
#define CLGI_NUMBER_MARK UINT64_C(0x6e756d626572)
static inline bool clgi_is_number(const clg_tensor *tensor) {
    return tensor->reserved[0] == CLGI_NUMBER_MARK;
}

clg_scalar clgi_value_of(const clg_tensor *number);

static inline double clgi_as_real(clg_scalar value) {
    return value.kind == CLG_SCALAR_INT ? (double)value.value.integer : value.value.real;
}

/* `exponent` is not negative. The library does without the C library's mathematics. */
static inline double clgi_whole_power(double base, int64_t exponent) {
    double power = 1;
    for (; exponent > 0; exponent /= 2, base *= base)
        power *= exponent % 2 ? base : 1;
    return power;
}

/* The least value of a dtype, or the greatest: infinite if it has such. */
clg_scalar clgi_extreme(clg_dtype dtype, bool greatest);

/* The bits of `value` as an element of `dtype`, in the low end of `*bits`. As in PyTorch, a
 * fraction is cut off and a value out of range is refused. `name` is for the message. */
clg_status clgi_scalar_bits(const char *name, clg_scalar value, clg_dtype dtype, uint64_t *bits);

/* A number's bits in a working dtype: rounded, or wrapped. */
uint64_t clgi_working_bits(clg_scalar value, clg_dtype working);

/* Any valid scalar as a double. */
clg_status clgi_read_real(const char *name, clg_scalar value, double *real);

/* The bits that clgi_scalar_bits gave, as an element of clgi_sum_dtype(dtype). */
uint64_t clgi_sum_bits(uint64_t bits, clg_dtype dtype);

#endif
