#include "engines/take/bricks.h"

enum { CELLS_PER_ITEM = 16, LEAST_CELLS = 2048 };

static const clgi_kernel bricks_kernel = {
    .name = "take_bricks",
    .label = "take.bricks",
    .operands = {{"OUT"}, {"IN"}, {"INDEX"}},
    .traits = {CLGI_TRAIT(WRAPS), CLGI_TRAIT(STAGED)},
    .reports = true,
};

static int64_t usual_cells(const clgi_plan *plan) {
    return clgi_max(CELLS_PER_ITEM * plan->call->parameters->launch.group_size, LEAST_CELLS);
}

/* The lines run along the axis on which the input stands still. Returns false if that is not one
 * of the first two. */
static bool arrange_lines(const clgi_plan *plan, clgi_space *space) {
    int d = space->axis[0].stride[IN] != 0;
    if (d >= space->rank || space->axis[d].stride[IN] != 0 || space->rank + 2 > CLGI_MAX_AXES)
        return false;
    clgi_axis along = clgi_space_remove(space, d);
    along.stride[IN] = plan->args.stride;
    if (d == 0)
        clgi_space_insert(space, 0, clgi_plain_axis(1));
    clgi_arrange_for_bricks(space, along, 0);
    clgi_find_layers(plan->call, space, clgi_max(along.size, plan->args.target.bound));
    return true;
}

clgi_bricks clgi_bricks_to_stage(const clgi_plan *plan) {
    int64_t bound = plan->args.target.bound;
    if (bound > CLGI_MOST_DEPTH || plan->local_columns == 0)
        return (clgi_bricks){.tasks = 0};
    clgi_space space = *plan->space;
    if (!arrange_lines(plan, &space))
        return (clgi_bricks){.tasks = 0};
    return clgi_bricks_of_lines(plan->call, &space, bound, usual_cells(plan),
                                plan->local_columns * bound);
}

static clg_status enqueue(const clgi_plan *plan, clgi_bricks bricks, bool staged) {
    const clgi_take_bricks_args args = {.take = plan->args, .bricks = bricks};
    int64_t lines = bricks.extent[CLGI_COLUMNS] * bricks.extent[CLGI_LAYERS];
    clgi_launch launch = plan->launch;
    launch.kernel = &bricks_kernel;
    launch.label = staged ? "take.staged_bricks" : NULL;
    launch.traits[STAGED] = staged;
    launch.schedule = clgi_group_tasks(bricks.tasks);
    launch.args = &args;
    launch.args_size = sizeof args;
    launch.local_bytes = staged ? lines * args.take.target.bound * clgi_width(plan->out->dtype) : 1;
    return clgi_enqueue(plan->call, &launch);
}

clg_status clgi_take_staged_bricks(clgi_plan *plan) {
    arrange_lines(plan, plan->space);
    return enqueue(plan, plan->to_stage, true);
}

clg_status clgi_take_bricks(clgi_plan *plan) {
    clgi_space *space = plan->space;
    while (space->rank <= CLGI_LAYERS)
        clgi_space_insert(space, space->rank, clgi_plain_axis(1));
    clgi_find_layers(plan->call, space, space->axis[CLGI_DEPTH].size);
    int64_t room = usual_cells(plan), extent[CLGI_LAYERS + 1];
    for (int d = CLGI_COLUMNS; d <= CLGI_LAYERS; d++) {
        int64_t most = d == CLGI_COLUMNS ? clgi_min(room, CLGI_MOST_COLUMNS) : room;
        extent[d] = clgi_even_extent(space->axis[d].size, most);
        room /= extent[d];
    }
    return enqueue(plan, clgi_bricks_of(space, extent[0], extent[1], extent[2]), false);
}
