#include "ops/channel_norms/channels.h"
#include "ops/implementations.h"
#include "tensor/overlap.h"

static const clgi_formula from_batch = {
    .names = "rstd scale new_mean new_var mean var old_mean old_var weight eps momentum unbias",
    .body = "rstd = clgi_fn_rsqrt(var + eps);\n"
            "scale = rstd * weight;\n"
            "new_mean = (1 - momentum) * old_mean + momentum * mean;\n"
            "new_var = (1 - momentum) * old_var + momentum * (var * unbias);",
    .outputs = 4,
    .inputs = 8};

static const clgi_formula from_running = {.names =
                                              "rstd scale mean running_mean running_var weight eps",
                                          .body = "rstd = clgi_fn_rsqrt(running_var + eps);\n"
                                                  "scale = rstd * weight;\n"
                                                  "mean = running_mean;",
                                          .outputs = 3,
                                          .inputs = 4};

/* The mean is taken off first, so that a large one costs no digits. */
static const clgi_formula normalized = {.names = "out input mean scale bias",
                                        .body = "out = (input - mean) * scale + bias;",
                                        .outputs = 1,
                                        .inputs = 4};

/* `spread` is rstd in training, and else the running variance. */
static const clgi_formula channel_grads = {
    .names = "grad_weight grad_bias slope shift scale "
             "products sum own_mean mean spread weight training eps share",
    .body = "T rstd = training != 0 ? spread : clgi_fn_rsqrt(spread + eps);\n"
            "grad_weight = (products + sum * (own_mean - mean)) * rstd;\n"
            "grad_bias = sum;\n"
            "slope = grad_weight * rstd * share;\n"
            "shift = sum * share;\n"
            "scale = rstd * weight;",
    .outputs = 5,
    .inputs = 9};

static const clgi_formula input_grad = {
    .names = "out grad input mean slope shift scale",
    .body = "out = (grad - shift - (input - mean) * slope) * scale;",
    .outputs = 1,
    .inputs = 6};

static const clgi_formula scaled = {
    .names = "out grad scale", .body = "out = grad * scale;", .outputs = 1, .inputs = 2};

/* A vector as a view that broadcasts against the input. */
#define ALONG_CHANNELS(vector, input)                                                              \
    ((const clg_tensor[]){clgi_padded_to(*(vector), (input)->rank - 1)})

static unsigned all_but_channels(const clg_tensor *input) {
    return ((1U << input->rank) - 1) & ~2U;
}

static int64_t per_channel(const clg_tensor *input) {
    return clg_numel(input) / clgi_max(input->shape[1], 1);
}

/* The running statistics are inputs that are also written, so no copy may stand in for them. */
static clg_status check_running(clgi_call *call, const char *name, const clg_tensor *own,
                                clg_tensor *running) {
    *running = (clg_tensor){0};
    if (!own)
        return CLG_OK;
    for (const clg_tensor *other = call->inputs; other < call->inputs + call->input_count; other++)
        CLGI_REQUIRE(other == own || !clgi_may_overlap(other, own), "%s may overlap another input",
                     name);
    return clgi_admit_written(call, name, own, CLGI_UPDATE, running);
}

typedef struct {
    clg_tensor out, mean, rstd, scale;
    clg_tensor running[2]; /* to update; without buffers if there are none */
    double momentum, eps;
} forward;

static clg_status measure_batch(clgi_call *call, const forward *f, const clg_tensor *input,
                                const clg_tensor *weight) {
    /* `scale` holds the variance until the step below overwrites it. */
    clg_tensor var = clgi_padded_to(f->scale, input->rank - 1),
               mean = clgi_padded_to(f->mean, input->rank - 1);
    clgi_insert_dim(&var, 0, 1, 0);
    clgi_insert_dim(&mean, 0, 1, 0);
    const clgi_reduction moments = {.kind = CLGI_REDUCE_MOMENTS,
                                    .input = input,
                                    .dims = all_but_channels(input),
                                    .out = &var,
                                    .second = &mean,
                                    .averages = true};
    CLGI_TRY(clgi_reduce(call, &moments));

    double count = (double)per_channel(input);
    const clg_tensor none = {0}, *old[2], *updated[2];
    const clg_tensor zero = clg_number(clg_float(0));
    for (int i = 0; i < 2; i++) {
        bool moves = f->running[i].buffer && count > 0;
        old[i] = moves ? &f->running[i] : &zero;
        updated[i] = moves ? &f->running[i] : &none;
    }
    return clgi_step(call, &from_batch, input->dtype,
                     CLGI_TENSORS(&f->rstd, &f->scale, updated[0], updated[1], &f->mean, &f->scale,
                                  old[0], old[1], weight, CLGI_REAL(f->eps), CLGI_REAL(f->momentum),
                                  CLGI_REAL(count / (count - 1))));
}

