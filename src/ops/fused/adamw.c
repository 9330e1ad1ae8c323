#include "ops/fused/members.h"
#include "tensor/scalar.h"

#include <clgems/fused.h>
#include <math.h>
#include <string.h>

#define SCALARS "decay rate1 beta2 rate2 step_size correction eps sign"
#define AVERAGES                                                                                   \
    "grad *= sign;\n"                                                                              \
    "exp_avg = clgi_fn_lerp(exp_avg, grad, rate1);\n"                                              \
    "exp_avg_sq = exp_avg_sq * beta2 + rate2 * grad * grad;\n"
#define STEP(square)                                                                               \
    "T spread = clgi_fn_sqrt(" square ") * (1 / clgi_fn_sqrt(correction)) + eps;\n"                \
    "param = param * decay - step_size * (exp_avg / spread);"

static const clgi_formula adamw = {.names = "param exp_avg exp_avg_sq grad " SCALARS,
                                   .body = AVERAGES STEP("exp_avg_sq"),
                                   .outputs = 3,
                                   .inputs = 1,
                                   .scalars = 8,
                                   .updates = true};

static const clgi_formula amsgrad = {
    .names = "param exp_avg exp_avg_sq highest grad " SCALARS,
    .body = AVERAGES "highest = clgi_fn_maximum(highest, exp_avg_sq);\n" STEP("highest"),
    .outputs = 4,
    .inputs = 1,
    .scalars = 8,
    .updates = true};

static const char *const updated_names[] = {"params", "exp_avgs", "exp_avg_sqs", "max_exp_avg_sqs"};

typedef struct {
    const clg_tensor *updated[CLGI_COUNT(updated_names)], *grads;
    int64_t step;
    const clg_adamw_options *options;
    uint64_t in_float32[CLGI_MAX_SCALARS], in_float64[CLGI_MAX_SCALARS]; /* the scalars */
} request;

static clg_status read_option(const char *name, clg_scalar given, double below, double *value) {
    uint64_t unused;
    if (!given.kind)
        return CLG_OK;
    CLGI_TRY(clgi_scalar_bits(name, given, CLG_FLOAT64, &unused));
    *value = clgi_as_real(given);
    CLGI_REQUIRE(*value >= 0 && *value < below, "%s is %g, expected 0 or more, and under %g", name,
                 *value, below);
    return CLG_OK;
}

static clg_status find_scalars(request *r) {
    clg_adamw_options given = {.size = sizeof given};
    if (r->options) {
        size_t size = r->options->size;
        CLGI_REQUIRE(size > sizeof size, "options->size is %zu; set it to the size of the struct",
                     size);
        memcpy(&given, r->options, size < sizeof given ? size : sizeof given);
    }
    double lr = 1e-3, beta1 = 0.9, beta2 = 0.999, eps = 1e-8, weight_decay = 1e-2;
    CLGI_REQUIRE(r->step >= 1, "step is %" PRId64 ", but the first is 1", r->step);
    CLGI_TRY(read_option("lr", given.lr, INFINITY, &lr));
    CLGI_TRY(read_option("beta1", given.beta1, 1, &beta1));
    CLGI_TRY(read_option("beta2", given.beta2, 1, &beta2));
    CLGI_TRY(read_option("eps", given.eps, INFINITY, &eps));
    CLGI_TRY(read_option("weight_decay", given.weight_decay, INFINITY, &weight_decay));
    double decay = 1 - lr * weight_decay, step_size = lr / (1 - clgi_whole_power(beta1, r->step));
    double correction = 1 - clgi_whole_power(beta2, r->step), sign = given.maximize ? -1 : 1;
    const double scalars[] = {decay, 1 - beta1, beta2, 1 - beta2, step_size, correction, eps, sign};
    for (int i = 0; i < CLGI_COUNT(scalars); i++) {
        r->in_float32[i] = clgi_working_bits(clg_float(scalars[i]), CLG_FLOAT32);
        r->in_float64[i] = clgi_working_bits(clg_float(scalars[i]), CLG_FLOAT64);
    }
    return CLG_OK;
}

static clg_status take_updated(clgi_call *call, const char *name, const clg_tensor *given,
                               const clg_tensor *param, clg_tensor *result) {
    const clgi_output_rule rule = {.name = name, .access = CLGI_UPDATE, .leaves_overlap = true};
    CLGI_TRY(clgi_check_layout(name, given));
    CLGI_TRY(clgi_require_among(name, given->dtype, CLGI_FLOATS));
    *result = *param;
    result->dtype = given->dtype;
    /* Only a zeroed struct would be written to, and this one has a dtype. */
    return clgi_output_by_rule(call, (clg_tensor *)given, result, rule);
}

static clg_status prepare(clgi_call *call, const void *data, int member, clg_tensor *results,
                          clgi_evaluation *job) {
    const request *r = data;
    int outputs = job->formula->outputs;
    clg_tensor *grad;
    CLGI_TRY(clgi_input(call, "grads", CLGI_TYPE_TENSOR, &r->grads[member], &grad));
    CLGI_TRY(clgi_require_among("grads", grad->dtype, CLGI_FLOATS));
    job->operands[outputs] = grad;
    job->working = clgi_sum_dtype(grad->dtype);
    for (int k = 0; k < outputs; k++) {
        CLGI_TRY(take_updated(call, updated_names[k], &r->updated[k][member],
                              &r->updated[0][member], &results[k]));
        job->operands[k] = &results[k];
        job->working = results[k].dtype == CLG_FLOAT64 ? CLG_FLOAT64 : job->working;
    }
    memcpy(job->scalars, job->working == CLG_FLOAT64 ? r->in_float64 : r->in_float32,
           sizeof job->scalars);
    return clgi_require_shape("grads", grad, &results[0]);
}

static clg_status take_step(clgi_call *call, int count, request *r, clgi_members *members) {
    const clgi_formula *formula = r->updated[amsgrad.outputs - 1] ? &amsgrad : &adamw;
    for (int k = 0; k < formula->outputs; k++)
        CLGI_TRY(clgi_require_list(updated_names[k], count, r->updated[k], CLGI_MOST_MEMBERS));
    CLGI_TRY(clgi_require_list("grads", count, r->grads, CLGI_MOST_MEMBERS));
    CLGI_TRY(find_scalars(r));
    return clgi_run_members(call, members, formula, count, prepare, r);
}

static clg_status call_step(clg_context *ctx, int count, request *r, clgi_members *members) {
    CLGI_CALL(ctx, "adamw_step", take_step(call, count, r, members));
}

clg_status clg_adamw_step(clg_context *ctx, int count, const clg_tensor *params,
                          const clg_tensor *grads, const clg_tensor *exp_avgs,
                          const clg_tensor *exp_avg_sqs, const clg_tensor *max_exp_avg_sqs,
                          int64_t step, const clg_adamw_options *options) {
    request r = {.updated = {params, exp_avgs, exp_avg_sqs, max_exp_avg_sqs},
                 .grads = grads,
                 .step = step,
                 .options = options};
    clgi_members members = {.output_count = 0};
    return clgi_end_members(&members, call_step(ctx, count, &r, &members));
}
