#include "engines/attention/cores.h"

#include "engines/attention/core_pass.h"
#include "engines/reduce/reduce.h"
#include "exec/tensor_cores.h"

#include <float.h>
#include <string.h>

static clg_status start_job(clgi_core_job *job, const clgi_plan *plan) {
    job->plan = plan;
    job->statistics = NULL;
    memcpy(job->operands, plan->operands, sizeof job->operands);
    for (int k = CLGI_QUERY; k <= CLGI_VALUE; k++)
        CLGI_TRY(clgi_align_input(plan->call, &job->operands[k]));
    return CLG_OK;
}

static clg_status attend(const clgi_plan *plan, int kind) {
    const clg_tensor *out = &plan->operands[CLGI_ATTENTION_OUT];
    clgi_core_pass pass = {.kind = kind, .sums_second = true};
    clgi_shape_pass(plan, &pass);
    clgi_core_job job;
    CLGI_TRY(start_job(&job, plan));
    clg_tensor results[2] = {plan->operands[CLGI_LOGSUMEXP], *out};
    CLGI_TRY(clgi_align_result(plan->call, &results[1]));
    CLGI_TRY(clgi_launch_pass(&job, &pass, results));
    return clgi_deliver_result(plan->call, out, results[1]);
}

/* The parts of a gradient follow each other like batches. */
static clg_status make_parts(clgi_call *call, int64_t parts, clg_tensor *gradient) {
    const int64_t shape[] = {parts * gradient->shape[0], gradient->shape[1], gradient->shape[2],
                             clgi_round_up(gradient->shape[3], CLGI_CORE_LANES)};
    return clgi_scratch(call, gradient, CLG_FLOAT32, CLGI_COUNT(shape), shape);
}

static clg_status add_parts(clgi_call *call, int64_t parts, clg_tensor gradient, clg_tensor sums) {
    sums.shape[0] = gradient.shape[0];
    sums.shape[3] = gradient.shape[3];
    clgi_insert_dim(&sums, 0, parts, sums.shape[0] * sums.strides[0]);
    clgi_insert_dim(&gradient, 0, 1, 0);
    return clgi_sum_over(call, &gradient, &sums, 1);
}

static clg_status find_gradients(const clgi_core_job *job, clgi_core_pass pass) {
    clgi_call *call = job->plan->call;
    const clg_tensor *gradients = &job->operands[pass.by_keys ? CLGI_GRAD_KEY : CLGI_GRAD_QUERY];
    int first = pass.sums_first ? 0 : 1, end = pass.sums_second ? 2 : 1;
    if (first == end)
        return CLG_OK;
    clgi_shape_pass(job->plan, &pass);
    clg_tensor results[2] = {0};
    const clgi_block *kept = call->scratch;
    for (int i = first; i < end; i++) {
        results[i] = gradients[i];
        CLGI_TRY(pass.parts > 1 ? make_parts(call, pass.parts, &results[i])
                                : clgi_align_result(call, &results[i]));
    }
    CLGI_TRY(clgi_launch_pass(job, &pass, results));
    for (int i = first; i < end; i++)
        CLGI_TRY(pass.parts > 1 ? add_parts(call, pass.parts, gradients[i], results[i])
                                : clgi_deliver_result(call, &gradients[i], results[i]));
    clgi_release_scratch(call, kept);
    return CLG_OK;
}

/* Apart, grad_key and grad_value take five products and not four, but leave room for longer tiles.
 */
static bool pays_together(const clgi_plan *plan, int kind) {
    clgi_core_pass pass = {.kind = kind, .by_keys = true, .sums_first = true, .sums_second = true};
    return clgi_shape_pass(plan, &pass) && (kind == CLGI_MMA || pass.tile >= 32);
}

