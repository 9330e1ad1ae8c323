/* The portable strategies for few queries, on GPUs and on CPUs. */
#include "engines/attention/cache.h"

enum { TEAM = CLGI_OWN_DECODE_TRAITS, AHEAD };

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

static int64_t busy_groups(const clgi_plan *plan) {
    return clgi_max(plan->call->ctx->device.info.compute_units, 1) *
           plan->parameters->groups_per_unit;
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
                    .group = clgi_attention_group(plan),
                    .ahead = plan->parameters->ahead};
    if (plan->steps % s.lanes != 0) /* each lane then has a register and an address of its own */
        s.ahead = clgi_min(s.ahead, 2);
    int64_t packs = clgi_divide_up(clgi_max(p->size, p->value_size), s.lanes);
    int64_t pack_words = s.lanes * clgi_width(plan->working) / 4;
    s.team = clgi_ceil_pow2(clgi_max(packs, clgi_min(LEAST_TEAM, s.group)));
    s.rows =
        clgi_bundle_rows(plan, clgi_clamp(plan->parameters->item_sums / pack_words, 1, MOST_ROWS));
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
    clgi_launch launch = clgi_decode_launch(plan, &team_kernel, s.lanes, s.rows, s.group);
    launch.traits[TEAM] = s.team;
    launch.traits[AHEAD] = s.ahead;
    int64_t granted;
    CLGI_TRY(clgi_granted_group(plan->call, &launch, &granted));
    if (granted < s.team)
        return clgi_attend_in_tiles(plan);
    return clgi_run_over_cache(plan, &launch, granted / s.team * s.ahead, busy_groups(plan));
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
               plan->call->parameters->memory.local_bytes / clgi_bundle_rows(plan, SERIAL_ROWS);
}

clg_status clgi_decode_serially(clgi_plan *plan) {
    int64_t rows = clgi_bundle_rows(plan, SERIAL_ROWS), lanes = serial_lanes(plan);
    clgi_launch launch = clgi_decode_launch(plan, &serial_kernel, lanes, rows, 1);
    launch.local_bytes = rows * serial_bytes(plan);
    return clgi_run_over_cache(plan, &launch, TILE_PACKS * lanes, busy_groups(plan));
}
