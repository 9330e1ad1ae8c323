#include "engines/take/take.h"

#include "engines/map/general.h"
#include "engines/map/map.h"
#include "engines/map/order.h"
#include "engines/map/reorder.h"
#include "engines/take/bricks.h"
#include "engines/take/offsets.h"

static const clgi_kernel rows_kernel = {.name = "take_rows", .label = "take.rows", TAKE_KERNEL};
static const clgi_kernel elements_kernel = {
    .name = "take_elements", .label = "take.elements", TAKE_KERNEL};
static const clgi_kernel staged_kernel = {
    .name = "take_staged", .label = "take.staged", TAKE_KERNEL};
static const clgi_kernel panels_kernel = {
    .name = "take_panels", .label = "take.panels", TAKE_KERNEL};

static clg_status enqueue(clgi_plan *plan, const clgi_kernel *kernel, clgi_pack pack,
                          clgi_schedule schedule) {
    plan->launch.kernel = kernel;
    plan->launch.pack = pack;
    plan->launch.schedule = schedule;
    return clgi_enqueue(plan->call, &plan->launch);
}

static bool a_row_has_one_index(const clgi_plan *plan) {
    return plan->space->axis[0].stride[INDEX] == 0;
}

static clg_status walk_rows(clgi_plan *plan, int64_t panel_columns) {
    int64_t lanes = clgi_lanes_for_rows(plan->call, plan->space,
                                        clgi_vector_lanes(plan->call, plan->out->dtype));
    int64_t steps = clgi_copy_steps(plan->space) | plan->args.stride;
    clgi_schedule schedule = clgi_walk_of(plan->parameters->items);
    schedule.walk.panel_columns = panel_columns;
    return enqueue(plan, &rows_kernel, clgi_pack_of(plan->call, lanes, steps, plan->out), schedule);
}

/* Where the index picks among rows, all the output's rows read the same columns of the input. A
 * panel of those stays in the cache, if its `rows` are at least `least_bytes` wide. */
static int64_t panel_in_cache(const clgi_plan *plan, int64_t rows, int64_t least_bytes) {
    int64_t bytes = plan->call->parameters->memory.cache_bytes / rows;
    return clgi_max(clgi_floor_pow2(bytes), least_bytes) / clgi_width(plan->out->dtype);
}

/* On a GPU, long rows go in panels if far more of them are picked from than the cache holds. */
static clg_status by_rows(clgi_plan *plan) {
    enum { LEAST_PANEL_BYTES = 2048, MANY_PANELS = 4 };
    const clgi_space *space = plan->space;
    const clgi_common_parameters *common = plan->call->parameters;
    if (common->launch.walk == CLGI_CONTIGUOUS || space->rank == 1)
        return walk_rows(plan, 0);
    int64_t rows = plan->args.target.bound, columns = space->axis[0].size;
    for (int d = 1; d < space->rank && space->axis[d].stride[INDEX] == 0; d++)
        rows = clgi_min(rows, CLGI_LARGE) * clgi_min(space->axis[d].size, CLGI_LARGE);
    /* A panel is this, rounded down to a power of two. */
    int64_t fitting = clgi_max(common->memory.cache_bytes / rows, LEAST_PANEL_BYTES) /
                      clgi_width(plan->out->dtype);
    return walk_rows(
        plan, columns >= MANY_PANELS * fitting ? panel_in_cache(plan, rows, LEAST_PANEL_BYTES) : 0);
}

static bool a_column_has_one_index(const clgi_plan *plan) {
    return plan->space->rank > 1 && plan->space->axis[1].stride[INDEX] == 0;
}

/* The columns become the rows. They go in panels, each of which stays in the nearest cache. */
static clg_status by_columns(clgi_plan *plan) {
    enum { PANEL = 256 };
    clgi_space_insert(plan->space, 1, clgi_space_remove(plan->space, 0));
    plan->launch.label = "take.columns";
    return walk_rows(plan, PANEL);
}

/* For the kernels that load a pack of indices. `steps` are any others that they take. */
static clgi_pack pack_of_indices(const clgi_plan *plan, int64_t steps) {
    const clgi_space *space = plan->space;
    return clgi_pack_of(plan->call,
                        clgi_fitting_lanes(space, clgi_index_lanes(plan->call, plan->out->dtype)),
                        steps | clgi_pack_steps(space, OUT) | clgi_pack_steps(space, INDEX), NULL);
}

