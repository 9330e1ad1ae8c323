/* What the library knows of each dtype, and scalars as elements. */
#ifndef CLG_TENSOR_DTYPE_H
#define CLG_TENSOR_DTYPE_H

#include <clgems/tensor.h>

static inline bool clg_is_float(clg_dtype dtype) {
    return dtype >= CLG_FLOAT16 && dtype <= CLG_FLOAT64;
}

static inline int64_t clg_width(clg_dtype dtype) {
    return (int64_t)clg_dtype_size(dtype);
}

/* The integer dtype of the same width: moving bits needs one program per width. */
clg_dtype clg_bits_dtype(clg_dtype dtype);

/* The dtype that sums of `dtype` are kept in: at least 32 bits wide. */
clg_dtype clg_sum_dtype(clg_dtype dtype);

/* The narrower index dtype that holds positions and counts up to `bound`. */
static inline clg_dtype clg_position_dtype(int64_t bound) {
    return bound < INT32_MAX ? CLG_INT32 : CLG_INT64;
}

/* PyTorch's dtype for a result made of both. */
clg_dtype clg_promote(clg_dtype a, clg_dtype b);

/* The least value of a dtype, or the greatest: infinite if it has such. */
clg_scalar clg_extreme(clg_dtype dtype, bool greatest);

/* The OpenCL C type that stores one element. */
const char *clg_dtype_storage(clg_dtype dtype);

/* The bits of `value` as an element of `dtype`, in the low end of `*bits`. As in PyTorch, a
 * fraction is cut off and a value out of range is refused. `name` is for the message. */
clg_status clg_scalar_bits(const char *name, clg_scalar value, clg_dtype dtype, uint64_t *bits);

/* The same value, after that rounding, as an element of clg_sum_dtype(dtype). */
uint64_t clg_sum_bits(uint64_t bits, clg_dtype dtype);

#endif
