/* Accumulating a line at a time in local memory: see cl/accumulate_table.cl. */
#include "engines/accumulate_plan.h"

/* Slices and chunks start at multiples of the widest pack, so that they stay aligned. */
enum { GRAIN = 16 };

static bool sums_atomically(const clg_call *call, const clg_accumulate_plan *plan) {
    return call->parameters->launch.group_size > 1 && call->parameters->accumulate.atomics &&
           plan->job.reduce == CLG_SUM && clg_may_use_atomics(call, plan);
}

static int64_t sum_bytes(const clg_accumulate_plan *plan) {
    return clg_width(clg_sum_dtype(plan->job.out->dtype));
}

/* A group without atomic sums also keeps a bid per slot. */
static int64_t slot_bytes(const clg_call *call, const clg_accumulate_plan *plan) {
    bool bids = call->parameters->launch.group_size > 1 && !sums_atomically(call, plan);
    return sum_bytes(plan) + (bids ? 4 : 0);
}

/* Small tables let more groups run at once, but each slice reads all of its line's sources. */
int64_t clg_table_slices(const clg_call *call, const clg_accumulate_plan *plan) {
    const clg_parameters *p = call->parameters;
    int64_t bound = plan->args.target.bound, slot = slot_bytes(call, plan);
    int64_t small = clg_divide_up(bound, p->accumulate.table_bytes / slot / GRAIN * GRAIN);
    if (small <= bound / plan->args.count)
        return small;
    return clg_divide_up(bound, p->memory.local_bytes / slot / GRAIN * GRAIN);
}

static void cut_lines(const clg_call *call, clg_accumulate_plan *plan) {
    const clg_parameters *p = call->parameters;
    clg_accumulate_args *args = &plan->args;
    int64_t bound = args->target.bound, slices = clg_table_slices(call, plan);
    args->slice_size = clg_min(clg_round_up(clg_divide_up(bound, slices), GRAIN), bound);
    args->slices = clg_divisor_of(clg_divide_up(bound, args->slice_size));

    /* Chunks and copies start from an identity, which assignment lacks. A chunk has several sources
     * per destination, which keeps the chunks' tables smaller than the sources. */
    bool divisible = plan->job.reduce != CLG_ASSIGN;
    int64_t chunks = clg_min(clg_busy_groups(call) / (plan->line_count * args->slices.value),
                             args->count / clg_max(p->accumulate.table_chunk, 4 * bound));
    args->chunk_size =
        clg_round_up(clg_divide_up(args->count, divisible ? clg_max(chunks, 1) : 1), GRAIN);
    args->chunks = clg_divisor_of(clg_divide_up(args->count, args->chunk_size));

    int64_t room = p->accumulate.table_bytes / slot_bytes(call, plan) / (args->slice_size | 1);
    int64_t copies = clg_min(clg_min(room, p->launch.group_size), args->chunk_size / bound / 8);
    args->copies = divisible ? clg_floor_pow2(copies) : 1;
}

static clg_status merge_chunks(clg_call *call, clg_accumulate_plan *plan, cl_mem partials) {
    int64_t group = call->parameters->launch.group_size;
    int64_t destinations = plan->line_count * plan->args.target.bound;
    int64_t idle = clg_busy_groups(call) * group / destinations;
    plan->args.spread =
        clg_floor_pow2(clg_min(clg_min(idle, plan->args.chunks.value / 8), group / 8));
    const clg_launch launch = {
        .strategy = "accumulate.merge",
        .variant = {"accumulate_merge", plan->variant.out, .reduce = plan->variant.reduce},
        .buffers = {plan->job.out->buffer, partials},
        .space = &plan->lines,
        CLG_ARGS(plan->args),
        .group_tasks = clg_divide_up(destinations * plan->args.spread, group),
    };
    return clg_run(call, &launch);
}

clg_status clg_accumulate_in_tables(clg_call *call, clg_accumulate_plan *plan) {
    const clg_accumulation *job = &plan->job;
    const clg_accumulate_args *args = &plan->args;
    cut_lines(call, plan);
    cl_mem partials = NULL;
    int64_t tables = plan->line_count * args->chunks.value;
    if (args->chunks.value > 1)
        CLG_TRY(clg_scratch_bytes(call, tables * args->target.bound * sum_bytes(plan), &partials));

    clg_space_insert(&plan->lines, 0, clg_plain_axis(1));
    clg_space_merge(&plan->lines, 1, CLG_EDGE_NONE);
    clg_launch launch = {
        .strategy = "accumulate.table",
        .variant = plan->variant,
        .buffers = {job->out->buffer, job->source->buffer, job->index->buffer,
                    job->base ? job->base->buffer : NULL, partials, call->scope->record},
        .space = &plan->lines,
        CLG_ARGS(plan->args),
        .local_bytes =
            args->copies * (args->slice_size | (args->copies > 1)) * slot_bytes(call, plan),
        .group_tasks = tables * args->slices.value,
    };
    launch.variant.kernel = "accumulate_table";
    launch.variant.atomic = sums_atomically(call, plan);
    int64_t steps = args->count | args->target.bound | (args->source_stride != 1) |
                    (args->index_stride != 1) | (job->base && args->base_stride != 1);
    for (int operand = 0; operand < CLG_OPERANDS; operand++)
        steps |= clg_space_steps(&plan->lines, 1, operand);
    clg_set_pack(call, &launch.variant,
                 args->out_stride <= 1 ? clg_index_lanes(call, job->out->dtype) : 1, steps, NULL);
    CLG_TRY(clg_run(call, &launch));
    return partials ? merge_chunks(call, plan, partials) : CLG_OK;
}
