#include "engines/expand/expand.h"

#include "engines/common/packs.h"
#include "engines/common/strategy.h"
#include "engines/expand/parameters.h"
#include "exec/fault.h"
#include "exec/queue.h"
#include "expand/args.h"

enum { TILE, GATHERS };

/* What one work-group counts in about the time of a launch. */
enum { FEW_TILES = 4 };

#define READS_COUNTS .traits = {CLGI_TRAIT(TILE)}

static const clgi_kernel totals_kernel = {.name = "expand_totals",
                                          .label = "expand.totals",
                                          .operands = {{"COUNTS"}},
                                          .buffers = {"totals"},
                                          READS_COUNTS,
                                          .reports = true};
static const clgi_kernel starts_kernel = {.name = "expand_starts",
                                          .label = "expand.starts",
                                          .buffers = {"totals", "starts"},
                                          .reports = true};
static const clgi_kernel few_kernel = {.name = "expand_few",
                                       .label = "expand.few",
                                       .operands = {{"OUT"}, {"COUNTS"}},
                                       .buffers = {"starts"},
                                       READS_COUNTS,
                                       .reports = true};
static const clgi_kernel ends_kernel = {.name = "expand_ends",
                                        .label = "expand.ends",
                                        .operands = {{"COUNTS"}},
                                        .buffers = {"ends", "starts"},
                                        READS_COUNTS};

#define WRITES_PIECES                                                                              \
    .operands = {{"OUT"}, {"COUNTS"}}, .buffers = {"starts", "values"},                            \
    .traits = {CLGI_TRAIT(TILE), CLGI_TRAIT(GATHERS)}

static const clgi_kernel staged_kernel = {
    .name = "expand_staged", .label = "expand.staged", WRITES_PIECES};
static const clgi_kernel serial_kernel = {
    .name = "expand_serial", .label = "expand.serial", WRITES_PIECES};

struct clgi_plan {
    clgi_call *call;
    clgi_runs *runs;
    const clg_tensor *out;
    const clg_tensor *values; /* NULL for the runs' own numbers */
    int64_t unfilled;
};

static int64_t tile_of(const clgi_call *call) {
    return clgi_expand_parameters_of(call)->tile;
}

static clgi_expand_args args_for(const clgi_call *call, const clgi_runs *runs) {
    const clg_tensor *counts = runs->counts;
    return (clgi_expand_args){
        .name = clgi_call_name(call),
        .count = counts->shape[0],
        .counts_offset = counts->offset,
        .counts_stride = counts->shape[0] > 1 ? counts->strides[0] : 0,
        .tiles = clgi_divide_up(counts->shape[0], tile_of(call)),
        .size = runs->size,
    };
}

/* The kernel writes the runs unless `out` is NULL, and checks them unless `record` is. */
static clg_status take_few(clgi_call *call, const clgi_runs *runs, clgi_expand_args args,
                           const clg_tensor *out, cl_mem record) {
    args.checks = record != NULL;
    args.writes = out != NULL;
    const clgi_launch launch = {
        .kernel = &few_kernel,
        .operands = {out ? clgi_numbers_of(out) : (clgi_operand){.dtype = runs->counts->dtype},
                     clgi_bits_of(runs->counts)},
        .buffers = {runs->starts},
        .traits = {[TILE] = tile_of(call)},
        .fault = record,
        .schedule = clgi_group_tasks(1),
        CLGI_ARGS(args),
    };
    return clgi_enqueue(call, &launch);
}

static clg_status find_starts(clgi_call *call, const clgi_runs *runs, cl_mem record) {
    enum { MOST_BLOCKS = 64 }; /* since each reads the totals of all before it */
    clgi_expand_args args = args_for(call, runs);
    if (args.tiles <= FEW_TILES)
        return take_few(call, runs, args, NULL, record);
    int64_t group = call->parameters->launch.group_size;
    args.block_size = clgi_round_up(clgi_divide_up(args.tiles, group > 1 ? MOST_BLOCKS : 1), group);
    args.blocks = clgi_divide_up(args.tiles, args.block_size);
    cl_mem sums;
    CLGI_TRY(clgi_scratch_bytes(call, args.tiles * 8, &sums));
    const clgi_launch totals = {
        .kernel = &totals_kernel,
        .operands = {clgi_bits_of(runs->counts)},
        .buffers = {sums},
        .traits = {[TILE] = tile_of(call)},
        .fault = record,
        .schedule = clgi_group_tasks(args.tiles),
        CLGI_ARGS(args),
    };
    const clgi_launch starts = {
        .kernel = &starts_kernel,
        .buffers = {sums, runs->starts},
        .fault = record,
        .schedule = clgi_group_tasks(args.blocks),
        CLGI_ARGS(args),
    };
    CLGI_TRY(clgi_enqueue(call, &totals));
    return clgi_enqueue(call, &starts);
}

static clg_status allocate_starts(clgi_call *call, clgi_runs *runs) {
    return clgi_scratch_bytes(call, (args_for(call, runs).tiles + 1) * 8, &runs->starts);
}

clg_status clgi_count_runs(clgi_call *call, clgi_runs *runs) {
    if (runs->starts)
        return CLG_OK;
    CLGI_TRY(allocate_starts(call, runs));
    if (!call->checked && runs->size >= 0)
        return find_starts(call, runs, call->scope->record);
    cl_mem record;
    CLGI_TRY(clgi_own_fault_record(call, &record));
    CLGI_TRY(find_starts(call, runs, record));
    CLGI_TRY(clgi_own_fault(call, record));
    if (runs->size >= 0)
        return CLG_OK;
    size_t total_at = (size_t)args_for(call, runs).tiles * 8;
    return clgi_queue_read(call->ctx, runs->starts, total_at, 8, &runs->size);
}