clg_status clgi_op_batch_norm(clgi_call *call, clg_tensor *out, clg_tensor *mean, clg_tensor *rstd,
                              clg_tensor *input, clg_tensor *weight, clg_tensor *bias,
                              clg_tensor *running_mean, clg_tensor *running_var, bool training,
                              clg_scalar momentum, clg_scalar eps) {
    const clgi_named vectors[] = {{"weight", weight},
                                  {"bias", bias},
                                  {"running_mean", running_mean},
                                  {"running_var", running_var}};
    forward f;
    CLGI_TRY(clgi_check_channels(input, CLGI_COUNT(vectors), vectors));
    CLGI_TRY(clgi_read_real("momentum", momentum, &f.momentum));
    CLGI_TRY(clgi_read_real("eps", eps, &f.eps));
    CLGI_REQUIRE(training || (running_mean && running_var),
                 "running_mean and running_var are both needed, except in training");
    CLGI_REQUIRE(!training || !running_var || per_channel(input) != 1,
                 "input has shape %s, but running_var takes more than one value per channel",
                 CLGI_SHAPE(input));
    CLGI_TRY(check_running(call, "running_mean", training ? running_mean : NULL, &f.running[0]));
    CLGI_TRY(check_running(call, "running_var", training ? running_var : NULL, &f.running[1]));

    CLGI_TRY(clgi_require_some_output("out", out || mean || rstd));
    CLGI_TRY(clgi_output_like(call, "out", out, &f.out, input));
    f.mean = f.rstd = f.scale =
        (clg_tensor){.dtype = clgi_sum_dtype(input->dtype), .rank = 1, .shape = {input->shape[1]}};
    CLGI_TRY(clgi_needed_output(call, "mean", mean, &f.mean));
    CLGI_TRY(clgi_wanted_output(call, "rstd", rstd, &f.rstd));
    CLGI_TRY(clgi_needed_output(call, "scale", NULL, &f.scale));
    for (const clgi_call_output *o = call->outputs; o < call->outputs + call->output_count; o++)
        CLGI_REQUIRE(!clgi_may_overlap(&o->tensor, &f.running[0]) &&
                         !clgi_may_overlap(&o->tensor, &f.running[1]),
                     "%s may overlap the running statistics", o->name);

    const clg_tensor *gain = weight ? weight : CLGI_REAL(1);
    if (training)
        CLGI_TRY(measure_batch(call, &f, input, gain));
    else
        CLGI_TRY(clgi_step(call, &from_running, input->dtype,
                           CLGI_TENSORS(&f.rstd, &f.scale, &f.mean, running_mean, running_var, gain,
                                        CLGI_REAL(f.eps))));
    return clgi_step(call, &normalized, input->dtype,
                     CLGI_TENSORS(&f.out, input, ALONG_CHANNELS(&f.mean, input),
                                  ALONG_CHANNELS(&f.scale, input),
                                  bias ? ALONG_CHANNELS(bias, input) : CLGI_REAL(0)));
}

static clg_tensor as_vector(clg_tensor kept) {
    clgi_try_reshape(&kept, 1, &(int64_t){clg_numel(&kept)});
    return kept;
}

clg_status clgi_op_batch_norm_backward(clgi_call *call, clg_tensor *grad_input,
                                       clg_tensor *grad_weight, clg_tensor *grad_bias,
                                       clg_tensor *grad, clg_tensor *input, clg_tensor *weight,
                                       clg_tensor *running_mean, clg_tensor *running_var,
                                       clg_tensor *mean, clg_tensor *rstd, bool training,
                                       clg_scalar eps) {
    const clgi_named vectors[] = {
        {training ? "mean" : "running_mean", training ? mean : running_mean},
        {training ? "rstd" : "running_var", training ? rstd : running_var},
        {"weight", weight}};
    const clg_tensor *center = vectors[0].tensor, *spread = vectors[1].tensor;
    double epsilon;
    CLGI_REQUIRE(center && spread, "%s and %s are both needed in this mode", vectors[0].name,
                 vectors[1].name);
    CLGI_TRY(clgi_require_dtype("input", input, grad->dtype));
    CLGI_TRY(clgi_require_shape("grad", grad, input));
    CLGI_TRY(clgi_check_channels(input, CLGI_COUNT(vectors), vectors));
    CLGI_TRY(clgi_read_real("eps", eps, &epsilon));

    clg_tensor result, grads[2];
    CLGI_TRY(clgi_require_some_output("grad_input", grad_input || grad_weight || grad_bias));
    CLGI_TRY(clgi_output_like(call, "grad_input", grad_input, &result, grad));
    CLGI_TRY(
        clgi_parameter_grads(call, (clg_tensor *[]){grad_weight, grad_bias}, grads, input, weight));

    /* The step overwrites each channel's three sums with its slope, shift and scale. */
    clgi_comoments sums;
    CLGI_TRY(clgi_find_comoments(call, input, grad, all_but_channels(input), &sums));
    const clg_tensor slope = as_vector(sums.products), shift = as_vector(sums.sum),
                     scale = as_vector(sums.mean);
    int64_t count = per_channel(input);
    CLGI_TRY(
        clgi_step(call, &channel_grads, input->dtype,
                  CLGI_TENSORS(&grads[0], &grads[1], &slope, &shift, &scale, &slope, &shift, &scale,
                               count ? center : CLGI_REAL(0), count ? spread : CLGI_REAL(1),
                               weight ? weight : CLGI_REAL(1), CLGI_REAL(training),
                               CLGI_REAL(epsilon), CLGI_REAL(1 / (double)clgi_max(count, 1)))));
    if (!training)
        return clgi_step(call, &scaled, input->dtype,
                         CLGI_TENSORS(&result, grad, ALONG_CHANNELS(&scale, input)));
    return clgi_step(call, &input_grad, input->dtype,
                     CLGI_TENSORS(&result, grad, input, ALONG_CHANNELS(center, input),
                                  ALONG_CHANNELS(&slope, input), ALONG_CHANNELS(&shift, input),
                                  ALONG_CHANNELS(&scale, input)));
}
