#include "runtime/launch.h"

#include "runtime/queue.h"

#include <stdio.h>
#include <string.h>

/* Some devices count a launch's second dimension in 16 bits, and its work-items in 32. */
#define MAX_PANELS 65535
#define MAX_WORK_ITEMS ((int64_t)1 << 31)

typedef struct {
    const clg_program *program;
    int64_t groups, panels, max_groups;
    char grids[sizeof(clg_grid) + 64]; /* as the kernel sees them */
    size_t grids_size;
} plan;

_Static_assert(CLG_MAX_PARTS *(offsetof(clg_grid, axis) + 3 * offsetof(clg_axis, shift)) <=
                   sizeof((plan *)0)->grids,
               "the parts of a launch fit its plan");

static clg_status complete_variant(const clg_call *call, const clg_launch *launch,
                                   clg_variant *variant) {
    const clg_parameters *p = call->parameters;
    *variant = launch->variant;
    if (!p->device.float64 && (variant->out == CLG_FLOAT64 || variant->in == CLG_FLOAT64))
        return CLG_FAIL(
            CLG_ERROR_UNSUPPORTED,
            "this needs float64 arithmetic (cl_khr_fp64), which %s lacks with backend %s",
            call->ctx->device.info.name, call->ctx->backend.name);
    variant->group =
        (uint16_t)clg_min(p->launch.group_size, variant->group ? variant->group : INT64_MAX);
    variant->contiguous = launch->items && p->launch.walk;
    variant->wide = call->wide;
    if (launch->space) {
        /* A cache line that two rows share cannot be streamed, so such lines must be rare. */
        variant->stream &= variant->aligned || launch->space->axis[0].size.value >=
                                                   8 * variant->pack * p->memory.align_packs;
        variant->aligned &= !variant->contiguous; /* a span may start anywhere */
        int64_t rank = launch->parts ? 3 : launch->space->rank;
        variant->rank = rank <= 2 ? 2 : rank == 3 ? 3 : CLG_MAX_AXES;
    }
    return CLG_OK;
}

/* Cuts rows into packs and panels, shares the packs among work-items, and adds their groups. */
static void plan_walk(const clg_call *call, const clg_launch *launch, const clg_space *space,
                      clg_grid *grid, plan *planned) {
    const clg_variant *variant = &planned->program->variant;
    int64_t pack = clg_max(variant->pack, 1), columns = space->axis[0].size.value;
    int64_t group = planned->program->group, busy = clg_busy_groups(call);

    /* Aligning costs a pack per row, which pays if rows are long and do not start aligned. */
    bool ragged =
        !variant->aligned && (clg_space_steps(space, 1, CLG_OUT) | launch->out_step) % pack != 0;
    bool long_rows = columns >= pack * call->parameters->memory.align_packs;
    grid->lead_mask = ragged && long_rows ? pack - 1 : 0;
    int64_t packs = clg_divide_up(columns + grid->lead_mask, pack), per_panel = packs;
    if (launch->panel_columns)
        per_panel =
            clg_clamp(launch->panel_columns / pack, clg_divide_up(packs, MAX_PANELS), packs);
    planned->panels = clg_divide_up(packs, per_panel);
    grid->packs = clg_divisor_of(per_panel);

    int64_t units = grid->rows * per_panel, share = launch->items, most = planned->max_groups;
    if (variant->contiguous)
        most = clg_min(most, clg_divide_up(busy, planned->panels));
    else /* several packs each, but only once a panel has enough to go round */
        share = clg_clamp(units / (group * busy), 1, share);
    share = clg_max(share, clg_divide_up(units, group * most));
    grid->share = clg_clamp(share, 1, clg_divide_up(units, group));
    grid->first_group = planned->groups;
    planned->groups += clg_divide_up(units, group * grid->share);
}

static void append(plan *planned, const void *data, size_t size) {
    memcpy(planned->grids + planned->grids_size, data, size);
    planned->grids_size += size;
}

/* Lays a grid out as the variant's kernel sees it (see cl/lib/args.h). */
static void add_grid(const clg_call *call, const clg_launch *launch, const clg_space *space,
                     int64_t rows, plan *planned) {
    const clg_variant *variant = &planned->program->variant;
    clg_grid head;
    memcpy(&head, space, offsetof(clg_grid, axis));
    head.rows = rows;
    if (launch->items)
        plan_walk(call, launch, space, &head, planned);
    append(planned, &head, offsetof(clg_grid, axis));
    bool edges = variant->mapped || variant->folded;
    for (int d = 0; d < variant->rank; d++) {
        clg_axis axis = d < space->rank ? space->axis[d] : clg_plain_axis(1);
        axis.size = clg_divisor_of(axis.size.value);
        append(planned, &axis, edges ? sizeof axis : offsetof(clg_axis, shift));
    }
}

