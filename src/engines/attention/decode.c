/* The strategies for few queries: see cl/attention/cache.cl. The number of keys reaches no trait,
 * so a cache can grow without a new program. */
#include "engines/attention/plan.h"
#include "exec/tickets.h"

enum { ROWS = CLGI_OWN_TRAITS, TEAM, AHEAD, HANDS_OVER };

static const clgi_kernel team_kernel = {
    .name = "attention_decode",
    .label = "attention.decode",
    CLGI_FORWARD_OPERANDS,
    .buffers = {"records", "tickets"},
    .traits = {CLGI_TRAIT(WORKING), CLGI_TRAIT(TIDY), CLGI_TRAIT(ROWS), CLGI_TRAIT(TEAM),
               CLGI_TRAIT(AHEAD), CLGI_TRAIT(HANDS_OVER)},
    .contracts = true,
};
static const clgi_kernel serial_kernel = {
    .name = "attention_serial_decode",
    .label = "attention.serial_decode",
    CLGI_FORWARD_OPERANDS,
    .buffers = {"records"},
    .traits = {CLGI_TRAIT(WORKING), CLGI_TRAIT(TIDY), CLGI_TRAIT(ROWS)},
    .contracts = true,
};

/* The rows of a bundle, so that as few bundles as possible are as even as possible. */
static int64_t bundle_rows(const clgi_plan *plan, int64_t most) {
    int64_t rows = plan->problem.queries * plan->problem.sharers;
    return clgi_divide_up(rows, clgi_divide_up(rows, most));
}

/* Cuts the keys into chunks of whole `step`s, if the bundles alone would leave the device idle. */
static clgi_decode_args share_keys(const clgi_plan *plan, int64_t rows, int64_t step) {
    const clgi_attention_problem *p = &plan->problem;
    const clgi_attention_parameters *limits = plan->parameters;
    int64_t keys = p->is_causal ? clgi_min(p->keys, p->queries) : p->keys;
    int64_t each = clgi_divide_up(p->queries * p->sharers, rows);
    int64_t bundles = p->batch * p->key_heads * each;
    int64_t wanted = clgi_min(clgi_busy_groups(plan->call), CLGI_TICKETS) / bundles;
    int64_t cuts = clgi_clamp(wanted, 1, clgi_min(keys / limits->chunk, limits->most_chunks));
    int64_t chunk_size = clgi_round_up(clgi_divide_up(keys, cuts), step);
    int64_t chunks = clgi_divide_up(keys, chunk_size);
    clgi_decode_args args = {.all = clgi_attention_args_of(plan),
                             .chunks = clgi_divisor_of(chunks),
                             .bundles = clgi_divisor_of(each),
                             .key_heads = clgi_divisor_of(p->key_heads),
                             .sharers = clgi_divisor_of(p->sharers),
                             .chunk_size = chunk_size,
                             .tasks = bundles * chunks};
    args.all.problem.keys = keys;
    return args;
}

/* Launches the kernel, and merges its chunks unless it does so itself. */
static clg_status run(const clgi_plan *plan, clgi_launch *launch, int64_t step) {
    enum { BESIDE_SUMS = 2 };
    clgi_call *call = plan->call;
    int64_t rows = launch->traits[ROWS];
    clgi_decode_args args = share_keys(plan, rows, step);
    launch->schedule.tasks = args.tasks;
    launch->args = &args;
    launch->args_size = sizeof args;
    if (args.chunks.value == 1)
        return clgi_enqueue(call, launch);

    int64_t numbers = args.tasks * rows * (BESIDE_SUMS + plan->problem.value_size);
    CLGI_TRY(clgi_scratch_bytes(call, numbers * clgi_width(plan->working), &launch->buffers[0]));
    if (launch->traits[HANDS_OVER]) {
        CLGI_TRY(clgi_tickets(call, &launch->buffers[1]));
        return clgi_enqueue(call, launch);
    }
    CLGI_TRY(clgi_enqueue(call, launch));
    launch->label = "attention.merge";
    launch->schedule.tasks = args.merging_tasks = args.tasks / args.chunks.value * rows;
    args.tasks = 0;
    return clgi_enqueue(call, launch);
}

