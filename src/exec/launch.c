#include "exec/launch.h"

#include "exec/grid.h"
#include "exec/queue.h"

#include <stdio.h>
#include <string.h>

/* A launch as the driver gets it. */
typedef struct {
    const char *label;
    cl_mem buffers[CLGI_MAX_OPERANDS + CLGI_MAX_BUFFERS + CLGI_MAX_LISTED + 1];
    cl_uint buffer_count;
    const clgi_program *program;
    int64_t groups, panels;
    clgi_grid grid;
} command;

static void list_buffers(const clgi_launch *launch, command *c) {
    const clgi_kernel *kernel = launch->kernel;
    c->buffer_count = 0;
    for (int k = 0; k < CLGI_MAX_OPERANDS && kernel->operands[k].name; k++)
        if (!kernel->operands[k].unbuffered)
            c->buffers[c->buffer_count++] = launch->operands[k].buffer;
    for (int i = 0; i < CLGI_MAX_BUFFERS && kernel->buffers[i]; i++)
        c->buffers[c->buffer_count++] = launch->buffers[i];
    for (int i = 0; i < launch->listed_count; i++)
        c->buffers[c->buffer_count++] = launch->listed_buffers[i];
    if (kernel->reports)
        c->buffers[c->buffer_count++] = launch->fault;
}

static size_t bytes_beside_grid(const clgi_launch *launch, const command *c) {
    return (c->buffer_count + (launch->local_bytes > 0)) * sizeof(uint64_t) + launch->args_size;
}

/* The lowest ranks have programs of their own, and one program serves all the rest, and small
 * calls. That one has as many axes as there is room for among the arguments. */
static int rank_class(const clgi_call *call, const clgi_launch *launch, const clgi_variant *variant,
                      const command *c) {
    int least = (int)clgi_max(launch->space->rank, 2), rank = CLGI_MAX_AXES;
    if (least <= clgi_max(launch->kernel->exact_ranks, 3) &&
        call->parameters->launch.ranks == CLGI_RANKS_AUTO && !call->small)
        return least;
    while (rank > least && bytes_beside_grid(launch, c) + clgi_grid_bytes(variant, rank) >
                               call->ctx->device.max_argument_bytes)
        rank--;
    return rank;
}

static clg_status shape_group(const clgi_call *call, const clgi_launch *launch,
                              clgi_group_shape *group) {
    const clgi_device *device = &call->ctx->device;
    int64_t usual = call->parameters->launch.group_size;
    *group = launch->schedule.group.width
                 ? launch->schedule.group
                 : (clgi_group_shape){.width = (uint16_t)usual, .height = 1};
    if (!launch->kernel->exact_group) {
        group->height = (uint16_t)clgi_min(group->height, device->max_group_height);
        *group = clgi_shrink_group(*group, usual);
    } else if (clgi_group_size(*group) > device->max_group ||
               group->height > device->max_group_height) {
        return CLGI_FAIL(CLG_ERROR_UNSUPPORTED, "%s needs work-groups of %d by %d, which %s lacks",
                         launch->kernel->name, group->width, group->height, device->info.name);
    }
    return CLG_OK;
}

clg_status clgi_require_float64(const clgi_call *call) {
    if (call->parameters->device.float64)
        return CLG_OK;
    return CLGI_FAIL(CLG_ERROR_UNSUPPORTED,
                     "this needs float64 arithmetic (cl_khr_fp64), which %s lacks with backend %s",
                     call->ctx->device.info.name, call->ctx->backend.name);
}

static clg_status find_variant(const clgi_call *call, const clgi_launch *launch, const command *c,
                               clgi_variant *variant) {
    const clgi_common_parameters *p = call->parameters;
    const clgi_kernel *kernel = launch->kernel;
    *variant = (clgi_variant){
        .kernel = kernel,
        .subject = launch->subject,
        .operands = (uint8_t)(kernel->write ? launch->space->operands : clgi_operand_count(kernel)),
        .arithmetic = (uint8_t)launch->arithmetic,
        .contiguous = launch->schedule.kind == CLGI_WALK && p->launch.walk == CLGI_CONTIGUOUS,
        .wide = call->wide,
        .pack = (uint8_t)clgi_max(launch->pack.lanes, 1),
    };
    for (int k = 0; k < variant->operands; k++)
        variant->dtypes[k] = (uint8_t)launch->operands[k].dtype;
    for (int i = 0; i < CLGI_MAX_TRAITS; i++)
        variant->traits[i] = kernel->traits[i] ? (uint16_t)launch->traits[i] : 0;
    if (launch->space) {
        /* A cache line that two rows share cannot be streamed, so such lines must be rare. */
        bool long_rows = launch->space->axis[0].size >= 8 * variant->pack * p->memory.align_packs;
        variant->stream = launch->pack.stream && (launch->pack.aligned || long_rows);
        variant->aligned = launch->pack.aligned && !variant->contiguous; /* spans start anywhere */
        variant->edge = (uint8_t)launch->space->edge;
        variant->rank = (uint8_t)rank_class(call, launch, variant, c);
    }
    if (clgi_needs_float64(variant))
        CLGI_TRY(clgi_require_float64(call));
    return shape_group(call, launch, &variant->group);
}

