#include "engines/map.h"
#include "ops/operands.h"

static clg_status select_backward(clg_call *call, clg_tensor *out, const clg_tensor *given_grad,
                                  int rank, const int64_t *input_shape, int64_t given_dim,
                                  int64_t index) {
    clg_tensor grad, result;
    int dim;
    CLG_TRY(clg_input(call, "grad", given_grad, &grad));
    CLG_TRY(clg_describe("the input", &result, grad.dtype, rank, input_shape));
    CLG_REQUIRE(rank > 0, "the input is 0-d, so nothing can be selected from it");
    CLG_TRY(clg_resolve_dim(given_dim, rank, &dim));
    CLG_TRY(clg_resolve_index(&result, dim, &index));
    clg_tensor slice = result;
    clg_remove_dim(&slice, dim);
    CLG_TRY(clg_broadcast("grad", &grad, &slice));

    CLG_TRY(clg_output(call, out, &result));

    /* The result is the gradient as one slice, padded with zeros on both sides. */
    clg_space space;
    clg_insert_dim(&grad, dim, 1, 0);
    clg_space_init(&space, &result, &result, &grad, NULL, NULL);
    space.axis[clg_axis_of(&space, dim)].shift = index;
    space.axis[clg_axis_of(&space, dim)].length = 1;
    return clg_map(call, &result, &grad, &space, CLG_EDGE_CONSTANT, 0);
}

clg_status clg_select_backward(clg_context *ctx, clg_tensor *out, const clg_tensor *grad, int rank,
                               const int64_t *input_shape, int64_t dim, int64_t index) {
    CLG_CALL(ctx, "select_backward", select_backward(call, out, grad, rank, input_shape, dim, index));
}
