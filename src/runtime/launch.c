#include "runtime/launch.h"

#include "runtime/queue.h"

#include <stdio.h>
#include <string.h>

/* Some devices count a launch's second dimension in 16 bits, and its work-items in 32. */
#define MAX_PANELS 65535
#define MAX_WORK_ITEMS ((int64_t)1 << 31)

typedef struct {
    const clg_program *program;
    int64_t groups, panels;
    clg_grid grid;
    size_t grid_size;
} plan;

static clg_status complete_variant(const clg_call *call, const clg_launch *launch,
                                   clg_variant *variant) {
    const clg_parameters *p = call->parameters;
    *variant = launch->variant;
    if (!p->device.float64 && (variant->out == CLG_FLOAT64 || variant->in == CLG_FLOAT64))
        return CLG_FAIL(CLG_ERROR_UNSUPPORTED,
                        "this needs float64 arithmetic (cl_khr_fp64), which %s lacks with backend %s",
                        call->ctx->device.info.name, call->ctx->backend.name);
    variant->group = (uint16_t)p->launch.group_size;
    variant->contiguous = launch->items && p->launch.walk;
    variant->wide = call->wide;
    if (launch->space) {
        int64_t rank = launch->space->rank;
        variant->rank = rank <= 2 ? 2 : rank == 3 ? 3 : CLG_MAX_AXES;
    }
    return CLG_OK;
}

/* Cuts rows into packs and panels, and shares the packs among work-items. */
static void plan_walk(const clg_call *call, const clg_launch *launch, int64_t max_groups,
                      plan *planned) {
    const clg_parameters *p = call->parameters;
    const clg_variant *variant = &planned->program->variant;
    clg_grid *grid = &planned->grid;
    int64_t pack = clg_max(variant->pack, 1), columns = launch->space->axis[0].size.value;
    int64_t group = planned->program->group;

    /* Aligning costs a pack per row, which pays if rows are long and do not start aligned. */
    bool ragged = !variant->aligned && clg_space_steps(launch->space, 1, CLG_OUT) % pack != 0;
    grid->lead_mask = ragged && columns >= pack * p->memory.align_packs ? pack - 1 : 0;
    int64_t packs = clg_divide_up(columns + grid->lead_mask, pack), per_panel = packs;
    if (launch->panel_columns)
        per_panel = clg_clamp(launch->panel_columns / pack, clg_divide_up(packs, MAX_PANELS), packs);
    planned->panels = clg_divide_up(packs, per_panel);
    grid->packs = clg_divisor_of(per_panel);

    int64_t units = grid->rows * per_panel;
    if (variant->contiguous)
        max_groups = clg_min(max_groups, clg_divide_up(clg_busy_groups(call), planned->panels));
    /* Interleaved work-items take several packs only once there are enough of them to go round. */
    int64_t share = variant->contiguous
                        ? launch->items
                        : clg_clamp(units * planned->panels / (group * clg_busy_groups(call)), 1, launch->items);
    share = clg_max(share, clg_divide_up(units, group * max_groups));
    grid->share = clg_min(share, clg_divide_up(units, group));
    planned->groups = clg_divide_up(units, group * grid->share);
}

/* Lays the axes out as the variant's kernel sees them (see cl/lib/args.h). */
static void write_axes(const clg_space *space, plan *planned) {
    const clg_variant *variant = &planned->program->variant;
    size_t axis_size = variant->mapped || variant->folded ? sizeof(clg_axis)
                                                          : offsetof(clg_axis, shift);
    char *next = (char *)planned->grid.axis;
    for (int d = 0; d < variant->rank; d++, next += axis_size) {
        clg_axis axis = d < space->rank ? space->axis[d] : clg_plain_axis(1);
        axis.size = clg_divisor_of(axis.size.value);
        memcpy(next, &axis, axis_size);
    }
    planned->grid_size = (size_t)(next - (char *)&planned->grid);
}

static void make_plan(const clg_call *call, const clg_launch *launch, plan *planned) {
    int64_t group = planned->program->group;
    int64_t max_groups = clg_min(call->parameters->launch.max_groups, MAX_WORK_ITEMS / group);
    planned->panels = 1;
    planned->groups =
        clg_min(launch->group_tasks + clg_divide_up(launch->item_tasks, group), max_groups);
    if (!launch->space)
        return;
    memcpy(&planned->grid, launch->space, offsetof(clg_grid, axis));
    planned->grid.rows = launch->rows ? launch->rows : clg_space_count(launch->space, 1);
    if (launch->items)
        plan_walk(call, launch, max_groups, planned);
    write_axes(launch->space, planned);
}

static clg_status enqueue(clg_context *ctx, const clg_launch *launch, const plan *planned) {
    cl_kernel kernel = planned->program->kernel;
    cl_uint others = !!launch->space + !!launch->args + !!launch->local_bytes, next = 0;
    bool reports = false;
    for (; next < planned->program->argument_count - others; next++) {
        CLG_TRY_CL(clSetKernelArg, kernel, next, sizeof(cl_mem), &launch->buffers[next]);
        reports |= launch->buffers[next] == ctx->fault;
    }
    if (launch->space)
        CLG_TRY_CL(clSetKernelArg, kernel, next++, planned->grid_size, &planned->grid);
    if (launch->args)
        CLG_TRY_CL(clSetKernelArg, kernel, next++, launch->args_size, launch->args);
    if (launch->local_bytes)
        CLG_TRY_CL(clSetKernelArg, kernel, next, (size_t)clg_round_up(launch->local_bytes, 16), NULL);

    const size_t local[2] = {(size_t)planned->program->group, 1};
    const size_t global[2] = {(size_t)planned->groups * local[0], (size_t)planned->panels};
    clg_status status = clg_queue_kernel(ctx, kernel, global, local);
    ctx->reporting_launches += reports;
    ctx->launches += status == CLG_OK;
    return status;
}

clg_status clg_run(clg_call *call, const clg_launch *launch) {
    clg_context *ctx = call->ctx;
    clg_variant variant;
    plan planned;
    CLG_TRY(complete_variant(call, launch, &variant));
    CLG_TRY(clg_get_program(ctx, &variant, &planned.program));
    make_plan(call, launch, &planned);
    if (ctx->log) {
        size_t used = strlen(call->log);
        snprintf(call->log + used, sizeof call->log - used, "%s %s %" PRId64 "x%" PRId64,
                 used ? "," : "", launch->strategy, planned.groups * planned.panels,
                 planned.program->group);
    }
    pthread_mutex_lock(&ctx->launching);
    clg_status status = enqueue(ctx, launch, &planned);
    pthread_mutex_unlock(&ctx->launching);
    return status;
}
