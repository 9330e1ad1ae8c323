#include "engines/accumulate.h"
#include "ops/operands.h"

static clg_status index_add(clg_call *call, clg_tensor *out, const clg_tensor *given_input,
                            int64_t given_dim, const clg_tensor *given_index,
                            const clg_tensor *given_source, clg_scalar alpha) {
    clg_tensor input, index, source;
    int dim;
    uint64_t alpha_bits;
    CLG_TRY(clg_input(call, "input", given_input, &input));
    CLG_TRY(clg_index_input(call, "index", given_index, &index));
    CLG_TRY(clg_input(call, "source", given_source, &source));
    CLG_TRY(clg_resolve_dim(given_dim, input.rank, &dim));
    CLG_REQUIRE(index.rank <= 1, "index has shape %s, expected 0-d or 1-d", CLG_SHAPE(&index));
    CLG_TRY(clg_require_dtype("source", &source, input.dtype));
    CLG_REQUIRE(input.rank > 0 || clg_numel(&index) == 1,
                "index has shape %s, but a 0-d input takes one index", CLG_SHAPE(&index));
    clg_tensor slices = input;
    slices.shape[dim] = clg_numel(&index);
    CLG_TRY(clg_require_shape("source", &source, &slices));
    CLG_TRY(clg_scalar_bits("alpha", alpha, input.dtype, &alpha_bits));

    clg_tensor result = input;
    CLG_TRY(clg_output_over(call, out, &result, &input, CLG_UPDATE));

    result = clg_at_least_1d(&result);
    input = clg_at_least_1d(&input);
    source = clg_at_least_1d(&source);
    index = clg_at_least_1d(&index);
    if (clg_numel(&source) == 0)
        CLG_TRY(clg_screen_index(call, &index, input.shape[dim], CLG_INDEX_STRICT, true));
    index = clg_along_dim(&index, dim, &source);
    return clg_accumulate(call, &(clg_accumulation){&result, &input, &source, &index, dim, CLG_SUM,
                                                    clg_sum_bits(alpha_bits, input.dtype),
                                                    CLG_INDEX_STRICT});
}

clg_status clg_index_add(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int64_t dim,
                         const clg_tensor *index, const clg_tensor *source, clg_scalar alpha) {
    CLG_CALL(ctx, "index_add", index_add(call, out, input, dim, index, source, alpha));
}
