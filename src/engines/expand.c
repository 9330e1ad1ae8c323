#include "engines/expand.h"

#include "engines/packs.h"
#include "engines/take.h"
#include "runtime/fault.h"
#include "runtime/queue.h"

static int64_t tile_of(const clg_call *call, const clg_runs *runs) {
    return runs->kind == CLG_COUNTS ? call->parameters->expand.tile
                                    : call->parameters->expand.mask_tile;
}

static clg_expand_args args_for(const clg_call *call, const clg_runs *runs) {
    const clg_tensor *counts = runs->counts;
    return (clg_expand_args){
        .name = clg_call_name(call),
        .count = counts->shape[0],
        .counts_offset = counts->offset,
        .counts_stride = counts->shape[0] > 1 ? counts->strides[0] : 0,
        .tiles = clg_divide_up(counts->shape[0], tile_of(call, runs)),
        .size = runs->size,
        .least = runs->kind == CLG_COUNTS ? runs->size : 0,
        .most = runs->kind == CLG_MASK || runs->size < 0 ? INT64_MAX : runs->size,
    };
}

static clg_variant variant_for(const clg_call *call, const clg_runs *runs, const char *kernel) {
    clg_dtype dtype = runs->counts->dtype;
    uint16_t mask = clg_is_float(dtype) ? CLG_MASK_OF_FLOATS : CLG_MASK_OF_INTEGERS;
    return (clg_variant){kernel, .in = clg_bits_dtype(dtype),
                         .mask = runs->kind == CLG_COUNTS ? 0 : mask,
                         .tile = (uint16_t)tile_of(call, runs)};
}

clg_status clg_count_runs(clg_call *call, clg_runs *runs) {
    if (runs->starts)
        return CLG_OK;
    const clg_expand_args args = args_for(call, runs);
    CLG_TRY(clg_scratch_bytes(call, (args.tiles + 1) * 8, &runs->starts));
    bool own_errors = runs->kind != CLG_MASK && (call->checked || runs->size < 0);
    cl_mem record = runs->kind == CLG_MASK ? NULL : call->scope->record;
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
        .variant = {"expand_starts", .step = runs->kind == CLG_LIMITED_MASK},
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

clg_status clg_expand_runs(clg_call *call, clg_runs *runs, const clg_tensor *out,
                           int64_t unfilled) {
    CLG_TRY(clg_count_runs(call, runs));
    if (runs->size == 0)
        return CLG_OK;
    clg_expand_args args = args_for(call, runs);
    args.out_offset = out->offset;
    args.out_stride = runs->size > 1 ? out->strides[0] : 1;
    args.piece_size = call->parameters->expand.piece;
    args.pieces = clg_divide_up(runs->size, args.piece_size) + args.tiles + 1;
    args.window =
        clg_min(call->parameters->expand.window,
                runs->kind == CLG_COUNTS ? INT64_MAX : clg_max(tile_of(call, runs), CLG_LONG_RUN));
    args.unfilled = unfilled;

    bool serial = call->parameters->expand.strategy == CLG_EXPAND_SERIAL;
    clg_launch launch = {
        .strategy = serial ? "expand.serial" : "expand.staged",
        .variant = variant_for(call, runs, serial ? "expand_serial" : "expand_staged"),
        .buffers = {out->buffer, runs->counts->buffer, runs->starts},
        CLG_ARGS(args),
        /* The window, and a list of as many long runs as fit it. */
        .local_bytes = serial ? 0 : args.window * 2 + args.window / CLG_LONG_RUN * 8,
        .group_tasks = serial ? 0 : args.pieces,
        .item_tasks = serial ? args.pieces : 0,
    };
    launch.variant.out = out->dtype;
    bool in_packs = args.out_stride == 1 && (!serial || runs->kind == CLG_COUNTS);
    clg_set_pack(call, &launch.variant, in_packs ? clg_vector_lanes(call, out->dtype) : 1, 1, NULL);
    return clg_run(call, &launch);
}

clg_status clg_runs_to_scratch(clg_call *call, clg_runs *runs, clg_tensor *picks) {
    CLG_TRY(clg_count_runs(call, runs));
    CLG_TRY(clg_scratch(call, picks, clg_position_dtype(runs->counts->shape[0]), 1, &runs->size));
    return clg_expand_runs(call, runs, picks, -1);
}

static clg_status find_ends(clg_call *call, const clg_runs *runs, cl_mem *ends) {
    const clg_expand_args args = args_for(call, runs);
    CLG_TRY(clg_scratch_bytes(call, args.count * 8, ends));
    const clg_launch launch = {
        .strategy = "expand.ends",
        .variant = variant_for(call, runs, "expand_ends"),
        .buffers = {*ends, runs->counts->buffer, runs->starts},
        CLG_ARGS(args),
        .group_tasks = args.tiles,
    };
    return clg_run(call, &launch);
}

static clg_status repeat_fused(clg_call *call, clg_runs *runs, const clg_tensor *out,
                               const clg_tensor *input, int dim) {
    clg_space space;
    clg_space_init(&space, out, out, input, NULL, NULL);
    clg_axis *along = &space.axis[clg_axis_of(&space, dim)];
    const clg_take_args args = {{input->shape[dim]}, along->stride[CLG_IN]};
    along->stride[CLG_IN] = 0;
    along->stride[CLG_INDEX] = 1;
    clg_space_sort(&space, 0, CLG_OUT);
    clg_space_merge(&space, 0, CLG_EDGE_NONE);

    int64_t per_item =
        clg_floor_pow2(call->parameters->expand.fused_block / call->parameters->launch.group_size);
    int64_t lanes = clg_min(clg_vector_lanes(call, out->dtype), per_item);
    lanes = space.axis[0].stride[CLG_INDEX] ? 1 : clg_fitting_lanes(&space, lanes);
    clg_launch launch = {
        .strategy = "take.fused",
        .variant = {"take_fused", clg_bits_dtype(out->dtype), clg_bits_dtype(out->dtype)},
        .buffers = {out->buffer, input->buffer},
        .space = &space,
        CLG_ARGS(args),
        .items = per_item / lanes,
    };
    clg_set_pack(call, &launch.variant, lanes,
                 clg_pack_steps(&space, CLG_OUT) | clg_pack_steps(&space, CLG_IN) | args.stride,
                 out);
    CLG_TRY(find_ends(call, runs, &launch.buffers[2]));
    return clg_run(call, &launch);
}

clg_status clg_repeat_slices(clg_call *call, clg_runs *runs, const clg_tensor *out,
                             const clg_tensor *input, int dim) {
    CLG_TRY(clg_count_runs(call, runs));
    if (call->parameters->expand.fused_block && input->shape[dim] > 0)
        return repeat_fused(call, runs, out, input, dim);
    clg_tensor picks;
    CLG_TRY(clg_runs_to_scratch(call, runs, &picks));
    picks = clg_along_dim(&picks, dim, out);
    return clg_take_along(call, out, input, dim, &picks, CLG_INDEX_SCREENED);
}
