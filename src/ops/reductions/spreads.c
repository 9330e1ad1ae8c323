/* Variances and norms. */
#include "ops/implementations.h"
#include "ops/reductions/over_dims.h"

#include <math.h>

/* `spread` is the variance, or with `takes_root` the standard deviation. */
static clg_status moments(clgi_call *call, clgi_result spread, bool takes_root, clg_tensor *mean,
                          const clg_tensor *input, clgi_over over, clg_scalar correction) {
    clgi_reduction reduction = {
        .kind = CLGI_REDUCE_MOMENTS, .input = input, .averages = true, .takes_root = takes_root};
    CLGI_TRY(clgi_read_real("correction", correction, &reduction.correction));
    spread.dtype = input->dtype;
    return clgi_reduce_over(call, reduction, over, spread,
                            (clgi_result){"mean", mean, input->dtype});
}

clg_status clgi_op_var(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                       const int64_t *dims, clg_scalar correction, bool keepdim) {
    return moments(call, (clgi_result){"out", out}, false, NULL, input,
                   (clgi_over){count, dims, keepdim}, correction);
}

clg_status clgi_op_std(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                       const int64_t *dims, clg_scalar correction, bool keepdim) {
    return moments(call, (clgi_result){"out", out}, true, NULL, input,
                   (clgi_over){count, dims, keepdim}, correction);
}

clg_status clgi_op_var_mean(clgi_call *call, clg_tensor *var, clg_tensor *mean, clg_tensor *input,
                            int count, const int64_t *dims, clg_scalar correction, bool keepdim) {
    return moments(call, (clgi_result){"var", var}, false, mean, input,
                   (clgi_over){count, dims, keepdim}, correction);
}

clg_status clgi_op_std_mean(clgi_call *call, clg_tensor *std, clg_tensor *mean, clg_tensor *input,
                            int count, const int64_t *dims, clg_scalar correction, bool keepdim) {
    return moments(call, (clgi_result){"std", std}, true, mean, input,
                   (clgi_over){count, dims, keepdim}, correction);
}

static clgi_reduction norm_of(const clg_tensor *input, double ord) {
    return (clgi_reduction){
        .kind = !isinf(ord) ? CLGI_REDUCE_SUM
                : ord > 0   ? CLGI_REDUCE_GREATEST
                            : CLGI_REDUCE_LEAST,
        .term = ord == 0                 ? CLGI_TERM_NONZERO
                : ord == 2               ? CLGI_TERM_SQUARE
                : ord == 1 || isinf(ord) ? CLGI_TERM_MAGNITUDE
                                         : CLGI_TERM_POWER,
        .input = input,
        .parameter = ord,
        .takes_root = ord == 2,
    };
}

clg_status clgi_op_vector_norm(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_scalar ord,
                               int count, const int64_t *dims, bool keepdim, clg_dtype dtype) {
    double order;
    CLGI_TRY(clgi_read_real("ord", ord, &order));
    dtype = dtype == CLG_NONE ? input->dtype : dtype;
    CLGI_REQUIRE(clg_dtype_size(dtype), "dtype is not valid (%d)", (int)dtype);
    CLGI_REQUIRE(dtype == input->dtype ||
                     (clg_is_floating_point(dtype) && clgi_width(dtype) > clgi_width(input->dtype)),
                 "dtype is %s, which does not hold all values of %s", clg_dtype_name(dtype),
                 clg_dtype_name(input->dtype));
    const clgi_over over = {count, dims, keepdim, .needs_terms = order < 0 || isinf(order)};
    return clgi_reduce_to(call, norm_of(input, order), over, out, dtype);
}
