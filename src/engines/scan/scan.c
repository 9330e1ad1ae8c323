#include "engines/scan/scan.h"

#include "engines/common/packs.h"
#include "engines/common/strategy.h"
#include "engines/scan/parameters.h"
#include "scan/args.h"

enum { TOTALS_ONLY };

static const clgi_kernel lines_kernel = {
    .name = "scan_lines",
    .label = "scan.lines",
    .operands = {{"OUT"}, {"IN"}},
};
static const clgi_kernel chunks_kernel = {
    .name = "scan_chunks",
    .label = "scan.chunks",
    .operands = {{"OUT"}, {"IN"}},
    .buffers = {"totals"},
    .traits = {CLGI_TRAIT(TOTALS_ONLY)},
};

struct clgi_plan {
    clgi_call *call;
    const clgi_scan_parameters *parameters;
    const clg_tensor *out, *in;
    clgi_space *space; /* of the lines, until a strategy puts `along` among its axes */
    clgi_axis along;
    int64_t lines, lanes;
};

static clgi_pack pack_of(const clgi_plan *plan, int64_t lanes) {
    return clgi_pack_of(plan->call, clgi_fitting_lanes(plan->space, lanes),
                        clgi_copy_steps(plan->space), NULL);
}

static bool lines_are_many(const clgi_plan *plan) {
    bool side_by_side = plan->space->axis[0].stride[CLGI_OUT] < plan->along.stride[CLGI_OUT];
    bool too_short_to_share = plan->along.size * 4 <= plan->call->parameters->launch.group_size;
    return plan->lines >= plan->parameters->lines_min && (side_by_side || too_short_to_share);
}

static clg_status by_lines(clgi_plan *plan) {
    bool enough_for_packs = plan->lines >= plan->lanes * plan->parameters->lines_min;
    clgi_space_insert(plan->space, 1, plan->along);
    const clgi_launch launch = {
        .kernel = &lines_kernel,
        .operands = {clgi_numbers_of(plan->out), clgi_numbers_of(plan->in)},
        .space = plan->space,
        .pack = pack_of(plan, enough_for_packs ? plan->lanes : 1),
        .schedule = {.kind = CLGI_WALK, .walk = {.items = 1, .own_axes = 1}},
    };
    return clgi_enqueue(plan->call, &launch);
}

static clg_status in_chunks(clgi_plan *plan) {
    clgi_call *call = plan->call;
    int64_t size = plan->along.size, wanted = clgi_max(clgi_busy_groups(call) / plan->lines, 1);
    int64_t chunk_size = clgi_round_up(clgi_divide_up(size, wanted), plan->parameters->chunk);
    const clgi_scan_args args = {.chunks = clgi_divisor_of(clgi_divide_up(size, chunk_size)),
                                 .chunk_size = chunk_size};
    int64_t chunks = plan->lines * args.chunks.value;

    clgi_space_insert(plan->space, 0, plan->along);
    clgi_launch launch = {
        .kernel = &chunks_kernel,
        .operands = {clgi_numbers_of(plan->out), clgi_numbers_of(plan->in)},
        .traits = {[TOTALS_ONLY] = true},
        .space = plan->space,
        .pack = pack_of(plan, plan->lanes),
        .schedule = clgi_group_tasks(chunks),
        CLGI_ARGS(args),
    };
    if (args.chunks.value > 1) {
        CLGI_TRY(clgi_scratch_bytes(call, chunks * 8, &launch.buffers[0]));
        CLGI_TRY(clgi_enqueue(call, &launch));
    }
    launch.traits[TOTALS_ONLY] = false;
    return clgi_enqueue(call, &launch);
}

static const clgi_strategy strategies[] = {
    {.name = "scan.lines",
     .choice = CLGI_SCAN_LINES,
     .pays = lines_are_many,
     .reason = "there is a line for every work-item",
     .run = by_lines},
    {.name = "scan.chunks",
     .choice = CLGI_SCAN_CHUNKS,
     .reason = "a line needs a work-group, or several",
     .run = in_chunks},
};

clg_status clgi_scan(clgi_call *call, const clg_tensor *out, const clg_tensor *in, int dim) {
    if (clg_numel(out) == 0)
        return CLG_OK;
    clgi_space lines, along;
    clgi_space_init(&lines, out, CLGI_TENSORS(out, in));
    clgi_space_split(&lines, 1U << dim, &along);
    clgi_plan plan = {
        .call = call,
        .parameters = clgi_scan_parameters_of(call),
        .out = out,
        .in = in,
        .space = &lines,
        .along = along.axis[0],
        .lines = clgi_space_count(&lines, 0),
        .lanes = clgi_min(clgi_vector_lanes(call, out->dtype), clgi_vector_lanes(call, in->dtype)),
    };
    return clgi_run_best(call, strategies, plan.parameters->strategy, &plan);
}