static clg_status by_elements(clgi_plan *plan) {
    clgi_schedule schedule = clgi_walk_of(plan->parameters->items);
    if (plan->space->axis[0].stride[IN] != 0)
        schedule.walk.panel_columns = panel_in_cache(plan, plan->args.target.bound, 128);
    return enqueue(plan, &elements_kernel, pack_of_indices(plan, 0), schedule);
}

static bool a_row_reads_one_line_that_fits(const clgi_plan *plan) {
    return plan->space->axis[0].stride[IN] == 0 && plan->local_columns > 0;
}

static bool most_of_a_long_line_is_read(const clgi_plan *plan) {
    int64_t bound = plan->args.target.bound;
    return plan->args.stride == 1 && bound >= plan->parameters->stage_min_columns &&
           plan->space->axis[0].size >= bound / 2 &&
           clgi_space_count(plan->space, 1) >= clgi_busy_groups(plan->call) / 2;
}

static clg_status staged(clgi_plan *plan) {
    int64_t bound = plan->args.target.bound;
    int64_t steps = (plan->args.stride != 1) | bound | clgi_space_steps(plan->space, 1, IN);
    plan->launch.local_bytes = bound * clgi_width(plan->out->dtype);
    return enqueue(plan, &staged_kernel, pack_of_indices(plan, steps),
                   clgi_group_tasks(clgi_space_count(plan->space, 1)));
}

/* The axis of the output's rows, if they all read the same dense columns of the input; else 0. */
static int picking_axis(const clgi_space *space) {
    const int64_t *along = space->axis[0].stride;
    bool dense = along[OUT] == 1 && along[IN] == 1 && along[INDEX] == 1;
    for (int d = 1; dense && d < space->rank; d++)
        if (space->axis[d].stride[IN] == 0)
            return d;
    return 0;
}

static bool picks_among_rows(const clgi_plan *plan) {
    return plan->local_columns > 0 && picking_axis(plan->space) != 0;
}

/* An input that fits local memory whole gains nothing from being copied there. */
static bool panels_are_wide_and_reused(const clgi_plan *plan) {
    int64_t least = plan->parameters->panel_min_bytes;
    return least && clgi_floor_pow2(plan->local_columns) * clgi_width(plan->out->dtype) >= least &&
           plan->space->axis[0].size >= 2 * plan->local_columns &&
           plan->space->axis[picking_axis(plan->space)].size >= plan->args.target.bound / 2;
}

static clg_status in_panels(clgi_plan *plan) {
    clgi_space *space = plan->space;
    clgi_space_insert(space, 1, clgi_space_remove(space, picking_axis(space)));
    int64_t width = clgi_floor_pow2(plan->local_columns);
    const clgi_panels_args args = {
        .take = plan->args,
        .width = width,
        .panels = clgi_divisor_of(clgi_divide_up(space->axis[0].size, width)),
    };
    clgi_launch launch = plan->launch;
    launch.kernel = &panels_kernel;
    launch.schedule = clgi_group_tasks(args.panels.value * clgi_space_count(space, 2));
    launch.args = &args;
    launch.args_size = sizeof args;
    launch.local_bytes = args.take.target.bound * width * clgi_width(plan->out->dtype);
    return clgi_enqueue(plan->call, &launch);
}

/* On a CPU a row with one index is a plain copy, which pays at half the length. */
static bool rows_are_short(const clgi_plan *plan) {
    bool copies_spans =
        a_row_has_one_index(plan) && plan->call->parameters->launch.walk == CLGI_CONTIGUOUS;
    int64_t least = plan->parameters->brick_columns / (copies_spans ? 2 : 1);
    /* A GPU takes two packs or three for a row that is just over one. */
    int64_t columns = plan->space->axis[0].size,
            lanes = clgi_vector_lanes(plan->call, plan->out->dtype);
    bool wastes_packs = plan->call->parameters->launch.walk != CLGI_CONTIGUOUS && columns > lanes &&
                        columns < lanes * 3 / 2;
    return plan->space->rank > 1 && (columns < least || wastes_packs) &&
           clgi_has_usual_arguments(plan->call);
}

static bool short_rows_make_no_blocks(const clgi_plan *plan) {
    const int64_t *along = plan->space->axis[0].stride;
    bool dense = a_row_has_one_index(plan) && along[IN] == 1 && along[OUT] == 1;
    return rows_are_short(plan) && !(dense && clgi_has_tall_blocks(plan->call, plan->space));
}

/* On a GPU, a row's first and last packs go lane by lane, which for narrow elements is much of a
 * short row. take_elements has shorter packs, and reads all of them lane by lane anyway. */
