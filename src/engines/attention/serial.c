/* The strategy for CPUs: see cl/attention/blocks.cl. */
#include "engines/attention/plan.h"
#include "engines/map/map.h"
#include "engines/reduce/reduce.h"

static const clgi_kernel forward_kernel = {
    .name = "attention_serial",
    .label = "attention.serial",
    CLGI_FORWARD_OPERANDS,
    .traits = {CLGI_TRAIT(WORKING)},
    .contracts = true,
};

static const clgi_kernel backward_kernel = {
    .name = "attention_serial_backward",
    .label = "attention.serial",
    .operands =
        {{"OUT"}, {"GRAD_VALUE"}, {"GRAD"}, {"QUERY"}, {"KEY"}, {"VALUE"}, {"LOGSUMEXP"}, {"MASK"}},
    .buffers = {"deltas", "query_sums"},
    .traits = {CLGI_TRAIT(WORKING)},
    .contracts = true,
};

static int64_t lanes_of(const clgi_plan *plan) {
    return clgi_attention_lanes(plan, clgi_width(plan->working));
}

static int64_t padded(const clgi_plan *plan, int64_t size) {
    return clgi_round_up(size, clgi_max(lanes_of(plan), CLGI_STRIP));
}

/* The local memory that a kernel takes, as the numbers that it holds. */
typedef int64_t footprint(const clgi_plan *plan, clgi_serial_shape s);

static int64_t forward_numbers(const clgi_plan *plan, clgi_serial_shape s) {
    int64_t size = padded(plan, plan->problem.size);
    int64_t value_size = padded(plan, plan->problem.value_size);
    return s.block * (size + value_size + s.tile + 2) + s.tile * clgi_max(size, value_size);
}

static int64_t backward_numbers(const clgi_plan *plan, clgi_serial_shape s) {
    int64_t size = padded(plan, plan->problem.size);
    int64_t value_size = padded(plan, plan->problem.value_size);
    return s.block * (3 * size + 2 * value_size + 2 * s.tile) + s.tile * (size + value_size);
}

static bool fits(const clgi_plan *plan, footprint *numbers, clgi_serial_shape s) {
    int64_t room = plan->call->parameters->memory.local_bytes / clgi_width(plan->working);
    return plan->problem.size <= room && plan->problem.value_size <= room &&
           numbers(plan, s) <= room;
}

/* The largest that fits, or else the smallest. A narrow block costs more than a short tile. */
static clgi_serial_shape shape_for(const clgi_plan *plan, footprint *numbers) {
    enum { BLOCK_PACKS = 4 };
    int64_t lanes = lanes_of(plan);
    clgi_serial_shape s = {.block = BLOCK_PACKS * lanes, .tile = padded(plan, 1)};
    while (!fits(plan, numbers, s) && s.block > lanes)
        s.block /= 2;
    s.tile = plan->parameters->tile;
    while (!fits(plan, numbers, s) && s.tile > padded(plan, 1))
        s.tile /= 2;
    return s;
}

bool clgi_can_attend_serially(const clgi_plan *plan) {
    return plan->problem.value_size > 0 &&
           fits(plan, forward_numbers, shape_for(plan, forward_numbers));
}

bool clgi_can_attend_backward_serially(const clgi_plan *plan) {
    return fits(plan, backward_numbers, shape_for(plan, backward_numbers));
}

static clgi_schedule lone_tasks(int64_t tasks) {
    return (clgi_schedule){
        .kind = CLGI_GROUP_TASKS, .tasks = tasks, .group = {.width = 1, .height = 1}};
}

clg_status clgi_attend_serially(clgi_plan *plan) {
    const clgi_attention_problem *p = &plan->problem;
    const clgi_serial_forward_args args = {.all = clgi_attention_args_of(plan),
                                           .shape = shape_for(plan, forward_numbers)};
    clgi_launch launch = clgi_attention_launch(plan, &forward_kernel, lanes_of(plan));
    launch.schedule =
        lone_tasks(p->batch * p->heads * clgi_divide_up(p->queries, args.shape.block));
    launch.args = &args;
    launch.args_size = sizeof args;
    launch.local_bytes = forward_numbers(plan, args.shape) * clgi_width(plan->working);
    return clgi_enqueue(plan->call, &launch);
}

