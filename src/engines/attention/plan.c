#include "engines/attention/plan.h"

#include "engines/reduce/reduce.h"
#include "tensor/scalar.h"

enum { BATCH, HEAD, ROW, COLUMN };

static int64_t stride_of(const clg_tensor *operand, int dim) {
    return operand->shape[dim] > 1 ? operand->strides[dim] : 0;
}

clgi_head_layout clgi_head_layout_of(const clg_tensor *operand) {
    return (clgi_head_layout){.offset = operand->offset,
                              .batch = stride_of(operand, BATCH),
                              .head = stride_of(operand, HEAD),
                              .row = stride_of(operand, ROW),
                              .column = stride_of(operand, COLUMN)};
}

static int64_t steps_of(const clg_tensor *operand, const clgi_head_layout *layout) {
    if (layout->column != 1)
        return 1;
    return layout->offset | layout->batch | layout->head | layout->row | operand->shape[COLUMN];
}

void clgi_plan_attention(clgi_plan *plan, clgi_call *call, const clgi_attention_job *job) {
    const clg_tensor *query = &job->operands[CLGI_QUERY], *value = &job->operands[CLGI_VALUE];
    plan->call = call;
    plan->parameters = clgi_attention_parameters_of(call);
    plan->operands = job->operands;
    plan->dtype = query->dtype;
    plan->working = clgi_sum_dtype(query->dtype);
    plan->steps = call->unaligned;
    for (int k = 0; k < CLGI_ATTENTION_OPERANDS; k++) {
        const clg_tensor *operand = &job->operands[k];
        plan->layouts[k] = operand->buffer ? clgi_head_layout_of(operand) : (clgi_head_layout){0};
        if (operand->dtype != CLG_NONE && k != CLGI_MASK && k != CLGI_LOGSUMEXP)
            plan->steps |= steps_of(operand, &plan->layouts[k]);
    }
    plan->problem = (clgi_attention_problem){
        .batch = query->shape[BATCH],
        .heads = query->shape[HEAD],
        .key_heads = value->shape[HEAD],
        .sharers = query->shape[HEAD] / value->shape[HEAD],
        .queries = query->shape[ROW],
        .keys = value->shape[ROW],
        .size = query->shape[COLUMN],
        .value_size = value->shape[COLUMN],
        .scale = clgi_working_bits(clg_float(job->scale), plan->working),
        .is_causal = job->is_causal,
        .mask_dtype = job->operands[CLGI_MASK].dtype,
        .mask = plan->layouts[CLGI_MASK],
    };
}

/* A cache grows from call to call, and that must not lead to another program. So a call counts as
 * small if it would be with a cache of a usual length, whatever its own. */
static bool is_small(const clgi_plan *plan) {
    enum { USUAL_KEYS = 512 };
    return clgi_max(plan->problem.size, plan->problem.value_size) <=
           plan->call->parameters->launch.small_call_elements / USUAL_KEYS;
}

/* A pack of 16-bit elements has one lane, or four or more: see cl/rows/memory.cl. */
int64_t clgi_attention_lanes(const clgi_plan *plan, int64_t width) {
    int64_t lanes = clgi_clamp(plan->call->parameters->memory.vector_bytes / width, 1, 16);
    return is_small(plan) || (lanes < 4 && clgi_width(plan->dtype) == 2) ? 1 : lanes;
}

clgi_launch clgi_attention_launch(const clgi_plan *plan, const clgi_kernel *kernel, int64_t lanes) {
    clgi_launch launch = {
        .kernel = kernel,
        .traits = {[WORKING] = plan->working, [TIDY] = lanes > 1 && plan->steps % lanes == 0},
        .arithmetic = plan->working,
        .pack = {.lanes = lanes},
    };
    for (int k = 0; k <= CLGI_MASK; k++)
        launch.operands[k].buffer = plan->operands[k].buffer;
    launch.operands[CLGI_OUT].dtype = plan->dtype;
    return launch;
}

clgi_attention_args clgi_attention_args_of(const clgi_plan *plan) {
    return (clgi_attention_args){.problem = plan->problem,
                                 .out = plan->layouts[CLGI_ATTENTION_OUT],
                                 .logsumexp = plan->layouts[CLGI_LOGSUMEXP],
                                 .query = plan->layouts[CLGI_QUERY],
                                 .key = plan->layouts[CLGI_KEY],
                                 .value = plan->layouts[CLGI_VALUE]};
}

clg_status clgi_attention_deltas(const clgi_plan *plan, cl_mem *deltas) {
    clg_tensor sums;
    CLGI_TRY(clgi_scratch(plan->call, &sums, plan->working, COLUMN + 1,
                          plan->operands[CLGI_LOGSUMEXP].shape));
    *deltas = sums.buffer;
    return clgi_reduce(plan->call, &(clgi_reduction){.kind = CLGI_REDUCE_SUM,
                                                     .term = CLGI_TERM_PRODUCT,
                                                     .input = &plan->operands[CLGI_GRAD],
                                                     .other = &plan->operands[CLGI_ATTENTION_OUT],
                                                     .dims = 1U << COLUMN,
                                                     .out = &sums});
}
