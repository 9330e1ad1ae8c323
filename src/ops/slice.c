/* The operators that put a tensor in the place of a select or a slice. */
#include "engines/map.h"
#include "ops/operands.h"

/* A select is a slice of length 1 whose tensor lacks that dimension. */
typedef struct {
    int64_t dim, start, end, step;
    bool selects;
} window;

/* Resolves the window's dim and start in `whole`, and gives the shape of its tensor. */
static clg_status resolve(window *w, const clg_tensor *whole, clg_tensor *part) {
    int dim;
    CLG_REQUIRE(whole->rank > 0, "the input is 0-d, so it has no dim %" PRId64, w->dim);
    CLG_TRY(clg_resolve_dim(w->dim, whole->rank, &dim));
    w->dim = dim;
    *part = *whole;
    if (w->selects) {
        CLG_TRY(clg_resolve_index(whole, dim, &w->start));
        w->end = w->start + 1;
        clg_remove_dim(part, dim);
        return CLG_OK;
    }
    return clg_resolve_slice(whole->shape[dim], &w->start, w->end, w->step, &part->shape[dim]);
}

static clg_status copy_into(clg_call *call, const clg_tensor *result, const window *w,
                            const clg_tensor *part) {
    clg_tensor view;
    CLG_TRY(w->selects ? clg_select(&view, result, w->dim, w->start)
                       : clg_slice(&view, result, w->dim, w->start, w->end, w->step));
    return clg_map_copy(call, &view, part);
}

static clg_status backward(clg_call *call, clg_tensor *out, const clg_tensor *given_grad, int rank,
                           const int64_t *input_shape, window w) {
    clg_tensor grad, result, part;
    CLG_TRY(clg_input(call, "grad", given_grad, &grad));
    CLG_TRY(clg_describe("the input", &result, grad.dtype, rank, input_shape));
    CLG_TRY(resolve(&w, &result, &part));
    CLG_TRY(clg_broadcast("grad", &grad, &part));

    CLG_TRY(clg_output(call, out, &result));

    if (w.step > 1 || clg_numel(&grad) == 0) {
        CLG_TRY(clg_map_fill(call, &result, 0));
        return copy_into(call, &result, &w, &grad);
    }
    /* The result is the gradient, padded with zeros on both sides. */
    int dim = (int)w.dim;
    if (w.selects)
        clg_insert_dim(&grad, dim, 1, 0);
    clg_space space;
    clg_space_init(&space, &result, &result, &grad, NULL, NULL);
    space.axis[clg_axis_of(&space, dim)].shift = w.start;
    space.axis[clg_axis_of(&space, dim)].length = grad.shape[dim];
    return clg_map(call, &result, &grad, &space, CLG_EDGE_CONSTANT, 0);
}

clg_status clg_select_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad, int rank,
                               const int64_t *input_shape, int64_t dim, int64_t index) {
    CLG_CALL(ctx, "select_backward",
             backward(call, out, grad, rank, input_shape, (window){dim, index, 0, 1, true}));
}

clg_status clg_slice_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad, int rank,
                              const int64_t *input_shape, int64_t dim, int64_t start, int64_t end,
                              int64_t step) {
    CLG_CALL(ctx, "slice_backward",
             backward(call, out, grad, rank, input_shape, (window){dim, start, end, step}));
}

static clg_status replace(clg_call *call, clg_tensor *out, const clg_tensor *given_input,
                          const clg_tensor *given_source, window w) {
    clg_tensor input, source, part;
    CLG_TRY(clg_input(call, "input", given_input, &input));
    CLG_TRY(clg_input(call, "source", given_source, &source));
    CLG_TRY(resolve(&w, &input, &part));
    CLG_TRY(clg_require_shape("source", &source, &part));

    clg_tensor result = input;
    CLG_TRY(clg_output_over(call, out, &result, &input, CLG_WRITE));

    CLG_TRY(clg_map_copy(call, &result, &input));
    return copy_into(call, &result, &w, &source);
}

clg_status clg_select_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                              const clg_tensor *source, int64_t dim, int64_t index) {
    CLG_CALL(ctx, "select_scatter",
             replace(call, out, input, source, (window){dim, index, 0, 1, true}));
}

clg_status clg_slice_scatter(clg_context *ctx, clg_tensor *out, const clg_tensor *input,
                             const clg_tensor *source, int64_t dim, int64_t start, int64_t end,
                             int64_t step) {
    CLG_CALL(ctx, "slice_scatter",
             replace(call, out, input, source, (window){dim, start, end, step}));
}
