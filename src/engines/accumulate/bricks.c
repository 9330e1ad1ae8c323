#include "engines/accumulate/bricks.h"

static const clgi_kernel bricks_kernel = {
    .name = "accumulate_bricks",
    .label = "accumulate.bricks",
    .operands = {{"OUT"}, {"IN"}, {"INDEX"}, {"BASE"}},
    .traits = {CLGI_TRAIT(REDUCE), CLGI_TRAIT(WRAPS)},
    .reports = true,
};

static void arrange(const clgi_plan *plan, clgi_space *space) {
    clgi_arrange_for_bricks(space, clgi_axis_along(plan), plan->args.out_stride);
    clgi_find_layers(plan->call, space, clgi_max(plan->args.count, plan->args.target.bound));
}

clgi_bricks clgi_plan_bricks(const clgi_plan *plan) {
    const clgi_common_parameters *common = plan->call->parameters;
    int64_t bound = plan->args.target.bound, slot = clgi_slot_bytes(plan);
    bool in_order = common->launch.group_size == 1;
    if (plan->job.gapped || !(in_order || clgi_may_leave_to_chance(plan)) ||
        bound > CLGI_MOST_DEPTH)
        return (clgi_bricks){.tasks = 0};
    clgi_space space = plan->lines;
    arrange(plan, &space);
    return clgi_bricks_of_lines(plan->call, &space, bound,
                                plan->parameters->table_bytes / clgi_max(slot, 4),
                                common->memory.local_bytes / slot);
}

/* How many of a brick's elements of `operand` follow each other, if it has that `depth` there.
 * `in_order` counts only those that are visited one after the other. */
static int64_t run_in_brick(const clgi_space *space, const clgi_bricks *bricks, int operand,
                            int64_t depth, bool in_order) {
    int64_t run = 1;
    for (int round = 0; round < (in_order ? 1 : CLGI_LAYERS + 1); round++) {
        for (int d = CLGI_COLUMNS; d <= CLGI_LAYERS; d++) {
            int64_t extent = d == CLGI_DEPTH ? depth : bricks->extent[d];
            if (space->axis[d].stride[operand] == run)
                run *= extent;
            else if (in_order && extent > 1)
                break;
        }
    }
    return run;
}

bool clgi_bricks_have_long_runs(const clgi_plan *plan) {
    enum { FAIR_RUN_BYTES = 16 };
    const clgi_accumulation *job = &plan->job;
    const clg_tensor *operands[] = {
        [OUT] = job->out, [IN] = job->source, [INDEX] = job->index, [BASE] = job->base};
    const int64_t *extent = plan->bricks.extent;
    int64_t count = plan->args.count, bound = plan->args.target.bound;
    clgi_space space = plan->lines;
    arrange(plan, &space);
    for (int k = OUT; k <= BASE; k++) {
        if (!operands[k] || clgi_extent(operands[k]) < clg_numel(operands[k]))
            continue; /* an expanded one stays in the cache */
        int64_t run =
            run_in_brick(&space, &plan->bricks, k, k == OUT || k == BASE ? bound : count, k == OUT);
        if (run * clgi_width(operands[k]->dtype) < FAIR_RUN_BYTES)
            return false;
    }
    int64_t group = plan->call->parameters->launch.group_size;
    return group > 1 && extent[CLGI_COLUMNS] * extent[CLGI_LAYERS] * (count + bound) >= 8 * group;
}

clg_status clgi_accumulate_in_bricks(clgi_plan *plan) {
    const clgi_accumulate_bricks_args args = {.target = plan->args.target,
                                              .alpha = plan->args.alpha,
                                              .has_base = plan->args.has_base,
                                              .bricks = plan->bricks};
    const int64_t *extent = args.bricks.extent;
    arrange(plan, &plan->lines);
    clgi_launch launch = clgi_launch_over_lines(plan, &bricks_kernel);
    launch.schedule = clgi_group_tasks(args.bricks.tasks);
    launch.args = &args;
    launch.args_size = sizeof args;
    launch.local_bytes =
        extent[CLGI_COLUMNS] * args.target.bound * extent[CLGI_LAYERS] * clgi_slot_bytes(plan);
    return clgi_enqueue(plan->call, &launch);
}
