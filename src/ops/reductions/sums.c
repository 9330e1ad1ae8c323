/* Sums and products. */
#include "ops/implementations.h"
#include "ops/reductions/over_dims.h"

static clg_dtype total_dtype(const clg_tensor *input, const clg_tensor *out, clg_dtype dtype) {
    return clgi_dtype_to_make(dtype, out,
                              clg_is_floating_point(input->dtype) ? input->dtype : CLG_INT64);
}

/* Whether to widen an element as the kernel does is as good as to cast it. Integers wrap alike
 * before and after they are summed. */
static bool needs_no_cast(clg_dtype from, clg_dtype to) {
    if (from == to || to == CLG_FLOAT64 || to == CLG_BOOL)
        return true;
    return to == CLG_FLOAT32 ? from != CLG_FLOAT64
                             : !clg_is_floating_point(from) && !clg_is_floating_point(to);
}

static clg_status total(clgi_call *call, clgi_reduction reduction, clg_tensor *input,
                        clgi_over over, clg_tensor *out, clg_dtype dtype) {
    CLGI_REQUIRE(clg_dtype_size(dtype), "dtype is not valid (%d)", (int)dtype);
    if (!needs_no_cast(input->dtype, dtype))
        CLGI_TRY(clgi_copy_input(call, input, dtype));
    if (dtype == CLG_BOOL) {
        reduction.kind =
            reduction.kind == CLGI_REDUCE_SUM ? CLGI_REDUCE_GREATEST : CLGI_REDUCE_LEAST;
        reduction.term = CLGI_TERM_NONZERO;
    }
    reduction.input = input;
    return clgi_reduce_to(call, reduction, over, out, dtype);
}

clg_status clgi_op_sum(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                       const int64_t *dims, bool keepdim, clg_dtype dtype) {
    return total(call, (clgi_reduction){.kind = CLGI_REDUCE_SUM}, input,
                 (clgi_over){count, dims, keepdim}, out, total_dtype(input, out, dtype));
}

clg_status clgi_op_nansum(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                          const int64_t *dims, bool keepdim, clg_dtype dtype) {
    dtype = total_dtype(input, out, dtype);
    bool has_nan = clg_is_floating_point(input->dtype);
    CLGI_REQUIRE(!has_nan || clg_is_floating_point(dtype) || !clg_dtype_size(dtype),
                 "the result has dtype %s, to which a NaN of input cannot be cast",
                 clg_dtype_name(dtype));
    const clgi_reduction sum = {.kind = CLGI_REDUCE_SUM,
                                .term = has_nan ? CLGI_TERM_UNLESS_NAN : CLGI_TERM_PLAIN};
    return total(call, sum, input, (clgi_over){count, dims, keepdim}, out, dtype);
}

clg_status clgi_op_mean(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                        const int64_t *dims, bool keepdim, clg_dtype dtype) {
    dtype = clgi_dtype_to_make(dtype, out, input->dtype);
    if (clg_dtype_size(dtype))
        CLGI_TRY(clgi_require_among("the result", dtype, CLGI_FLOATS));
    return total(call, (clgi_reduction){.kind = CLGI_REDUCE_SUM, .averages = true}, input,
                 (clgi_over){count, dims, keepdim}, out, dtype);
}

clg_status clgi_op_prod(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                        const int64_t *dims, bool keepdim, clg_dtype dtype) {
    return total(call, (clgi_reduction){.kind = CLGI_REDUCE_PRODUCT}, input,
                 (clgi_over){count, dims, keepdim}, out, total_dtype(input, out, dtype));
}

clg_status clgi_op_logsumexp(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                             const int64_t *dims, bool keepdim) {
    return clgi_reduce_to(call, (clgi_reduction){.kind = CLGI_REDUCE_LOG_SUM_EXP, .input = input},
                          (clgi_over){count, dims, keepdim}, out,
                          clg_is_floating_point(input->dtype) ? input->dtype : CLG_FLOAT32);
}

clg_status clgi_op_dot(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *other) {
    CLGI_REQUIRE(input->rank == 1, "input has shape %s, expected a vector", CLGI_SHAPE(input));
    CLGI_TRY(clgi_require_shape("other", other, input));
    CLGI_TRY(clgi_require_dtype("other", other, input->dtype));
    const clgi_reduction products = {
        .kind = CLGI_REDUCE_SUM, .term = CLGI_TERM_PRODUCT, .input = input, .other = other};
    return clgi_reduce_to(call, products, (clgi_over){0}, out, input->dtype);
}

clg_status clgi_op_trace(clgi_call *call, clg_tensor *out, clg_tensor *input) {
    CLGI_REQUIRE(input->rank == 2, "input has shape %s, expected a matrix", CLGI_SHAPE(input));
    input->shape[0] = clgi_min(input->shape[0], input->shape[1]);
    input->strides[0] = input->shape[0] > 1 ? input->strides[0] + input->strides[1] : 1;
    clgi_remove_dim(input, 1);
    return total(call, (clgi_reduction){.kind = CLGI_REDUCE_SUM}, input, (clgi_over){0}, out,
                 total_dtype(input, NULL, CLG_NONE));
}
