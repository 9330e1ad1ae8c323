#include "engines/map/map.h"

#include "engines/map/boxes.h"
#include "engines/map/general.h"
#include "engines/map/order.h"
#include "engines/map/transposes.h"

#include <stdlib.h>

#define OPERANDS .operands = {{"OUT"}, {"IN"}}

static const clgi_kernel rows_kernel = {
    .name = "map_rows", .label = "map.rows", OPERANDS, .edges = true};
static const clgi_kernel flat_kernel = {
    .name = "map_flat", .label = "map.flat", OPERANDS, .edges = true};
static const clgi_kernel spread_kernel = {
    .name = "map_spread", .label = "map.flat.spread", OPERANDS, .edges = true};
static const clgi_kernel overlap_kernel = {
    .name = "map_overlap", .label = "map.overlap", OPERANDS, .edges = true};

static clg_status walk(const clgi_plan *plan, const clgi_kernel *kernel, clgi_pack pack,
                       clgi_walk how) {
    how.items = plan->parameters->items;
    const clgi_launch launch = {
        .kernel = kernel,
        .operands = {plan->to, plan->from},
        .space = plan->space,
        .pack = pack,
        .schedule = {.kind = CLGI_WALK, .walk = how},
        CLGI_ARGS(plan->args),
    };
    return clgi_enqueue(plan->call, &launch);
}

static bool walk_is_contiguous(const clgi_plan *plan) {
    return plan->call->parameters->launch.walk == CLGI_CONTIGUOUS;
}

/* Where a long row is repeated, a panel of it goes to all its copies while it is in the cache. */
static int64_t panel_for_copies(const clgi_plan *plan) {
    const clgi_axis *axis = plan->space->axis;
    int64_t panel = clgi_floor_pow2(plan->call->parameters->memory.cache_bytes) / 4 /
                    clgi_width(plan->in->dtype);
    bool repeats =
        plan->space->rank > 1 && axis[1].stride[CLGI_IN] == 0 && axis[0].stride[CLGI_IN] != 0;
    return repeats && !walk_is_contiguous(plan) && panel >= plan->lanes && axis[0].size >= 4 * panel
               ? panel
               : 0;
}

static clg_status by_rows(clgi_plan *plan) {
    const clgi_axis *columns = &plan->space->axis[0];
    int64_t steps = clgi_pack_steps(plan->space, CLGI_OUT);
    if (columns->length > 0)
        steps |= clgi_pack_steps(plan->space, CLGI_IN) | columns->shift | columns->length;
    int64_t lanes = clgi_lanes_for_rows(plan->call, plan->space, plan->lanes);
    return walk(plan, &rows_kernel, clgi_pack_of(plan->call, lanes, steps, plan->out),
                (clgi_walk){.panel_columns = panel_for_copies(plan)});
}

/* Whether the rows follow each other in the output, and each spreads one input over its lanes. */
static bool spreads(const clgi_plan *plan) {
    const clgi_space *space = plan->space;
    const clgi_axis *within = &space->axis[0];
    for (int d = 1; d < space->rank; d++)
        if (clgi_has_edges(&space->axis[d]))
            return false;
    return plan->lanes > 1 && space->rank > 1 && plan->from.dtype == plan->to.dtype &&
           (space->edge == CLGI_EDGE_NONE || space->edge == CLGI_EDGE_CONSTANT) &&
           within->length > 0 && within->stride[CLGI_IN] == 0 && within->stride[CLGI_OUT] == 1 &&
           space->axis[1].stride[CLGI_OUT] == within->size;
}

static bool output_is_dense(const clgi_plan *plan) {
    return clgi_can_flatten(plan->space);
}

/* Packs that cross an edge go lane by lane, and hold up their neighbours. */
static bool rows_are_short(const clgi_plan *plan) {
    const clgi_axis *columns = &plan->space->axis[0];
    bool ragged_edges = clgi_has_edges(columns) &&
                        (columns->size | columns->shift | columns->length) % plan->lanes != 0;
    int64_t packs = plan->parameters->short_row_packs * (ragged_edges ? 4 : 1);
    return plan->space->rank > 1 && columns->size < packs * plan->lanes;
}

static clg_status flat(clgi_plan *plan) {
    clgi_space *space = plan->space;
    const clgi_kernel *kernel = space->rank == 2 && spreads(plan) ? &spread_kernel : &flat_kernel;
    clgi_space_flatten(space);
    int64_t steps = clgi_pack_steps(space, CLGI_OUT);
    return walk(plan, kernel, clgi_pack_of(plan->call, plan->lanes, steps, plan->out),
                (clgi_walk){.own_axes = space->rank - 1});
}

