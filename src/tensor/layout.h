/* Shapes and strides: whether they are valid, what they span, and how they read in a message. */
#ifndef CLG_TENSOR_LAYOUT_H
#define CLG_TENSOR_LAYOUT_H

#include "support/error.h"
#include "support/integers.h"
#include "tensor/dtype.h"

#include <inttypes.h>

/* No size, element count or extent may pass this, so sums of a few and counts of bytes are safe. */
#define CLG_MAX_ELEMENTS ((int64_t)1 << 59)

typedef struct {
    char text[CLG_MAX_RANK * 22 + 4];
} clg_shape_text;

/* "[2, 3]". Use `.text` within the same expression. */
clg_shape_text clg_format_shape(int rank, const int64_t *shape);
#define CLG_SHAPE(tensor) clg_format_shape((tensor)->rank, (tensor)->shape).text

/* Describes a contiguous tensor that has no buffer yet. `name` is for the message. */
clg_status clg_describe(const char *name, clg_tensor *tensor, clg_dtype dtype, int rank,
                        const int64_t *shape);
void clg_set_contiguous_strides(clg_tensor *tensor);

/* Checks everything about a tensor that can be checked without asking OpenCL. */
clg_status clg_check_layout(const char *name, const clg_tensor *tensor);

/* Elements from a valid tensor's first to just past its last; 0 if it has none. */
int64_t clg_extent(const clg_tensor *tensor);

bool clg_same_shape(const clg_tensor *a, const clg_tensor *b);
/* Whether both have the same dtype and the same elements in the same order, given one buffer. */
bool clg_same_layout(const clg_tensor *a, const clg_tensor *b);
/* Whether the strides leave open that two elements share memory. */
bool clg_overlaps_itself(const clg_tensor *tensor);

/* Turns a possibly negative `dim` into a position. A 0-d tensor counts as 1-d. */
clg_status clg_resolve_dim(int64_t dim, int rank, int *position);
/* Turns a possibly negative `index` into a position in dimension `dim` of `tensor`. */
clg_status clg_resolve_index(const clg_tensor *tensor, int dim, int64_t *index);
/* Clamps Python's start:end:step to `size`, and gives its first position and its length. */
clg_status clg_resolve_slice(int64_t size, int64_t *start, int64_t end, int64_t step,
                             int64_t *length);

/* A 0-d tensor as one of shape [1]; any other as it is. */
clg_tensor clg_at_least_1d(const clg_tensor *tensor);
/* With size 1 in each dimension of stride 0: every element once, however it was expanded. */
clg_tensor clg_without_repeats(const clg_tensor *tensor);
/* A 1-d tensor, expanded so that it runs along `dim` of the shape of `like`. */
clg_tensor clg_along_dim(const clg_tensor *vector, int dim, const clg_tensor *like);
/* The rank must be under the limit. */
void clg_insert_dim(clg_tensor *tensor, int dim, int64_t size, int64_t stride);
void clg_remove_dim(clg_tensor *tensor, int dim);
/* Expands `tensor` to the shape of `target`. */
clg_status clg_broadcast(const char *name, clg_tensor *tensor, const clg_tensor *target);
/* Grows the shape of `common` to one that `tensor` broadcasts to as well. */
clg_status clg_broadcast_with(const char *name, const clg_tensor *tensor, clg_tensor *common);
/* Makes one dimension of the `count` from `first` on, if the strides allow that. */
bool clg_try_merge(clg_tensor *tensor, int first, int count);
/* Gives `tensor` another shape of as many elements, if its strides allow that. */
bool clg_try_reshape(clg_tensor *tensor, int rank, const int64_t *shape);

#endif
