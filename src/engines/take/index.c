#include "engines/take/index.h"

#include "engines/take/parameters.h"
#include "exec/fault.h"
#include "exec/launch.h"
#include "take/args.h"

enum { WRAPS };

static const clgi_kernel check_kernel = {
    .name = "take_check_index",
    .label = "check",
    .operands = {{"INDEX"}},
    .traits = {CLGI_TRAIT(WRAPS)},
    .reports = true,
};
static const clgi_kernel combine_kernel = {
    .name = "take_combine_index",
    .label = "index.combine",
    .operands = {{"OUT"}, {"INDEX"}},
    .traits = {CLGI_TRAIT(WRAPS)},
    .reports = true,
};

clgi_target clgi_target_of(const clgi_call *call, int64_t bound, clgi_index_rule rule) {
    return (clgi_target){
        .bound = bound, .silent = rule == CLGI_INDEX_SCREENED, .name = clgi_call_name(call)};
}

clg_status clgi_screen_index(clgi_call *call, const clg_tensor *index, int64_t bound,
                             clgi_index_rule rule, bool unused) {
    if (!(call->checked || unused) || rule == CLGI_INDEX_SCREENED || clg_numel(index) == 0)
        return CLG_OK;
    const clg_tensor distinct = clgi_without_repeats(index);
    clgi_space space;
    clgi_space_init(&space, &distinct, CLGI_TENSORS(&distinct));
    clgi_space_simplify(&space, 0);

    const clgi_target target = clgi_target_of(call, bound, rule);
    clgi_launch launch = {
        .kernel = &check_kernel,
        .operands = {clgi_numbers_of(index)},
        .traits = {[WRAPS] = rule == CLGI_INDEX_WRAPS},
        .space = &space,
        .schedule = clgi_walk_of(clgi_take_parameters_of(call)->items),
        CLGI_ARGS(target),
    };
    return clgi_enqueue_reporting(call, &launch);
}

clg_status clgi_combine_index(clgi_call *call, const clg_tensor *offsets, const clg_tensor *index,
                              int64_t bound, int64_t stride, bool first) {
    clgi_space space;
    clgi_space_init(&space, offsets, CLGI_TENSORS(offsets, index));
    clgi_space_merge(&space, 0);
    const clgi_combine_args args = {
        .take = {.target = clgi_target_of(call, bound, CLGI_INDEX_WRAPS), .stride = stride},
        .first = first};
    const clgi_launch launch = {
        .kernel = &combine_kernel,
        .operands = {clgi_numbers_of(offsets), clgi_numbers_of(index)},
        .traits = {[WRAPS] = true},
        .fault = call->scope->record,
        .space = &space,
        .schedule = clgi_walk_of(clgi_take_parameters_of(call)->items),
        CLGI_ARGS(args),
    };
    return clgi_enqueue(call, &launch);
}
