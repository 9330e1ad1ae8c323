#include "tensor/layout.h"

#include "tensor/scalar.h"

#include <stdio.h>
#include <string.h>

clgi_shape_text clgi_format_shape(int rank, const int64_t *shape) {
    clgi_shape_text result = {.text = "["};
    size_t used = 1;
    for (int d = 0; d < rank; d++)
        used += (size_t)snprintf(result.text + used, sizeof result.text - used, "%s%" PRId64,
                                 d ? ", " : "", shape[d]);
    result.text[used] = ']';
    return result;
}

/* Sizes of 0 count as 1 towards the limit: an empty tensor needs strides too. */
static int64_t count_elements(int rank, const int64_t *shape) {
    int64_t count = 1;
    bool empty = false;
    for (int d = 0; d < rank; d++) {
        if (shape[d] < 0 || !clgi_multiply(count, clgi_max(shape[d], 1), &count))
            return -1;
        empty |= shape[d] == 0;
    }
    if (count > CLGI_MAX_ELEMENTS)
        return -1;
    return empty ? 0 : count;
}

int64_t clg_numel(const clg_tensor *tensor) {
    if (!tensor || tensor->rank < 0 || tensor->rank > CLG_MAX_RANK)
        return -1;
    return count_elements(tensor->rank, tensor->shape);
}

bool clg_is_contiguous(const clg_tensor *tensor) {
    int64_t count = clg_numel(tensor), expected = 1;
    if (count <= 0)
        return count == 0;
    for (int d = tensor->rank - 1; d >= 0; d--) {
        if (tensor->shape[d] != 1 && tensor->strides[d] != expected)
            return false;
        expected *= tensor->shape[d];
    }
    return true;
}

clg_status clgi_check_shape(const char *name, clg_dtype dtype, int rank, const int64_t *shape) {
    CLGI_REQUIRE(clg_dtype_size(dtype), "%s has no valid dtype (%d)", name, (int)dtype);
    CLGI_REQUIRE(rank >= 0 && rank <= CLG_MAX_RANK, "%s has rank %d, expected 0 to %d", name, rank,
                 CLG_MAX_RANK);
    CLGI_REQUIRE(shape || rank == 0, "%s has rank %d, but its shape is NULL", name, rank);
    for (int d = 0; d < rank; d++)
        CLGI_REQUIRE(shape[d] >= 0, "%s has a negative size: %s", name,
                     clgi_format_shape(rank, shape).text);
    CLGI_REQUIRE(count_elements(rank, shape) >= 0, "%s has too many elements: %s", name,
                 clgi_format_shape(rank, shape).text);
    return CLG_OK;
}

void clgi_set_contiguous_strides(clg_tensor *tensor) {
    int64_t stride = 1;
    for (int d = tensor->rank - 1; d >= 0; d--) {
        tensor->strides[d] = stride;
        stride *= clgi_max(tensor->shape[d], 1);
    }
}

clg_status clgi_describe(const char *name, clg_tensor *tensor, clg_dtype dtype, int rank,
                         const int64_t *shape) {
    CLGI_TRY(clgi_check_shape(name, dtype, rank, shape));
    clg_tensor described = {.dtype = dtype, .rank = rank};
    for (int d = 0; d < rank; d++)
        described.shape[d] = shape[d];
    clgi_set_contiguous_strides(&described);
    *tensor = described;
    return CLG_OK;
}

clg_status clgi_check_layout(const char *name, const clg_tensor *tensor) {
    CLGI_REQUIRE(tensor, "%s is NULL", name);
    CLGI_TRY(clgi_check_shape(name, tensor->dtype, tensor->rank, tensor->shape));
    CLGI_REQUIRE(!clgi_is_number(tensor), "%s is a number, but must be a tensor", name);
    CLGI_REQUIRE(!tensor->reserved[0] && !tensor->reserved[1],
                 "%s has reserved fields that are not zero", name);
    CLGI_REQUIRE(tensor->offset >= 0, "%s has a negative offset: %" PRId64, name, tensor->offset);
    int64_t last = tensor->offset, span;
    bool fits = true;
    for (int d = 0; d < tensor->rank; d++) {
        CLGI_REQUIRE(tensor->strides[d] >= 0, "%s has a negative stride: %s", name,
                     clgi_format_shape(tensor->rank, tensor->strides).text);
        fits = fits &&
               clgi_multiply(clgi_max(tensor->shape[d] - 1, 0), tensor->strides[d], &span) &&
               clgi_add(last, span, &last);
    }
    CLGI_REQUIRE(fits && last < CLGI_MAX_ELEMENTS,
                 "%s reaches past any buffer: shape %s, strides %s, offset %" PRId64, name,
                 CLGI_SHAPE(tensor), clgi_format_shape(tensor->rank, tensor->strides).text,
                 tensor->offset);
    return CLG_OK;
}

