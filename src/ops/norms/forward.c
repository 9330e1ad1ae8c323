#include "engines/map/map.h"
#include "ops/implementations.h"
#include "ops/norms/rows.h"
#include "tensor/scalar.h"

#include <math.h>

/* The arguments of any of these norms. What one lacks is NULL. */
typedef struct {
    int operation;
    clg_tensor *out, *sum, *mean, *rstd;
    clg_tensor *input, *residual, *weight, *bias;
    int count;
    const int64_t *normalized_shape;
    clg_scalar eps;
} norm;

/* As in PyTorch, a row without elements has a mean of zero, and NaN for its rstd. */
static clg_status fill_for_no_input(clgi_call *call, const clg_tensor *mean,
                                    const clg_tensor *rstd) {
    uint64_t bits;
    CLGI_TRY(clgi_scalar_bits("rstd", clg_float(NAN), rstd->dtype, &bits));
    if (mean->buffer)
        CLGI_TRY(clgi_map_fill(call, mean, 0));
    return rstd->buffer ? clgi_map_fill(call, rstd, bits) : CLG_OK;
}

static clg_status check(const norm *n, clgi_norm_shapes *shapes) {
    uint64_t bits;
    CLGI_TRY(clgi_require_some_output("out", n->out || n->sum || n->mean || n->rstd));
    CLGI_TRY(clgi_find_norm_shapes(shapes, n->input, n->count, n->normalized_shape));
    CLGI_TRY(clgi_check_norm_companion("residual", n->residual, shapes));
    CLGI_TRY(clgi_check_norm_parameter("weight", n->weight, shapes));
    CLGI_TRY(clgi_check_norm_parameter("bias", n->bias, shapes));
    return clgi_scalar_bits("eps", n->eps, shapes->statistic.dtype, &bits);
}

static clg_status normalize(clgi_call *call, const norm *n) {
    clgi_norm_shapes shapes;
    CLGI_TRY(check(n, &shapes));

    clg_tensor out = shapes.input, sum, mean = shapes.statistic, rstd = shapes.statistic;
    CLGI_TRY(n->out ? clgi_norm_output(call, "out", n->out, &out, &shapes)
                    : clgi_needed_output(call, "out", NULL, &out));
    CLGI_TRY(clgi_norm_output(call, "sum", n->sum, &sum, &shapes));
    CLGI_TRY(clgi_wanted_output(call, "mean", n->mean, &mean));
    CLGI_TRY(clgi_wanted_output(call, "rstd", n->rstd, &rstd));
    if (clg_numel(&out) == 0)
        return fill_for_no_input(call, &mean, &rstd);

    if (n->weight)
        CLGI_TRY(clgi_flatten(call, n->weight));
    if (n->bias)
        CLGI_TRY(clgi_flatten(call, n->bias));
    const clgi_rows_job job = {.operation = n->operation,
                               .dim = shapes.dim,
                               .dims = shapes.dims,
                               .out = &out,
                               .in = n->input,
                               .other = n->residual,
                               .sum = &sum,
                               .weight = n->weight,
                               .bias = n->bias,
                               .shift = &mean,
                               .scale = &rstd,
                               .number = clgi_as_real(n->eps)};
    return clgi_run_rows(call, &job);
}

clg_status clgi_op_layer_norm(clgi_call *call, clg_tensor *out, clg_tensor *mean, clg_tensor *rstd,
                              clg_tensor *input, int count, const int64_t *normalized_shape,
                              clg_tensor *weight, clg_tensor *bias, clg_scalar eps) {
    return normalize(call, &(norm){.operation = CLGI_LAYER_NORM,
                                   .out = out,
                                   .mean = mean,
                                   .rstd = rstd,
                                   .input = input,
                                   .weight = weight,
                                   .bias = bias,
                                   .count = count,
                                   .normalized_shape = normalized_shape,
                                   .eps = eps});
}

clg_status clgi_op_rms_norm(clgi_call *call, clg_tensor *out, clg_tensor *rstd, clg_tensor *input,
                            int count, const int64_t *normalized_shape, clg_tensor *weight,
                            clg_scalar eps) {
    return clgi_op_add_rms_norm(call, out, NULL, rstd, input, NULL, count, normalized_shape, weight,
                                eps);
}

clg_status clgi_op_add_rms_norm(clgi_call *call, clg_tensor *out, clg_tensor *sum, clg_tensor *rstd,
                                clg_tensor *input, clg_tensor *residual, int count,
                                const int64_t *normalized_shape, clg_tensor *weight,
                                clg_scalar eps) {
    return normalize(call, &(norm){.operation = CLGI_RMS_NORM,
                                   .out = out,
                                   .sum = sum,
                                   .rstd = rstd,
                                   .input = input,
                                   .residual = residual,
                                   .weight = weight,
                                   .count = count,
                                   .normalized_shape = normalized_shape,
                                   .eps = eps});
}
