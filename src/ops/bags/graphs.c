/* gather_sum and gather_dot, over the edges of a graph. */
#include "engines/accumulate/edges.h"
#include "engines/take/dots.h"
#include "ops/bags/checks.h"
#include "ops/implementations.h"

static clg_status check_edges(const clg_tensor *input, const clg_tensor *destination,
                              const clg_tensor *source) {
    CLGI_TRY(clgi_require_matrix("input", input));
    CLGI_REQUIRE(destination->rank == 1, "destination has shape %s, expected 1-d",
                 CLGI_SHAPE(destination));
    if (source)
        return clgi_require_shape("source", source, destination);
    CLGI_REQUIRE(input->shape[0] == destination->shape[0],
                 "input has shape %s, but without source it needs a row for each of %" PRId64
                 " edges",
                 CLGI_SHAPE(input), destination->shape[0]);
    return CLG_OK;
}

clg_status clgi_op_gather_sum(clgi_call *call, clg_tensor *out, clg_tensor *input,
                              clg_tensor *destination, int64_t rows, clg_tensor *source,
                              clg_tensor *weight) {
    CLGI_TRY(check_edges(input, destination, source));
    if (weight) {
        CLGI_TRY(clgi_require_shape("weight", weight, destination));
        CLGI_TRY(clgi_require_weight_dtype("weight", weight->dtype, input->dtype));
    }
    CLGI_REQUIRE(rows >= 0, "rows is %" PRId64 ", expected 0 or more", rows);
    CLGI_TRY(clgi_require_edges_fit(destination->shape[0], rows));

    clg_tensor result = {.dtype = input->dtype, .rank = 2, .shape = {rows, input->shape[1]}};
    CLGI_TRY(clgi_output(call, out, &result));

    const clgi_edge_sum job = {.out = &result,
                               .input = input,
                               .count = destination->shape[0],
                               .source = source,
                               .weight = weight,
                               .reduce = CLGI_SUM,
                               .skipped_source = -1,
                               .skipped_destination = -1};
    return clgi_sum_edges(call, &job, destination);
}

clg_status clgi_op_gather_dot(clgi_call *call, clg_tensor *out, clg_tensor *input,
                              clg_tensor *other, clg_tensor *destination, clg_tensor *source,
                              clg_dtype dtype) {
    CLGI_TRY(check_edges(input, destination, source));
    CLGI_TRY(clgi_require_rows_like("other", other, input));

    clg_tensor result = *destination;
    result.dtype = clgi_dtype_to_make(dtype, out, input->dtype);
    CLGI_TRY(clgi_require_weight_dtype("the result", result.dtype, input->dtype));
    CLGI_TRY(clgi_output(call, out, &result));

    const clgi_edge_dots job = {.out = &result,
                                .input = input,
                                .other = other,
                                .source = source,
                                .destination = destination,
                                .skipped_source = -1,
                                .skipped_destination = -1};
    return clgi_take_dots(call, &job);
}
