#include "engines/map.h"

#include "engines/packs.h"

typedef struct {
    const clg_tensor *out;
    clg_space *space;
    int64_t lanes;
    clg_launch launch;
} mapping;

static clg_status map_rows(clg_call *call, mapping *map) {
    const clg_axis *columns = &map->space->axis[0];
    int64_t steps = clg_pack_steps(map->space, CLG_OUT);
    if (columns->length > 0)
        steps |= clg_pack_steps(map->space, CLG_IN) | columns->shift | columns->length;
    map->launch.strategy = "map.rows";
    map->launch.variant.kernel = "map_rows";
    clg_set_pack(call, &map->launch.variant, clg_fitting_lanes(map->space, map->lanes), steps,
                 map->out);
    return clg_run(call, &map->launch);
}

/* Whether the rows follow each other in the output, and each spreads one input. */
static bool spreads(const mapping *map) {
    const clg_space *space = map->space;
    const clg_axis *within = &space->axis[0];
    const clg_variant *variant = &map->launch.variant;
    for (int d = 1; d < space->rank; d++)
        if (clg_has_edges(&space->axis[d]))
            return false;
    return space->rank > 1 && variant->in == variant->out && variant->mapped <= CLG_EDGE_CONSTANT &&
           within->length > 0 && within->stride[CLG_IN] == 0 && within->stride[CLG_OUT] == 1 &&
           space->axis[1].stride[CLG_OUT] == within->size.value;
}

/* The space is flattened. */
static clg_status map_flat(clg_call *call, mapping *map, bool spread) {
    map->launch.strategy = spread ? "map.flat.spread" : "map.flat";
    map->launch.variant.kernel = spread ? "map_spread" : "map_flat";
    map->launch.rows = 1;
    clg_set_pack(call, &map->launch.variant, map->lanes, clg_pack_steps(map->space, CLG_OUT),
                 map->out);
    return clg_run(call, &map->launch);
}

static clg_status map_overlap(clg_call *call, mapping *map) {
    /* A store that crosses a cache line costs double, and a short one seldom does. */
    int64_t lanes = map->space->axis[0].size.value <= 4 ? clg_min(map->lanes, 4) : map->lanes;
    clg_space_insert(map->space, 1, clg_space_remove(map->space, 0));
    map->launch.strategy = "map.overlap";
    map->launch.variant.kernel = "map_overlap";
    map->launch.variant.pack = (uint16_t)lanes;
    map->launch.rows = clg_space_count(map->space, 2);
    return clg_run(call, &map->launch);
}

/* The axis along which the input is dense, if the output is dense along another; else 0. */
static int transposed_axis(const clg_space *space) {
    if (space->axis[0].stride[CLG_OUT] != 1 || space->axis[0].stride[CLG_IN] <= 1)
        return 0;
    for (int d = 1; d < space->rank; d++)
        if (space->axis[d].stride[CLG_IN] == 1)
            return d;
    return 0;
}

static clg_status map_tiles(clg_call *call, mapping *map, int dense_in) {
    clg_space *space = map->space;
    int64_t tile = call->parameters->map.tile_size;
    clg_space_insert(space, 1, clg_space_remove(space, dense_in));
    clg_launch *launch = &map->launch;
    launch->strategy = "map.tiles";
    launch->variant.kernel = "map_tiles";
    launch->variant.tile = (uint16_t)tile;
    launch->args = NULL;
    launch->items = 0;
    launch->rows = launch->group_tasks = clg_divide_up(space->axis[0].size.value, tile) *
                                         clg_divide_up(space->axis[1].size.value, tile) *
                                         clg_space_count(space, 2);
    return clg_run(call, launch);
}

static clg_status run_best(clg_call *call, mapping *map) {
    const clg_space *space = map->space;
    int64_t forced = call->parameters->map.strategy, columns = space->axis[0].size.value;
    int dense_in = map->launch.variant.mapped ? 0 : transposed_axis(space);
    bool fills_tiles =
        clg_min(columns, space->axis[dense_in].size.value) * 4 >= call->parameters->map.tile_size;
    if (dense_in && (forced ? forced == CLG_MAP_TILES : fills_tiles))
        return map_tiles(call, map, dense_in);
    bool spread = spreads(map) && map->lanes > 1;
    if ((forced ? forced == CLG_MAP_OVERLAP : call->parameters->launch.walk) && spread &&
        columns <= map->lanes)
        return map_overlap(call, map);
    bool short_rows =
        space->rank > 1 && columns < call->parameters->map.short_row_packs * map->lanes;
    if ((forced ? forced == CLG_MAP_FLAT : short_rows) && clg_space_flatten(map->space))
        return map_flat(call, map, spread && space->rank == 3);
    return map_rows(call, map);
}

