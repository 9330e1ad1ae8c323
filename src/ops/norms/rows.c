#include "ops/norms/rows.h"

#include <string.h>

clg_status clgi_find_norm_shapes(clgi_norm_shapes *shapes, const clg_tensor *input, int count,
                                 const int64_t *normalized_shape) {
    CLGI_TRY(clgi_require_list("normalized_shape", count, normalized_shape, CLG_MAX_RANK));
    CLGI_REQUIRE(count > 0, "normalized_shape is empty");
    int dim = input->rank - count;
    CLGI_REQUIRE(dim >= 0 && memcmp(input->shape + dim, normalized_shape,
                                    sizeof *normalized_shape * (size_t)count) == 0,
                 "normalized_shape %s is not the end of the input's shape %s",
                 clgi_format_shape(count, normalized_shape).text, CLGI_SHAPE(input));

    int64_t kept[CLG_MAX_RANK];
    for (int d = 0; d < input->rank; d++)
        kept[d] = d < dim ? input->shape[d] : 1;
    shapes->dim = dim;
    shapes->dims = count;
    CLGI_TRY(clgi_describe("input", &shapes->input, input->dtype, input->rank, input->shape));
    CLGI_TRY(
        clgi_describe("a parameter", &shapes->parameter, input->dtype, count, normalized_shape));
    return clgi_describe("rstd", &shapes->statistic, clgi_sum_dtype(input->dtype), input->rank,
                         kept);
}

clg_status clgi_check_norm_parameter(const char *name, const clg_tensor *parameter,
                                     const clgi_norm_shapes *shapes) {
    if (!parameter)
        return CLG_OK;
    if (parameter->dtype != shapes->statistic.dtype)
        CLGI_TRY(clgi_require_dtype(name, parameter, shapes->input.dtype));
    return clgi_require_shape(name, parameter, &shapes->parameter);
}

clg_status clgi_check_norm_companion(const char *name, const clg_tensor *companion,
                                     const clgi_norm_shapes *shapes) {
    if (!companion)
        return CLG_OK;
    CLGI_TRY(clgi_require_dtype(name, companion, shapes->input.dtype));
    return clgi_require_shape(name, companion, &shapes->input);
}

clg_status clgi_norm_output(clgi_call *call, const char *name, clg_tensor *out, clg_tensor *result,
                            const clgi_norm_shapes *shapes) {
    const clgi_output_rule rule = {.name = name, .access = CLGI_WRITE, .pointwise = true};
    *result = shapes->input;
    return out ? clgi_output_by_rule(call, out, result, rule) : CLG_OK;
}
