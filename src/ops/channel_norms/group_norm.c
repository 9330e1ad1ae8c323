/* The work is done on views of [samples, groups, channels of a group, ...]. */
#include "engines/map/map.h"
#include "ops/channel_norms/channels.h"
#include "ops/implementations.h"

enum { SAMPLES, GROUPS, MEMBERS };

static const clgi_formula from_variance = {
    .names = "rstd var eps", .body = "rstd = clgi_fn_rsqrt(var + eps);", .outputs = 1, .inputs = 2};

static const clgi_formula normalized = {.names = "out input mean rstd weight bias",
                                        .body = "out = (input - mean) * (rstd * weight) + bias;",
                                        .outputs = 1,
                                        .inputs = 5};

/* The sum of grad times the normalized input, for each channel of each sample. */
static const clgi_formula centered = {.names = "out products sum own_mean mean rstd",
                                      .body = "out = (products + sum * (own_mean - mean)) * rstd;",
                                      .outputs = 1,
                                      .inputs = 5};

static const clgi_formula input_grad = {
    .names = "out grad input mean rstd weight slope shift share",
    .body = "out = (grad * weight - (shift + (input - mean) * rstd * slope) * share) * rstd;",
    .outputs = 1,
    .inputs = 8};

static clg_status check_groups(const clg_tensor *input, int64_t groups) {
    CLGI_REQUIRE(input->rank < CLG_MAX_RANK, "input has rank %d, expected at most %d", input->rank,
                 CLG_MAX_RANK - 1);
    CLGI_REQUIRE(groups > 0 && input->shape[1] % groups == 0,
                 "input has %" PRId64 " channels, which do not make %" PRId64 " equal groups",
                 input->shape[1], groups);
    return CLG_OK;
}

/* `tensor` with its channels, which are dimension `dim`, split into groups. */
static clg_tensor in_groups(clg_tensor tensor, int dim, int64_t groups) {
    tensor.shape[dim] /= groups;
    clgi_insert_dim(&tensor, dim, groups, groups > 1 ? tensor.shape[dim] * tensor.strides[dim] : 0);
    return tensor;
}

/* A vector of channels as a view that broadcasts against `x`; or `absent` in its place. */
static clg_tensor beside(const clg_tensor *x, const clg_tensor *vector, double absent) {
    if (!vector)
        return clg_number(clg_float(absent));
    clg_tensor view = clgi_padded_to(in_groups(*vector, 0, x->shape[GROUPS]), x->rank - 1);
    clgi_insert_dim(&view, SAMPLES, 1, 0);
    return view;
}

static unsigned dims_from(int first, const clg_tensor *x) {
    return (1U << x->rank) - (1U << first);
}

clg_status clgi_op_group_norm(clgi_call *call, clg_tensor *out, clg_tensor *mean, clg_tensor *rstd,
                              clg_tensor *input, int64_t num_groups, clg_tensor *weight,
                              clg_tensor *bias, clg_scalar eps) {
    const clgi_named vectors[] = {{"weight", weight}, {"bias", bias}};
    double epsilon;
    CLGI_TRY(clgi_check_channels(input, CLGI_COUNT(vectors), vectors));
    CLGI_TRY(check_groups(input, num_groups));
    CLGI_TRY(clgi_read_real("eps", eps, &epsilon));

    clg_tensor result, means = {.dtype = clgi_sum_dtype(input->dtype),
                                .rank = 2,
                                .shape = {input->shape[0], num_groups}};
    clg_tensor spreads = means;
    CLGI_TRY(clgi_require_some_output("out", out || mean || rstd));
    CLGI_TRY(clgi_output_like(call, "out", out, &result, input));
    CLGI_TRY(clgi_needed_output(call, "mean", mean, &means));
    CLGI_TRY(clgi_needed_output(call, "rstd", rstd, &spreads));

    const clg_tensor x = in_groups(*input, 1, num_groups), gain = beside(&x, weight, 1),
                     offset = beside(&x, bias, 0);
    result = in_groups(result, 1, num_groups);
    means = clgi_padded_to(means, x.rank);
    spreads = clgi_padded_to(spreads, x.rank);
    const clgi_reduction moments = {.kind = CLGI_REDUCE_MOMENTS,
                                    .input = &x,
                                    .dims = dims_from(MEMBERS, &x),
                                    .out = &spreads,
                                    .second = &means,
                                    .averages = true};
    CLGI_TRY(clgi_reduce(call, &moments));
    CLGI_TRY(clgi_step(call, &from_variance, x.dtype,
                       CLGI_TENSORS(&spreads, &spreads, CLGI_REAL(epsilon))));
    return clgi_step(call, &normalized, x.dtype,
                     CLGI_TENSORS(&result, &x, &means, &spreads, &gain, &offset));
}

