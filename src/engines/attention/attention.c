#include "engines/attention/attention.h"

#include "engines/attention/cores.h"
#include "engines/attention/plan.h"
#include "engines/map/map.h"
#include "tensor/scalar.h"

#include <math.h>

static bool works_alone(const clgi_plan *plan) {
    return plan->call->parameters->launch.group_size == 1;
}

static bool has_few_queries(const clgi_plan *plan) {
    return plan->problem.queries <= plan->parameters->decode_queries;
}

static bool has_many_queries(const clgi_plan *plan) {
    return !has_few_queries(plan);
}

static bool decodes_alone(const clgi_plan *plan) {
    return has_few_queries(plan) && works_alone(plan);
}

static const clgi_strategy forward_strategies[] = {
    {.name = "attention.mma_decode",
     .choice = CLGI_ATTENTION_MMA_DECODE,
     .applies = clgi_can_decode_by_mma,
     .pays = has_few_queries,
     .reason = "the queries are few, and the device has tensor cores",
     .run = clgi_decode_by_mma},
    {.name = "attention.wgmma",
     .choice = CLGI_ATTENTION_WGMMA,
     .applies = clgi_can_attend_with_wgmma,
     .pays = has_many_queries,
     .reason = "the device has tensor cores for warp groups",
     .run = clgi_attend_with_wgmma},
    {.name = "attention.mma",
     .choice = CLGI_ATTENTION_MMA,
     .applies = clgi_can_attend_with_mma,
     .pays = has_many_queries,
     .reason = "the device has tensor cores",
     .run = clgi_attend_with_mma},
    {.name = "attention.serial_decode",
     .choice = CLGI_ATTENTION_SERIAL_DECODE,
     .applies = clgi_can_decode_serially,
     .pays = decodes_alone,
     .reason = "the queries are few, and a work-group is one work-item",
     .run = clgi_decode_serially},
    {.name = "attention.serial",
     .choice = CLGI_ATTENTION_SERIAL,
     .applies = clgi_can_attend_serially,
     .pays = works_alone,
     .reason = "a work-group is one work-item",
     .run = clgi_attend_serially},
    {.name = "attention.decode",
     .choice = CLGI_ATTENTION_DECODE,
     .applies = clgi_can_decode,
     .pays = has_few_queries,
     .reason = "the queries are few",
     .run = clgi_decode},
    {.name = "attention.tiled",
     .choice = CLGI_ATTENTION_TILED,
     .reason = "it takes any problem",
     .run = clgi_attend_in_tiles},
};

static const clgi_strategy backward_strategies[] = {
    {.name = "attention.wgmma",
     .choice = CLGI_ATTENTION_WGMMA,
     .applies = clgi_can_attend_backward_with_wgmma,
     .reason = "the device has tensor cores for warp groups",
     .run = clgi_attend_backward_with_wgmma},
    {.name = "attention.mma",
     .choice = CLGI_ATTENTION_MMA,
     .applies = clgi_can_attend_backward_with_mma,
     .reason = "the device has tensor cores",
     .run = clgi_attend_backward_with_mma},
    {.name = "attention.serial",
     .choice = CLGI_ATTENTION_SERIAL,
     .applies = clgi_can_attend_backward_serially,
     .pays = works_alone,
     .reason = "a work-group is one work-item",
     .run = clgi_attend_backward_serially},
    {.name = "attention.tiled",
     .choice = CLGI_ATTENTION_TILED,
     .reason = "it takes any problem",
     .run = clgi_attend_backward_in_tiles},
};

enum { PLANNED_RANK = 4 };

#define FOR_EACH_OPERAND(operand, job)                                                             \
    for (clg_tensor *operand = (job)->operands;                                                    \
         operand < (job)->operands + CLGI_ATTENTION_OPERANDS; operand++)                           \
        if (operand->dtype != CLG_NONE)

/* Makes one dimension of each operand's first two, if all their strides allow that. */
static bool merge_batches(clgi_attention_job *job) {
    FOR_EACH_OPERAND (operand, job)
        if (operand->strides[0] != operand->shape[1] * operand->strides[1])
            return false;
    FOR_EACH_OPERAND (operand, job) {
        operand->shape[1] *= operand->shape[0];
        clgi_remove_dim(operand, 0);
    }
    return true;
}

/* Kernels know one batch dimension. Of two that do not merge, the host loops over the shorter: a
 * copy would multiply a mask by what it is broadcast over. */
static clg_status run(clgi_call *call, clgi_attention_job *job, const clgi_strategy *strategies) {
    const clg_tensor *query = &job->operands[CLGI_QUERY];
    FOR_EACH_OPERAND (operand, job)
        while (operand->rank < PLANNED_RANK)
            clgi_insert_dim(operand, 0, 1, 0);
    if (query->rank == PLANNED_RANK) {
        clgi_plan plan;
        clgi_plan_attention(&plan, call, job);
        return clgi_run_best(call, strategies, plan.parameters->strategy, &plan);
    }
    int dim = query->shape[0] <= query->shape[1] ? 0 : 1;
    if (query->shape[dim] > 1 && merge_batches(job))
        return run(call, job, strategies);
    const clgi_block *kept = call->scratch;
    for (int64_t i = 0; i < query->shape[dim]; i++) {
        clgi_attention_job part = *job;
        FOR_EACH_OPERAND (operand, &part) {
            operand->offset += i * operand->strides[dim];
            clgi_remove_dim(operand, dim);
        }
        CLGI_TRY(run(call, &part, strategies));
        clgi_release_scratch(call, kept);
    }
    return CLG_OK;
}

static clg_status fill_if_any(clgi_call *call, const clg_tensor *out, double value) {
    uint64_t bits;
    if (out->dtype == CLG_NONE || clg_numel(out) == 0)
        return CLG_OK;
    CLGI_TRY(clgi_scalar_bits("value", clg_float(value), out->dtype, &bits));
    return clgi_map_fill(call, out, bits);
}

static bool has_keys(const clgi_attention_job *job) {
    const clg_tensor *key = &job->operands[CLGI_KEY];
    return key->shape[key->rank - 2] > 0;
}

clg_status clgi_attend(clgi_call *call, clgi_attention_job *job) {
    const clg_tensor *out = &job->operands[CLGI_ATTENTION_OUT];
    const clg_tensor *logsumexp = &job->operands[CLGI_LOGSUMEXP];
    if (clg_numel(out) == 0 && (logsumexp->dtype == CLG_NONE || clg_numel(logsumexp) == 0))
        return CLG_OK;
    if (has_keys(job))
        return run(call, job, forward_strategies);
    CLGI_TRY(fill_if_any(call, out, 0));
    return fill_if_any(call, logsumexp, -INFINITY);
}

clg_status clgi_attend_backward(clgi_call *call, clgi_attention_job *job) {
    if (has_keys(job) && clg_numel(&job->operands[CLGI_GRAD]) > 0) {
        for (int k = CLGI_GRAD_QUERY; k <= CLGI_GRAD_VALUE; k++)
            if (job->operands[k].dtype != CLG_NONE && clg_numel(&job->operands[k]) == 0)
                job->operands[k] = (clg_tensor){0};
        return run(call, job, backward_strategies);
    }
    for (int k = CLGI_GRAD_QUERY; k <= CLGI_GRAD_VALUE; k++)
        CLGI_TRY(fill_if_any(call, &job->operands[k], 0));
    return CLG_OK;
}
