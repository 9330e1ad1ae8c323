#include "engines/rows/rows.h"

#include "engines/rows/plan.h"

#define BIT(operand) (1U << (operand))

static const clgi_row_operation operations[] = {
    [CLGI_SOFTMAX] = {.sums = 1, .results = BIT(OUT)},
    [CLGI_LOG_SOFTMAX] = {.sums = 1, .results = BIT(OUT)},
    [CLGI_SOFTMAX_BACKWARD] = {.sums = 1, .results = BIT(OUT)},
    [CLGI_LOG_SOFTMAX_BACKWARD] = {.sums = 1, .results = BIT(OUT)},
    [CLGI_LAYER_NORM] = {.sums = 2, .results = BIT(OUT) | BIT(SHIFT) | BIT(SCALE), .is_norm = true},
    [CLGI_RMS_NORM] = {.sums = 1, .results = BIT(OUT) | BIT(SUM) | BIT(SCALE), .is_norm = true},
    [CLGI_LAYER_NORM_BACKWARD] = {.sums = 2,
                                  .results = BIT(OUT),
                                  .is_norm = true,
                                  .sums_columns = true},
    [CLGI_RMS_NORM_BACKWARD] = {.sums = 1,
                                .results = BIT(OUT),
                                .is_norm = true,
                                .sums_columns = true},
    [CLGI_CROSS_ENTROPY] = {.sums = 3, .results = BIT(SHIFT) | BIT(SCALE) | BIT(LOSS)},
    [CLGI_CROSS_ENTROPY_BACKWARD] = {.sums = 1, .results = BIT(OUT)},
    [CLGI_NLL_LOSS_BACKWARD] = {.sums = 0, .results = BIT(OUT)},
};

/* Cross entropy takes most of its sums only for label smoothing. */
static clgi_row_operation operation_of(const clgi_rows_job *job) {
    clgi_row_operation operation = operations[job->operation];
    if (job->operation == CLGI_CROSS_ENTROPY && job->number == 0)
        operation.sums = 1;
    if (job->operation == CLGI_CROSS_ENTROPY_BACKWARD)
        operation.sums = job->number != 0 && job->weight && job->weight->buffer;
    return operation;
}

static bool call_is_small(const clgi_plan *plan) {
    return plan->strided;
}

static bool fit_a_tile(const clgi_plan *plan) {
    return clgi_teams_to_stage(plan).team > 0;
}

static bool lack_packs(const clgi_plan *plan) {
    return !clgi_works_alone(plan) && !plan->pack.aligned;
}

static bool fit_registers(const clgi_plan *plan) {
    return !plan->strided && clgi_teams_to_hold(plan).team > 0;
}

/* To hold a long row that is read only once saves nothing, and keeps other work-groups from
 * running. Nor does it pay in the largest groups where ragged ends cost much for few bytes. */
static bool are_short_or_read_twice(const clgi_plan *plan) {
    enum { LARGEST_GROUP = 1024 };
    int64_t group = clgi_teams_to_hold(plan).group;
    if (group <= plan->call->parameters->launch.group_size)
        return true;
    bool read_twice = plan->operation.sums > 0 && plan->job->operation != CLGI_CROSS_ENTROPY;
    bool is_ragged = plan->pack.lanes > 4 && !plan->pack.aligned;
    return read_twice && !(is_ragged && group >= LARGEST_GROUP);
}

#define STREAMED .name = "rows.streamed", .choice = CLGI_ROWS_STREAMED, .run = clgi_stream_rows

static const clgi_strategy strategies[] = {
    {STREAMED, .pays = call_is_small, .reason = "small calls share its program"},
    {.name = "rows.staged",
     .choice = CLGI_ROWS_STAGED,
     .applies = fit_a_tile,
     .pays = lack_packs,
     .reason = "the rows are short, and are not whole packs",
     .run = clgi_stage_rows},
    {.name = "rows.held",
     .choice = CLGI_ROWS_HELD,
     .applies = fit_registers,
     .pays = are_short_or_read_twice,
     .reason = "a row fits a team's registers",
     .run = clgi_hold_rows},
    {STREAMED, .reason = "the rows are long"},
};

clg_status clgi_run_rows(clgi_call *call, const clgi_rows_job *job) {
    clgi_plan plan = {
        .call = call,
        .parameters = clgi_rows_parameters_of(call),
        .job = job,
        .operation = operation_of(job),
        .working = clgi_sum_dtype((job->in ? job->in : job->out)->dtype),
    };
    CLGI_TRY(clgi_arrange_rows(&plan));
    plan.pack = clgi_pack_for_rows(&plan);
    CLGI_TRY(clgi_run_best(call, strategies, plan.parameters->strategy, &plan));
    return clgi_deliver_rows(&plan);
}
