/* The strategy for short or narrow lines: see cl/scan/bricks.cl. */
#include "engines/common/bricks.h"

#include "engines/scan/plan.h"

static const clgi_kernel bricks_kernel = {
    .name = "scan_bricks",
    .label = "scan.bricks",
    CLGI_SCAN_MEMORY,
    .traits = {CLGI_TRAIT(REDUCE)},
};

/* Bricks of whole lines where those are short. Longer ones are cut where too few would be left to
 * keep the device busy, which takes a second launch. */
static clgi_scan_bricks_args shape_bricks(const clgi_plan *plan, int64_t members) {
    enum { WIDE_COLUMNS = 32 };
    int64_t width = plan->space->axis[CLGI_COLUMNS].size, size = plan->along.size;
    int64_t widest = clgi_max(members / clgi_divide_up(size, CLGI_SEGMENT), WIDE_COLUMNS);
    int64_t columns = clgi_even_extent(width, clgi_floor_pow2(clgi_min(widest, members)));
    clgi_scan_bricks_args args = {.segments = members / columns};
    int64_t step = args.segments * CLGI_SEGMENT;
    args.bricks = clgi_bricks_of(plan->space, columns, size, step / size);
    int64_t cuts = clgi_busy_groups(plan->call) / args.bricks.tasks;
    int64_t depth = clgi_divide_up(size, cuts >= 4 && !plan->call->small ? cuts : 1);
    if (size > step)
        args.bricks =
            clgi_bricks_of(plan->space, columns, clgi_round_up(clgi_min(depth, 1 << 30), step), 1);
    return args;
}

clg_status clgi_scan_in_bricks(clgi_plan *plan) {
    clgi_call *call = plan->call;
    /* Each member has its segment, two sums of it, and perhaps a column's running sum. */
    int64_t member_bytes = (CLGI_SEGMENT + 4) * plan->term_bytes;
    int64_t members = clgi_min(clgi_max(call->parameters->launch.group_size, 32),
                               call->parameters->memory.local_bytes / member_bytes);
    clgi_arrange_for_bricks(plan->space, plan->along, plan->along.stride[CLGI_OUT]);
    clgi_find_layers(call, plan->space, plan->along.size);
    clgi_scan_bricks_args args = shape_bricks(plan, members);
    args.has_indices = plan->job->indices != NULL;
    clgi_launch launch = clgi_scan_launch(plan, &bricks_kernel, &args, sizeof args);
    launch.schedule = clgi_group_tasks(args.bricks.tasks);
    launch.local_bytes = members * member_bytes;
    if (args.bricks.count[CLGI_DEPTH].value > 1) {
        int64_t totals = args.bricks.tasks * args.bricks.extent[CLGI_COLUMNS];
        CLGI_TRY(clgi_scratch_bytes(call, totals * plan->term_bytes, &launch.buffers[0]));
        args.totals_only = true;
        CLGI_TRY(clgi_enqueue(call, &launch));
    }
    args.totals_only = false;
    return clgi_enqueue(call, &launch);
}
