#include "engines/reduce/spans.h"

enum { DENSE = OWN_TRAITS, IN_ROWS };
enum { VECTOR = CLGI_REDUCE_VECTOR, MOST_LANES = 4096, MOST_STRIDED_LANES = 256 };

static const clgi_kernel spans_kernel = {
    .name = "reduce_spans",
    .label = "reduce.spans",
    .operands = CLGI_REDUCE_OPERANDS,
    .buffers = {"partials"},
    .traits = {CLGI_REDUCE_TRAITS, CLGI_TRAIT(IN_FORMAT), CLGI_TRAIT(RUNS), CLGI_TRAIT(DENSE),
               CLGI_TRAIT(IN_ROWS)},
};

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
    int64_t most = clgi_min(most_lanes / width, plan->along.size / CLGI_REDUCE_AHEAD_IN_SPANS);
    return clgi_min(depth, clgi_floor_pow2(most));
}

static bool has_rows(const clgi_plan *plan, int64_t most_lanes) {
    return has_stride(plan, &plan->along, 1) && plan->along.size >= 3 * VECTOR &&
           most_lanes >= VECTOR;
}

/* Moves to the front the axis whose results are to be the lanes, and returns the depth. */
static int64_t choose_lanes(const clgi_plan *plan, int64_t most_lanes) {
    clgi_space *kept = plan->kept;
    if (has_rows(plan, most_lanes)) {
        clgi_space_insert(kept, 0, clgi_plain_axis(1));
        return VECTOR;
    }
    int64_t width = kept->axis[0].size;
    int64_t depth = has_stride(plan, &kept->axis[0], 1) ? depth_for(plan, width, most_lanes) : 1;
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
    launch->traits[IN_ROWS] = has_rows(plan, most_lanes);
    launch->schedule.group = (clgi_group_shape){.width = 1, .height = 1};
    launch->local_bytes = width * depth * plan->state_bytes;
    bool too_few = tiles < clgi_min(tasks, call->ctx->device.info.compute_units);
    CLGI_TRY(clgi_cut_into_chunks(plan, too_few ? clgi_divide_up(tasks, tiles) : 1,
                                  depth * CLGI_REDUCE_AHEAD_IN_SPANS));
    CLGI_TRY(clgi_launch_tiles(plan, clgi_divide_up(tiles, tiles_per_task)));
    return clgi_merge_chunks(plan);
}
