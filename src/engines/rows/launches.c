/* The strategies' launches. */
#include "engines/reduce/reduce.h"
#include "engines/rows/plan.h"
#include "exec/fault.h"
#include "tensor/scalar.h"

enum {
    OPERATION,
    WORKING,
    SMOOTHS,
    ACROSS,
    STRIDED,
    WANTED_TEAM,
    WANTED_ABREAST,
    WANTED_ITEMS,
    WANTED_TEAMS
};
enum { SUMMARIES, WEIGHT_SUMS, BIAS_SUMS };

#define KERNEL(kind, exact)                                                                        \
    {                                                                                              \
        .name = "rows_" kind, .label = "rows." kind,                                               \
        .operands = {{"OUT"},   {"IN"},    {"OTHER"}, {"SUM"},    {"WEIGHT"}, {"BIAS"},            \
                     {"SHIFT"}, {"SCALE"}, {"LOSS"},  {"TARGET"}, {"TOTAL"}},                      \
        .buffers = {"summaries", "weight_sums", "bias_sums"},                                      \
        .traits =                                                                                  \
            {CLGI_TRAIT(OPERATION),      CLGI_TRAIT(WORKING),      CLGI_TRAIT(SMOOTHS),            \
             CLGI_TRAIT(ACROSS),         CLGI_TRAIT(STRIDED),      CLGI_TRAIT(WANTED_TEAM),        \
             CLGI_TRAIT(WANTED_ABREAST), CLGI_TRAIT(WANTED_ITEMS), CLGI_TRAIT(WANTED_TEAMS)},      \
        .reports = true, .contracts = true, .exact_group = (exact)                                 \
    }

/* The second of each is for work-groups beyond `launch.group_size`. */
static const clgi_kernel held_kernels[] = {KERNEL("held", false), KERNEL("held", true)};
static const clgi_kernel batches_kernels[] = {KERNEL("batches", false), KERNEL("batches", true)};
static const clgi_kernel streamed_kernels[] = {KERNEL("streamed", false), KERNEL("streamed", true)};
static const clgi_kernel staged_kernel = KERNEL("staged", false);

/* Where few packs lie side by side, they are counted as if they filled the teams abreast. */
static clgi_rows_args args_for(const clgi_plan *plan, const clgi_teams *teams) {
    int64_t side = clgi_divide_up(plan->space.axis[1].size, plan->across ? teams->pack.lanes : 1);
    side = teams->team > 1 ? clgi_max(side, teams->abreast) : side;
    int64_t rows = side * clgi_space_count(&plan->space, 2);
    return (clgi_rows_args){
        .abreast = clgi_divisor_of(side),
        .rows = rows,
        .batches = rows,
        .batch_size = 1,
        .chunks = clgi_divisor_of(1),
        .number = clgi_working_bits(clg_float(plan->job->number), plan->working),
        .classes = {.count = plan->length,
                    .ignored = plan->job->ignore_index,
                    .name = clgi_call_name(plan->call)},
    };
}

static int64_t count_tasks(const clgi_teams *teams, const clgi_rows_args *args) {
    return clgi_divide_up(args->batches, teams->group / teams->team) * args->chunks.value;
}

static clgi_launch launch_of(const clgi_plan *plan, const clgi_kernel *kernels,
                             const clgi_teams *teams, const clgi_rows_args *args) {
    const clgi_rows_job *job = plan->job;
    clgi_launch launch = {
        .kernel = &kernels[teams->group > plan->call->parameters->launch.group_size],
        .traits = {[OPERATION] = job->operation,
                   [WORKING] = plan->working,
                   [SMOOTHS] = !plan->operation.is_norm && job->number != 0,
                   [ACROSS] = plan->across,
                   [STRIDED] = plan->strided,
                   [WANTED_TEAM] = teams->team,
                   [WANTED_ABREAST] = teams->abreast,
                   [WANTED_ITEMS] = teams->items,
                   [WANTED_TEAMS] = teams->group / teams->team},
        .arithmetic = plan->working,
        .fault = plan->call->scope->record,
        .space = &plan->space,
        .pack = teams->pack,
        .schedule = {.kind = CLGI_GROUP_TASKS,
                     .tasks = count_tasks(teams, args),
                     .group = {.width = (uint16_t)teams->group, .height = 1}},
        .args = args,
        .args_size = sizeof *args,
    };
    /* Those that may be absent at run time name no dtype of their own: see cl/rows/row.cl. */
    for (int k = 0; k < OPERANDS; k++)
        launch.operands[k] = clgi_numbers_of(&plan->tensors[k]);
    launch.operands[SUM].dtype = launch.operands[SHIFT].dtype = launch.operands[SCALE].dtype =
        launch.operands[TOTAL].dtype = CLG_NONE;
    if (!clgi_has_operand(plan, OUT))
        launch.operands[OUT].dtype = plan->tensors[IN].dtype;
    if (!clgi_has_operand(plan, IN))
        launch.operands[IN].dtype = plan->tensors[OUT].dtype;
    return launch;
}