static bool rows_are_ragged(const clgi_plan *plan) {
    enum { FEW_PACKS = 7 };
    const clgi_call *call = plan->call;
    int64_t columns = plan->space->axis[0].size, lanes = clgi_vector_lanes(call, plan->out->dtype);
    return call->parameters->launch.walk != CLGI_CONTIGUOUS && a_row_has_one_index(plan) &&
           lanes > clgi_index_lanes(call, plan->out->dtype) && columns % lanes != 0 &&
           columns < FEW_PACKS * lanes;
}

static bool columns_are_few_and_long(const clgi_plan *plan) {
    return !a_row_has_one_index(plan) && rows_are_short(plan) &&
           clgi_has_tall_blocks(plan->call, plan->space);
}

static bool has_bricks_to_stage(const clgi_plan *plan) {
    return plan->to_stage.tasks > 0 && clgi_has_usual_arguments(plan->call);
}

/* A group of one gains nothing by it, since its cache does the same. So does any group's, unless
 * the lines lie side by side and are long. */
static bool staged_bricks_are_well_used(const clgi_plan *plan) {
    enum { LONG_LINE = 16 };
    const int64_t *extent = plan->to_stage.extent;
    int64_t bound = plan->args.target.bound;
    return plan->call->parameters->launch.group_size > 1 && extent[CLGI_COLUMNS] >= 4 &&
           (bound >= LONG_LINE || extent[CLGI_DEPTH] >= 2 * LONG_LINE) &&
           extent[CLGI_DEPTH] >= bound / 2 &&
           plan->to_stage.tasks >= clgi_busy_groups(plan->call) / 4;
}

static bool is_a_small_move(const clgi_plan *plan) {
    return clgi_may_move_generally(plan->call, plan->space);
}

static clg_status generally(clgi_plan *plan) {
    const clgi_operand *operands = plan->launch.operands;
    const clgi_general_move move = {.out = operands[OUT],
                                    .in = operands[IN],
                                    .selector = operands[INDEX],
                                    .space = plan->space,
                                    .args = {.action = CLGI_MOVE_TAKE,
                                             .target = plan->args.target,
                                             .wraps = plan->launch.traits[WRAPS],
                                             .stride = plan->args.stride}};
    return clgi_move_generally(plan->call, move);
}

#define BY_ELEMENTS .name = "take.elements", .choice = CLGI_TAKE_ELEMENTS, .run = by_elements

static const clgi_strategy strategies[] = {
    {.name = "map.general",
     .applies = is_a_small_move,
     .reason = "small calls share its program",
     .run = generally},
    {.name = "take.offsets",
     .choice = CLGI_TAKE_OFFSETS,
     .applies = clgi_offsets_fit,
     .pays = clgi_never,
     .run = clgi_take_by_offsets},
    {.name = "take.columns",
     .choice = CLGI_TAKE_COLUMNS,
     .applies = a_column_has_one_index,
     .pays = columns_are_few_and_long,
     .reason = "the rows are short, and one index serves a whole column",
     .run = by_columns},
    {.name = "take.bricks",
     .choice = CLGI_TAKE_BRICKS,
     .pays = short_rows_make_no_blocks,
     .reason = "the rows are too short for packs",
     .run = clgi_take_bricks},
    {BY_ELEMENTS, .pays = rows_are_ragged, .reason = "the rows are a few packs and a part of one"},
    {.name = "take.rows",
     .choice = CLGI_TAKE_ROWS,
     .applies = a_row_has_one_index,
     .reason = "one index serves a whole row",
     .run = by_rows},
    {.name = "take.staged",
     .choice = CLGI_TAKE_STAGED,
     .applies = a_row_reads_one_line_that_fits,
     .pays = most_of_a_long_line_is_read,
     .reason = "the indices point within a row that fits local memory",
     .run = staged},
    {.name = "take.panels",
     .choice = CLGI_TAKE_PANELS,
     .applies = picks_among_rows,
     .pays = panels_are_wide_and_reused,
     .reason = "the indices pick among rows, and a panel of those fits local memory",
     .run = in_panels},
    {.name = "take.staged_bricks",
     .choice = CLGI_TAKE_STAGED_BRICKS,
     .applies = has_bricks_to_stage,
     .pays = staged_bricks_are_well_used,
     .reason = "the indices point along lines, of which several fit local memory",
     .run = clgi_take_staged_bricks},
    {BY_ELEMENTS, .reason = "it takes any index"},
};

