/* The strategy for GPUs, which takes any problem: see cl/attention/tiles.cl. */
#include "engines/attention/plan.h"

enum { MOST_TEAM = CLGI_OWN_TRAITS, ITEM_ROWS, ITEM_PACKS, COLUMNS, DEPTH };

#define TILE_TRAITS                                                                                \
    .traits = {CLGI_TRAIT(WORKING),   CLGI_TRAIT(TIDY),       CLGI_TRAIT(MOST_TEAM),               \
               CLGI_TRAIT(ITEM_ROWS), CLGI_TRAIT(ITEM_PACKS), CLGI_TRAIT(COLUMNS),                 \
               CLGI_TRAIT(DEPTH)},                                                                 \
    .contracts = true

static const clgi_kernel forward_kernel = {
    .name = "attention_tiled",
    .label = "attention.tiled",
    CLGI_FORWARD_OPERANDS,
    TILE_TRAITS,
};

enum { OWN = CLGI_LOGSUMEXP + 1, OTHER, OWN_SECOND, OTHER_SECOND, MASK };

static const clgi_kernel backward_kernel = {
    .name = "attention_tiled_backward",
    .label = "attention.tiled",
    .operands =
        {{"OUT"}, {"LOGSUMEXP"}, {"OWN"}, {"OTHER"}, {"OWN_SECOND"}, {"OTHER_SECOND"}, {"MASK"}},
    .buffers = {"deltas"},
    TILE_TRAITS,
};

typedef struct {
    int64_t lanes, group, team;
    int64_t item_rows, item_packs, columns, depth;
} tile_shape;

static int64_t rows_of(const tile_shape *s) {
    return s->group / s->team * s->item_rows;
}

static int64_t panel_of(const tile_shape *s) {
    return s->team * s->item_packs * s->lanes;
}

static int64_t local_numbers(const tile_shape *s) {
    int64_t rows = rows_of(s), scoring = (rows + s->columns) * (s->depth + s->lanes);
    int64_t weighing = rows * (s->columns + s->lanes) + s->depth * panel_of(s);
    return clgi_max(scoring, weighing) + clgi_max(rows * s->team, 2 * clgi_max(rows, s->columns));
}

/* Gives up what matters least to speed. Returns false if nothing is left to give up. */
static bool shrink(tile_shape *s) {
    enum { GOOD_DEPTH = 16 };
    if (s->depth > GOOD_DEPTH || (s->depth > s->lanes && s->depth * 2 >= s->columns))
        s->depth /= 2;
    else if (s->columns > clgi_max(s->team, s->lanes))
        s->columns /= 2;
    else if (s->item_packs > 1)
        s->item_packs = clgi_divide_up(s->item_packs, 2);
    else if (s->item_rows > 1)
        s->item_rows /= 2;
    else if (s->group > 1)
        s->team = clgi_min(s->team, s->group /= 2);
    else if (s->lanes > 1)
        s->lanes = 1;
    else
        return false;
    return true;
}

/* The narrowest team whose registers hold rows of `width`, since that leaves a group most rows. */
static tile_shape shape_tiles(const clgi_plan *plan, int64_t width) {
    enum { MOST_LANES = 4, NARROW_TEAM = 8, WIDE_TEAM = 32 };
    const clgi_attention_parameters *p = plan->parameters;
    int64_t bytes = clgi_width(plan->working);
    tile_shape s = {.lanes = clgi_min(clgi_attention_lanes(plan, bytes), MOST_LANES),
                    .group = clgi_attention_group(plan),
                    .item_rows = clgi_min(p->item_sums / NARROW_TEAM, 4)};
    int64_t most_packs = clgi_max(p->item_sums * 4 / bytes / (s.item_rows * s.lanes), 1);
    int64_t packs = clgi_divide_up(clgi_max(width, 1), s.lanes);
    int64_t team = clgi_ceil_pow2(clgi_divide_up(packs, most_packs));
    s.team = clgi_min(clgi_clamp(team, NARROW_TEAM, WIDE_TEAM), s.group);
    /* Without packs, few programs count for more than speed. */
    int64_t panels = clgi_divide_up(packs, s.team * most_packs);
    s.item_packs = s.lanes == 1 ? most_packs : clgi_divide_up(packs, s.team * panels);
    s.columns = clgi_max(clgi_min(p->tile * 4 / bytes, s.team * NARROW_TEAM), s.team);
    s.depth = clgi_min(clgi_min(p->depth, s.team * s.lanes), s.columns);
    while (local_numbers(&s) * bytes > plan->call->parameters->memory.local_bytes && shrink(&s))
        continue;
    return s;
}