/* The launch that writes the results, and then the sums of its batches' column sums. */
static clg_status write_results(const clgi_plan *plan, clgi_launch *launch, int64_t batches) {
    const clg_tensor *gradients[] = {plan->job->grad_weight, plan->job->grad_bias};
    const int64_t shape[] = {batches, plan->length};
    clg_tensor sums[2] = {{0}};
    for (int i = 0; i < 2; i++) {
        if (gradients[i] && gradients[i]->buffer)
            CLGI_TRY(clgi_scratch(plan->call, &sums[i], plan->working, 2, shape));
        launch->buffers[WEIGHT_SUMS + i] = sums[i].buffer;
    }
    CLGI_TRY(clgi_enqueue(plan->call, launch));
    for (int i = 0; i < 2; i++) {
        if (!gradients[i] || !gradients[i]->buffer)
            continue;
        clg_tensor gradient = *gradients[i];
        clgi_insert_dim(&gradient, 0, 1, 0);
        CLGI_TRY(clgi_sum_over(plan->call, &gradient, &sums[i], 1));
    }
    return CLG_OK;
}

clg_status clgi_hold_rows(clgi_plan *plan) {
    const clgi_teams teams = clgi_teams_to_hold(plan);
    clgi_rows_args args = args_for(plan, &teams);
    clgi_make_batches(plan, &teams, &args);
    const clgi_kernel *kernels = plan->operation.sums_columns ? batches_kernels : held_kernels;
    clgi_launch launch = launch_of(plan, kernels, &teams, &args);
    return write_results(plan, &launch, args.batches);
}

clg_status clgi_stage_rows(clgi_plan *plan) {
    const clgi_teams teams = clgi_teams_to_stage(plan);
    clgi_rows_args args = args_for(plan, &teams);
    int64_t side = plan->across ? plan->space.axis[1].size : 1;
    args.tile_rows = teams.group / teams.team / side * side;
    clgi_launch launch = launch_of(plan, &staged_kernel, &teams, &args);
    launch.schedule.tasks = clgi_divide_up(args.rows, args.tile_rows);
    return clgi_enqueue(plan->call, &launch);
}

static clg_status summarize_chunks(const clgi_plan *plan, clgi_launch *launch,
                                   clgi_rows_args *args) {
    int64_t lanes = plan->across ? launch->pack.lanes : 1;
    int64_t bytes = (2 + plan->operation.sums) * lanes * clgi_width(plan->working);
    args->summaries = args->chunks.value;
    CLGI_TRY(clgi_scratch_bytes(plan->call, args->rows * args->summaries * bytes,
                                &launch->buffers[SUMMARIES]));
    args->phase = CLGI_ONLY_SUMMARIZE;
    launch->label = "rows.summaries";
    CLGI_TRY(clgi_enqueue(plan->call, launch));
    args->phase = CLGI_ONLY_WRITE;
    launch->label = NULL;
    return CLG_OK;
}

clg_status clgi_stream_rows(clgi_plan *plan) {
    const clgi_teams for_whole_rows = clgi_teams_to_stream(plan, false);
    clgi_teams teams = clgi_teams_to_stream(plan, true);
    clgi_rows_args args = args_for(plan, &teams);
    clgi_make_chunks(plan, &teams, &for_whole_rows, &args);
    if (args.chunks.value == 1)
        teams = for_whole_rows;
    clgi_make_batches(plan, &teams, &args);
    clgi_launch launch = launch_of(plan, streamed_kernels, &teams, &args);
    if (args.chunks.value > 1 && plan->operation.sums > 0)
        CLGI_TRY(summarize_chunks(plan, &launch, &args));
    if (plan->job->operation == CLGI_CROSS_ENTROPY) { /* it has no results along the row */
        args.chunks = clgi_divisor_of(1);
        launch.schedule.tasks = count_tasks(&teams, &args);
    }
    return write_results(plan, &launch, args.batches);
}
