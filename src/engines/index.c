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

    cl_mem record = call->scope->record;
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

clg_status clg_combine_index(clg_call *call, const clg_tensor *offsets, const clg_tensor *index,
                             int64_t bound, int64_t stride, bool first) {
    clg_space space;
    clg_space_init(&space, offsets, offsets, NULL, index, NULL);
    clg_space_merge(&space, 0, CLG_EDGE_NONE);
    const clg_take_args args = {clg_target_of(call, bound, CLG_INDEX_WRAPS), stride};
    const clg_launch launch = {
        .strategy = "index.combine",
        .variant = {"index_combine", offsets->dtype, .index = index->dtype, .wraps = 1,
                    .step = !first},
        .buffers = {offsets->buffer, index->buffer, call->scope->record},
        .space = &space,
        CLG_ARGS(args),
        .items = call->parameters->take.items,
    };
    return clg_run(call, &launch);
}

clg_status clg_unravel(clg_call *call, const clg_tensor *out, const clg_tensor *positions,
                       const clg_tensor *like, int64_t fill) {
    if (clg_numel(out) == 0)
        return CLG_OK;
    clg_space space;
    clg_space_init(&space, positions, out, positions, NULL, NULL);
    for (int d = 0; d < like->rank; d++) {
        clg_axis axis = clg_plain_axis(clg_max(like->shape[d], 1));
        axis.stride[CLG_OUT] = d * out->strides[1];
        clg_space_insert(&space, 1, axis);
    }
    const clg_map_args args = {(uint64_t)fill};
    const clg_launch launch = {
        .strategy = "index.unravel",
        .variant = {"index_unravel", .in = positions->dtype},
        .buffers = {out->buffer, positions->buffer},
        .space = &space,
        CLG_ARGS(args),
        .items = call->parameters->take.items,
        .rows = 1,
    };
    return clg_run(call, &launch);
}
