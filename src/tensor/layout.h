/* Shapes and strides: whether they are valid, what they span, and how they read in a message. */
#ifndef CLGI_TENSOR_LAYOUT_H
#define CLGI_TENSOR_LAYOUT_H

#include "base/error.h"
#include "base/integers.h"
#include "tensor/dtype.h"

#include <inttypes.h>

/* No size, element count or extent may pass this, so sums of a few and counts of bytes are safe. */
#define CLGI_MAX_ELEMENTS ((int64_t)1 << 59)

typedef struct {
    char text[CLG_MAX_RANK * 22 + 4];
} clgi_shape_text;

/* "[2, 3]". Use `.text` within the same expression. */
clgi_shape_text clgi_format_shape(int rank, const int64_t *shape);
#define CLGI_SHAPE(tensor) clgi_format_shape((tensor)->rank, (tensor)->shape).text

/* Refuses what no tensor can be. `name` is for the message. */
clg_status clgi_check_shape(const char *name, clg_dtype dtype, int rank, const int64_t *shape);

/* Checks that, and describes a contiguous tensor that has no buffer yet. */
clg_status clgi_describe(const char *name, clg_tensor *tensor, clg_dtype dtype, int rank,
                         const int64_t *shape);
void clgi_set_contiguous_strides(clg_tensor *tensor);

/* Checks everything about a tensor that can be checked without asking OpenCL. */
clg_status clgi_check_layout(const char *name, const clg_tensor *tensor);

/* Elements from a valid tensor's first to just past its last; 0 if it has none. */
int64_t clgi_extent(const clg_tensor *tensor);

bool clgi_same_shape(const clg_tensor *a, const clg_tensor *b);
/* Whether both have the same dtype and the same elements of one buffer, in the same order. */
bool clgi_same_view(const clg_tensor *a, const clg_tensor *b);
/* Whether the strides leave open that two elements share memory. */
bool clgi_overlaps_itself(const clg_tensor *tensor);

/* Turns a possibly negative `dim` into a position. A 0-d tensor counts as 1-d. */
clg_status clgi_resolve_dim(int64_t dim, int rank, int *position);
/* Turns a possibly negative `index` into a position in dimension `dim` of `tensor`. */
clg_status clgi_resolve_index(const clg_tensor *tensor, int dim, int64_t *index);
/* Clamps Python's start:end:step to `size`, and gives its first position and its length. */
clg_status clgi_resolve_slice(int64_t size, int64_t *start, int64_t end, int64_t step,
                              int64_t *length);

/* A 0-d tensor as one of shape [1]; any other as it is. */
clg_tensor clgi_at_least_1d(const clg_tensor *tensor);
/* With size 1 in each dimension of stride 0: every element once, however it was expanded. */
clg_tensor clgi_without_repeats(const clg_tensor *tensor);
/* A 1-d tensor, expanded so that it runs along `dim` of the shape of `like`. */
clg_tensor clgi_along_dim(const clg_tensor *vector, int dim, const clg_tensor *like);
/* The rank must be under the limit. */
void clgi_insert_dim(clg_tensor *tensor, int dim, int64_t size, int64_t stride);
void clgi_remove_dim(clg_tensor *tensor, int dim);
/* Expands `tensor` to the shape of `target`. */
clg_status clgi_broadcast(const char *name, clg_tensor *tensor, const clg_tensor *target);
/* Grows the shape of `common` to one that `tensor` broadcasts to as well. */
clg_status clgi_broadcast_with(const char *name, const clg_tensor *tensor, clg_tensor *common);
/* Makes one dimension of the `count` from `first` on, if the strides allow that. */
bool clgi_try_merge(clg_tensor *tensor, int first, int count);
/* Gives `tensor` another shape of as many elements, if its strides allow that. */
bool clgi_try_reshape(clg_tensor *tensor, int rank, const int64_t *shape);

#endif
