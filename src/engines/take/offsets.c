#include "engines/take/offsets.h"

static const clgi_kernel offsets_kernel = {
    .name = "take_offsets", .label = "take.offsets", TAKE_KERNEL, .buffers = {"offsets"}};

/* A block is all of the axes inside `axis`, by `step` positions of that one. */
typedef struct {
    const clgi_plan *plan;
    int axis;
    int64_t inner, step, per_line, count;
} blocking;

static blocking cut(const clgi_plan *plan) {
    const clgi_space *space = plan->space;
    int64_t most = plan->parameters->block;
    blocking b = {.plan = plan, .inner = 1};
    while (b.axis + 1 < space->rank && space->axis[b.axis].size <= most / b.inner)
        b.inner *= space->axis[b.axis++].size;
    b.step = clgi_min(most / b.inner, space->axis[b.axis].size);
    b.per_line = clgi_divide_up(space->axis[b.axis].size, b.step);
    b.count = b.per_line * clgi_space_count(space, b.axis + 1);
    return b;
}

static int64_t entries(const blocking *b) {
    return b->inner * b->step + b->count;
}

bool clgi_offsets_fit(const clgi_plan *plan) {
    const blocking b = cut(plan);
    return entries(&b) <= plan->parameters->offsets_bytes / (int64_t)sizeof(clgi_offsets);
}

static clgi_offsets offsets_at(const clgi_space *space, int64_t position, int64_t count) {
    clgi_offsets found = {.count = count};
    for (const clgi_axis *axis = space->axis; axis < space->axis + space->rank; axis++) {
        int64_t coordinate = position % axis->size;
        position /= axis->size;
        found.out += coordinate * axis->stride[OUT];
        found.in += coordinate * axis->stride[IN];
        found.index += coordinate * axis->stride[INDEX];
    }
    return found;
}

static void write_offsets(const void *data, void *contents) {
    const blocking *b = data;
    const clgi_space *space = b->plan->space;
    clgi_offsets *next = contents;
    int64_t size = space->axis[b->axis].size;
    for (int64_t i = 0; i < b->inner * b->step; i++)
        *next++ = offsets_at(space, i, 1);
    for (int64_t block = 0; block < b->count; block++) {
        int64_t line = block / b->per_line, first = block % b->per_line * b->step;
        *next++ = offsets_at(space, (line * size + first) * b->inner,
                             clgi_min(b->step, size - first) * b->inner);
    }
    clgi_log(b->plan->call->ctx->logger, "built a table of %" PRId64 " bytes",
             entries(b) * (int64_t)sizeof *next);
}

clg_status clgi_take_by_offsets(clgi_plan *plan) {
    clg_context *ctx = plan->call->ctx;
    const clgi_space *space = plan->space;
    const blocking b = cut(plan);
    const clgi_layout_request request = {
        .space = space,
        .bytes = entries(&b) * (int64_t)sizeof(clgi_offsets),
        .limit = plan->parameters->offsets_bytes,
        .write = write_offsets,
        .data = &b,
    };
    const clgi_offsets_args args = {
        .take = plan->args,
        .first = {.out = space->offset[OUT],
                  .in = space->offset[IN],
                  .index = space->offset[INDEX]},
        .block_size = b.inner * b.step,
        .blocks = b.count,
    };
    clgi_launch launch = plan->launch;
    launch.kernel = &offsets_kernel;
    launch.space = NULL;
    launch.schedule = clgi_group_tasks(b.count);
    launch.args = &args;
    launch.args_size = sizeof args;
    CLGI_TRY(clgi_layout_buffer(&ctx->layouts, ctx->pool, &request, &launch.buffers[0]));
    clg_status status = clgi_enqueue(plan->call, &launch);
    clReleaseMemObject(launch.buffers[0]);
    return status;
}
