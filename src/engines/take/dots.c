#include "engines/take/dots.h"

#include "engines/common/packs.h"
#include "engines/map/map.h"
#include "engines/take/edges.h"
#include "take/args.h"

enum { OUT, IN, OTHER, SOURCE, DESTINATION };
enum { WRAPS };

static const clgi_kernel dots_kernel = {
    .name = "take_dots",
    .label = "take.dots",
    .operands = {{"OUT"}, {"IN"}, {"OTHER"}, {"SOURCE"}, {"DESTINATION"}},
    .traits = {CLGI_TRAIT(WRAPS)},
    .reports = true,
    .contracts = true,
};

/* A GPU reads rows that are not aligned faster by single elements. */
static clgi_pack choose_pack(const clgi_call *call, const clgi_space *space, clg_dtype dtype) {
    enum { NARROW = 4 };
    const clgi_axis *columns = &space->axis[0];
    int64_t lanes = clgi_vector_lanes(call, dtype);
    int64_t steps = clgi_pack_steps(space, IN) | clgi_pack_steps(space, OTHER);
    if (call->parameters->launch.walk == CLGI_CONTIGUOUS)
        return clgi_pack_of(
            call, columns->stride[IN] == 1 && columns->stride[OTHER] == 1 ? lanes : 1, 1, NULL);
    lanes = steps % lanes == 0 ? lanes : clgi_min(lanes, NARROW);
    return clgi_pack_of(call, steps % lanes == 0 ? lanes : 1, steps, NULL);
}

/* A member gets a few packs, or more once the teams are large and fill the device. */
static int64_t team_size(const clgi_call *call, int64_t edges, int64_t packs) {
    enum { FEW_PACKS = 4, LARGE_TEAM = 32 };
    int64_t group = call->parameters->launch.group_size;
    int64_t needed = clgi_floor_pow2(clgi_busy_groups(call) * group / edges);
    return clgi_min(clgi_ceil_pow2(clgi_divide_up(packs, FEW_PACKS)),
                    clgi_min(clgi_max(needed, LARGE_TEAM), group));
}

clg_status clgi_take_dots(clgi_call *call, const clgi_edge_dots *job) {
    int64_t edges = job->out->shape[0];
    if (edges == 0)
        return CLG_OK;
    clg_tensor input = *job->input, other = *job->other;
    bool empty = input.shape[1] == 0;
    CLGI_TRY(clgi_screen_rows(call, job->source, input.shape[0], job->skipped_source, empty));
    CLGI_TRY(
        clgi_screen_rows(call, job->destination, other.shape[0], job->skipped_destination, empty));
    if (empty)
        return clgi_map_fill(call, job->out, 0);
    CLGI_TRY(clgi_reorder_rows(call, &input, edges));
    CLGI_TRY(clgi_reorder_rows(call, &other, edges));
    clgi_space space;
    clgi_space_of_edges(&space, input.shape[1], edges,
                        CLGI_TENSORS(job->out, &input, &other, job->source, job->destination));
    const clgi_pack pack = choose_pack(call, &space, input.dtype);
    int64_t team = team_size(call, edges, input.shape[1] / pack.lanes);
    int64_t tasks = clgi_divide_up(edges, call->parameters->launch.group_size / team);
    if (call->parameters->launch.walk == CLGI_CONTIGUOUS)
        tasks = clgi_min(tasks, clgi_busy_groups(call));
    const clgi_dots_args args = {
        .sources = clgi_target_of(call, input.shape[0], CLGI_INDEX_STRICT),
        .destinations = clgi_target_of(call, other.shape[0], CLGI_INDEX_STRICT),
        .has_source = job->source != NULL,
        .skipped_source = job->skipped_source,
        .skipped_destination = job->skipped_destination,
        .team_bits = clgi_bit_width(team - 1),
    };
    const clgi_launch launch = {
        .kernel = &dots_kernel,
        .operands = {[OUT] = clgi_numbers_of(job->out),
                     [IN] = clgi_numbers_of(&input),
                     [OTHER] = {.buffer = other.buffer},
                     [SOURCE] = clgi_numbers_of(job->source ? job->source : job->destination),
                     [DESTINATION] = clgi_numbers_of(job->destination)},
        .fault = call->scope->record,
        .space = &space,
        .pack = pack,
        .schedule = clgi_group_tasks(tasks),
        CLGI_ARGS(args),
    };
    return clgi_enqueue(call, &launch);
}
