/* Scalars as the bits of an element. */
#ifndef CLGI_TENSOR_SCALAR_H
#define CLGI_TENSOR_SCALAR_H

#include "tensor/dtype.h"

/* The least value of a dtype, or the greatest: infinite if it has such. */
clg_scalar clgi_extreme(clg_dtype dtype, bool greatest);

/* The bits of `value` as an element of `dtype`, in the low end of `*bits`. As in PyTorch, a
 * fraction is cut off and a value out of range is refused. `name` is for the message. */
clg_status clgi_scalar_bits(const char *name, clg_scalar value, clg_dtype dtype, uint64_t *bits);

/* The same value, after that rounding, as an element of clgi_sum_dtype(dtype). */
uint64_t clgi_sum_bits(uint64_t bits, clg_dtype dtype);

#endif