static void make_plan(const clg_call *call, const clg_launch *launch, plan *planned) {
    int64_t group = planned->program->group;
    int64_t most = clg_min(call->parameters->launch.max_groups, MAX_WORK_ITEMS / group);
    planned->max_groups = clg_divide_up(most, clg_max(launch->parts, 1));
    planned->groups = clg_min(launch->group_tasks + clg_divide_up(launch->item_tasks, group), most);
    planned->panels = 1;
    planned->grids_size = 0;
    for (int i = 0; launch->space && i < (launch->parts ? CLG_MAX_PARTS : 1); i++) {
        bool unused = i > 0 && i >= launch->parts;
        const clg_space *space = &launch->space[unused ? 0 : i];
        int64_t rows = launch->rows ? launch->rows : clg_space_count(space, 1);
        add_grid(call, launch, space, unused ? 0 : rows, planned);
    }
}

static cl_uint buffer_count(const clg_launch *launch, const plan *planned) {
    return planned->program->argument_count - !!launch->space - !!launch->args -
           !!launch->local_bytes;
}

/* Every launch fits the 1,024 bytes of OpenCL's full profile, but an embedded one may offer 256. */
static clg_status require_room_for_arguments(const clg_call *call, const clg_launch *launch,
                                             const plan *planned) {
    const clg_device *device = &call->ctx->device;
    size_t pointers = buffer_count(launch, planned) + !!launch->local_bytes;
    size_t bytes =
        pointers * sizeof(uint64_t) + planned->grids_size + (launch->args ? launch->args_size : 0);
    if (bytes > device->max_argument_bytes)
        return CLG_FAIL(CLG_ERROR_UNSUPPORTED,
                        "%s needs %zu bytes of kernel arguments for this layout, but %s takes %zu",
                        launch->strategy, bytes, device->info.name, device->max_argument_bytes);
    return CLG_OK;
}

static clg_status enqueue(clg_call *call, const clg_launch *launch, const plan *planned) {
    cl_kernel kernel = planned->program->kernel;
    cl_uint next = 0;
    bool reports = false;
    for (; next < buffer_count(launch, planned); next++) {
        CLG_TRY_CL(clSetKernelArg, kernel, next, sizeof(cl_mem), &launch->buffers[next]);
        reports |= launch->buffers[next] == call->scope->record;
    }
    if (launch->space)
        CLG_TRY_CL(clSetKernelArg, kernel, next++, planned->grids_size, planned->grids);
    if (launch->args)
        CLG_TRY_CL(clSetKernelArg, kernel, next++, launch->args_size, launch->args);
    if (launch->local_bytes)
        CLG_TRY_CL(clSetKernelArg, kernel, next, (size_t)clg_round_up(launch->local_bytes, 16),
                   NULL);

    const size_t local[2] = {(size_t)planned->program->group, 1};
    const size_t global[2] = {(size_t)planned->groups * local[0], (size_t)planned->panels};
    clg_status status = clg_queue_kernel(call->ctx, call->name, kernel, global, local);
    call->scope->reporting_launches += reports;
    call->ctx->launches += status == CLG_OK;
    call->launched = true;
    return status;
}

clg_status clg_run(clg_call *call, const clg_launch *launch) {
    clg_context *ctx = call->ctx;
    clg_variant variant;
    plan planned;
    CLG_TRY(complete_variant(call, launch, &variant));
    CLG_TRY(clg_get_program(ctx, &variant, &planned.program));
    make_plan(call, launch, &planned);
    CLG_TRY(require_room_for_arguments(call, launch, &planned));
    if (ctx->log) {
        size_t used = strlen(call->log);
        snprintf(call->log + used, sizeof call->log - used, "%s %s %" PRId64 "x%" PRId64,
                 used ? "," : "", launch->strategy, planned.groups * planned.panels,
                 planned.program->group);
    }
    pthread_mutex_lock(&ctx->launching);
    clg_status status = enqueue(call, launch, &planned);
    pthread_mutex_unlock(&ctx->launching);
    return status;
}