static bool a_pack_covers_a_spread(const clgi_plan *plan) {
    return plan->space->axis[0].size <= plan->lanes && spreads(plan);
}

static clg_status overlapping(clgi_plan *plan) {
    /* A store that crosses a cache line costs double, and a short one seldom does. */
    int64_t lanes = plan->space->axis[0].size <= 4 ? clgi_min(plan->lanes, 4) : plan->lanes;
    clgi_space_insert(plan->space, 1, clgi_space_remove(plan->space, 0));
    return walk(plan, &overlap_kernel, (clgi_pack){.lanes = lanes}, (clgi_walk){.own_axes = 1});
}

/* Whether the input takes shorter steps along some other axis than along the output's rows. */
static bool input_is_in_another_order(const clgi_plan *plan) {
    const clgi_space *space = plan->space;
    for (int d = 1; d < space->rank; d++) {
        int64_t stride = llabs(space->axis[d].stride[CLGI_IN]);
        if (stride != 0 && stride < llabs(space->axis[0].stride[CLGI_IN]))
            return true;
    }
    return false;
}

static bool rows_are_tiny(const clgi_plan *plan) {
    return plan->space->rank > 1 && plan->space->axis[0].size < plan->parameters->box_columns &&
           !(plan->space->rank == 2 && spreads(plan)) &&
           !clgi_has_tall_blocks(plan->call, plan->space);
}

static bool input_is_a_few_strands(const clgi_plan *plan) {
    const clgi_space *space = plan->space;
    return plan->transposed &&
           space->axis[plan->transposed].size >= plan->parameters->box_columns &&
           clgi_cache_keeps_strands(plan->call, plan->in,
                                    clgi_space_count(space, 0) /
                                        clgi_space_count(space, plan->transposed));
}

static bool has_edges_in_another_order(const clgi_plan *plan) {
    int64_t count = clgi_space_count(plan->space, 0);
    return plan->space->edge != CLGI_EDGE_NONE && input_is_in_another_order(plan) &&
           count > plan->parameters->reorder_elements && !input_is_a_few_strands(plan);
}

/* Copies the input to the output's order, and starts again from that copy. */
static clg_status reordered(clgi_plan *plan) {
    clgi_space *space = plan->space, copying = *space;
    int64_t count = 1;
    copying.edge = CLGI_EDGE_NONE;
    for (int d = 0; d < space->rank; d++) {
        int64_t stride = space->axis[d].stride[CLGI_IN];
        copying.axis[d] = clgi_plain_axis(stride ? space->axis[d].length : 1);
        copying.axis[d].stride[CLGI_IN] = stride;
        copying.axis[d].stride[CLGI_OUT] = count;
        space->axis[d].stride[CLGI_IN] = stride ? count : 0;
        count *= copying.axis[d].size;
    }
    copying.offset[CLGI_OUT] = space->offset[CLGI_IN] = 0;
    clg_tensor copy;
    CLGI_TRY(clgi_scratch(plan->call, &copy, plan->in->dtype, 1, &count));
    CLGI_TRY(clgi_map(plan->call, &copy, plan->in, &copying, 0));
    return clgi_map(plan->call, plan->out, &copy, space, plan->args.fill);
}

static bool is_a_small_move(const clgi_plan *plan) {
    return plan->from.dtype == plan->to.dtype && clgi_may_move_generally(plan->call, plan->space);
}

static clg_status generally(clgi_plan *plan) {
    const clgi_general_move move = {.out = plan->to,
                                    .in = plan->from,
                                    .space = plan->space,
                                    .args = {.action = CLGI_MOVE_COPY, .fill = plan->args.fill}};
    return clgi_move_generally(plan->call, move);
}

static bool call_is_small(const clgi_plan *plan) {
    return plan->call->small;
}

#define BY_ROWS .name = "map.rows", .choice = CLGI_MAP_ROWS, .run = by_rows
#define IN_BOXES                                                                                   \
    .name = "map.boxes", .choice = CLGI_MAP_BOXES, .applies = clgi_boxes_fit,                      \
    .run = clgi_map_in_boxes

