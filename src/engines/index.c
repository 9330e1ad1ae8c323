#include "engines/index.h"

#include "runtime/fault.h"
#include "runtime/launch.h"

clg_target clg_target_of(const clg_call *call, int64_t bound, clg_index_rule rule) {
    return (clg_target){bound, rule == CLG_INDEX_SCREENED, clg_call_name(call)};
}

clg_status clg_screen_index(clg_call *call, const clg_tensor *index, int64_t bound,
                            clg_index_rule rule, bool unused) {
    if (!(call->checked || unused) || rule == CLG_INDEX_SCREENED || clg_numel(index) == 0)
        return CLG_OK;
    const clg_tensor distinct = clg_without_repeats(index);
    clg_space space;
    clg_space_init(&space, &distinct, NULL, NULL, &distinct, NULL);
    clg_space_sort(&space, 0, CLG_INDEX);
    clg_space_merge(&space, 0, CLG_EDGE_NONE);

    cl_mem record = call->ctx->fault;
    if (call->checked)
        CLG_TRY(clg_own_fault_record(call, &record));
    const clg_target target = clg_target_of(call, bound, rule);
    const clg_launch launch = {
        .strategy = "check",
        .variant = {"check_index", .index = index->dtype, .wraps = rule == CLG_INDEX_WRAPS},
        .buffers = {index->buffer, record},
        .space = &space,
        CLG_ARGS(target),
        .items = call->parameters->take.items,
    };
    CLG_TRY(clg_run(call, &launch));
    return call->checked ? clg_own_fault(call, record) : CLG_OK;
}
