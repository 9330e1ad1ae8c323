#include "engines/fold/windows.h"
#include "engines/map/map.h"
#include "ops/implementations.h"

/* The shape of `input` unfolded. A 0-d one counts as one element, and gets no dim of windows. */
static clg_status find_unfolded(const clg_tensor *input, int dim, int64_t size, int64_t step,
                                clg_tensor *unfolded) {
    int64_t length = input->rank ? input->shape[dim] : 1;
    CLGI_REQUIRE(size >= 0 && size <= length, "size is %" PRId64 ", expected 0 to %" PRId64, size,
                 length);
    CLGI_REQUIRE(step > 0, "step is %" PRId64 ", expected a positive one", step);
    CLGI_REQUIRE(input->rank < CLG_MAX_RANK, "the input has rank %d, which leaves windows no room",
                 input->rank);
    *unfolded = *input;
    unfolded->shape[dim] = (length - size) / step + 1;
    clgi_insert_dim(unfolded, input->rank, size, 0);
    return CLG_OK;
}

/* Windows that do not overlap need no sums. */
static clg_status copy_windows(clgi_call *call, const clg_tensor *result, const clg_tensor *grad,
                               int dim, int64_t step) {
    if (clg_numel(grad) < clg_numel(result))
        CLGI_TRY(clgi_map_fill(call, result, 0));
    clg_tensor windows = *result;
    windows.shape[dim] = grad->shape[dim];
    windows.strides[dim] *= grad->shape[dim] > 1 ? step : 0;
    clgi_insert_dim(&windows, result->rank, grad->shape[result->rank], result->strides[dim]);
    return clgi_map_copy(call, &windows, grad);
}

clg_status clgi_op_unfold_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad, int rank,
                                   const int64_t *input_shape, int64_t given_dim, int64_t size,
                                   int64_t step) {
    clg_tensor result, unfolded;
    int dim;
    CLGI_TRY(clgi_describe("the input", &result, grad->dtype, rank, input_shape));
    CLGI_TRY(clgi_resolve_dim(given_dim, rank, &dim));
    CLGI_TRY(find_unfolded(&result, dim, size, step, &unfolded));
    CLGI_TRY(clgi_require_shape("grad", grad, &unfolded));

    CLGI_TRY(clgi_output(call, out, &result));

    if (clg_numel(grad) == 0)
        return clgi_map_fill(call, &result, 0);
    if (rank == 0)
        clgi_insert_dim(grad, 0, 1, 0);
    result = clgi_at_least_1d(&result);
    if (step >= size || grad->shape[dim] == 1)
        return copy_windows(call, &result, grad, dim, step);
    return clgi_fold_windows(call, &result, grad, dim, step);
}
