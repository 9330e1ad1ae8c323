#include "engines/expand/expand.h"

#include "engines/common/packs.h"
#include "engines/common/strategy.h"
#include "engines/expand/parameters.h"
#include "exec/fault.h"
#include "exec/queue.h"
#include "expand/args.h"

enum { MASK, TILE, LIMITED };

#define READS_COUNTS .traits = {CLGI_TRAIT(MASK), CLGI_TRAIT(TILE)}

static const clgi_kernel totals_kernel = {.name = "expand_totals",
                                          .label = "expand.totals",
                                          .operands = {{"COUNTS"}},
                                          .buffers = {"totals"},
                                          READS_COUNTS,
                                          .reports = true};
static const clgi_kernel starts_kernel = {.name = "expand_starts",
                                          .label = "expand.starts",
                                          .buffers = {"starts"},
                                          .traits = {CLGI_TRAIT(LIMITED)},
                                          .reports = true};
static const clgi_kernel ends_kernel = {.name = "expand_ends",
                                        .label = "expand.ends",
                                        .operands = {{"COUNTS"}},
                                        .buffers = {"ends", "starts"},
                                        READS_COUNTS};
static const clgi_kernel staged_kernel = {.name = "expand_staged",
                                          .label = "expand.staged",
                                          .operands = {{"OUT"}, {"COUNTS"}},
                                          .buffers = {"starts"},
                                          READS_COUNTS};
static const clgi_kernel serial_kernel = {.name = "expand_serial",
                                          .label = "expand.serial",
                                          .operands = {{"OUT"}, {"COUNTS"}},
                                          .buffers = {"starts"},
                                          READS_COUNTS};

struct clgi_plan {
    clgi_call *call;
    clgi_runs *runs;
    const clg_tensor *out;
    int64_t unfilled;
};

static int64_t tile_of(const clgi_call *call, const clgi_runs *runs) {
    const clgi_expand_parameters *p = clgi_expand_parameters_of(call);
    return runs->kind == CLGI_COUNTS ? p->tile : p->mask_tile;
}

static int64_t mask_of(const clgi_runs *runs) {
    if (runs->kind == CLGI_COUNTS)
        return 0;
    return clg_is_floating_point(runs->counts->dtype) ? CLGI_MASK_OF_FLOATS : CLGI_MASK_OF_INTEGERS;
}

static clgi_expand_args args_for(const clgi_call *call, const clgi_runs *runs) {
    const clg_tensor *counts = runs->counts;
    return (clgi_expand_args){
        .name = clgi_call_name(call),
        .count = counts->shape[0],
        .counts_offset = counts->offset,
        .counts_stride = counts->shape[0] > 1 ? counts->strides[0] : 0,
        .tiles = clgi_divide_up(counts->shape[0], tile_of(call, runs)),
        .size = runs->size,
        .least = runs->kind == CLGI_COUNTS ? runs->size : 0,
        .most = runs->kind == CLGI_MASK || runs->size < 0 ? INT64_MAX : runs->size,
    };
}

clg_status clgi_count_runs(clgi_call *call, clgi_runs *runs) {
    if (runs->starts)
        return CLG_OK;
    const clgi_expand_args args = args_for(call, runs);
    CLGI_TRY(clgi_scratch_bytes(call, (args.tiles + 1) * 8, &runs->starts));
    bool own_errors = runs->kind != CLGI_MASK && (call->checked || runs->size < 0);
    cl_mem record = runs->kind == CLGI_MASK ? NULL : call->scope->record;
    if (own_errors)
        CLGI_TRY(clgi_own_fault_record(call, &record));

    const clgi_launch totals = {
        .kernel = &totals_kernel,
        .operands = {clgi_bits_of(runs->counts)},
        .buffers = {runs->starts},
        .traits = {[MASK] = mask_of(runs), [TILE] = tile_of(call, runs)},
        .fault = record,
        .schedule = clgi_group_tasks(args.tiles),
        CLGI_ARGS(args),
    };
    const clgi_launch starts = {
        .kernel = &starts_kernel,
        .buffers = {runs->starts},
        .traits = {[LIMITED] = runs->kind == CLGI_LIMITED_MASK},
        .fault = record,
        .schedule = clgi_group_tasks(1),
        CLGI_ARGS(args),
    };
    if (args.tiles > 0)
        CLGI_TRY(clgi_enqueue(call, &totals));
    CLGI_TRY(clgi_enqueue(call, &starts));
    if (own_errors)
        CLGI_TRY(clgi_own_fault(call, record));
    if (runs->size < 0)
        CLGI_TRY(clgi_queue_read(call->ctx, runs->starts, (size_t)args.tiles * 8, 8, &runs->size));
    return CLG_OK;
}

