/* The strategies that update `out` in place, source by source. */
#include "engines/accumulate_plan.h"

static void put_whole_rows(const clg_call *call, const clg_accumulate_plan *plan,
                           clg_launch *launch) {
    const clg_space *space = &plan->lines;
    launch->strategy = "accumulate.put_rows";
    launch->variant.kernel = "put_rows";
    launch->items = call->parameters->take.items;
    launch->out_step = plan->args.out_stride;
    clg_set_pack(call, &launch->variant,
                 clg_fitting_lanes(space, clg_vector_lanes(call, plan->job.out->dtype)),
                 clg_pack_steps(space, CLG_OUT) | clg_pack_steps(space, CLG_IN) | launch->out_step,
                 NULL);
}

static void walk_sources(const clg_call *call, clg_accumulate_plan *plan, clg_launch *launch) {
    launch->strategy = "accumulate.atomic";
    launch->variant.kernel = "accumulate_atomic";
    launch->variant.atomic = plan->job.reduce != CLG_ASSIGN;
    launch->items = call->parameters->accumulate.items;
    clg_axis sources = clg_plain_axis(plan->args.count);
    sources.stride[CLG_IN] = plan->args.source_stride;
    sources.stride[CLG_INDEX] = plan->args.index_stride;
    int inside = 0;
    while (inside < plan->lines.rank &&
           plan->lines.axis[inside].stride[CLG_OUT] < plan->args.out_stride)
        inside++;
    clg_space_insert(&plan->lines, inside, sources);
    clg_space_merge(&plan->lines, 0, CLG_EDGE_NONE);
    if (plan->job.reduce == CLG_ASSIGN && plan->lines.axis[0].stride[CLG_INDEX] == 0)
        put_whole_rows(call, plan, launch);
}

static void walk_lines(const clg_call *call, clg_accumulate_plan *plan, clg_launch *launch) {
    launch->strategy = "accumulate.owner";
    launch->variant.kernel = "accumulate_owner";
    launch->items = clg_divide_up(call->parameters->accumulate.items, plan->args.count);
    /* Lines that do not lie side by side are best walked one after the other. */
    if (plan->lines.axis[0].stride[CLG_OUT] > plan->args.out_stride && plan->args.count > 1)
        clg_space_insert(&plan->lines, 0, clg_plain_axis(1));
}

static void walk_tiles(const clg_call *call, const clg_accumulate_plan *plan, clg_launch *launch) {
    const clg_parameters *p = call->parameters;
    int64_t lines = clg_ceil_pow2(clg_divide_up(plan->line_count, p->accumulate.tile_groups));
    launch->strategy = "accumulate.tiles";
    launch->variant.kernel = "accumulate_tiles";
    launch->variant.group = (uint16_t)clg_min(lines, p->launch.group_size);
    launch->variant.tile = (uint16_t)p->accumulate.tile_columns;
    launch->rows = launch->item_tasks = plan->line_count;
}

clg_status clg_accumulate_directly(clg_call *call, clg_accumulate_plan *plan, int64_t strategy) {
    clg_launch launch = {
        .variant = plan->variant,
        .buffers = {plan->job.out->buffer, plan->job.source->buffer, plan->job.index->buffer,
                    call->scope->record},
        .space = &plan->lines,
        CLG_ARGS(plan->args),
    };
    if (strategy == CLG_ACCUMULATE_ATOMIC)
        walk_sources(call, plan, &launch);
    else if (strategy == CLG_ACCUMULATE_OWNER)
        walk_lines(call, plan, &launch);
    else
        walk_tiles(call, plan, &launch);
    return clg_run(call, &launch);
}