/* The sum over each group of `terms`, times `weights` unless that is a number. */
static clg_status sum_over_groups(clgi_call *call, clg_tensor *sums, const clg_tensor *terms,
                                  clg_tensor weights) {
    clg_tensor kept = *terms;
    kept.shape[MEMBERS] = 1;
    CLGI_TRY(clgi_scratch(call, sums, terms->dtype, kept.rank, kept.shape));
    clgi_reduction sum = {
        .kind = CLGI_REDUCE_SUM, .input = terms, .dims = 1U << MEMBERS, .out = sums};
    if (!clgi_is_number(&weights)) {
        CLGI_TRY(clgi_broadcast("weight", &weights, terms));
        sum.term = CLGI_TERM_PRODUCT;
        sum.other = &weights;
    }
    return clgi_reduce(call, &sum);
}

static clg_status check_backward(const clg_tensor *grad, const clg_tensor *input,
                                 const clg_tensor *mean, const clg_tensor *rstd,
                                 const clg_tensor *weight) {
    CLGI_TRY(clgi_require_dtype("input", input, grad->dtype));
    CLGI_TRY(clgi_require_shape("grad", grad, input));
    CLGI_TRY(clgi_check_channels(input, 1, &(clgi_named){"weight", weight}));
    CLGI_REQUIRE(mean->rank == 2 && mean->shape[0] == input->shape[0],
                 "mean has shape %s, expected [%" PRId64 ", groups]", CLGI_SHAPE(mean),
                 input->shape[0]);
    CLGI_TRY(clgi_require_shape("rstd", rstd, mean));
    CLGI_TRY(clgi_require_beside("mean", mean, input));
    CLGI_TRY(clgi_require_beside("rstd", rstd, input));
    return check_groups(input, mean->shape[GROUPS]);
}

clg_status clgi_op_group_norm_backward(clgi_call *call, clg_tensor *grad_input,
                                       clg_tensor *grad_weight, clg_tensor *grad_bias,
                                       clg_tensor *grad, clg_tensor *input, clg_tensor *mean,
                                       clg_tensor *rstd, clg_tensor *weight) {
    CLGI_TRY(check_backward(grad, input, mean, rstd, weight));

    clg_tensor result, grads[2];
    CLGI_TRY(clgi_require_some_output("grad_input", grad_input || grad_weight || grad_bias));
    CLGI_TRY(clgi_output_like(call, "grad_input", grad_input, &result, grad));
    CLGI_TRY(
        clgi_parameter_grads(call, (clg_tensor *[]){grad_weight, grad_bias}, grads, input, weight));

    int64_t groups = mean->shape[GROUPS];
    const clg_tensor x = in_groups(*input, 1, groups), dy = in_groups(*grad, 1, groups);
    const clg_tensor means = clgi_padded_to(*mean, x.rank), spreads = clgi_padded_to(*rstd, x.rank);
    clgi_comoments sums;
    CLGI_TRY(clgi_find_comoments(call, &x, &dy, dims_from(MEMBERS + 1, &x), &sums));
    if (clg_numel(&x) > 0)
        CLGI_TRY(clgi_step(
            call, &centered, x.dtype,
            CLGI_TENSORS(&sums.products, &sums.products, &sums.sum, &sums.mean, &means, &spreads)));
    for (int i = 0; i < 2; i++) {
        const clg_tensor total = beside(&x, &grads[i], 0);
        if (total.buffer)
            CLGI_TRY(clgi_sum_over(call, &total, i ? &sums.sum : &sums.products, 1U << SAMPLES));
    }
    if (!result.buffer || clg_numel(&x) == 0)
        return CLG_OK;

    if (weight && weight->dtype != sums.sum.dtype)
        CLGI_TRY(clgi_map_to_scratch(call, weight, sums.sum.dtype));
    const clg_tensor gain = beside(&x, weight, 1);
    clg_tensor slope, shift;
    CLGI_TRY(sum_over_groups(call, &slope, &sums.products, gain));
    CLGI_TRY(sum_over_groups(call, &shift, &sums.sum, gain));
    result = in_groups(result, 1, groups);
    double share = (double)clg_numel(mean) / (double)clg_numel(&x);
    return clgi_step(
        call, &input_grad, x.dtype,
        CLGI_TENSORS(&result, &dy, &x, &means, &spreads, &gain, &slope, &shift, CLGI_REAL(share)));
}
