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