/* For both kernels that write an index. */
static clgi_expand_args args_for_pieces(const clgi_plan *plan) {
    const clgi_expand_parameters *p = clgi_expand_parameters_of(plan->call);
    const clgi_runs *runs = plan->runs;
    clgi_expand_args args = args_for(plan->call, runs);
    args.out_offset = plan->out->offset;
    args.out_stride = runs->size > 1 ? plan->out->strides[0] : 1;
    args.piece_size = p->piece;
    args.pieces = clgi_divide_up(runs->size, args.piece_size) + args.tiles + 1;
    args.window = runs->kind == CLGI_COUNTS
                      ? p->window
                      : clgi_min(p->window, clgi_max(p->mask_tile, CLGI_LONG_RUN));
    args.unfilled = plan->unfilled;
    return args;
}

static clgi_launch launch_for_pieces(const clgi_plan *plan, const clgi_kernel *kernel,
                                     const clgi_expand_args *args, bool in_packs) {
    const clgi_runs *runs = plan->runs;
    return (clgi_launch){
        .kernel = kernel,
        .operands = {clgi_numbers_of(plan->out), clgi_bits_of(runs->counts)},
        .buffers = {runs->starts},
        .traits = {[MASK] = mask_of(runs), [TILE] = tile_of(plan->call, runs)},
        .pack = {.lanes = in_packs ? clgi_vector_lanes(plan->call, plan->out->dtype) : 1},
        CLGI_ARGS(*args),
    };
}

static clg_status serially(clgi_plan *plan) {
    const clgi_expand_args args = args_for_pieces(plan);
    bool in_packs = args.out_stride == 1 && plan->runs->kind == CLGI_COUNTS;
    clgi_launch launch = launch_for_pieces(plan, &serial_kernel, &args, in_packs);
    launch.schedule = clgi_item_tasks(args.pieces);
    return clgi_enqueue(plan->call, &launch);
}

static clg_status staged(clgi_plan *plan) {
    const clgi_expand_args args = args_for_pieces(plan);
    clgi_launch launch = launch_for_pieces(plan, &staged_kernel, &args, args.out_stride == 1);
    launch.schedule = clgi_group_tasks(args.pieces);
    /* The window, and a list of as many long runs as fit it. */
    launch.local_bytes = args.window * 2 + args.window / CLGI_LONG_RUN * 8;
    return clgi_enqueue(plan->call, &launch);
}

/* Which of the two suits is a matter of the device alone, so its parameter has no `auto`. */
static bool backend_is_serial(const clgi_plan *plan) {
    return clgi_expand_parameters_of(plan->call)->strategy == CLGI_EXPAND_SERIAL;
}

static const clgi_strategy strategies[] = {
    {.name = "expand.serial",
     .pays = backend_is_serial,
     .reason = "on this device one work-item writes a piece of the output fastest",
     .run = serially},
    {.name = "expand.staged",
     .reason = "a work-group shares each piece of the output",
     .run = staged},
};

clg_status clgi_expand_runs(clgi_call *call, clgi_runs *runs, const clg_tensor *out,
                            int64_t unfilled) {
    CLGI_TRY(clgi_count_runs(call, runs));
    if (runs->size == 0)
        return CLG_OK;
    clgi_plan plan = {.call = call, .runs = runs, .out = out, .unfilled = unfilled};
    return clgi_run_best(call, strategies, CLGI_AUTO, &plan);
}

clg_status clgi_runs_to_scratch(clgi_call *call, clgi_runs *runs, clg_tensor *picks) {
    CLGI_TRY(clgi_count_runs(call, runs));
    CLGI_TRY(
        clgi_scratch(call, picks, clgi_position_dtype(runs->counts->shape[0]), 1, &runs->size));
    return clgi_expand_runs(call, runs, picks, -1);
}

clg_status clgi_find_ends(clgi_call *call, const clgi_runs *runs, cl_mem *ends) {
    const clgi_expand_args args = args_for(call, runs);
    CLGI_TRY(clgi_scratch_bytes(call, args.count * 8, ends));
    const clgi_launch launch = {
        .kernel = &ends_kernel,
        .operands = {clgi_bits_of(runs->counts)},
        .buffers = {*ends, runs->starts},
        .traits = {[MASK] = mask_of(runs), [TILE] = tile_of(call, runs)},
        .schedule = clgi_group_tasks(args.tiles),
        CLGI_ARGS(args),
    };
    return clgi_enqueue(call, &launch);
}
