#include "engines/reduce/spans.h"

enum { DENSE = OWN_TRAITS };
enum { VECTOR = 16, MOST_LANES = 4096, MOST_STRIDED_LANES = 256 };

static const clgi_kernel spans_kernel =
    CLGI_REDUCE_KERNEL("spans", CLGI_TRAIT(RUNS), CLGI_TRAIT(DENSE));

static bool has_stride(const clgi_plan *plan, const clgi_axis *axis, int64_t stride) {
    return axis->stride[IN] == stride && (!plan->has_other || axis->stride[OTHER] == stride);
}

/* How many terms of each result make whole vectors with those of its neighbours, where `width`
 * results and their terms follow each other without a gap; else 1. */
static int64_t depth_for(const clgi_plan *plan, int64_t width, int64_t most_lanes) {
    enum { WIDEST = 128, LONG_LANES = 64 };
    int64_t elements = plan->along.size * width;
    if (width > WIDEST || !has_stride(plan, &plan->along, width) || elements < 3 * VECTOR)
        return 1;
    int64_t depth = VECTOR / clgi_min(width & -width, VECTOR);
    while (depth * width < LONG_LANES && depth * 4 * CLGI_REDUCE_AHEAD_IN_SPANS <= plan->along.size)
        depth *= 2;
    int64_t most = clgi_min(most_lanes / width, plan->along.size / (width > 1 ? 8 : 1));
    return clgi_min(depth, clgi_floor_pow2(most));
}

/* Moves to the front the axis whose results are to be the lanes, and returns the depth. */
static int64_t choose_lanes(const clgi_plan *plan, int64_t most_lanes) {
    clgi_space *kept = plan->kept;
    int64_t depth = depth_for(plan, 1, most_lanes), width = kept->axis[0].size;
    if (depth > 1) {
        clgi_space_insert(kept, 0, clgi_plain_axis(1));
        return depth;
    }
    if (has_stride(plan, &kept->axis[0], 1))
        depth = depth_for(plan, width, most_lanes);
    if (depth == 1 && width < VECTOR && kept->rank > 1 && kept->axis[1].size > width)
        clgi_space_insert(kept, 0, clgi_space_remove(kept, 1));
    return depth;
}

clg_status clgi_reduce_in_spans(clgi_plan *plan) {
    const clgi_call *call = plan->call;
    int64_t most_lanes =
        clgi_min(call->parameters->memory.local_bytes / plan->state_bytes, MOST_LANES);
    int64_t depth = choose_lanes(plan, most_lanes);
    const clgi_axis *columns = &plan->kept->axis[0];
    bool dense = depth > 1 || has_stride(plan, columns, 1);

    int64_t elements = plan->results * clgi_max(plan->terms, 1),
            rows = plan->results / columns->size;
    int64_t tasks =
        clgi_clamp(elements / plan->parameters->task_elements, 1, clgi_busy_groups(call));
    int64_t widest = dense ? most_lanes : clgi_min(most_lanes, MOST_STRIDED_LANES);
    /* To cut wide rows into panels spares the second launch that chunks would take. */
    int64_t panels = clgi_min(clgi_divide_up(tasks, rows), columns->size / MOST_STRIDED_LANES);
    panels = clgi_max(panels, clgi_divide_up(columns->size, widest));
    int64_t width = clgi_round_up(clgi_divide_up(columns->size, panels), VECTOR);
    width = clgi_min(clgi_min(width, widest), columns->size);
    int64_t tiles = rows * clgi_divide_up(columns->size, width);
    int64_t tiles_per_task = clgi_divide_up(tiles, tasks);
    plan->args->spans = (clgi_reduce_spans){
        .width = width,
        .depth = depth,
        .per_width = depth > 1 ? clgi_divide_up(1 << 20, width) : 0,
        .rows = clgi_divisor_of(rows),
        .tiles = tiles,
        .tiles_per_task = tiles_per_task,
    };

    clgi_launch *launch = plan->launch;
    launch->kernel = &spans_kernel;
    launch->traits[RUNS] = true;
    launch->traits[DENSE] = dense;
    launch->schedule.group = (clgi_group_shape){.width = 1, .height = 1};
    launch->local_bytes = width * depth * plan->state_bytes;
    bool too_few = tiles < clgi_min(tasks, call->ctx->device.info.compute_units);
    return clgi_launch_chunks(plan, clgi_divide_up(tiles, tiles_per_task),
                              too_few ? clgi_divide_up(tasks, tiles) : 1,
                              depth * CLGI_REDUCE_AHEAD_IN_SPANS);
}
