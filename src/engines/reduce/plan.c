#include "engines/reduce/plan.h"

static const clgi_kernel partials_kernel = {
    .name = "reduce_partials",
    .label = "reduce.partials",
    .operands = {{"IN", .unbuffered = true}, {"OTHER", .unbuffered = true}, {"OUT"}, {"SECOND"}},
    .buffers = {"partials"},
    .traits = {CLGI_REDUCE_TRAITS},
};

/* A member has one more cell, as padding. */
int64_t clgi_seats(const clgi_plan *plan, int64_t lanes) {
    const clgi_common_parameters *p = plan->call->parameters;
    int64_t room = p->memory.local_bytes / ((lanes + 1) * plan->state_bytes);
    return clgi_floor_pow2(clgi_min(p->launch.group_size, room));
}

int64_t clgi_seat_teams(const clgi_plan *plan, int64_t beside, int64_t team, int64_t lanes) {
    int64_t seats = clgi_seats(plan, lanes), teams = seats / (beside * team) * beside;
    plan->args->teams = (clgi_reduce_teams){.beside = clgi_divisor_of(beside),
                                            .team = clgi_divisor_of(team),
                                            .tile = clgi_divisor_of(teams * lanes),
                                            .teams = teams};
    plan->launch->schedule.group = (clgi_group_shape){.width = (uint16_t)seats, .height = 1};
    plan->launch->local_bytes = team * (teams * lanes | 1) * plan->state_bytes;
    return clgi_divide_up(plan->results, teams * lanes);
}

static clg_status enqueue_tasks(const clgi_plan *plan, int64_t tasks) {
    plan->launch->schedule.kind = CLGI_GROUP_TASKS;
    plan->launch->schedule.tasks = tasks;
    return clgi_enqueue(plan->call, plan->launch);
}

static clg_status merge_partials(const clgi_plan *plan) {
    enum { LEAST_BESIDE = 8, CHUNKS_PER_MEMBER = 4 };
    int64_t seats = clgi_seats(plan, 1);
    int64_t team =
        clgi_ceil_pow2(clgi_divide_up(plan->args->terms.chunks.value, CHUNKS_PER_MEMBER));
    int64_t beside = clgi_min(clgi_clamp(seats / team, LEAST_BESIDE, plan->results), plan->results);
    beside = clgi_min(beside, seats);
    clgi_launch *launch = plan->launch;
    launch->kernel = &partials_kernel;
    launch->label = NULL;
    launch->operands[IN] = launch->operands[OTHER] = (clgi_operand){0};
    launch->pack = (clgi_pack){0};
    return enqueue_tasks(plan, clgi_seat_teams(plan, beside, clgi_min(team, seats / beside), 1));
}

clg_status clgi_launch_chunks(clgi_plan *plan, int64_t tiles, int64_t chunks, int64_t step) {
    /* Each step adds to a running state, so more of them would let rounding errors build up. */
    enum { MOST_STEPS = 256 };
    int64_t terms = clgi_max(plan->terms, 1), steps = clgi_divide_up(terms, step);
    int64_t chunk_size = clgi_min(clgi_divide_up(steps, chunks), MOST_STEPS) * step;
    chunks = clgi_divide_up(terms, chunk_size);
    plan->args->terms.chunks = clgi_divisor_of(chunks);
    plan->args->terms.chunk_size = chunk_size;
    if (chunks == 1)
        return enqueue_tasks(plan, tiles);
    CLGI_TRY(clgi_scratch_bytes(plan->call, chunks * plan->results * plan->state_bytes,
                                &plan->launch->buffers[0]));
    CLGI_TRY(enqueue_tasks(plan, tiles * chunks));
    return merge_partials(plan);
}
