/* The public views. Each edits a copy of its base, which `finish` hands over on success. */
#include "tensor/layout.h"

static clg_status begin(clg_tensor *copy, const clg_tensor *view, const clg_tensor *base) {
    CLGI_REQUIRE(view, "view is NULL");
    CLGI_TRY(clgi_check_layout("base", base));
    *copy = *base;
    if (view != base)
        copy->owner = NULL;
    return CLG_OK;
}

static clg_status finish(const char *name, clg_tensor *view, const clg_tensor *copy,
                         clg_status status) {
    if (status == CLG_OK)
        status = clgi_check_layout("view", copy);
    if (status == CLG_OK)
        *view = *copy;
    return clgi_error_in(name, status);
}

/* Runs `edit`, an expression that changes `copy`, between the two. */
#define VIEW(name, edit)                                                                           \
    clg_tensor copy;                                                                               \
    clg_status begun = begin(&copy, view, base);                                                   \
    return finish(name, view, &copy, begun == CLG_OK ? (edit) : begun)

static clg_status existing_dim(const clg_tensor *tensor, int64_t dim, int *position) {
    CLGI_REQUIRE(tensor->rank > 0, "base is 0-d, so it has no dim %" PRId64, dim);
    return clgi_resolve_dim(dim, tensor->rank, position);
}

static clg_status check_list(const char *name, int rank, const int64_t *list) {
    CLGI_REQUIRE(rank >= 0 && rank <= CLG_MAX_RANK, "rank is %d, expected 0 to %d", rank,
                 CLG_MAX_RANK);
    CLGI_REQUIRE(list || rank == 0, "%s is NULL", name);
    return CLG_OK;
}

static clg_status permute(clg_tensor *tensor, int rank, const int64_t *dims) {
    CLGI_TRY(check_list("dims", rank, dims));
    CLGI_REQUIRE(rank == tensor->rank, "%d dims given for a tensor of rank %d", rank, tensor->rank);
    const clg_tensor old = *tensor;
    bool seen[CLG_MAX_RANK] = {false};
    for (int d = 0, from; d < rank; d++) {
        CLGI_TRY(clgi_resolve_dim(dims[d], rank, &from));
        CLGI_REQUIRE(!seen[from], "dim %d appears twice", from);
        seen[from] = true;
        tensor->shape[d] = old.shape[from];
        tensor->strides[d] = old.strides[from];
    }
    return CLG_OK;
}

clg_status clg_permute(clg_tensor *view, const clg_tensor *base, int rank, const int64_t *dims) {
    VIEW("permute", permute(&copy, rank, dims));
}

static clg_status transpose(clg_tensor *tensor, int64_t dim0, int64_t dim1) {
    int a, b;
    CLGI_TRY(clgi_resolve_dim(dim0, tensor->rank, &a));
    CLGI_TRY(clgi_resolve_dim(dim1, tensor->rank, &b));
    int64_t dims[CLG_MAX_RANK];
    for (int d = 0; d < CLG_MAX_RANK; d++)
        dims[d] = d;
    dims[a] = b;
    dims[b] = a;
    return permute(tensor, tensor->rank, dims);
}

clg_status clg_transpose(clg_tensor *view, const clg_tensor *base, int64_t dim0, int64_t dim1) {
    VIEW("transpose", transpose(&copy, dim0, dim1));
}

/* An empty view keeps its base's offset, which is known to be in range. */
static void keep(clg_tensor *tensor, int dim, int64_t start, int64_t length) {
    if (length > 0)
        tensor->offset += start * tensor->strides[dim];
    tensor->shape[dim] = length;
}

static clg_status narrow(clg_tensor *tensor, int64_t dim, int64_t start, int64_t length) {
    int d;
    CLGI_TRY(existing_dim(tensor, dim, &d));
    int64_t size = tensor->shape[d], first = start < 0 ? start + size : start;
    CLGI_REQUIRE(first >= 0 && length >= 0 && length <= size - first,
                 "start %" PRId64 " and length %" PRId64 " do not fit size %" PRId64, start, length,
                 size);
    keep(tensor, d, first, length);
    return CLG_OK;
}

clg_status clg_narrow(clg_tensor *view, const clg_tensor *base, int64_t dim, int64_t start,
                      int64_t length) {
    VIEW("narrow", narrow(&copy, dim, start, length));
}

static clg_status slice(clg_tensor *tensor, int64_t dim, int64_t start, int64_t end, int64_t step) {
    int d;
    CLGI_TRY(existing_dim(tensor, dim, &d));
    int64_t length;
    CLGI_TRY(clgi_resolve_slice(tensor->shape[d], &start, end, step, &length));
    keep(tensor, d, start, length);
    if (tensor->shape[d] > 1)
        tensor->strides[d] *= step;
    return CLG_OK;
}

clg_status clg_slice(clg_tensor *view, const clg_tensor *base, int64_t dim, int64_t start,
                     int64_t end, int64_t step) {
    VIEW("slice", slice(&copy, dim, start, end, step));
}

