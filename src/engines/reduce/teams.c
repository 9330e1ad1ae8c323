#include "engines/reduce/teams.h"

#include "exec/tickets.h"

enum { WAVE = 32 };
enum { HANDS_OVER = OWN_TRAITS, LANES, ALONE };

static const clgi_kernel rows_kernel = {
    .name = "reduce_rows",
    .label = "reduce.rows",
    .operands = CLGI_REDUCE_OPERANDS,
    .buffers = {"partials", "tickets"},
    .traits = {CLGI_REDUCE_TRAITS, CLGI_TRAIT(SEATS), CLGI_TRAIT(IN_FORMAT), CLGI_TRAIT(RUNS),
               CLGI_TRAIT(HANDS_OVER)},
};
static const clgi_kernel teams_kernel = {
    .name = "reduce_teams",
    .label = "reduce.teams",
    .operands = CLGI_REDUCE_OPERANDS,
    .buffers = {"partials", "tickets"},
    .traits = {CLGI_REDUCE_TRAITS, CLGI_TRAIT(SEATS), CLGI_TRAIT(IN_FORMAT), CLGI_TRAIT(RUNS),
               CLGI_TRAIT(HANDS_OVER), CLGI_TRAIT(LANES), CLGI_TRAIT(ALONE)},
};

/* The work-items that keep the device busy. */
static int64_t busy_members(const clgi_plan *plan) {
    return clgi_busy_groups(plan->call) * plan->call->parameters->launch.group_size;
}

/* The most chunks that the last of a tile's groups merges sooner than another launch would. */
static int64_t most_to_hand_over(const clgi_plan *plan, int64_t seats, int64_t tile,
                                 int64_t tiles) {
    enum { STEPS = 4 };
    if (!clgi_groups_can_hand_over(plan->call) || tiles > CLGI_TICKETS ||
        plan->launch->traits[ALONE])
        return 0;
    return seats / tile * STEPS * CLGI_REDUCE_AHEAD_IN_CHUNKS;
}

/* Too few tiles leave the device idle, and long ones leave it idle towards the end. But to merge
 * chunks takes time too, which a few steps are not worth. */
static int64_t choose_chunks(const clgi_plan *plan, int64_t tiles, int64_t steps, int64_t handed) {
    enum { USUAL_STEPS = 8, LEAST_STEPS = 2, HANDOVER_STEPS = 6 };
    int64_t busy = clgi_busy_groups(plan->call), launch_steps = plan->parameters->launch_steps;
    if (plan->call->small ||
        steps <= (handed ? clgi_min(HANDOVER_STEPS, launch_steps) : launch_steps))
        return 1;
    int64_t to_fill = clgi_max(clgi_min(busy / tiles, steps / LEAST_STEPS), 1);
    int64_t to_even_out = clgi_min(plan->parameters->rounds * busy / tiles, steps / USUAL_STEPS);
    if (handed && (steps <= handed * launch_steps || tiles * handed >= busy)) {
        to_fill = clgi_min(to_fill, handed);
        to_even_out = clgi_min(to_even_out, handed);
    }
    /* A round and a bit would take nearly as long as two. */
    return to_even_out * tiles >= 2 * busy ? clgi_max(to_even_out, to_fill) : to_fill;
}

