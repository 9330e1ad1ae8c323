#include "engines/expand/repeat.h"

#include "engines/common/packs.h"
#include "engines/common/strategy.h"
#include "engines/expand/parameters.h"
#include "engines/take/take.h"
#include "expand/args.h"

enum { POSITION = 2 }; /* the third operand */

static const clgi_kernel fused_kernel = {
    .name = "expand_fused",
    .label = "take.fused",
    .operands = {{"OUT"}, {"IN"}, {.name = "POSITION", .unbuffered = true}},
    .buffers = {"ends"}};

struct clgi_plan {
    clgi_call *call;
    clgi_runs *runs;
    const clg_tensor *out, *input;
    int dim;
};

static bool has_slices(const clgi_plan *plan) {
    return plan->input->shape[plan->dim] > 0;
}

static bool backend_fuses(const clgi_plan *plan) {
    return clgi_expand_parameters_of(plan->call)->fused_block > 0;
}

static clg_status fused(clgi_plan *plan) {
    clgi_call *call = plan->call;
    const clg_tensor *out = plan->out, *input = plan->input;
    clgi_space space;
    clgi_space_init(&space, out, CLGI_TENSORS(out, input, NULL));
    clgi_axis *along = clgi_axis_of(&space, plan->dim);
    const clgi_fused_args args = {.runs = input->shape[plan->dim],
                                  .stride = along->stride[CLGI_IN]};
    along->stride[CLGI_IN] = 0;
    along->stride[POSITION] = 1;
    clgi_space_simplify(&space, 0);

    cl_mem ends;
    CLGI_TRY(clgi_count_runs(call, plan->runs));
    CLGI_TRY(clgi_find_ends(call, plan->runs, &ends));
    int64_t per_item = clgi_floor_pow2(clgi_expand_parameters_of(call)->fused_block /
                                       call->parameters->launch.group_size);
    int64_t lanes = clgi_min(clgi_vector_lanes(call, out->dtype), per_item);
    lanes = space.axis[0].stride[POSITION] ? 1 : clgi_fitting_lanes(&space, lanes);
    const clgi_launch launch = {
        .kernel = &fused_kernel,
        .operands = {clgi_bits_of(out), clgi_bits_of(input)},
        .buffers = {ends},
        .space = &space,
        .pack = clgi_pack_of(call, lanes, clgi_copy_steps(&space) | args.stride, out),
        .schedule = clgi_walk_of(per_item / lanes),
        CLGI_ARGS(args),
    };
    return clgi_enqueue(call, &launch);
}

static bool slices_are_elements(const clgi_plan *plan) {
    return has_slices(plan) && clg_numel(plan->input) == plan->input->shape[plan->dim];
}

/* Small calls share the programs that write and read an index. */
static bool call_is_large(const clgi_plan *plan) {
    return !plan->call->small;
}

static clg_status directly(clgi_plan *plan) {
    clg_tensor out = *plan->out, values = *plan->input;
    clgi_try_merge(&out, 0, out.rank);
    clgi_try_merge(&values, 0, values.rank);
    return clgi_expand_values(plan->call, plan->runs, &out, &values);
}

static clg_status by_index(clgi_plan *plan) {
    clg_tensor picks;
    CLGI_TRY(clgi_runs_to_scratch(plan->call, plan->runs, &picks));
    picks = clgi_along_dim(&picks, plan->dim, plan->out);
    return clgi_take_along(plan->call, plan->out, plan->input, plan->dim, &picks,
                           CLGI_INDEX_SCREENED);
}

static const clgi_strategy strategies[] = {
    {.name = "take.fused",
     .applies = has_slices,
     .pays = backend_fuses,
     .reason = "on this device a search of the runs costs less than an index",
     .run = fused},
    {.name = "expand.direct",
     .applies = slices_are_elements,
     .pays = call_is_large,
     .reason = "an element costs no more to write than its index",
     .run = directly},
    {.name = "expand.indexed", .reason = "an index costs less than a search", .run = by_index},
};

clg_status clgi_repeat_slices(clgi_call *call, clgi_runs *runs, const clg_tensor *out,
                              const clg_tensor *input, int dim) {
    clgi_plan plan = {.call = call, .runs = runs, .out = out, .input = input, .dim = dim};
    return clgi_run_best(call, strategies, CLGI_AUTO, &plan);
}