static clg_status run_best(clgi_call *call, const clg_tensor *out, const clg_tensor *origin,
                           const clg_tensor *index, clgi_lookup lookup) {
    clg_tensor indices = *index;
    CLGI_TRY(clgi_reorder(call, &indices, out, CLGI_IN_ORDER));
    clgi_space space;
    clgi_space_init(&space, out, CLGI_TENSORS(out, origin, &indices));
    clgi_space_simplify(&space, 0);
    clgi_plan plan = {
        .call = call,
        .parameters = clgi_take_parameters_of(call),
        .out = out,
        .space = &space,
        .args = {.target = clgi_target_of(call, lookup.bound, lookup.rule),
                 .stride = lookup.bound > 1 ? lookup.stride : 0},
        .local_columns =
            call->parameters->memory.local_bytes / clgi_width(out->dtype) / lookup.bound,
        .launch = {.operands = {clgi_bits_of(out), clgi_bits_of(origin), clgi_numbers_of(&indices)},
                   .traits = {[WRAPS] = lookup.rule == CLGI_INDEX_WRAPS},
                   .fault = call->scope->record,
                   .space = &space,
                   CLGI_ARGS(plan.args)},
    };
    plan.to_stage = clgi_bricks_to_stage(&plan);
    return clgi_run_best(call, strategies, plan.parameters->strategy, &plan);
}

/* Whether an index that takes such steps picks runs of the input that fill cache lines. */
static bool picks_long_runs(const clg_tensor *input, int64_t stride) {
    return stride >= CLGI_LONG_RUN_BYTES / clgi_width(input->dtype);
}

/* Whether the runs are better picked as they lie, and put in the output's order afterwards. If so,
 * `like` has the input's order. */
static bool is_best_taken_as_it_lies(const clgi_call *call, const clg_tensor *out,
                                     const clg_tensor *origin, const clg_tensor *index,
                                     int64_t stride, clg_tensor *like) {
    *like = *out;
    for (int d = 0; d < out->rank; d++) {
        if (out->shape[d] > 1 && (origin->strides[d] == 0) == (index->strides[d] == 0))
            return false;
        like->strides[d] = origin->strides[d] ? origin->strides[d] : stride;
    }
    return picks_long_runs(origin, stride) && clgi_walks_badly(call, like, out);
}

clg_status clgi_take(clgi_call *call, const clg_tensor *out, const clg_tensor *origin,
                     const clg_tensor *index, clgi_lookup lookup) {
    bool nothing_to_read = clg_numel(out) == 0 || lookup.bound == 0;
    CLGI_TRY(clgi_screen_index(call, index, lookup.bound, lookup.rule, nothing_to_read));
    if (nothing_to_read)
        return clgi_map_fill(call, out, 0);

    clg_tensor like, taken;
    if (!is_best_taken_as_it_lies(call, out, origin, index, lookup.stride, &like))
        return run_best(call, out, origin, index, lookup);
    /* The scratch only saves time, so a lack of memory for it is no failure. */
    clg_status status = clgi_scratch_in_order(call, &taken, out, &like);
    if (status == CLG_ERROR_MEMORY)
        return run_best(call, out, origin, index, lookup);
    CLGI_TRY(status);
    CLGI_TRY(run_best(call, &taken, origin, index, lookup));
    return clgi_map_copy(call, out, &taken);
}

clg_status clgi_reorder_input(clgi_call *call, clg_tensor *input, int dim, const clg_tensor *out) {
    clg_tensor like = *input;
    clgi_set_contiguous_strides(&like);
    /* Long runs can be taken as they lie, so then the smaller of the two is reordered. */
    bool in_runs = dim < input->rank && picks_long_runs(input, input->strides[dim]);
    bool much_is_read =
        in_runs ? clg_numel(out) > clg_numel(input) : clg_numel(out) >= clg_numel(input) / 3;
    if (!much_is_read)
        return CLG_OK;
    return clgi_reorder(call, input, out->rank == like.rank ? out : &like, CLGI_IN_ANY_ORDER);
}

clg_status clgi_take_along(clgi_call *call, const clg_tensor *out, const clg_tensor *input, int dim,
                           const clg_tensor *index, clgi_index_rule rule) {
    clg_tensor origin = *input;
    /* An index per element scatters the reads in any order. */
    if (clgi_extent(index) < clg_numel(index))
        CLGI_TRY(clgi_reorder_input(call, &origin, dim, out));
    const clgi_lookup lookup = {
        .bound = origin.shape[dim], .stride = origin.strides[dim], .rule = rule};
    origin.strides[dim] = 0;
    return clgi_take(call, out, &origin, index, lookup);
}