static clgi_expand_args args_for_pieces(const clgi_plan *plan) {
    const clgi_expand_parameters *p = clgi_expand_parameters_of(plan->call);
    const clgi_runs *runs = plan->runs;
    clgi_expand_args args = args_for(plan->call, runs);
    args.out_offset = plan->out->offset;
    args.out_stride = runs->size > 1 ? plan->out->strides[0] : 1;
    int64_t even_share = clgi_ceil_pow2(clgi_divide_up(runs->size, clgi_busy_groups(plan->call)));
    args.piece_size = clgi_min(p->piece, clgi_max(even_share, p->window));
    args.pieces = clgi_divide_up(runs->size, args.piece_size) + args.tiles + 1;
    if (plan->values) {
        args.values_offset = plan->values->offset;
        args.values_stride = args.count > 1 ? plan->values->strides[0] : 0;
    }
    args.unfilled = plan->unfilled;
    return args;
}

static clgi_launch launch_for_pieces(const clgi_plan *plan, const clgi_kernel *kernel,
                                     const clgi_expand_args *args) {
    const clgi_runs *runs = plan->runs;
    return (clgi_launch){
        .kernel = kernel,
        .operands = {clgi_bits_of(plan->out), clgi_bits_of(runs->counts)},
        .buffers = {runs->starts, plan->values ? plan->values->buffer : NULL},
        .traits = {[TILE] = tile_of(plan->call), [GATHERS] = plan->values != NULL},
        .pack = {.lanes =
                     args->out_stride == 1 ? clgi_vector_lanes(plan->call, plan->out->dtype) : 1},
        CLGI_ARGS(*args),
    };
}

static clg_status serially(clgi_plan *plan) {
    const clgi_expand_args args = args_for_pieces(plan);
    CLGI_TRY(clgi_count_runs(plan->call, plan->runs));
    clgi_launch launch = launch_for_pieces(plan, &serial_kernel, &args);
    launch.schedule = clgi_item_tasks(args.pieces);
    return clgi_enqueue(plan->call, &launch);
}

static clg_status staged(clgi_plan *plan) {
    const clgi_expand_args args = args_for_pieces(plan);
    CLGI_TRY(clgi_count_runs(plan->call, plan->runs));
    clgi_launch launch = launch_for_pieces(plan, &staged_kernel, &args);
    launch.schedule = clgi_group_tasks(args.pieces);
    return clgi_enqueue(plan->call, &launch);
}

static bool runs_are_few(const clgi_plan *plan) {
    return !plan->values && plan->runs->counts->shape[0] <= tile_of(plan->call) &&
           plan->runs->size <= clgi_expand_parameters_of(plan->call)->few_outputs;
}

/* This counts as it writes, so the counts need no launch before. */
static clg_status in_one_group(clgi_plan *plan) {
    cl_mem record = plan->runs->starts ? NULL : plan->call->scope->record;
    if (record)
        CLGI_TRY(allocate_starts(plan->call, plan->runs));
    return take_few(plan->call, plan->runs, args_for_pieces(plan), plan->out, record);
}

/* Which of the two suits is a matter of the device alone, so its parameter has no `auto`. */
static bool backend_is_serial(const clgi_plan *plan) {
    return clgi_expand_parameters_of(plan->call)->strategy == CLGI_EXPAND_SERIAL;
}

static const clgi_strategy strategies[] = {
    {.name = "expand.few",
     .applies = runs_are_few,
     .reason = "one work-group does it all in one launch",
     .run = in_one_group},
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
    if (call->checked || runs->size == 0)
        CLGI_TRY(clgi_count_runs(call, runs));
    if (runs->size == 0)
        return CLG_OK;
    clgi_plan plan = {.call = call, .runs = runs, .out = out, .unfilled = unfilled};
    return clgi_run_best(call, strategies, CLGI_AUTO, &plan);
}

clg_status clgi_expand_values(clgi_call *call, clgi_runs *runs, const clg_tensor *out,
                              const clg_tensor *values) {
    clgi_plan plan = {.call = call, .runs = runs, .out = out, .values = values};
    return clgi_run_best(call, strategies, CLGI_AUTO, &plan);
}

clg_status clgi_runs_to_scratch(clgi_call *call, clgi_runs *runs, clg_tensor *picks) {
    /* Small calls share their program with repeat_indices. */
    clg_dtype dtype = clgi_position_dtype(runs->counts->shape[0]);
    if (call->small)
        dtype = runs->counts->dtype;
    CLGI_TRY(clgi_scratch(call, picks, dtype, 1, &runs->size));
    return clgi_expand_runs(call, runs, picks, -1);
}

clg_status clgi_find_ends(clgi_call *call, const clgi_runs *runs, cl_mem *ends) {
    const clgi_expand_args args = args_for(call, runs);
    CLGI_TRY(clgi_scratch_bytes(call, args.count * 8, ends));
    const clgi_launch launch = {
        .kernel = &ends_kernel,
        .operands = {clgi_bits_of(runs->counts)},
        .buffers = {*ends, runs->starts},
        .traits = {[TILE] = tile_of(call)},
        .schedule = clgi_group_tasks(args.tiles),
        CLGI_ARGS(args),
    };
    return clgi_enqueue(call, &launch);
}
