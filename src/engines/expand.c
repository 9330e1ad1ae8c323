#include "engines/expand.h"

#include "engines/packs.h"
#include "runtime/fault.h"
#include "runtime/queue.h"

static clg_expand_args args_for(const clg_call *call, const clg_runs *runs) {
    const clg_tensor *counts = runs->counts;
    return (clg_expand_args){
        .name = clg_call_name(call),
        .count = counts->shape[0],
        .counts_offset = counts->offset,
        .counts_stride = counts->shape[0] > 1 ? counts->strides[0] : 0,
        .tiles = clg_divide_up(counts->shape[0], call->parameters->expand.tile),
        .size = runs->size,
    };
}

static clg_variant variant_for(const clg_call *call, const clg_runs *runs, const char *kernel) {
    return (clg_variant){kernel, .in = runs->counts->dtype, .mask = runs->mask,
                         .tile = (uint16_t)call->parameters->expand.tile};
}

clg_status clg_count_runs(clg_call *call, clg_runs *runs) {
    if (runs->starts)
        return CLG_OK;
    const clg_expand_args args = args_for(call, runs);
    CLG_TRY(clg_scratch_bytes(call, (args.tiles + 1) * 8, &runs->starts));
    bool own_errors = !runs->mask && (call->checked || runs->size < 0);
    cl_mem record = runs->mask ? NULL : call->ctx->fault;
    if (own_errors)
        CLG_TRY(clg_own_fault_record(call, &record));

    const clg_launch totals = {
        .strategy = "expand.totals",
        .variant = variant_for(call, runs, "expand_totals"),
        .buffers = {runs->starts, runs->counts->buffer, record},
        CLG_ARGS(args),
        .group_tasks = args.tiles,
    };
    const clg_launch starts = {
        .strategy = "expand.starts",
        .variant = {"expand_starts", .mask = runs->mask},
        .buffers = {runs->starts, record},
        CLG_ARGS(args),
        .group_tasks = 1,
    };
    if (args.tiles > 0)
        CLG_TRY(clg_run(call, &totals));
    CLG_TRY(clg_run(call, &starts));
    if (own_errors)
        CLG_TRY(clg_own_fault(call, record));
    if (runs->size < 0)
        CLG_TRY(clg_queue_read(call->ctx, runs->starts, (size_t)args.tiles * 8, 8, &runs->size));
    return CLG_OK;
}

clg_status clg_expand_runs(clg_call *call, clg_runs *runs, const clg_tensor *out, int64_t unfilled) {
    CLG_TRY(clg_count_runs(call, runs));
    if (runs->size == 0)
        return CLG_OK;
    clg_expand_args args = args_for(call, runs);
    args.out_offset = out->offset;
    args.out_stride = runs->size > 1 ? out->strides[0] : 1;
    args.piece_size = call->parameters->expand.piece;
    args.pieces = clg_divide_up(runs->size, args.piece_size) + args.tiles + 1;
    args.unfilled = unfilled;

    bool serial = call->parameters->expand.strategy == CLG_EXPAND_SERIAL;
    clg_launch launch = {
        .strategy = serial ? "expand.serial" : "expand.search",
        .variant = variant_for(call, runs, serial ? "expand_serial" : "expand_search"),
        .buffers = {out->buffer, runs->counts->buffer, runs->starts},
        CLG_ARGS(args),
        .group_tasks = serial ? 0 : args.pieces,
        .item_tasks = serial ? args.pieces : 0,
    };
    launch.variant.out = out->dtype;
    clg_set_pack(call, &launch.variant, args.out_stride == 1 ? clg_vector_lanes(call, out->dtype) : 1,
                 1, NULL);
    return clg_run(call, &launch);
}
