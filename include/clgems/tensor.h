/* Tensors, scalars and views. Nothing here touches a device. */
#ifndef CLGEMS_TENSOR_H
#define CLGEMS_TENSOR_H

#include "base.h"

typedef enum clg_dtype {
    CLG_NONE = 0,
    CLG_BOOL = 1, /* one byte; any but 0 is true, and counts as 1 */
    CLG_UINT8 = 2,
    CLG_INT8 = 3,
    CLG_INT16 = 4,
    CLG_INT32 = 5,
    CLG_INT64 = 6,
    CLG_FLOAT16 = 7,
    CLG_BFLOAT16 = 8,
    CLG_FLOAT32 = 9,
    CLG_FLOAT64 = 10
} clg_dtype;

/* Bytes per element; 0 for CLG_NONE and for a value that is no dtype. */
CLG_API size_t clg_dtype_size(clg_dtype dtype);
/* PyTorch's name, such as "bfloat16". */
CLG_API const char *clg_dtype_name(clg_dtype dtype);
/* Ask this, and do not go by the order of the enum: later dtypes are appended to it. */
CLG_API bool clg_is_floating_point(clg_dtype dtype);

#define CLG_MAX_RANK 12

/* A strided view of a buffer. Assigning the struct adds no reference; clg_retain does. */
typedef struct clg_tensor {
    cl_mem buffer;  /* may be NULL when there are no elements */
    int64_t offset; /* of the first element, in elements */
    clg_dtype dtype;
    int32_t rank; /* 0 to CLG_MAX_RANK */
    int64_t shape[CLG_MAX_RANK];
    int64_t strides[CLG_MAX_RANK]; /* in elements; 0 is allowed, a negative stride is not */
    void *owner;          /* a counted reference; NULL in a borrowed view and over your buffer */
    uint64_t reserved[2]; /* zero, but for clg_number */
} clg_tensor;

/* The number of elements; -1 if the shape is not a valid one. */
CLG_API int64_t clg_numel(const clg_tensor *tensor);
/* Whether the elements lie in row-major order without gaps. */
CLG_API bool clg_is_contiguous(const clg_tensor *tensor);
/* PyTorch's dtype for a result made of these tensors, of which only dtype and rank are read. Beside
 * a larger tensor, a 0-d one counts only if it is of a higher category: bool, integer, float.
 * The same goes for a number beside any tensor, and then it counts as bool, int64 or float32.
 * CLG_NONE if there is no tensor, or if one has no valid dtype. */
CLG_API clg_dtype clg_result_type(int count, const clg_tensor *tensors);

typedef enum clg_scalar_kind { CLG_SCALAR_INT = 1, CLG_SCALAR_FLOAT = 2 } clg_scalar_kind;

/* A number that keeps every int64 and every double exactly. Make one with clg_int or clg_float. */
typedef struct clg_scalar {
    clg_scalar_kind kind;
    union {
        int64_t integer;
        double real;
        uint64_t payload[2];
    } value;
} clg_scalar;

CLG_API clg_scalar clg_int(int64_t value);
CLG_API clg_scalar clg_float(double value);

/* A number as an operand of a pointwise operator or a formula: a 0-d tensor without a buffer, which
 * needs no release. It promotes as a Python number does. Its dtype is int64 or float64; set that of
 * an integer to CLG_BOOL to make it Python's False or True. */
CLG_API clg_tensor clg_number(clg_scalar value);

/* Views share their base's buffer and borrow it: `view->owner` is NULL, and the base must outlive
 * the view unless you clg_retain it. A view written over its base (view == base) keeps the base's
 * reference. A negative dim counts from the end. */

CLG_API clg_status clg_transpose(clg_tensor *view, const clg_tensor *base, int64_t dim0,
                                 int64_t dim1);
/* Dimension d of the view is dimension dims[d] of the base. */
CLG_API clg_status clg_permute(clg_tensor *view, const clg_tensor *base, int rank,
                               const int64_t *dims);
/* `length` slices from `start`, which counts from the end if negative. */
CLG_API clg_status clg_narrow(clg_tensor *view, const clg_tensor *base, int64_t dim, int64_t start,
                              int64_t length);
/* Python's start:end:step. The bounds are clamped, and `step` must be positive. */
CLG_API clg_status clg_slice(clg_tensor *view, const clg_tensor *base, int64_t dim, int64_t start,
                             int64_t end, int64_t step);
/* One slice, without its dimension. */
CLG_API clg_status clg_select(clg_tensor *view, const clg_tensor *base, int64_t dim, int64_t index);
/* A new dimension of size 1 at `dim`. */
CLG_API clg_status clg_unsqueeze(clg_tensor *view, const clg_tensor *base, int64_t dim);
/* Broadcasts by strides of 0. A size of -1 keeps the base's. */
CLG_API clg_status clg_expand(clg_tensor *view, const clg_tensor *base, int rank,
                              const int64_t *shape);
/* The same elements in another shape; one size may be -1. Never copies: where the strides allow
 * no such view it is refused, and a clone from clg_copy can be reshaped instead. */
CLG_API clg_status clg_reshape(clg_tensor *view, const clg_tensor *base, int rank,
                               const int64_t *shape);
/* Any layout; `offset` counts from the buffer's start. Its reach is checked on use: against the
 * size of your buffer, or of the tensor that the context's pool gave the buffer to. */
CLG_API clg_status clg_as_strided(clg_tensor *view, const clg_tensor *base, int rank,
                                  const int64_t *shape, const int64_t *strides, int64_t offset);
/* The same bytes as another dtype. If the widths differ, the last dimension takes it up. */
CLG_API clg_status clg_view_dtype(clg_tensor *view, const clg_tensor *base, clg_dtype dtype);

#endif