static const clgi_strategy strategies[] = {
    {.name = "map.general",
     .applies = is_a_small_move,
     .reason = "small calls share its program",
     .run = generally},
    {BY_ROWS, .pays = call_is_small, .reason = "small casts share its program"},
    {.name = "map.strands",
     .choice = CLGI_MAP_STRANDS,
     .applies = clgi_has_few_strands,
     .pays = walk_is_contiguous,
     .reason = "a transpose of a few rows, which a CPU shuffles in its registers",
     .run = clgi_map_strands},
    {.name = "map.squares",
     .choice = CLGI_MAP_SQUARES,
     .applies = clgi_squares_fit,
     .pays = walk_is_contiguous,
     .reason = "a transpose, which a CPU turns in its registers",
     .run = clgi_map_in_squares},
    {.name = "map.overlap",
     .choice = CLGI_MAP_OVERLAP,
     .applies = a_pack_covers_a_spread,
     .pays = walk_is_contiguous,
     .reason = "one store covers a row, and a work-item has many",
     .run = overlapping},
    {.name = "map.reordered",
     .pays = has_edges_in_another_order,
     .reason = "the input lies in another order, and has edges",
     .run = reordered},
    {IN_BOXES, .pays = input_is_in_another_order, .reason = "the input lies in another order"},
    {.name = "map.tiles",
     .choice = CLGI_MAP_TILES,
     .applies = clgi_is_a_transpose,
     .pays = clgi_fills_tiles,
     .reason = "a transpose that is too large for boxes, or has too many axes",
     .run = clgi_map_in_tiles},
    {IN_BOXES, .pays = rows_are_tiny, .reason = "to find a row would cost more than to move it"},
    {.name = "map.flat",
     .choice = CLGI_MAP_FLAT,
     .applies = output_is_dense,
     .pays = rows_are_short,
     .reason = "the rows are too short for packs",
     .run = flat},
    {BY_ROWS, .reason = "it suits most layouts"},
};

clg_status clgi_map(clgi_call *call, const clg_tensor *out, const clg_tensor *in, clgi_space *space,
                    uint64_t fill) {
    if (clgi_space_count(space, 0) == 0)
        return CLG_OK;
    clgi_space_simplify(space, 0);
    bool casts = in->dtype != out->dtype;
    clgi_plan plan = {
        .call = call,
        .parameters = clgi_map_parameters_of(call),
        .out = out,
        .in = in,
        .to = casts ? clgi_numbers_of(out) : clgi_bits_of(out),
        .from = casts ? clgi_numbers_of(in) : clgi_bits_of(in),
        .space = space,
        /* Wide stores matter most, but loads wider than two accesses do not pay. */
        .lanes =
            clgi_min(clgi_vector_lanes(call, out->dtype), 2 * clgi_vector_lanes(call, in->dtype)),
        .transposed = clgi_transposed_axis(space),
        .args = {.fill = fill},
    };
    return clgi_run_best(call, strategies, plan.parameters->strategy, &plan);
}

clg_status clgi_map_copy(clgi_call *call, const clg_tensor *out, const clg_tensor *in) {
    if (clgi_same_view(out, in))
        return CLG_OK;
    clgi_space space;
    clgi_space_init(&space, out, CLGI_TENSORS(out, in));
    return clgi_map(call, out, in, &space, 0);
}

/* A fill reuses the pad kernel with an empty input, so every element gets the constant. */
clg_status clgi_map_fill(clgi_call *call, const clg_tensor *out, uint64_t bits) {
    if (clg_numel(out) == 0)
        return CLG_OK;
    clgi_space space;
    clgi_space_init(&space, out, CLGI_TENSORS(out, NULL));
    clgi_space_simplify(&space, 0);
    space.edge = CLGI_EDGE_CONSTANT;
    space.axis[0].length = 0;
    return clgi_map(call, out, &(clg_tensor){.dtype = out->dtype}, &space, bits);
}

clg_status clgi_map_to_scratch(clgi_call *call, clg_tensor *tensor, clg_dtype dtype) {
    clg_tensor copy;
    CLGI_TRY(clgi_scratch(call, &copy, dtype, tensor->rank, tensor->shape));
    CLGI_TRY(clgi_map_copy(call, &copy, tensor));
    *tensor = copy;
    return CLG_OK;
}

clg_status clgi_constant(clgi_call *call, clg_tensor *constant, uint64_t bits, clg_dtype dtype,
                         const clg_tensor *like) {
    CLGI_TRY(clgi_scratch(call, constant, dtype, 0, NULL));
    CLGI_TRY(clgi_map_fill(call, constant, bits));
    return clgi_broadcast("value", constant, like);
}
