#include "engines/scan/scan.h"

#include "engines/map/reorder.h"
#include "engines/scan/plan.h"

static const clgi_kernel lines_kernel = {
    .name = "scan_lines",
    .label = "scan.lines",
    CLGI_SCAN_MEMORY,
    .traits = {CLGI_TRAIT(REDUCE), CLGI_TRAIT(TOTALS_ONLY)},
};
static const clgi_kernel chunks_kernel = {
    .name = "scan_chunks",
    .label = "scan.chunks",
    CLGI_SCAN_MEMORY,
    .traits = {CLGI_TRAIT(REDUCE), CLGI_TRAIT(TOTALS_ONLY)},
};
static const clgi_kernel serial_kernel = {
    .name = "scan_serial",
    .label = "scan.serial",
    CLGI_SCAN_MEMORY,
    .traits = {CLGI_TRAIT(REDUCE), CLGI_TRAIT(TOTALS_ONLY)},
};

static clg_status scan_totals(clgi_call *call, const clg_tensor *totals);

static clgi_pack pack_of(const clgi_plan *plan, int64_t lanes) {
    int64_t steps = clgi_copy_steps(plan->space);
    if (plan->job->indices)
        steps |= clgi_pack_steps(plan->space, INDICES);
    return clgi_pack_of(plan->call, clgi_fitting_lanes(plan->space, lanes), steps, NULL);
}

/* Only sums are worked out in vectors, or have totals that a tensor can hold. */
static bool is_sum(const clgi_plan *plan) {
    return plan->job->reduce == CLGI_SUM;
}

static int64_t group_size(const clgi_plan *plan) {
    return plan->call->parameters->launch.group_size;
}

static bool lie_side_by_side(const clgi_plan *plan) {
    return plan->lines > 1 && plan->space->axis[0].stride[CLGI_OUT] < plan->along.stride[CLGI_OUT];
}

/* The work-items that would keep the device busy, if each walks far. */
static int64_t busy_members(const clgi_plan *plan) {
    return clgi_busy_groups(plan->call) * group_size(plan) / 2;
}

/* Few work-items that each walk far would leave the device idle. */
static bool lines_are_too_few(const clgi_plan *plan) {
    return plan->lines < busy_members(plan) / 2 && group_size(plan) > 1;
}

static int64_t chunks_per_line(const clgi_plan *plan) {
    enum { LEAST_CHUNK = 32, LEAST_CUTS = 4 };
    int64_t wanted = busy_members(plan) * plan->lanes / plan->lines;
    int64_t cuts = clgi_min(wanted, plan->along.size / LEAST_CHUNK);
    return is_sum(plan) && lines_are_too_few(plan) && cuts >= LEAST_CUTS ? cuts : 1;
}

/* On a CPU, exponentials are worth taking for several lines at once, wherever those lie. */
static bool gains_from_panels(const clgi_plan *plan) {
    enum { VECTOR = 8 };
    return plan->job->reduce == CLGI_LOG_OF_SUM &&
           plan->lines >= VECTOR * clgi_busy_groups(plan->call);
}

static bool lines_are_many(const clgi_plan *plan) {
    enum { SHORT_LINE = 64, WIDE_ROW = 16 };
    int64_t least = plan->parameters->lines_min;
    if (group_size(plan) == 1)
        return plan->lines >= least && (lie_side_by_side(plan) || plan->along.size <= SHORT_LINE ||
                                        gains_from_panels(plan));
    if (!is_sum(plan) && lines_are_too_few(plan) && plan->along.size > SHORT_LINE)
        return false;
    return lie_side_by_side(plan) && plan->space->axis[0].size >= WIDE_ROW &&
           plan->lines * chunks_per_line(plan) >= least;
}

