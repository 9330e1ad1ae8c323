#include "engines/search/search.h"
#include "ops/common/outputs.h"
#include "ops/implementations.h"

static clg_tensor as_matrix(const clg_tensor *tensor) {
    clg_tensor matrix = *tensor;
    if (matrix.rank == 1)
        clgi_insert_dim(&matrix, 0, 1, 0);
    return matrix;
}

clg_status clgi_op_multinomial(clgi_call *call, clg_tensor *out, clg_tensor *input,
                               int64_t num_samples, bool replacement, clg_generator *generator) {
    CLGI_REQUIRE(input->rank == 1 || input->rank == 2, "input has shape %s, expected 1-d or 2-d",
                 CLGI_SHAPE(input));
    int64_t size = input->shape[input->rank - 1];
    CLGI_REQUIRE(size > 0, "input has shape %s, so there is nothing to draw", CLGI_SHAPE(input));
    CLGI_REQUIRE(num_samples > 0, "num_samples is %" PRId64 ", expected 1 or more", num_samples);
    CLGI_REQUIRE(replacement || num_samples <= size,
                 "num_samples is %" PRId64 ", but without replacement a row has only %" PRId64,
                 num_samples, size);
    CLGI_REQUIRE(generator, "generator is NULL");

    clg_tensor result = *input;
    result.dtype = CLG_INT64;
    result.shape[result.rank - 1] = num_samples;
    CLGI_TRY(clgi_updated_output(call, out, &result, NULL, CLGI_UPDATE));
    if (clg_numel(&result) == 0)
        return CLG_OK;

    /* Launches follow the draw, and the generator moves on only if they and the flush succeed. */
    const clg_tensor samples = as_matrix(&result), weights = as_matrix(input);
    clg_generator moved = *generator;
    if (replacement && num_samples > 1)
        CLGI_TRY(clgi_sample_with_replacement(call, &samples, &weights, &moved));
    else
        CLGI_TRY(clgi_sample_without_replacement(call, &samples, &weights, &moved));
    CLGI_TRY(clgi_flush_early(call));
    *generator = moved;
    return CLG_OK;
}