clg_status clg_map(clg_call *call, const clg_tensor *out, const clg_tensor *in, clg_space *space,
                   int edge, uint64_t fill) {
    if (clg_space_count(space, 0) == 0)
        return CLG_OK;
    clg_space_sort(space, 0, CLG_OUT);
    clg_space_merge(space, 0, edge);
    bool casts = in->dtype != out->dtype;
    const clg_map_args args = {fill};
    mapping map = {
        .out = out,
        .space = space,
        /* Wide stores matter most, but loads wider than two accesses do not pay. */
        .lanes = clg_min(clg_vector_lanes(call, out->dtype), 2 * clg_vector_lanes(call, in->dtype)),
        .launch = {.variant = {.out = casts ? out->dtype : clg_bits_dtype(out->dtype),
                               .in = casts ? in->dtype : clg_bits_dtype(out->dtype),
                               .mapped = (uint16_t)edge},
                   .buffers = {out->buffer, in->buffer},
                   .space = space,
                   CLG_ARGS(args),
                   .items = call->parameters->map.items},
    };
    return run_best(call, &map);
}

clg_status clg_map_copy(clg_call *call, const clg_tensor *out, const clg_tensor *in) {
    if (clg_same_view(out, in))
        return CLG_OK;
    clg_space space;
    clg_space_init(&space, out, out, in, NULL, NULL);
    return clg_map(call, out, in, &space, CLG_EDGE_NONE, 0);
}

/* A fill is the constant padding of nothing. */
clg_status clg_map_fill(clg_call *call, const clg_tensor *out, uint64_t bits) {
    if (clg_numel(out) == 0)
        return CLG_OK;
    clg_space space;
    clg_space_init(&space, out, out, NULL, NULL, NULL);
    clg_space_sort(&space, 0, CLG_OUT);
    clg_space_merge(&space, 0, CLG_EDGE_NONE);
    space.axis[0].length = 0;
    const clg_tensor nothing = {.dtype = out->dtype};
    return clg_map(call, out, &nothing, &space, CLG_EDGE_CONSTANT, bits);
}

clg_status clg_map_to_scratch(clg_call *call, clg_tensor *tensor, clg_dtype dtype) {
    clg_tensor copy;
    CLG_TRY(clg_scratch(call, &copy, dtype, tensor->rank, tensor->shape));
    CLG_TRY(clg_map_copy(call, &copy, tensor));
    *tensor = copy;
    return CLG_OK;
}

clg_status clg_join_flush(clg_call *call, clg_join *join, const clg_tensor *out) {
    if (join->count == 0)
        return CLG_OK;
    clg_launch launch = {
        .strategy = "map.join",
        .variant = {"map_join", clg_bits_dtype(out->dtype), clg_bits_dtype(out->dtype)},
        .buffers = {out->buffer},
        .space = join->spaces,
        .parts = join->count,
        .items = call->parameters->map.items,
    };
    int64_t steps = 0, lanes = 1;
    bool contiguous = true;
    for (int i = 0; i < join->count; i++) {
        const clg_space *space = &join->spaces[i];
        launch.buffers[1 + i] = join->inputs[i];
        steps |= clg_pack_steps(space, CLG_OUT) | clg_pack_steps(space, CLG_IN);
        lanes = clg_max(lanes, clg_fitting_lanes(space, clg_vector_lanes(call, out->dtype)));
        contiguous &= space->axis[0].stride[CLG_OUT] == 1 || space->axis[0].size.value == 1;
    }
    clg_set_pack(call, &launch.variant, contiguous ? lanes : 1, steps, out);
    join->count = 0;
    return clg_run(call, &launch);
}

clg_status clg_join_add(clg_call *call, clg_join *join, const clg_tensor *out,
                        const clg_tensor *part, const clg_tensor *in) {
    if (clg_numel(part) == 0)
        return CLG_OK;
    clg_space *space = &join->spaces[join->count];
    clg_space_init(space, part, part, in, NULL, NULL);
    clg_space_sort(space, 0, CLG_OUT);
    clg_space_merge(space, 0, CLG_EDGE_NONE);
    bool parts_fit = call->ctx->device.max_argument_bytes >= CLG_USUAL_ARGUMENT_BYTES;
    if (!parts_fit || in->dtype != out->dtype || space->rank > 3 || transposed_axis(space))
        return clg_map(call, part, in, space, CLG_EDGE_NONE, 0);
    join->inputs[join->count++] = in->buffer;
    return join->count == CLG_MAX_PARTS ? clg_join_flush(call, join, out) : CLG_OK;
}
