#include "engines/accumulate/inlay.h"

#include "engines/map/inlay.h"
#include "engines/map/map.h"

static const clgi_kernel origins_kernel = {.name = "accumulate_origins",
                                           .label = "accumulate.origins",
                                           .operands = {{"OUT"}, {"INDEX"}},
                                           .traits = {CLGI_TRAIT(WRAPS)},
                                           .reports = true};

static clgi_inlay inlay_of(const clgi_plan *plan) {
    const clgi_accumulation *job = &plan->job;
    return (clgi_inlay){.out = job->out,
                        .base = job->base,
                        .source = job->constant ? NULL : job->source,
                        .fill = job->constant ? *job->constant : 0,
                        .dim = job->dim};
}

bool clgi_can_inlay(const clgi_plan *plan) {
    const clgi_inlay inlay = inlay_of(plan);
    return plan->job.reduce == CLGI_ASSIGN && plan->job.base && plan->args.count <= INT32_MAX &&
           clgi_inlay_fits(plan->call, &inlay);
}

static clg_status find_origins(const clgi_plan *plan, clg_tensor *origins) {
    /* Up to this many indices, each group reads them all, which saves the launch that clears. */
    enum { FEW_PER_MEMBER = 16, PER_MEMBER = 8 };
    clgi_call *call = plan->call;
    const clgi_accumulate_args *line = &plan->args;
    int64_t group = call->parameters->launch.group_size, bound = line->target.bound;
    clgi_origins_args args = {.target = line->target,
                              .count = line->count,
                              .index_offset = plan->job.index->offset,
                              .index_stride = line->index_stride,
                              .clears = line->count <= FEW_PER_MEMBER * group,
                              .task_size = PER_MEMBER * group};
    if (args.clears)
        args.task_size = clgi_max(args.task_size, clgi_divide_up(bound, clgi_busy_groups(call)));
    args.tasks = clgi_divide_up(args.clears ? bound : line->count, args.task_size);

    bool marks = plan->job.constant != NULL;
    CLGI_TRY(clgi_scratch(call, origins, marks ? CLG_INT8 : CLG_INT32, 1, &bound));
    if (!args.clears)
        CLGI_TRY(clgi_map_fill(call, origins, marks ? UINT8_MAX : UINT32_MAX));
    const clgi_launch launch = {
        .kernel = &origins_kernel,
        .operands = {clgi_numbers_of(origins), clgi_numbers_of(plan->job.index)},
        .traits = {[WRAPS] = plan->job.rule == CLGI_INDEX_WRAPS},
        .fault = call->scope->record,
        .schedule = clgi_group_tasks(args.tasks),
        CLGI_ARGS(args),
    };
    return clgi_enqueue(call, &launch);
}

clg_status clgi_accumulate_by_inlay(clgi_plan *plan) {
    clg_tensor origins;
    CLGI_TRY(find_origins(plan, &origins));
    clgi_inlay inlay = inlay_of(plan);
    inlay.origins = &origins;
    return clgi_map_inlay(plan->call, &inlay);
}