/* For a result of shape [batch, heads, rows, width]. */
static clgi_launch tiled_launch(const clgi_plan *plan, const clgi_kernel *kernel,
                                const clg_tensor *result) {
    const int64_t *shape = result->shape;
    const tile_shape s = shape_tiles(plan, shape[3]);
    clgi_launch launch = clgi_attention_launch(plan, kernel, s.lanes);
    launch.traits[MOST_TEAM] = s.team;
    launch.traits[ITEM_ROWS] = s.item_rows;
    launch.traits[ITEM_PACKS] = s.item_packs;
    launch.traits[COLUMNS] = s.columns;
    launch.traits[DEPTH] = s.depth;
    launch.schedule = clgi_group_tasks(shape[0] * shape[1] * clgi_divide_up(shape[2], rows_of(&s)) *
                                       clgi_divide_up(clgi_max(shape[3], 1), panel_of(&s)));
    launch.schedule.group = (clgi_group_shape){.width = (uint16_t)s.group, .height = 1};
    return launch;
}

clg_status clgi_attend_in_tiles(clgi_plan *plan) {
    const clgi_attention_args args = clgi_attention_args_of(plan);
    clgi_launch launch = tiled_launch(plan, &forward_kernel, &plan->operands[CLGI_ATTENTION_OUT]);
    launch.args = &args;
    launch.args_size = sizeof args;
    return clgi_enqueue(plan->call, &launch);
}

static clg_status find_gradient(const clgi_plan *plan, int gradient, cl_mem deltas) {
    bool by_keys = gradient != CLGI_GRAD_QUERY;
    const int roles[] = {
        [CLGI_OUT] = gradient,
        [CLGI_LOGSUMEXP] = CLGI_LOGSUMEXP,
        [OWN] = by_keys ? CLGI_KEY : CLGI_QUERY,
        [OTHER] = by_keys ? CLGI_QUERY : CLGI_KEY,
        [OWN_SECOND] = by_keys ? CLGI_VALUE : CLGI_GRAD,
        [OTHER_SECOND] = by_keys ? CLGI_GRAD : CLGI_VALUE,
        [MASK] = CLGI_MASK,
    };
    const clgi_tiled_backward_args args = {.problem = plan->problem,
                                           .out = plan->layouts[gradient],
                                           .logsumexp = plan->layouts[CLGI_LOGSUMEXP],
                                           .own = plan->layouts[roles[OWN]],
                                           .own_second = plan->layouts[roles[OWN_SECOND]],
                                           .other = plan->layouts[roles[OTHER]],
                                           .other_second = plan->layouts[roles[OTHER_SECOND]],
                                           .by_keys = by_keys,
                                           .of_value = gradient == CLGI_GRAD_VALUE};
    clgi_launch launch = tiled_launch(plan, &backward_kernel, &plan->operands[gradient]);
    for (int k = 0; k < CLGI_COUNT(roles); k++)
        launch.operands[k].buffer = plan->operands[roles[k]].buffer;
    launch.buffers[0] = deltas;
    launch.args = &args;
    launch.args_size = sizeof args;
    return clgi_enqueue(plan->call, &launch);
}

clg_status clgi_attend_backward_in_tiles(clgi_plan *plan) {
    cl_mem deltas = NULL;
    if (plan->operands[CLGI_GRAD_QUERY].buffer || plan->operands[CLGI_GRAD_KEY].buffer)
        CLGI_TRY(clgi_attention_deltas(plan, &deltas));
    for (int gradient = CLGI_GRAD_QUERY; gradient <= CLGI_GRAD_VALUE; gradient++)
        if (plan->operands[gradient].buffer)
            CLGI_TRY(find_gradient(plan, gradient, deltas));
    return CLG_OK;
}