/* Too few key heads to go round are shared. Each part needs its own sums for the queries, and all
 * those together take no more memory than the operands. */
static int64_t parts_of(const clgi_plan *plan, int64_t block) {
    enum { LIKE_EACH = 4 }; /* operands that have a row for each query; for each key */
    const clgi_attention_problem *p = &plan->problem;
    int64_t wanted = clgi_busy_groups(plan->call) / (p->batch * p->key_heads);
    int64_t like_queries = LIKE_EACH * (1 + p->keys / (p->sharers * p->queries));
    int64_t room = like_queries / (clgi_width(plan->working) / clgi_width(plan->dtype));
    return clgi_clamp(wanted, 1, clgi_min(room, clgi_divide_up(p->keys, block)));
}

/* `sums` has the shape [parts, batch, heads, queries, padded size]. */
static clg_status add_parts(const clgi_plan *plan, clg_tensor sums) {
    clg_tensor grad_query = plan->operands[CLGI_GRAD_QUERY];
    clgi_insert_dim(&grad_query, 0, 1, 0);
    sums.shape[sums.rank - 1] = plan->problem.size;
    if (sums.shape[0] > 1)
        return clgi_sum_over(plan->call, &grad_query, &sums, 1);
    return clgi_map_copy(plan->call, &grad_query, &sums);
}

clg_status clgi_attend_backward_serially(clgi_plan *plan) {
    static const int roles[] = {CLGI_GRAD_KEY, CLGI_GRAD_VALUE, CLGI_GRAD,      CLGI_QUERY,
                                CLGI_KEY,      CLGI_VALUE,      CLGI_LOGSUMEXP, CLGI_MASK};
    const clgi_attention_problem *p = &plan->problem;
    const clgi_serial_shape shape = shape_for(plan, backward_numbers);
    const clgi_serial_backward_args args = {.problem = *p,
                                            .grad_key = plan->layouts[CLGI_GRAD_KEY],
                                            .grad_value = plan->layouts[CLGI_GRAD_VALUE],
                                            .grad = plan->layouts[CLGI_GRAD],
                                            .query = plan->layouts[CLGI_QUERY],
                                            .key = plan->layouts[CLGI_KEY],
                                            .value = plan->layouts[CLGI_VALUE],
                                            .logsumexp = plan->layouts[CLGI_LOGSUMEXP],
                                            .shape = shape,
                                            .parts = parts_of(plan, shape.block)};
    clgi_launch launch = clgi_attention_launch(plan, &backward_kernel, lanes_of(plan));
    for (int k = 0; k < CLGI_COUNT(roles); k++)
        launch.operands[k].buffer = plan->operands[roles[k]].buffer;
    CLGI_TRY(clgi_attention_deltas(plan, &launch.buffers[0]));
    clg_tensor sums = {0};
    const int64_t sums_shape[] = {args.parts, p->batch, p->heads, p->queries,
                                  padded(plan, p->size)};
    if (plan->operands[CLGI_GRAD_QUERY].buffer)
        CLGI_TRY(
            clgi_scratch(plan->call, &sums, plan->working, CLGI_COUNT(sums_shape), sums_shape));
    launch.buffers[1] = sums.buffer;
    launch.schedule = lone_tasks(p->batch * p->key_heads * args.parts);
    launch.args = &args;
    launch.args_size = sizeof args;
    launch.local_bytes = backward_numbers(plan, shape) * clgi_width(plan->working);
    CLGI_TRY(clgi_enqueue(plan->call, &launch));
    return sums.buffer ? add_parts(plan, sums) : CLG_OK;
}
