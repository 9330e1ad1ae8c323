#include "engines/map/map.h"
#include "ops/implementations.h"
#include "ops/norms/rows.h"

enum { WEIGHT, BIAS, PARAMETERS };

/* The arguments of any of these backwards. What one lacks is NULL. */
typedef struct {
    int operation;
    clg_tensor *grad_input, *grad_parameters[PARAMETERS];
    clg_tensor *grad, *grad_sum, *input, *mean, *rstd, *parameters[PARAMETERS];
    int count;
    const int64_t *normalized_shape;
} backward;

/* Any shape will do, and any floating-point dtype: PyTorch's own differ between its devices. */
static clg_status check_statistic(const char *name, const clg_tensor *statistic,
                                  const clgi_norm_shapes *shapes) {
    if (!statistic)
        return CLG_OK;
    CLGI_TRY(clgi_require_among(name, statistic->dtype, CLGI_FLOATS));
    CLGI_REQUIRE(clg_numel(statistic) == clg_numel(&shapes->statistic),
                 "%s has shape %s, expected as many elements as %s", name, CLGI_SHAPE(statistic),
                 CLGI_SHAPE(&shapes->statistic));
    return CLG_OK;
}

static clg_status fit_statistic(clgi_call *call, clg_tensor *statistic, const clg_tensor *like) {
    if (!statistic ||
        (statistic->dtype == like->dtype && clgi_try_reshape(statistic, like->rank, like->shape)))
        return CLG_OK;
    CLGI_TRY(clgi_map_to_scratch(call, statistic, like->dtype));
    clgi_try_reshape(statistic, like->rank, like->shape);
    return CLG_OK;
}

static clg_status check(const backward *b, clgi_norm_shapes *shapes) {
    CLGI_TRY(clgi_require_some_output("grad_input", b->grad_input || b->grad_parameters[WEIGHT] ||
                                                        b->grad_parameters[BIAS]));
    CLGI_TRY(clgi_find_norm_shapes(shapes, b->input, b->count, b->normalized_shape));
    CLGI_TRY(clgi_check_norm_companion("grad", b->grad, shapes));
    CLGI_TRY(clgi_check_norm_companion("grad_sum", b->grad_sum, shapes));
    CLGI_TRY(check_statistic("mean", b->mean, shapes));
    CLGI_TRY(check_statistic("rstd", b->rstd, shapes));
    CLGI_TRY(clgi_check_norm_parameter("weight", b->parameters[WEIGHT], shapes));
    return clgi_check_norm_parameter("bias", b->parameters[BIAS], shapes);
}

static clg_status run(clgi_call *call, const backward *b, const clgi_norm_shapes *shapes,
                      const clg_tensor *grad_input, const clg_tensor *gradients) {
    clg_tensor flat[PARAMETERS] = {{0}};
    for (int i = 0; i < PARAMETERS; i++)
        if (gradients[i].buffer)
            CLGI_TRY(clgi_flat_output(call, &gradients[i], &flat[i]));
    CLGI_TRY(fit_statistic(call, b->mean, &shapes->statistic));
    CLGI_TRY(fit_statistic(call, b->rstd, &shapes->statistic));
    if (b->parameters[WEIGHT])
        CLGI_TRY(clgi_flatten(call, b->parameters[WEIGHT]));
    const clgi_rows_job job = {.operation = b->operation,
                               .dim = shapes->dim,
                               .dims = shapes->dims,
                               .out = grad_input,
                               .in = b->input,
                               .other = b->grad,
                               .sum = b->grad_sum,
                               .weight = b->parameters[WEIGHT],
                               .shift = b->mean,
                               .scale = b->rstd,
                               .grad_weight = &flat[WEIGHT],
                               .grad_bias = &flat[BIAS]};
    CLGI_TRY(clgi_run_rows(call, &job));
    for (int i = 0; i < PARAMETERS; i++)
        if (gradients[i].buffer)
            CLGI_TRY(clgi_unflatten_output(call, &gradients[i], flat[i]));
    return CLG_OK;
}

static clg_status differentiate(clgi_call *call, const backward *b) {
    static const char *const names[] = {[WEIGHT] = "grad_weight", [BIAS] = "grad_bias"};
    clgi_norm_shapes shapes;
    CLGI_TRY(check(b, &shapes));

    clg_tensor grad_input, gradients[PARAMETERS];
    CLGI_TRY(clgi_norm_output(call, "grad_input", b->grad_input, &grad_input, &shapes));
    for (int i = 0; i < PARAMETERS; i++) {
        gradients[i] = b->parameters[i] ? *b->parameters[i] : shapes.parameter;
        CLGI_TRY(clgi_wanted_output(call, names[i], b->grad_parameters[i], &gradients[i]));
    }
    if (clg_numel(b->input) > 0)
        return run(call, b, &shapes, &grad_input, gradients);
    for (int i = 0; i < PARAMETERS; i++)
        if (gradients[i].buffer)
            CLGI_TRY(clgi_map_fill(call, &gradients[i], 0));
    return CLG_OK;
}

clg_status clgi_op_layer_norm_backward(clgi_call *call, clg_tensor *grad_input,
                                       clg_tensor *grad_weight, clg_tensor *grad_bias,
                                       clg_tensor *grad, clg_tensor *input, int count,
                                       const int64_t *normalized_shape, clg_tensor *mean,
                                       clg_tensor *rstd, clg_tensor *weight, clg_tensor *bias) {
    return differentiate(call, &(backward){.operation = CLGI_LAYER_NORM_BACKWARD,
                                           .grad_input = grad_input,
                                           .grad_parameters = {grad_weight, grad_bias},
                                           .grad = grad,
                                           .input = input,
                                           .mean = mean,
                                           .rstd = rstd,
                                           .parameters = {weight, bias},
                                           .count = count,
                                           .normalized_shape = normalized_shape});
}

clg_status clgi_op_rms_norm_backward(clgi_call *call, clg_tensor *grad_input,
                                     clg_tensor *grad_weight, clg_tensor *grad, clg_tensor *input,
                                     int count, const int64_t *normalized_shape, clg_tensor *rstd,
                                     clg_tensor *weight) {
    return clgi_op_add_rms_norm_backward(call, grad_input, grad_weight, grad, input, count,
                                         normalized_shape, rstd, weight, NULL);
}

clg_status clgi_op_add_rms_norm_backward(clgi_call *call, clg_tensor *grad_input,
                                         clg_tensor *grad_weight, clg_tensor *grad, clg_tensor *sum,
                                         int count, const int64_t *normalized_shape,
                                         clg_tensor *rstd, clg_tensor *weight,
                                         clg_tensor *grad_sum) {
    return differentiate(call, &(backward){.operation = CLGI_RMS_NORM_BACKWARD,
                                           .grad_input = grad_input,
                                           .grad_parameters = {grad_weight},
                                           .grad = grad,
                                           .grad_sum = grad_sum,
                                           .input = sum,
                                           .rstd = rstd,
                                           .parameters = {weight},
                                           .count = count,
                                           .normalized_shape = normalized_shape});
}
