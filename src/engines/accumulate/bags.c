#include "engines/accumulate/bags.h"

#include "accumulate/args.h"
#include "engines/accumulate/parameters.h"
#include "exec/fault.h"
#include "exec/launch.h"

static const clgi_kernel starts_kernel = {
    .name = "accumulate_bag_starts",
    .label = "bags.starts",
    .operands = {{"OUT"}, {"INDEX"}},
    .reports = true,
};
static const clgi_kernel numbers_kernel = {
    .name = "accumulate_bag_numbers",
    .label = "bags.numbers",
    .operands = {{"OUT"}},
    .buffers = {"starts"},
};

static clgi_bags_args args_of(const clgi_call *call, const clgi_bags *bags) {
    return (clgi_bags_args){.name = clgi_call_name(call),
                            .count = bags->indices,
                            .offsets = bags->offsets ? bags->offsets->shape[0] : 0,
                            .length = bags->longest,
                            .bags = bags->count};
}

clg_status clgi_find_bag_starts(clgi_call *call, const clgi_bags *bags, cl_mem *starts) {
    const clgi_bags_args args = args_of(call, bags);
    clg_tensor found;
    CLGI_TRY(clgi_scratch(call, &found, CLG_INT32, 1, &(int64_t){bags->count + 1}));
    *starts = found.buffer;
    clgi_space space;
    clgi_space_init(&space, &found, CLGI_TENSORS(&found, bags->offsets));
    clgi_launch launch = {
        .kernel = &starts_kernel,
        .operands = {clgi_numbers_of(&found), bags->offsets ? clgi_numbers_of(bags->offsets)
                                                            : (clgi_operand){.dtype = CLG_INT64}},
        .space = &space,
        .schedule = clgi_walk_of(clgi_accumulate_parameters_of(call)->items),
        CLGI_ARGS(args),
    };
    return clgi_enqueue_reporting(call, &launch);
}

clg_status clgi_number_bags(clgi_call *call, const clg_tensor *numbers, const clgi_bags *bags,
                            cl_mem starts) {
    const clgi_bags_args args = args_of(call, bags);
    clgi_space space;
    clgi_space_init(&space, numbers, CLGI_TENSORS(numbers));
    const clgi_launch launch = {
        .kernel = &numbers_kernel,
        .operands = {clgi_numbers_of(numbers)},
        .buffers = {starts},
        .space = &space,
        .schedule = clgi_walk_of(clgi_accumulate_parameters_of(call)->items),
        CLGI_ARGS(args),
    };
    return bags->indices > 0 ? clgi_enqueue(call, &launch) : CLG_OK;
}
