/* The one table of what the library knows of each dtype. Nothing goes by the enum's order. */
#ifndef CLGI_TENSOR_DTYPE_H
#define CLGI_TENSOR_DTYPE_H

#include <clgems/tensor.h>

/* PyTorch's categories, from the lowest. */
typedef enum { CLGI_BOOLEAN, CLGI_INTEGER, CLGI_FLOATING } clgi_category;

typedef struct {
    const char *name;
    const char *storage; /* the OpenCL C type that holds one element */
    int64_t width;       /* in bytes */
    clgi_category category;
    clg_dtype sums; /* the dtype that its sums are kept in: at least 32 bits wide */

    int64_t lowest, highest; /* of bool or an integer */
    double largest;          /* finite value of a float, */
    int digits;              /* and the bits of its significand */
} clgi_dtype_facts;

/* Those of CLG_NONE, for a value that is no dtype. */
const clgi_dtype_facts *clgi_facts_of(clg_dtype dtype);

static inline int64_t clgi_width(clg_dtype dtype) {
    return clgi_facts_of(dtype)->width;
}

static inline clg_dtype clgi_sum_dtype(clg_dtype dtype) {
    return clgi_facts_of(dtype)->sums;
}

/* The integer dtype of the same width: moving bits needs one program per width. */
clg_dtype clgi_bits_dtype(clg_dtype dtype);

/* The narrower index dtype that holds positions and counts up to `bound`. */
static inline clg_dtype clgi_position_dtype(int64_t bound) {
    return bound < INT32_MAX ? CLG_INT32 : CLG_INT64;
}

#endif
