#include "ops/common/formula.h"
#include "ops/implementations.h"

/* A view whose offsets are first + sign * (row - column), in each matrix of `like`. */
static clg_tensor diagonals_of(const clg_tensor *like, int64_t sign, int64_t first) {
    clg_tensor view = {.rank = like->rank, .offset = first};
    for (int d = 0; d < like->rank; d++)
        view.shape[d] = like->shape[d];
    view.strides[like->rank - 2] = sign;
    view.strides[like->rank - 1] = -sign;
    return view;
}

static clg_status keep_triangle(clgi_call *call, clg_tensor *out, clg_tensor *input,
                                int64_t diagonal, int64_t sign) {
    CLGI_REQUIRE(input->rank >= 2, "input has shape %s, expected 2 or more dimensions",
                 CLGI_SHAPE(input));
    clg_tensor result = *input;
    CLGI_TRY(clgi_updated_output(call, out, &result, input, CLGI_WRITE));

    diagonal = clgi_clamp(diagonal, -input->shape[input->rank - 2], input->shape[input->rank - 1]);
    const clg_tensor positions = diagonals_of(input, sign, sign * diagonal);
    return clgi_keep_by_position(call, &result, input, &positions);
}

clg_status clgi_op_tril(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t diagonal) {
    return keep_triangle(call, out, input, diagonal, 1);
}

clg_status clgi_op_triu(clgi_call *call, clg_tensor *out, clg_tensor *input, int64_t diagonal) {
    return keep_triangle(call, out, input, diagonal, -1);
}

static const clgi_formula identity = {.names = "out one",
                                      .body = "out = position == 0 ? one : 0;",
                                      .outputs = 1,
                                      .scalars = 1,
                                      .positioned = true};

clg_status clgi_op_eye(clgi_call *call, clg_tensor *out, int64_t rows, int64_t columns,
                       clg_dtype dtype) {
    clg_tensor result = {
        .dtype = clgi_dtype_to_make(dtype, out, CLG_FLOAT32), .rank = 2, .shape = {rows, columns}};
    CLGI_TRY(clgi_output(call, out, &result));

    const clg_tensor positions = diagonals_of(&result, 1, 0);
    clgi_evaluation job = {.formula = &identity, .operands = {&result, &positions}};
    CLGI_TRY(clgi_scalar_bits("one", clg_int(1), result.dtype, job.scalars));
    result.dtype = clgi_bits_dtype(result.dtype);
    job.working = clgi_sum_dtype(result.dtype);
    return clgi_evaluate(call, &job);
}
