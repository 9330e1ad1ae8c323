#include "engines/reduce/teams.h"

enum { LANES = OWN_TRAITS, ALONE };

static const clgi_kernel rows_kernel = CLGI_REDUCE_KERNEL("rows", CLGI_TRAIT(RUNS));
static const clgi_kernel teams_kernel =
    CLGI_REDUCE_KERNEL("teams", CLGI_TRAIT(RUNS), CLGI_TRAIT(LANES), CLGI_TRAIT(ALONE));

/* The work-items that keep the device busy. */
static int64_t busy_members(const clgi_plan *plan) {
    return clgi_busy_groups(plan->call) * plan->call->parameters->launch.group_size;
}

/* Too few tiles leave the device idle, and long ones leave it idle towards the end. But chunks take
 * a second launch, which a few steps are not worth. */
static clg_status launch_tiles(clgi_plan *plan, int64_t tiles, int64_t step) {
    enum { ROUNDS = 4, USUAL_STEPS = 8, LEAST_STEPS = 2 };
    int64_t busy = clgi_busy_groups(plan->call), steps = clgi_divide_up(plan->terms, step);
    int64_t to_fill = clgi_min(busy / tiles, steps / LEAST_STEPS);
    int64_t to_even_out = clgi_min(ROUNDS * busy / tiles, steps / USUAL_STEPS);
    bool cuts = steps > plan->parameters->launch_steps && !plan->call->small;
    return clgi_launch_chunks(plan, tiles, cuts ? clgi_max(clgi_max(to_fill, to_even_out), 1) : 1,
                              step);
}

/* The steps between the terms and the results of an operand, ORed together, but for one axis. */
static int64_t steps_beside(const clgi_plan *plan, const clgi_axis *packed, int operand) {
    return (packed == &plan->along
                ? clgi_space_steps(plan->kept, 0, operand)
                : clgi_space_steps(plan->kept, 1, operand) | plan->along.stride[operand]) |
           plan->runs.stride[operand];
}

static bool is_contiguous(const clgi_plan *plan, const clgi_axis *axis) {
    return plan->lanes > 1 && !plan->call->unaligned && axis->stride[IN] == 1 &&
           (!plan->has_other || axis->stride[OTHER] == 1);
}

static bool has_aligned_packs(const clgi_plan *plan, const clgi_axis *axis, int64_t lanes) {
    int64_t steps = axis->size | steps_beside(plan, axis, IN) | steps_beside(plan, axis, OTHER);
    return steps % lanes == 0;
}

/* Whether the other operand's packs are aligned wherever the input's are. */
static bool operands_keep_step(const clgi_plan *plan) {
    const clgi_space *kept = plan->kept;
    int64_t gaps = (kept->offset[IN] - kept->offset[OTHER]) |
                   (plan->runs.stride[IN] - plan->runs.stride[OTHER]);
    for (int d = 0; d < kept->rank; d++)
        gaps |= kept->axis[d].stride[IN] - kept->axis[d].stride[OTHER];
    return !plan->has_other || gaps % plan->lanes == 0;
}

/* A ragged row needs a member for each term outside its aligned packs. */
static int64_t least_team_for_rows(const clgi_plan *plan) {
    return has_aligned_packs(plan, &plan->along, plan->lanes) ? 1 : 2 * plan->lanes;
}

bool clgi_terms_form_rows(const clgi_plan *plan) {
    return is_contiguous(plan, &plan->along) && operands_keep_step(plan) &&
           least_team_for_rows(plan) <= clgi_seats(plan, 1);
}

bool clgi_rows_are_long(const clgi_plan *plan) {
    return plan->along.size >=
           plan->parameters->row_packs * plan->lanes * least_team_for_rows(plan);
}

