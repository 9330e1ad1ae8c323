#include "engines/take_offsets.h"

/* A block is all of the axes inside `axis`, by `step` positions of that one. */
typedef struct {
    int axis;
    int64_t inner, step, per_line, count;
} blocking;

static blocking cut(const clg_call *call, const clg_space *space) {
    int64_t most = call->parameters->take.block;
    blocking b = {.inner = 1};
    while (b.axis + 1 < space->rank && space->axis[b.axis].size.value <= most / b.inner)
        b.inner *= space->axis[b.axis++].size.value;
    b.step = clg_min(most / b.inner, space->axis[b.axis].size.value);
    b.per_line = clg_divide_up(space->axis[b.axis].size.value, b.step);
    b.count = b.per_line * clg_space_count(space, b.axis + 1);
    return b;
}

static int64_t entries(const blocking *b) {
    return b->inner * b->step + b->count;
}

bool clg_offsets_fit(const clg_call *call, const clg_space *space) {
    const blocking b = cut(call, space);
    return entries(&b) <= call->parameters->take.offsets_bytes / (int64_t)sizeof(clg_offsets);
}

static clg_offsets offsets_at(const clg_space *space, int64_t position, int64_t count) {
    clg_offsets found = {.count = count};
    for (const clg_axis *axis = space->axis; axis < space->axis + space->rank; axis++) {
        int64_t coordinate = position % axis->size.value;
        position /= axis->size.value;
        found.out += coordinate * axis->stride[CLG_OUT];
        found.in += coordinate * axis->stride[CLG_IN];
        found.index += coordinate * axis->stride[CLG_INDEX];
    }
    return found;
}

static void write_table(const clg_space *space, const void *data, void *table) {
    const blocking *b = data;
    clg_offsets *next = table;
    int64_t size = space->axis[b->axis].size.value;
    for (int64_t i = 0; i < b->inner * b->step; i++)
        *next++ = offsets_at(space, i, 1);
    for (int64_t block = 0; block < b->count; block++) {
        int64_t line = block / b->per_line, first = block % b->per_line * b->step;
        *next++ = offsets_at(space, (line * size + first) * b->inner,
                             clg_min(b->step, size - first) * b->inner);
    }
}

clg_status clg_take_by_offsets(clg_call *call, clg_launch launch) {
    const clg_space *space = launch.space;
    const blocking b = cut(call, space);
    const clg_offsets_args args = {
        .take = *(const clg_take_args *)launch.args,
        .first = {space->offset[CLG_OUT], space->offset[CLG_IN], space->offset[CLG_INDEX]},
        .block_size = b.inner * b.step,
        .blocks = b.count,
    };
    cl_mem *table = &launch.buffers[4];
    CLG_TRY(clg_get_table(call->ctx, space, entries(&b) * (int64_t)sizeof(clg_offsets),
                          call->parameters->take.offsets_bytes, write_table, &b, table));
    launch.strategy = "take.offsets";
    launch.variant.kernel = "take_offsets";
    launch.space = NULL;
    launch.items = 0;
    launch.args = &args;
    launch.args_size = sizeof args;
    launch.group_tasks = b.count;
    clg_status status = clg_run(call, &launch);
    clReleaseMemObject(*table);
    return status;
}