int64_t clgi_extent(const clg_tensor *tensor) {
    int64_t extent = 1;
    for (int d = 0; d < tensor->rank; d++) {
        if (tensor->shape[d] == 0)
            return 0;
        extent += (tensor->shape[d] - 1) * tensor->strides[d];
    }
    return extent;
}

bool clgi_same_shape(const clg_tensor *a, const clg_tensor *b) {
    return a->rank == b->rank && memcmp(a->shape, b->shape, sizeof *a->shape * a->rank) == 0;
}

bool clgi_same_view(const clg_tensor *a, const clg_tensor *b) {
    if (a->buffer != b->buffer || a->dtype != b->dtype || a->offset != b->offset ||
        !clgi_same_shape(a, b))
        return false;
    for (int d = 0; d < a->rank; d++)
        if (a->shape[d] > 1 && a->strides[d] != b->strides[d])
            return false;
    return true;
}

bool clgi_overlaps_itself(const clg_tensor *tensor) {
    if (clgi_extent(tensor) == 0)
        return false;
    for (int d = 0; d < tensor->rank; d++) {
        int64_t below = 0; /* what the dimensions of smaller or equal stride span */
        for (int other = 0; other < tensor->rank; other++)
            if (other != d && tensor->strides[other] <= tensor->strides[d])
                below += (tensor->shape[other] - 1) * tensor->strides[other];
        if (tensor->shape[d] > 1 && tensor->strides[d] <= below)
            return true;
    }
    return false;
}

clg_status clgi_resolve_dim(int64_t dim, int rank, int *position) {
    int dims = rank ? rank : 1;
    CLGI_REQUIRE(dim >= -dims && dim < dims, "dim %" PRId64 " is out of range, expected %d to %d",
                 dim, -dims, dims - 1);
    *position = (int)(dim < 0 ? dim + dims : dim);
    return CLG_OK;
}

clg_status clgi_resolve_index(const clg_tensor *tensor, int dim, int64_t *index) {
    int64_t size = tensor->shape[dim];
    if (*index < -size || *index >= size)
        return CLGI_FAIL(CLG_ERROR_INDEX, "index %" PRId64 " is out of range for size %" PRId64,
                         *index, size);
    if (*index < 0)
        *index += size;
    return CLG_OK;
}

clg_status clgi_resolve_slice(int64_t size, int64_t *start, int64_t end, int64_t step,
                              int64_t *length) {
    CLGI_REQUIRE(step > 0, "step is %" PRId64 ", expected a positive one", step);
    *start = clgi_clamp(*start < 0 ? *start + size : *start, 0, size);
    end = clgi_clamp(end < 0 ? end + size : end, *start, size);
    *length = clgi_divide_up(end - *start, step);
    return CLG_OK;
}

clg_tensor clgi_at_least_1d(const clg_tensor *tensor) {
    clg_tensor view = *tensor;
    if (view.rank == 0)
        clgi_insert_dim(&view, 0, 1, 1);
    return view;
}

clg_tensor clgi_without_repeats(const clg_tensor *tensor) {
    clg_tensor view = *tensor;
    for (int d = 0; d < view.rank; d++)
        if (view.strides[d] == 0)
            view.shape[d] = clgi_min(view.shape[d], 1);
    return view;
}

