#include "engines/map/join.h"

#include "engines/common/packs.h"
#include "engines/map/map.h"
#include "engines/map/parameters.h"

/* Of a launch's rows, and of a step from one to the next. Counted in bytes, they fit 32 bits. */
#define MOST_COLUMNS ((int64_t)1 << 27)

enum { PARTS };

static const clgi_kernel join_kernel = {.name = "map_join",
                                        .label = "map.join",
                                        .operands = {{"OUT"}, {.name = "IN", .unbuffered = true}},
                                        .traits = {CLGI_TRAIT(PARTS)}};

static int64_t most_parts(const clgi_call *call) {
    enum { AMPLE_ARGUMENT_BYTES = 4096 };
    bool ample = call->ctx->device.max_argument_bytes >= AMPLE_ARGUMENT_BYTES;
    return ample && !call->small ? CLGI_MAX_PARTS : CLGI_USUAL_PARTS;
}

static int64_t room_for(int64_t parts) {
    if (parts <= CLGI_FEW_PARTS)
        return CLGI_FEW_PARTS;
    return parts <= CLGI_USUAL_PARTS ? CLGI_USUAL_PARTS : CLGI_MAX_PARTS;
}

static int64_t columns_so_far(const clgi_join *join) {
    return join->args.count ? join->args.part[join->args.count - 1].end : 0;
}

/* Small calls move bytes, so that one program serves all dtypes. */
static void count_in_bytes(clgi_join *join, int64_t width) {
    join->offset *= width;
    join->pitch *= width;
    for (clgi_part *part = join->args.part; part < join->args.part + join->args.count; part++) {
        part->offset *= width;
        part->pitch *= (int32_t)width;
        part->end *= (int32_t)width;
    }
}

static clgi_space space_of(const clgi_join *join, int64_t columns) {
    clgi_space space = {.operands = 2, .rank = 2, .offset = {join->offset}};
    space.axis[0] = clgi_plain_axis(columns);
    space.axis[0].stride[CLGI_OUT] = 1;
    space.axis[1] = clgi_plain_axis(join->rows);
    space.axis[1].stride[CLGI_OUT] = join->pitch;
    if (join->pitch == columns)
        clgi_space_merge(&space, 0);
    return space;
}

clg_status clgi_join_flush(clgi_call *call, clgi_join *join, const clg_tensor *out) {
    clgi_join_args *args = &join->args;
    if (args->count == 0)
        return CLG_OK;
    clg_dtype dtype = call->small ? CLG_UINT8 : clgi_bits_dtype(out->dtype);
    if (call->small)
        count_in_bytes(join, clgi_width(out->dtype));
    int64_t columns = args->part[args->count - 1].end;
    const clgi_space space = space_of(join, columns);
    int64_t steps = join->offset | join->pitch;
    for (const clgi_part *part = args->part; part < args->part + args->count; part++)
        steps |= part->offset | part->pitch | part->end;
    args->columns = clgi_divisor_of(columns);
    int64_t room = room_for(args->count);
    for (int64_t i = args->count; i < room; i++) {
        args->part[i] = (clgi_part){.end = INT32_MAX};
        join->inputs[i] = NULL;
    }
    const clgi_launch launch = {
        .kernel = &join_kernel,
        .traits = {[PARTS] = room},
        .operands = {{.buffer = out->buffer, .dtype = dtype}, {.dtype = dtype}},
        .listed_buffers = join->inputs,
        .listed_count = room,
        .space = &space,
        .pack = clgi_pack_of(call, clgi_vector_lanes(call, dtype), steps, out),
        .schedule = clgi_walk_of(clgi_map_parameters_of(call)->items),
        .args = args,
        .args_size = offsetof(clgi_join_args, part) + sizeof *args->part * (size_t)room,
    };
    clg_status status = clgi_enqueue(call, &launch);
    args->count = 0;
    return status;
}

/* Sees a copy as rows of dense columns, if it is that. */
static bool find_rows(const clgi_space *space, int64_t *columns, clgi_axis *rows) {
    const clgi_axis *inner = &space->axis[0];
    int dense = inner->size == 1 || (inner->stride[CLGI_OUT] == 1 && inner->stride[CLGI_IN] == 1);
    *columns = dense ? inner->size : 1;
    *rows = space->rank > dense ? space->axis[dense] : clgi_plain_axis(1);
    return space->rank <= dense + 1 && clgi_max(*columns, rows->stride[CLGI_IN]) <= MOST_COLUMNS;
}

clg_status clgi_join_repeat(clgi_call *call, clgi_join *join, const clg_tensor *out, int64_t offset,
                            const clg_tensor *in) {
    const clgi_axis *rows = &join->last_rows;
    int64_t before = columns_so_far(join);
    bool follows = offset == join->offset + before && rows->size == join->rows &&
                   rows->stride[CLGI_OUT] == join->pitch;
    if (!follows || before + join->last_columns > MOST_COLUMNS ||
        join->args.count == most_parts(call))
        CLGI_TRY(clgi_join_flush(call, join, out));
    if (join->args.count == 0) {
        join->offset = offset;
        join->rows = rows->size;
        join->pitch = rows->stride[CLGI_OUT];
    }
    const clgi_part added = {.offset = in->offset,
                             .pitch = (int32_t)rows->stride[CLGI_IN],
                             .end = (int32_t)(columns_so_far(join) + join->last_columns)};
    join->inputs[join->args.count] = in->buffer;
    join->args.part[join->args.count++] = added;
    return CLG_OK;
}

clg_status clgi_join_add(clgi_call *call, clgi_join *join, const clg_tensor *out,
                         const clg_tensor *part, const clg_tensor *in) {
    if (clg_numel(part) == 0)
        return CLG_OK;
    clgi_space space;
    clgi_space_init(&space, part, CLGI_TENSORS(part, in));
    clgi_space_simplify(&space, 0);
    if (find_rows(&space, &join->last_columns, &join->last_rows) && in->dtype == out->dtype &&
        clgi_has_usual_arguments(call))
        return clgi_join_repeat(call, join, out, part->offset, in);
    join->last_columns = 0;
    return clgi_map(call, part, in, &space, 0);
}

/* A CPU passes over the rows once for each part. */
bool clgi_rows_are_too_short_to_cut(const clgi_call *call, const clg_tensor *tensor, int dim) {
    enum { SHORT_ROW_BYTES = 64 };
    int64_t row = 1;
    for (int d = dim; d < tensor->rank && clg_numel(tensor) > 0; d++)
        row *= tensor->shape[d];
    return call->parameters->launch.walk == CLGI_CONTIGUOUS &&
           row <= SHORT_ROW_BYTES / clgi_width(tensor->dtype);
}
