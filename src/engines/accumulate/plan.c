#include "engines/accumulate/plan.h"

#include "engines/map/map.h"

static int64_t stride_along(const clg_tensor *tensor, int dim) {
    return tensor && tensor->shape[dim] > 1 ? tensor->strides[dim] : 0;
}

void clgi_plan_lines(clgi_plan *plan) {
    const clgi_accumulation *job = &plan->job;
    clgi_space along;
    clgi_space_init(&plan->lines, job->source,
                    CLGI_TENSORS(job->out, job->source, job->index, job->base));
    clgi_space_split(&plan->lines, 1U << job->dim, &along);
    plan->parameters = clgi_accumulate_parameters_of(plan->call);
    plan->in_place = job->base && clgi_same_view(job->base, job->out);
    plan->line_count = clgi_space_count(&plan->lines, 0);
    plan->args = (clgi_accumulate_args){
        .target = clgi_target_of(plan->call, job->out->shape[job->dim], job->rule),
        .alpha = job->alpha,
        .has_base = job->base != NULL,
        .count = along.axis[0].size,
        .out_stride = stride_along(job->out, job->dim),
        .base_stride = stride_along(job->base, job->dim),
        .source_stride = along.axis[0].stride[IN],
        .index_stride = along.axis[0].stride[INDEX],
    };
}

int64_t clgi_count_columns(const clgi_plan *plan) {
    const clgi_axis *inner = &plan->lines.axis[0];
    return inner->stride[OUT] < plan->args.out_stride ? inner->size : 1;
}

int64_t clgi_count_batches(const clgi_plan *plan) {
    int64_t batches = 1;
    for (int d = 0; d < plan->lines.rank; d++)
        if (plan->lines.axis[d].stride[INDEX] != 0)
            batches *= plan->lines.axis[d].size;
    return batches;
}

clg_status clgi_start_output(clgi_call *call, clgi_accumulation *job) {
    CLGI_TRY(job->base ? clgi_map_copy(call, job->out, job->base)
                       : clgi_map_fill(call, job->out, 0));
    job->base = job->out;
    return CLG_OK;
}

clg_status clgi_start_in_place(clgi_plan *plan) {
    if (plan->job.base && clgi_same_view(plan->job.base, plan->job.out))
        return CLG_OK;
    CLGI_TRY(clgi_start_output(plan->call, &plan->job));
    clgi_plan_lines(plan);
    return CLG_OK;
}

clgi_launch clgi_launch_over_lines(const clgi_plan *plan, const clgi_kernel *kernel) {
    const clgi_accumulation *job = &plan->job;
    bool moves_bits = job->reduce == CLGI_ASSIGN;
    /* Bools are combined as uint8, to which each source is cast as 0 or 1. */
    const clgi_operand out = moves_bits || job->out->dtype == CLG_BOOL ? clgi_bits_of(job->out)
                                                                       : clgi_numbers_of(job->out);
    return (clgi_launch){
        .kernel = kernel,
        .operands = {[OUT] = out,
                     [IN] = moves_bits ? clgi_bits_of(job->source) : clgi_numbers_of(job->source),
                     [INDEX] = clgi_numbers_of(job->index),
                     [BASE] = {.buffer = job->base ? job->base->buffer : NULL}},
        .traits = {[REDUCE] = job->reduce, [WRAPS] = job->rule == CLGI_INDEX_WRAPS},
        .fault = plan->call->scope->record,
        .space = &plan->lines,
        CLGI_ARGS(plan->args),
    };
}

bool clgi_may_use_atomics(const clgi_plan *plan) {
    return !plan->call->deterministic &&
           (clgi_width(plan->job.out->dtype) < 8 || plan->job.reduce == CLGI_ASSIGN ||
            plan->call->parameters->device.atomics64);
}

bool clgi_assigns_in_any_order(const clgi_plan *plan) {
    return plan->job.reduce == CLGI_ASSIGN &&
           (plan->args.count == 1 || plan->job.any_order || !plan->call->deterministic);
}

bool clgi_may_leave_to_chance(const clgi_plan *plan) {
    if (plan->job.reduce == CLGI_ASSIGN)
        return clgi_assigns_in_any_order(plan);
    return plan->parameters->atomics && clgi_may_use_atomics(plan);
}

int64_t clgi_slot_bytes(const clgi_plan *plan) {
    clg_dtype dtype = plan->job.out->dtype;
    return clgi_width(plan->job.reduce == CLGI_ASSIGN ? dtype : clgi_sum_dtype(dtype));
}

clgi_axis clgi_axis_along(const clgi_plan *plan) {
    clgi_axis along = clgi_plain_axis(plan->args.count);
    along.stride[OUT] = plan->args.out_stride;
    along.stride[IN] = plan->args.source_stride;
    along.stride[INDEX] = plan->args.index_stride;
    along.stride[BASE] = plan->args.base_stride;
    return along;
}