typedef struct {
    int64_t lanes, team, group, rows, ahead;
} team_shape;

static bool fits(const clgi_plan *plan, const team_shape *s) {
    enum { SPARE = 4, BESIDE_WEIGHTS = 3, FOR_THE_REST = 32 };
    int64_t slot = clgi_max(s->ahead * s->team + SPARE, s->team * s->lanes);
    int64_t numbers = s->group / s->team * s->rows * (slot + s->ahead + BESIDE_WEIGHTS);
    return s->team <= s->group && (numbers + FOR_THE_REST) * clgi_width(plan->working) <=
                                      plan->call->parameters->memory.local_bytes;
}

static team_shape shape_teams(const clgi_plan *plan) {
    enum { LEAST_TEAM = 8, MOST_ROWS = 8 };
    const clgi_attention_problem *p = &plan->problem;
    team_shape s = {.lanes = clgi_attention_lanes(plan, clgi_width(plan->dtype)),
                    .group = plan->call->parameters->launch.group_size,
                    .ahead = plan->parameters->ahead};
    int64_t packs = clgi_divide_up(clgi_max(p->size, p->value_size), s.lanes);
    int64_t pack_words = s.lanes * clgi_width(plan->working) / 4;
    s.team = clgi_ceil_pow2(clgi_max(packs, clgi_min(LEAST_TEAM, s.group)));
    s.rows = bundle_rows(plan, clgi_clamp(plan->parameters->item_sums / pack_words, 1, MOST_ROWS));
    while (!fits(plan, &s) && s.group > s.team)
        s.group /= 2;
    return s;
}

bool clgi_can_decode(const clgi_plan *plan) {
    const team_shape s = shape_teams(plan);
    return plan->problem.value_size > 0 && s.team <= s.group && fits(plan, &s);
}

clg_status clgi_decode(clgi_plan *plan) {
    const team_shape s = shape_teams(plan);
    clgi_launch launch = clgi_attention_launch(plan, &team_kernel, s.lanes);
    launch.traits[ROWS] = s.rows;
    launch.traits[TEAM] = s.team;
    launch.traits[AHEAD] = s.ahead;
    launch.traits[HANDS_OVER] = clgi_groups_can_hand_over(plan->call);
    launch.schedule = (clgi_schedule){.kind = CLGI_GROUP_TASKS,
                                      .group = {.width = (uint16_t)s.group, .height = 1}};
    int64_t granted;
    CLGI_TRY(clgi_granted_group(plan->call, &launch, &granted));
    if (granted < s.team)
        return clgi_attend_in_tiles(plan);
    return run(plan, &launch, granted / s.team * s.ahead);
}

enum { SERIAL_ROWS = 4, TILE_PACKS = 4 };

static int64_t serial_lanes(const clgi_plan *plan) {
    return clgi_attention_lanes(plan, clgi_width(plan->working));
}

static int64_t serial_bytes(const clgi_plan *plan) {
    enum { STATISTICS = 3 };
    int64_t lanes = serial_lanes(plan);
    int64_t row = lanes * (lanes + TILE_PACKS) + clgi_round_up(plan->problem.size, lanes) +
                  clgi_round_up(plan->problem.value_size, lanes) + STATISTICS;
    return row * clgi_width(plan->working);
}

bool clgi_can_decode_serially(const clgi_plan *plan) {
    return plan->problem.value_size > 0 &&
           serial_bytes(plan) <=
               plan->call->parameters->memory.local_bytes / bundle_rows(plan, SERIAL_ROWS);
}

clg_status clgi_decode_serially(clgi_plan *plan) {
    clgi_launch launch = clgi_attention_launch(plan, &serial_kernel, serial_lanes(plan));
    launch.traits[ROWS] = bundle_rows(plan, SERIAL_ROWS);
    launch.schedule = (clgi_schedule){.kind = CLGI_GROUP_TASKS, .group = {.width = 1, .height = 1}};
    launch.local_bytes = launch.traits[ROWS] * serial_bytes(plan);
    return run(plan, &launch, TILE_PACKS * launch.pack.lanes);
}