clg_status clgi_reduce_rows(clgi_plan *plan) {
    int64_t packs = clgi_divide_up(plan->along.size, plan->lanes);
    int64_t team = clgi_ceil_pow2(clgi_divide_up(packs, CLGI_REDUCE_AHEAD_IN_ROWS));
    team = clgi_clamp(team, least_team_for_rows(plan), clgi_seats(plan, 1));
    plan->launch->kernel = &rows_kernel;
    plan->launch->pack = (clgi_pack){.lanes = plan->lanes,
                                     .aligned = has_aligned_packs(plan, &plan->along, plan->lanes)};
    int64_t step = team * plan->lanes * CLGI_REDUCE_AHEAD_IN_ROWS;
    return launch_tiles(plan, clgi_seat_teams(plan, 1, team, 1),
                        clgi_min(step, clgi_round_up(plan->along.size, plan->lanes)));
}

/* A team is as large as it takes to read whole cache lines, and to keep the device busy. */
static clg_status reduce_in_teams(clgi_plan *plan, int64_t lanes, int64_t pack) {
    enum { WAVE = 32, WHOLE_ROWS = 64, LEAST_BESIDE = 8 };
    int64_t seats = clgi_seats(plan, lanes), ahead = CLGI_REDUCE_AHEAD(lanes);
    int64_t columns = clgi_results_lie_side_by_side(plan) ? plan->kept->axis[0].size / pack : 1;
    int64_t beside = clgi_min(columns <= WHOLE_ROWS ? columns : WAVE, seats);

    int64_t to_fill = clgi_divide_up(busy_members(plan), clgi_divide_up(plan->results, lanes));
    int64_t team = clgi_ceil_pow2(clgi_max(to_fill, WAVE / beside));
    team =
        clgi_min(team, clgi_ceil_pow2(clgi_divide_up(plan->terms, plan->parameters->member_terms)));
    /* Narrower tiles have larger teams, and so may spare a second launch. */
    int64_t narrowest = clgi_min(clgi_max(LEAST_BESIDE / pack * 2, 4), beside);
    int64_t reach = ahead * plan->parameters->launch_steps;
    if (plan->terms <= seats / narrowest * reach)
        while (beside > narrowest && plan->terms > clgi_min(team, seats / beside) * reach)
            beside = clgi_max(clgi_floor_pow2(beside - 1), narrowest);
    team = clgi_min(team, seats / beside);

    clgi_launch *launch = plan->launch;
    bool alone = team == 1 && pack == 1 && !plan->call->small;
    launch->kernel = &teams_kernel;
    launch->traits[LANES] = lanes;
    launch->traits[ALONE] = alone;
    launch->pack = (clgi_pack){.lanes = pack, .aligned = pack > 1};
    int64_t tiles = clgi_seat_teams(plan, alone ? 1 : beside, team, lanes);
    return launch_tiles(plan, tiles, team * ahead);
}

/* Each lane has a state in registers. */
static int64_t lanes_of_columns(const clgi_plan *plan) {
    return clgi_min(plan->lanes, 8);
}

bool clgi_results_form_packs(const clgi_plan *plan) {
    const clgi_axis *columns = &plan->kept->axis[0];
    return is_contiguous(plan, columns) && has_aligned_packs(plan, columns, lanes_of_columns(plan));
}

bool clgi_columns_are_long(const clgi_plan *plan) {
    return plan->terms >= plan->parameters->column_terms;
}

clg_status clgi_reduce_columns(clgi_plan *plan) {
    plan->launch->label = "reduce.columns";
    return reduce_in_teams(plan, lanes_of_columns(plan), lanes_of_columns(plan));
}

/* Where results have few terms, it takes several at once to have enough loads on their way. */
clg_status clgi_reduce_elements(clgi_plan *plan) {
    enum { SEVERAL = 4 };
    bool several = plan->results >= busy_members(plan) / SEVERAL && !plan->call->small;
    plan->launch->label = "reduce.elements";
    return reduce_in_teams(plan, several ? SEVERAL : 1, 1);
}