static clg_status attend_backward(const clgi_plan *plan, int kind) {
    clgi_core_job job;
    CLGI_TRY(start_job(&job, plan));
    clg_tensor *out = &job.operands[CLGI_ATTENTION_OUT], *grad = &job.operands[CLGI_GRAD];
    CLGI_TRY(clgi_align_input(plan->call, out));
    CLGI_TRY(clgi_align_input(plan->call, grad));
    CLGI_TRY(clgi_find_statistics(plan, out, grad, &job.statistics));
    const clgi_core_pass of_query = {.kind = kind,
                                     .sums_first = plan->operands[CLGI_GRAD_QUERY].buffer != NULL};
    clgi_core_pass of_key = {
        .kind = kind, .by_keys = true, .sums_first = plan->operands[CLGI_GRAD_KEY].buffer != NULL};
    clgi_core_pass of_value = {.kind = kind, .by_keys = true};
    bool wants_value = plan->operands[CLGI_GRAD_VALUE].buffer != NULL;
    if (pays_together(plan, kind))
        of_key.sums_second = wants_value;
    else
        of_value.sums_second = wants_value;
    CLGI_TRY(find_gradients(&job, of_query));
    CLGI_TRY(find_gradients(&job, of_key));
    return find_gradients(&job, of_value);
}

/* The kernels find the greatest dot product before they scale it. */
static bool has_positive_scale(const clgi_plan *plan) {
    uint32_t bits = (uint32_t)plan->problem.scale;
    float scale;
    memcpy(&scale, &bits, sizeof scale);
    return scale >= FLT_MIN && scale <= FLT_MAX / 2;
}

/* They count the rows of all heads in 32 bits. */
static bool has_usual_sizes(const clgi_plan *plan) {
    enum { LARGEST_SIZE = 256 };
    const clgi_attention_problem *p = &plan->problem;
    return clgi_min(p->size, p->value_size) > 0 &&
           clgi_max(p->size, p->value_size) <= LARGEST_SIZE &&
           p->batch * p->heads < CLGI_LARGE / clgi_max(clgi_padded_queries(plan), p->keys);
}

static bool applies(const clgi_plan *plan, clgi_core_pass pass) {
    return clgi_width(plan->dtype) == 2 && !plan->call->small && !plan->call->unaligned &&
           has_positive_scale(plan) && has_usual_sizes(plan) && clgi_shape_pass(plan, &pass) &&
           clgi_has_tensor_cores(plan->call, pass.kind);
}

bool clgi_can_attend_with_wgmma(const clgi_plan *plan) {
    return applies(plan, (clgi_core_pass){.kind = CLGI_WGMMA, .sums_second = true});
}

bool clgi_can_attend_with_mma(const clgi_plan *plan) {
    return applies(plan, (clgi_core_pass){.kind = CLGI_MMA, .sums_second = true});
}

/* The pass for grad_query needs no more room than that for grad_key. */
static bool applies_backward(const clgi_plan *plan, int kind) {
    return applies(plan, (clgi_core_pass){.kind = kind, .by_keys = true, .sums_first = true}) &&
           applies(plan, (clgi_core_pass){.kind = kind, .by_keys = true, .sums_second = true});
}

bool clgi_can_attend_backward_with_wgmma(const clgi_plan *plan) {
    return applies_backward(plan, CLGI_WGMMA);
}

bool clgi_can_attend_backward_with_mma(const clgi_plan *plan) {
    return applies_backward(plan, CLGI_MMA);
}

clg_status clgi_attend_with_wgmma(clgi_plan *plan) {
    return attend(plan, CLGI_WGMMA);
}

clg_status clgi_attend_with_mma(clgi_plan *plan) {
    return attend(plan, CLGI_MMA);
}

clg_status clgi_attend_backward_with_wgmma(clgi_plan *plan) {
    return attend_backward(plan, CLGI_WGMMA);
}

clg_status clgi_attend_backward_with_mma(clgi_plan *plan) {
    return attend_backward(plan, CLGI_MMA);
}