/* Counts the work-groups, and makes the grid. */
static void divide_work(const clgi_call *call, const clgi_launch *launch, command *c) {
    clgi_division division = clgi_divide_work(call, &launch->schedule, c->program, launch->space);
    division.backwards = call->ctx->launches % 2;
    c->groups = division.groups;
    c->panels = division.panels;
    c->grid.size = 0;
    if (launch->space)
        clgi_pack_grid(&c->grid, &c->program->variant, launch->space, &division);
}

/* Every launch fits the 1,024 bytes of OpenCL's full profile, but an embedded one may offer 256. */
static clg_status require_room(const clgi_call *call, const clgi_launch *launch, const command *c) {
    const clgi_device *device = &call->ctx->device;
    size_t bytes = bytes_beside_grid(launch, c) + c->grid.size;
    if (bytes > device->max_argument_bytes)
        return CLGI_FAIL(CLG_ERROR_UNSUPPORTED,
                         "%s needs %zu bytes of kernel arguments for this layout, but %s takes %zu",
                         c->label, bytes, device->info.name, device->max_argument_bytes);
    return CLG_OK;
}

static clg_status submit(clgi_call *call, const clgi_launch *launch, const command *c) {
    cl_kernel kernel = c->program->kernel;
    cl_uint next = 0;
    for (; next < c->buffer_count; next++)
        CLGI_TRY_CL(clSetKernelArg, kernel, next, sizeof(cl_mem), &c->buffers[next]);
    if (launch->space)
        CLGI_TRY_CL(clSetKernelArg, kernel, next++, c->grid.size, c->grid.bytes);
    if (launch->args)
        CLGI_TRY_CL(clSetKernelArg, kernel, next++, launch->args_size, launch->args);
    if (launch->local_bytes)
        CLGI_TRY_CL(clSetKernelArg, kernel, next, (size_t)clgi_round_up(launch->local_bytes, 16),
                    NULL);

    const size_t local[2] = {c->program->group.width, c->program->group.height};
    const size_t global[2] = {(size_t)c->groups * local[0], (size_t)c->panels * local[1]};
    clg_status status = clgi_queue_kernel(call->ctx, call->name, c->label, kernel, global, local);
    if (launch->kernel->reports && launch->fault == call->scope->record)
        call->scope->reporting_launches++;
    call->ctx->launches += status == CLG_OK;
    call->launched = true;
    return status;
}

static void note_in_log(clgi_call *call, const command *c) {
    size_t used = strlen(call->log);
    snprintf(call->log + used, sizeof call->log - used, "%s %s %" PRId64 "x%" PRId64,
             used ? "," : "", c->label, c->groups * c->panels, clgi_group_size(c->program->group));
}

static clg_status get_program_on_record(clgi_call *call, const clgi_variant *variant, command *c) {
    const clgi_builder *builder = &call->ctx->programs.builder;
    uint64_t compiles = builder->compiles, cache_hits = builder->cache_hits;
    int64_t start = clgi_nanoseconds();
    CLGI_TRY(clgi_get_program(&call->ctx->programs, variant, &c->program));
    if (builder->compiles > compiles || builder->cache_hits > cache_hits)
        clgi_record_build(call->record, c->label, builder->compiles > compiles, start);
    return CLG_OK;
}

static clg_status find_program(clgi_call *call, const clgi_launch *launch, command *c) {
    clgi_variant variant;
    c->label = launch->label ? launch->label : launch->kernel->label;
    list_buffers(launch, c);
    CLGI_TRY(find_variant(call, launch, c, &variant));
    if (call->record)
        return get_program_on_record(call, &variant, c);
    return clgi_get_program(&call->ctx->programs, &variant, &c->program);
}

clg_status clgi_granted_group(clgi_call *call, const clgi_launch *launch, int64_t *size) {
    command c;
    CLGI_TRY(find_program(call, launch, &c));
    *size = clgi_group_size(c.program->group);
    return CLG_OK;
}

clg_status clgi_enqueue(clgi_call *call, const clgi_launch *launch) {
    clg_context *ctx = call->ctx;
    command c;
    CLGI_TRY(find_program(call, launch, &c));
    divide_work(call, launch, &c);
    CLGI_TRY(require_room(call, launch, &c));
    if (ctx->logger.function)
        note_in_log(call, &c);
    clgi_lock(&ctx->launching);
    clg_status status = submit(call, launch, &c);
    clgi_unlock(&ctx->launching);
    return status;
}