/* A pack moves down its lines, so on a GPU it must fit the steps between their positions. */
static int64_t lanes_of_lines(const clgi_plan *plan) {
    int64_t steps = clgi_space_steps(plan->space, 1, CLGI_OUT) | plan->lanes;
    return group_size(plan) > 1 ? steps & -steps : plan->lanes;
}

static clg_status by_lines(clgi_plan *plan) {
    clgi_call *call = plan->call;
    int64_t size = plan->along.size, chunk_size = clgi_divide_up(size, chunks_per_line(plan));
    int64_t chunks = clgi_divide_up(size, chunk_size);
    const clgi_scan_args args = {.chunks = clgi_divisor_of(chunks),
                                 .chunk_size = chunk_size,
                                 .has_indices = plan->job->indices != NULL};
    const int64_t totals_shape[] = {clgi_space_count(plan->space, 1), chunks,
                                    plan->space->axis[0].size};
    bool fills_packs = is_sum(plan) && plan->lines * chunks / plan->lanes >= busy_members(plan) / 4;
    clgi_space_insert(plan->space, 1, plan->along);
    if (chunks > 1)
        clgi_space_insert(plan->space, 2, clgi_plain_axis(chunks));
    clgi_launch launch = clgi_scan_launch(plan, &lines_kernel, &args, sizeof args);
    launch.pack = pack_of(plan, fills_packs ? lanes_of_lines(plan) : 1);
    launch.schedule = (clgi_schedule){.kind = CLGI_WALK, .walk = {.items = 1, .own_axes = 1}};
    launch.traits[TOTALS_ONLY] = true;
    if (chunks > 1) {
        clg_tensor totals;
        CLGI_TRY(
            clgi_scratch(call, &totals, clgi_sum_dtype(plan->job->out->dtype), 3, totals_shape));
        launch.buffers[0] = totals.buffer;
        CLGI_TRY(clgi_enqueue(call, &launch));
        CLGI_TRY(scan_totals(call, &totals));
    }
    launch.traits[TOTALS_ONLY] = false;
    return clgi_enqueue(call, &launch);
}

static clg_status share_chunks(clgi_plan *plan, const clgi_kernel *kernel, clgi_group_shape group) {
    clgi_call *call = plan->call;
    int64_t size = plan->along.size, wanted = clgi_max(clgi_busy_groups(call) / plan->lines, 1);
    int64_t chunk_size = clgi_round_up(clgi_divide_up(size, wanted), plan->parameters->chunk);
    const clgi_scan_args args = {.chunks = clgi_divisor_of(clgi_divide_up(size, chunk_size)),
                                 .chunk_size = chunk_size,
                                 .has_indices = plan->job->indices != NULL};
    int64_t chunks = plan->lines * args.chunks.value;

    clgi_space_insert(plan->space, 0, plan->along);
    clgi_launch launch = clgi_scan_launch(plan, kernel, &args, sizeof args);
    launch.pack = pack_of(plan, plan->lanes);
    launch.schedule = (clgi_schedule){.kind = CLGI_GROUP_TASKS, .tasks = chunks, .group = group};
    launch.traits[TOTALS_ONLY] = true;
    if (args.chunks.value > 1) {
        CLGI_TRY(clgi_scratch_bytes(call, chunks * plan->term_bytes, &launch.buffers[0]));
        CLGI_TRY(clgi_enqueue(call, &launch));
    }
    launch.traits[TOTALS_ONLY] = false;
    return clgi_enqueue(call, &launch);
}

static clg_status in_chunks(clgi_plan *plan) {
    return share_chunks(plan, &chunks_kernel, (clgi_group_shape){0});
}

static clg_status serially(clgi_plan *plan) {
    plan->lanes = is_sum(plan) ? plan->lanes : 1;
    return share_chunks(plan, &serial_kernel, (clgi_group_shape){.width = 1, .height = 1});
}

static bool works_alone(const clgi_plan *plan) {
    return group_size(plan) == 1;
}