clg_tensor clgi_along_dim(const clg_tensor *vector, int dim, const clg_tensor *like) {
    clg_tensor view = *vector;
    view.rank = like->rank;
    for (int d = 0; d < like->rank; d++) {
        view.shape[d] = like->shape[d];
        view.strides[d] = d == dim ? vector->strides[0] : 0;
    }
    return view;
}

void clgi_insert_dim(clg_tensor *tensor, int dim, int64_t size, int64_t stride) {
    for (int d = tensor->rank++; d > dim; d--) {
        tensor->shape[d] = tensor->shape[d - 1];
        tensor->strides[d] = tensor->strides[d - 1];
    }
    tensor->shape[dim] = size;
    tensor->strides[dim] = stride;
}

void clgi_remove_dim(clg_tensor *tensor, int dim) {
    tensor->rank--;
    for (int d = dim; d < tensor->rank; d++) {
        tensor->shape[d] = tensor->shape[d + 1];
        tensor->strides[d] = tensor->strides[d + 1];
    }
    tensor->shape[tensor->rank] = tensor->strides[tensor->rank] = 0;
}

clg_status clgi_broadcast(const char *name, clg_tensor *tensor, const clg_tensor *target) {
    int added = target->rank - tensor->rank;
    bool fits = added >= 0;
    for (int d = 0; fits && d < tensor->rank; d++)
        fits = tensor->shape[d] == 1 || tensor->shape[d] == target->shape[d + added];
    CLGI_REQUIRE(fits, "%s has shape %s, which does not broadcast to %s", name, CLGI_SHAPE(tensor),
                 CLGI_SHAPE(target));
    for (int d = target->rank - 1; d >= 0; d--) {
        bool kept = d >= added && tensor->shape[d - added] == target->shape[d];
        tensor->strides[d] = kept ? tensor->strides[d - added] : 0;
        tensor->shape[d] = target->shape[d];
    }
    tensor->rank = target->rank;
    return CLG_OK;
}

bool clgi_try_reshape(clg_tensor *tensor, int rank, const int64_t *shape) {
    clg_tensor view = *tensor;
    view.rank = rank;
    for (int d = 0; d < rank; d++)
        view.shape[d] = shape[d];
    clgi_set_contiguous_strides(&view);

    /* From the innermost outwards, each new size is cut from an evenly spaced run of elements,
     * which takes in further old dimensions for as long as they continue it. */
    int64_t run = 1, stride = 1;
    int old = tensor->rank - 1;
    for (int d = clg_is_contiguous(tensor) ? -1 : rank - 1; d >= 0; d--) {
        for (; run % shape[d] != 0; old--) {
            if (tensor->shape[old] == 1)
                continue;
            if (run == 1)
                stride = tensor->strides[old];
            else if (tensor->strides[old] != run * stride)
                return false;
            run *= tensor->shape[old];
        }
        view.strides[d] = stride;
        stride *= shape[d];
        run /= shape[d];
    }
    *tensor = view;
    return true;
}

bool clgi_try_merge(clg_tensor *tensor, int first, int count) {
    clg_tensor merged = *tensor;
    int64_t size = 1;
    for (int i = 0; i < count; i++) {
        size *= merged.shape[first];
        clgi_remove_dim(&merged, first);
    }
    clgi_insert_dim(&merged, first, size, 0);
    return clgi_try_reshape(tensor, merged.rank, merged.shape);
}

clg_status clgi_broadcast_with(const char *name, const clg_tensor *tensor, clg_tensor *common) {
    clg_tensor grown = *common;
    while (grown.rank < tensor->rank)
        clgi_insert_dim(&grown, 0, 1, 0);
    for (int d = 0; d < tensor->rank; d++) {
        int64_t *size = &grown.shape[d + grown.rank - tensor->rank];
        CLGI_REQUIRE(*size == 1 || tensor->shape[d] == 1 || *size == tensor->shape[d],
                     "%s has shape %s, which does not broadcast with %s", name, CLGI_SHAPE(tensor),
                     CLGI_SHAPE(common));
        *size = *size == 1 ? tensor->shape[d] : *size;
    }
    CLGI_TRY(clgi_check_shape("the broadcast", CLG_BOOL, grown.rank, grown.shape));
    *common = grown;
    return CLG_OK;
}
