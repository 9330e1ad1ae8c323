#include "engines/reduce/plan.h"

static const clgi_kernel partials_kernel = {
    .name = "reduce_partials",
    .label = "reduce.partials",
    .operands = {{"IN", .unbuffered = true}, {"OTHER", .unbuffered = true}, {"OUT"}, {"SECOND"}},
    .buffers = {"partials"},
    .traits = {CLGI_REDUCE_TRAITS, CLGI_TRAIT(SEATS)},
};

/* A member has one more cell, as padding. */
int64_t clgi_seats(const clgi_plan *plan, int64_t lanes) {
    const clgi_common_parameters *p = plan->call->parameters;
    int64_t room = p->memory.local_bytes / ((lanes + 1) * plan->state_bytes);
    return clgi_floor_pow2(clgi_min(p->launch.group_size, room));
}

clgi_reduce_teams clgi_seat_teams(int64_t seats, int64_t beside, int64_t team, int64_t lanes) {
    int64_t teams = seats / (beside * team) * beside;
    return (clgi_reduce_teams){.beside = clgi_divisor_of(beside),
                               .team = clgi_divisor_of(team),
                               .tile = clgi_divisor_of(teams * lanes),
                               .teams = teams};
}

int64_t clgi_cell_bytes(const clgi_plan *plan, const clgi_reduce_teams *teams) {
    return teams->team.value * (teams->tile.value | 1) * plan->state_bytes;
}

clg_status clgi_cut_into_chunks(const clgi_plan *plan, int64_t chunks, int64_t step) {
    /* Each step adds to a running state, so more of them would let rounding errors build up. */
    enum { MOST_STEPS = 256 };
    clgi_reduce_terms *terms = &plan->args->terms;
    int64_t count = clgi_max(plan->terms, 1), steps = clgi_divide_up(count, step);
    terms->chunk_size = clgi_min(clgi_divide_up(steps, chunks), MOST_STEPS) * step;
    terms->chunks = clgi_divide_up(count, terms->chunk_size);
    if (terms->chunks == 1)
        return CLG_OK;
    return clgi_scratch_bytes(plan->call, terms->chunks * plan->results * plan->state_bytes,
                              &plan->launch->buffers[0]);
}

static clg_status enqueue(const clgi_plan *plan, int64_t tasks) {
    plan->launch->schedule.kind = CLGI_GROUP_TASKS;
    plan->launch->schedule.tasks = tasks;
    return clgi_enqueue(plan->call, plan->launch);
}

clg_status clgi_launch_tiles(const clgi_plan *plan, int64_t tiles) {
    plan->args->tiles = clgi_divisor_of(tiles);
    return enqueue(plan, tiles * plan->args->terms.chunks);
}

/* The states are few, so what counts is that each member has few to wait for. */
clg_status clgi_merge_chunks(const clgi_plan *plan) {
    int64_t chunks = plan->args->terms.chunks, seats = clgi_seats(plan, 1);
    if (chunks == 1)
        return CLG_OK;
    int64_t team =
        clgi_min(clgi_ceil_pow2(clgi_divide_up(chunks, CLGI_REDUCE_AHEAD_IN_CHUNKS)), seats);
    plan->args->mergers = clgi_seat_teams(seats, seats / team, team, 1);
    clgi_launch *launch = plan->launch;
    launch->kernel = &partials_kernel;
    launch->label = NULL;
    launch->operands[IN] = launch->operands[OTHER] = (clgi_operand){0};
    launch->pack = (clgi_pack){0};
    launch->schedule.group = (clgi_group_shape){.width = (uint16_t)seats, .height = 1};
    launch->traits[SEATS] = seats;
    launch->local_bytes = clgi_cell_bytes(plan, &plan->args->mergers);
    return enqueue(plan, clgi_divide_up(plan->results, plan->args->mergers.teams));
}