static clg_status select_slice(clg_tensor *tensor, int64_t dim, int64_t index) {
    int d;
    CLGI_TRY(existing_dim(tensor, dim, &d));
    CLGI_TRY(clgi_resolve_index(tensor, d, &index));
    keep(tensor, d, index, 1);
    clgi_remove_dim(tensor, d);
    return CLG_OK;
}

clg_status clg_select(clg_tensor *view, const clg_tensor *base, int64_t dim, int64_t index) {
    VIEW("select", select_slice(&copy, dim, index));
}

static clg_status unsqueeze(clg_tensor *tensor, int64_t dim) {
    int d;
    CLGI_REQUIRE(tensor->rank < CLG_MAX_RANK, "base has the highest rank already, %d",
                 CLG_MAX_RANK);
    CLGI_TRY(clgi_resolve_dim(dim, tensor->rank + 1, &d));
    clgi_insert_dim(tensor, d, 1, d < tensor->rank ? tensor->shape[d] * tensor->strides[d] : 1);
    return CLG_OK;
}

clg_status clg_unsqueeze(clg_tensor *view, const clg_tensor *base, int64_t dim) {
    VIEW("unsqueeze", unsqueeze(&copy, dim));
}

static clg_status expand(clg_tensor *tensor, int rank, const int64_t *shape) {
    CLGI_TRY(check_list("shape", rank, shape));
    clg_tensor target = {.rank = rank};
    for (int d = 0, added = rank - tensor->rank; d < rank; d++)
        target.shape[d] = shape[d] == -1 && d >= added ? tensor->shape[d - added] : shape[d];
    return clgi_broadcast("base", tensor, &target);
}

clg_status clg_expand(clg_tensor *view, const clg_tensor *base, int rank, const int64_t *shape) {
    VIEW("expand", expand(&copy, rank, shape));
}

static clg_status reshape(clg_tensor *tensor, int rank, const int64_t *shape) {
    CLGI_TRY(check_list("shape", rank, shape));
    clg_tensor target = {.rank = rank};
    int inferred = -1;
    for (int d = 0; d < rank; d++) {
        if (shape[d] == -1 && inferred < 0)
            inferred = d;
        target.shape[d] = d == inferred ? 1 : shape[d];
    }
    int64_t count = clg_numel(tensor), known = clg_numel(&target);
    if (inferred >= 0)
        target.shape[inferred] = known > 0 ? count / known : -1;
    CLGI_REQUIRE(clg_numel(&target) == count, "shape %s does not fit %" PRId64 " elements",
                 clgi_format_shape(rank, shape).text, count);
    CLGI_REQUIRE(clgi_try_reshape(tensor, rank, target.shape),
                 "strides %s allow no view of shape %s; copy the tensor first",
                 clgi_format_shape(tensor->rank, tensor->strides).text, CLGI_SHAPE(&target));
    return CLG_OK;
}

clg_status clg_reshape(clg_tensor *view, const clg_tensor *base, int rank, const int64_t *shape) {
    VIEW("reshape", reshape(&copy, rank, shape));
}

static clg_status as_strided(clg_tensor *tensor, int rank, const int64_t *shape,
                             const int64_t *strides, int64_t offset) {
    CLGI_TRY(check_list("shape", rank, shape));
    CLGI_TRY(check_list("strides", rank, strides));
    tensor->rank = rank;
    tensor->offset = offset;
    for (int d = 0; d < rank; d++) {
        tensor->shape[d] = shape[d];
        tensor->strides[d] = strides[d];
    }
    return CLG_OK;
}

clg_status clg_as_strided(clg_tensor *view, const clg_tensor *base, int rank, const int64_t *shape,
                          const int64_t *strides, int64_t offset) {
    VIEW("as_strided", as_strided(&copy, rank, shape, strides, offset));
}

/* Turns a count of `from`-byte elements into one of `to`-byte elements, if that is whole. */
static bool rescale(int64_t *count, int64_t from, int64_t to) {
    int64_t bytes;
    if (!clgi_multiply(*count, from, &bytes) || bytes % to != 0)
        return false;
    *count = bytes / to;
    return true;
}

static clg_status view_dtype(clg_tensor *tensor, clg_dtype dtype) {
    int64_t from = clgi_width(tensor->dtype), to = clgi_width(dtype);
    CLGI_REQUIRE(to, "%d is not a dtype", (int)dtype);
    if (from != to) {
        int last = tensor->rank - 1;
        bool whole = last >= 0 && tensor->strides[last] == 1 &&
                     rescale(&tensor->shape[last], from, to) && rescale(&tensor->offset, from, to);
        for (int d = 0; d < last; d++)
            whole = whole && rescale(&tensor->strides[d], from, to);
        CLGI_REQUIRE(whole, "%s as %s needs a contiguous last dimension of whole, aligned elements",
                     clg_dtype_name(tensor->dtype), clg_dtype_name(dtype));
    }
    tensor->dtype = dtype;
    return CLG_OK;
}

clg_status clg_view_dtype(clg_tensor *view, const clg_tensor *base, clg_dtype dtype) {
    VIEW("view_dtype", view_dtype(&copy, dtype));
}