/* A member takes `step` terms of its team's at a time. */
static clg_status launch_teams(const clgi_plan *plan, int64_t beside, int64_t team, int64_t lanes,
                               int64_t step) {
    clgi_launch *launch = plan->launch;
    clgi_reduce_args *args = plan->args;
    int64_t seats = clgi_seats(plan, lanes);
    args->teams = clgi_seat_teams(seats, beside, team, lanes);
    launch->schedule.group = (clgi_group_shape){.width = (uint16_t)seats, .height = 1};
    launch->traits[SEATS] = seats;
    launch->local_bytes = clgi_cell_bytes(plan, &args->teams);

    int64_t tile = clgi_min(args->teams.tile.value, plan->results);
    int64_t tiles = clgi_divide_up(plan->results, tile);
    int64_t handed = most_to_hand_over(plan, seats, tile, tiles);
    CLGI_TRY(clgi_cut_into_chunks(
        plan, choose_chunks(plan, tiles, clgi_divide_up(plan->terms, step), handed), step));
    if (args->terms.chunks == 1 || args->terms.chunks > handed) {
        CLGI_TRY(clgi_launch_tiles(plan, tiles));
        return clgi_merge_chunks(plan);
    }
    args->mergers = clgi_seat_teams(seats, tile, seats / tile, 1);
    launch->traits[HANDS_OVER] = true;
    launch->local_bytes = clgi_max(launch->local_bytes, clgi_cell_bytes(plan, &args->mergers));
    CLGI_TRY(clgi_tickets(plan->call, &launch->buffers[1]));
    return clgi_launch_tiles(plan, tiles);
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

/* With one pack each, members would spend most of their time on merging. */
bool clgi_rows_are_long(const clgi_plan *plan) {
    return 2 * plan->along.size >= 3 * plan->lanes * least_team_for_rows(plan);
}

clg_status clgi_reduce_rows(clgi_plan *plan) {
    enum { AHEAD = CLGI_REDUCE_AHEAD_IN_ROWS };
    int64_t packs = plan->along.size / plan->lanes;
    int64_t team = clgi_ceil_pow2(clgi_divide_up(packs, AHEAD));
    /* A smaller team has less to merge, as long as it reads whole cache lines. */
    if (team > WAVE && plan->results * team >= 4 * busy_members(plan))
        team =
            clgi_max(clgi_ceil_pow2(clgi_divide_up(packs, plan->parameters->member_packs)), WAVE);
    team = clgi_clamp(team, least_team_for_rows(plan), clgi_seats(plan, 1));
    plan->launch->kernel = &rows_kernel;
    plan->launch->pack = (clgi_pack){.lanes = plan->lanes,
                                     .aligned = has_aligned_packs(plan, &plan->along, plan->lanes)};
    int64_t step =
        clgi_min(team * plan->lanes * AHEAD, clgi_round_up(plan->along.size, plan->lanes));
    return launch_teams(plan, 1, team, 1, step);
}

/* The packs of results that are nearer to each other in memory than the terms, or than the runs if
 * those are very short. */
static int64_t count_columns(const clgi_plan *plan, int64_t pack) {
    enum { SHORT_RUN = 16 };
    const clgi_axis *columns = &plan->kept->axis[0];
    const clgi_axis *terms =
        plan->runs.size > 1 && plan->along.size < SHORT_RUN ? &plan->runs : &plan->along;
    return plan->terms <= 1 || columns->stride[IN] < terms->stride[IN] ? columns->size / pack : 1;
}

/* A team is as large as it takes to read whole cache lines, and to keep the device busy. */
static clg_status reduce_in_teams(clgi_plan *plan, int64_t lanes, int64_t pack) {
    int64_t seats = clgi_seats(plan, lanes), ahead = CLGI_REDUCE_AHEAD(lanes);
    int64_t width = clgi_width(plan->launch->operands[IN].dtype),
            columns = count_columns(plan, pack);
    int64_t to_fill = clgi_divide_up(plan->parameters->rounds * busy_members(plan),
                                     clgi_divide_up(plan->results, lanes));
    int64_t most = clgi_divide_up(plan->terms * width, plan->parameters->member_bytes);
    int64_t team = clgi_ceil_pow2(clgi_min(clgi_max(to_fill, WAVE / columns), most));

    int64_t beside = clgi_max(plan->parameters->strip_bytes / (pack * width), 1);
    beside = clgi_min(beside, WAVE);
    beside = clgi_min(columns < 2 * beside ? columns : beside, seats);
    team = clgi_min(team, seats / beside);

    clgi_launch *launch = plan->launch;
    bool alone = team == 1 && pack == 1 && !plan->call->small;
    launch->kernel = &teams_kernel;
    launch->traits[LANES] = lanes;
    launch->traits[ALONE] = alone;
    launch->pack = (clgi_pack){.lanes = pack, .aligned = pack > 1};
    return launch_teams(plan, team == 1 ? 1 : beside, team, lanes, team * ahead);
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
