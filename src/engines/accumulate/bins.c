#include "engines/accumulate/bins.h"

/* A slot and a place in a tile have 16 bits. */
enum { MOST_SLOTS = 1 << 15, MOST_TILE = 1 << 15, GRAIN = 32, LONG_RUN = 8 };

#define UNBUFFERED(role)                                                                           \
    { .name = (role), .unbuffered = true }

static const clgi_kernel tiles_kernel = {
    .name = "accumulate_bin_tiles",
    .label = "group.bins",
    .operands = {UNBUFFERED("OUT"), {"IN"}, {"INDEX"}},
    .buffers = {"entries", "starts"},
    .traits = {CLGI_TRAIT(WRAPS), CLGI_TRAIT(SIDE_BY_SIDE)},
    .reports = true,
};
static const clgi_kernel bins_kernel = {
    .name = "accumulate_bins",
    .label = "accumulate.bins",
    .operands = {{"OUT"}, UNBUFFERED("IN"), UNBUFFERED("INDEX"), {"BASE"}},
    .buffers = {"entries", "starts"},
    .traits = {CLGI_TRAIT(REDUCE)},
};

/* The local memory that is left beside a run for each member. */
static int64_t room(const clgi_plan *plan) {
    const clgi_common_parameters *common = plan->call->parameters;
    return common->memory.local_bytes - 8 * common->launch.group_size;
}

static int64_t entry_bytes(const clgi_plan *plan) {
    return clgi_width(plan->job.source->dtype) == 4 ? 8 : 4;
}

/* For tiles and bins within `bytes` of local memory. Bins are as large as fit, unless that would
 * leave much of the device idle. */
static clgi_bins_args args_within(const clgi_plan *plan, int64_t bytes) {
    const clgi_accumulate_args *line = &plan->args;
    int64_t columns = clgi_count_columns(plan), destinations = columns * line->target.bound;
    int64_t spread = plan->line_count * line->target.bound / (clgi_busy_groups(plan->call) / 3 + 1);
    int64_t most = clgi_min(clgi_min(bytes / clgi_slot_bytes(plan), MOST_SLOTS), spread);
    int64_t bins = clgi_divide_up(destinations, clgi_max(most / GRAIN, 1) * GRAIN);
    int64_t bin_size = clgi_round_up(clgi_divide_up(destinations, bins), GRAIN);
    int64_t tile_size = clgi_floor_pow2(clgi_min(bytes / 4 * 3 / entry_bytes(plan), MOST_TILE));
    /* Very many bins leave less room beside their tally. */
    tile_size = clgi_clamp((bytes - 4 * bins) / entry_bytes(plan), 1, tile_size);
    return (clgi_bins_args){
        .target = line->target,
        .alpha = line->alpha,
        .has_base = line->has_base,
        .sources = columns * line->count,
        .destinations = destinations,
        .bin_size = clgi_divisor_of(bin_size),
        .bins = clgi_divisor_of(clgi_divide_up(destinations, bin_size)),
        .tiles = clgi_divisor_of(clgi_divide_up(columns * line->count, tile_size)),
        .tile_size = tile_size,
    };
}

static int64_t mean_run(const clgi_bins_args *args) {
    return args->sources / args->tiles.value / args->bins.value;
}

/* With half the local memory, twice as many groups run at once, but the runs are a quarter. */
static clgi_bins_args args_for(const clgi_plan *plan) {
    const clgi_bins_args halved = args_within(plan, room(plan) / 2);
    return mean_run(&halved) >= LONG_RUN ? halved : args_within(plan, room(plan));
}

static int64_t sorting_bytes(const clgi_plan *plan, const clgi_bins_args *args) {
    return args->tile_size * entry_bytes(plan) + args->bins.value * 4;
}

static bool destinations_are_dense(const clgi_plan *plan, int operand, int64_t stride) {
    int64_t columns = clgi_count_columns(plan);
    return stride == columns && (columns == 1 || plan->lines.axis[0].stride[operand] == 1);
}

bool clgi_bins_fit(const clgi_plan *plan) {
    const clgi_accumulate_args *line = &plan->args;
    if (plan->job.gapped || !clgi_may_leave_to_chance(plan) || clgi_slot_bytes(plan) > 4 ||
        clgi_width(plan->job.source->dtype) > 4 || room(plan) < 8 * GRAIN ||
        !destinations_are_dense(plan, OUT, line->out_stride) ||
        (line->has_base && !destinations_are_dense(plan, BASE, line->base_stride)))
        return false;
    const clgi_bins_args args = args_for(plan);
    return args.bins.value <= args.tile_size && sorting_bytes(plan, &args) <= room(plan);
}

bool clgi_bins_have_long_runs(const clgi_plan *plan) {
    const clgi_bins_args args = args_for(plan);
    return plan->parameters->bin_run && mean_run(&args) >= plan->parameters->bin_run;
}

clg_status clgi_accumulate_in_bins(clgi_plan *plan) {
    clgi_call *call = plan->call;
    const clgi_bins_args args = args_for(plan);
    int64_t lines = plan->line_count / clgi_count_columns(plan), tiles = lines * args.tiles.value;
    clgi_launch launch = clgi_launch_over_lines(plan, &bins_kernel);
    CLGI_TRY(
        clgi_scratch_bytes(call, lines * args.sources * entry_bytes(plan), &launch.buffers[0]));
    CLGI_TRY(clgi_scratch_bytes(call, tiles * (args.bins.value + 1) * 2, &launch.buffers[1]));
    launch.args = &args;
    launch.args_size = sizeof args;

    clgi_launch sorting = launch;
    sorting.kernel = &tiles_kernel;
    sorting.operands[OUT].dtype = CLG_NONE;
    sorting.operands[IN] = clgi_bits_of(plan->job.source);
    sorting.traits[SIDE_BY_SIDE] = clgi_count_columns(plan) > 1;
    sorting.schedule = clgi_group_tasks(tiles);
    sorting.local_bytes = sorting_bytes(plan, &args);

    launch.operands[INDEX].dtype = CLG_NONE;
    launch.schedule = clgi_group_tasks(lines * args.bins.value);
    launch.local_bytes = args.bin_size.value * clgi_slot_bytes(plan);

    if (clgi_count_columns(plan) == 1)
        clgi_space_insert(&plan->lines, 0, clgi_plain_axis(1));
    clgi_space_insert(&plan->lines, 1, clgi_axis_along(plan));
    CLGI_TRY(clgi_enqueue(call, &sorting));
    return clgi_enqueue(call, &launch);
}