static bool lines_would_idle_a_group(const clgi_plan *plan) {
    return group_size(plan) > 1 &&
           (lie_side_by_side(plan) || plan->along.size < group_size(plan) * plan->lanes);
}

static bool call_is_small(const clgi_plan *plan) {
    return plan->call->small;
}

#define IN_BRICKS .name = "scan.bricks", .choice = CLGI_SCAN_BRICKS, .run = clgi_scan_in_bricks

static const clgi_strategy strategies[] = {
    {IN_BRICKS, .pays = call_is_small, .reason = "small calls share its program"},
    {.name = "scan.lines",
     .choice = CLGI_SCAN_LINES,
     .pays = lines_are_many,
     .reason = "there is a line for every work-item",
     .run = by_lines},
    {IN_BRICKS, .pays = lines_would_idle_a_group,
     .reason = "the lines are short, or lie side by side"},
    {.name = "scan.serial",
     .choice = CLGI_SCAN_SERIAL,
     .pays = works_alone,
     .reason = "a work-group is one work-item",
     .run = serially},
    {.name = "scan.chunks",
     .choice = CLGI_SCAN_CHUNKS,
     .reason = "a line needs a work-group, or several",
     .run = in_chunks},
};

/* See cl/scan/kinds: a term is a number, or that and another number or an offset. */
static int64_t term_bytes(const clgi_call *call, const clgi_scan_job *job) {
    int64_t number = clgi_width(clgi_sum_dtype(job->out->dtype));
    if (job->reduce == CLGI_SUM)
        return number;
    return 2 * clgi_max(number, call->wide ? 8 : 4);
}

/* Indices are wide, so more than two of their vectors would not be stored side by side. */
static int64_t lanes_for(const clgi_call *call, const clgi_scan_job *job) {
    int64_t lanes =
        clgi_min(clgi_vector_lanes(call, job->out->dtype), clgi_vector_lanes(call, job->in->dtype));
    return job->indices ? clgi_min(lanes, 2 * clgi_vector_lanes(call, CLG_INT64)) : lanes;
}

static clg_status scan(clgi_call *call, const clgi_scan_job *job, int64_t strategy) {
    clgi_space lines, along;
    clgi_space_init(&lines, job->out, CLGI_TENSORS(job->out, job->in, job->indices));
    clgi_space_split(&lines, 1U << job->dim, &along);
    clgi_plan plan = {
        .call = call,
        .parameters = clgi_scan_parameters_of(call),
        .job = job,
        .space = &lines,
        .along = along.axis[0],
        .lines = clgi_space_count(&lines, 0),
        .lanes = lanes_for(call, job),
        .term_bytes = term_bytes(call, job),
    };
    return clgi_run_best(call, strategies, strategy, &plan);
}

/* Of the chunks of lines. They are few, so bricks will do. */
static clg_status scan_totals(clgi_call *call, const clg_tensor *totals) {
    const clgi_scan_job job = {.out = totals, .in = totals, .dim = 1, .reduce = CLGI_SUM};
    return scan(call, &job, CLGI_SCAN_BRICKS);
}

clg_status clgi_run_scan(clgi_call *call, const clgi_scan_job *job) {
    if (clg_numel(job->out) == 0)
        return CLG_OK;
    clg_tensor in = *job->in;
    /* Lines that do not merge are read in short runs, so only a matrix is left in another order. */
    CLGI_TRY(clgi_reorder(call, &in, job->out, in.rank <= 2 ? CLGI_IN_ORDER : CLGI_IN_ANY_ORDER));
    clgi_scan_job ordered = *job;
    ordered.in = &in;
    return scan(call, &ordered, clgi_scan_parameters_of(call)->strategy);
}

clg_status clgi_scan(clgi_call *call, const clg_tensor *out, const clg_tensor *in, int dim) {
    const clgi_scan_job job = {.out = out, .in = in, .dim = dim, .reduce = CLGI_SUM};
    return clgi_run_scan(call, &job);
}
