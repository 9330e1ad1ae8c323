#include "engines/expand/expand.h"

#include "engines/common/packs.h"
#include "engines/expand/parameters.h"
#include "engines/take/take.h"
#include "exec/fault.h"
#include "exec/queue.h"
#include "expand/args.h"

enum { MASK, TILE, LIMITED };
enum { POSITION = 2 }; /* the third operand of expand_fused */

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
static const clgi_kernel fused_kernel = {
    .name = "expand_fused",
    .label = "take.fused",
    .operands = {{"OUT"}, {"IN"}, {.name = "POSITION", .unbuffered = true}},
    .buffers = {"ends"}};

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

/* Which of its two kernels suits is a matter of the device alone, so the backend names it. */
clg_status clgi_expand_runs(clgi_call *call, clgi_runs *runs, const clg_tensor *out,
                            int64_t unfilled) {
    CLGI_TRY(clgi_count_runs(call, runs));
    if (runs->size == 0)
        return CLG_OK;
    const clgi_expand_parameters *p = clgi_expand_parameters_of(call);
    clgi_expand_args args = args_for(call, runs);
    args.out_offset = out->offset;
    args.out_stride = runs->size > 1 ? out->strides[0] : 1;
    args.piece_size = p->piece;
    args.pieces = clgi_divide_up(runs->size, args.piece_size) + args.tiles + 1;
    args.window = runs->kind == CLGI_COUNTS
                      ? p->window
                      : clgi_min(p->window, clgi_max(p->mask_tile, CLGI_LONG_RUN));
    args.unfilled = unfilled;

    bool serial = p->strategy == CLGI_EXPAND_SERIAL;
    bool in_packs = args.out_stride == 1 && (!serial || runs->kind == CLGI_COUNTS);
    const clgi_launch launch = {
        .kernel = serial ? &serial_kernel : &staged_kernel,
        .operands = {clgi_numbers_of(out), clgi_bits_of(runs->counts)},
        .buffers = {runs->starts},
        .traits = {[MASK] = mask_of(runs), [TILE] = tile_of(call, runs)},
        .pack = {.lanes = in_packs ? clgi_vector_lanes(call, out->dtype) : 1},
        .schedule = serial ? clgi_item_tasks(args.pieces) : clgi_group_tasks(args.pieces),
        CLGI_ARGS(args),
        /* The window, and a list of as many long runs as fit it. */
        .local_bytes = serial ? 0 : args.window * 2 + args.window / CLGI_LONG_RUN * 8,
    };
    return clgi_enqueue(call, &launch);
}

clg_status clgi_runs_to_scratch(clgi_call *call, clgi_runs *runs, clg_tensor *picks) {
    CLGI_TRY(clgi_count_runs(call, runs));
    CLGI_TRY(
        clgi_scratch(call, picks, clgi_position_dtype(runs->counts->shape[0]), 1, &runs->size));
    return clgi_expand_runs(call, runs, picks, -1);
}

static clg_status find_ends(clgi_call *call, const clgi_runs *runs, cl_mem *ends) {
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

static clg_status repeat_fused(clgi_call *call, clgi_runs *runs, const clg_tensor *out,
                               const clg_tensor *input, int dim) {
    clgi_space space;
    clgi_space_init(&space, out, CLGI_TENSORS(out, input, NULL));
    clgi_axis *along = clgi_axis_of(&space, dim);
    const clgi_fused_args args = {.runs = input->shape[dim], .stride = along->stride[CLGI_IN]};
    along->stride[CLGI_IN] = 0;
    along->stride[POSITION] = 1;
    clgi_space_simplify(&space, 0);

    cl_mem ends;
    CLGI_TRY(find_ends(call, runs, &ends));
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

clg_status clgi_repeat_slices(clgi_call *call, clgi_runs *runs, const clg_tensor *out,
                              const clg_tensor *input, int dim) {
    CLGI_TRY(clgi_count_runs(call, runs));
    if (clgi_expand_parameters_of(call)->fused_block && input->shape[dim] > 0)
        return repeat_fused(call, runs, out, input, dim);
    clg_tensor picks;
    CLGI_TRY(clgi_runs_to_scratch(call, runs, &picks));
    picks = clgi_along_dim(&picks, dim, out);
    return clgi_take_along(call, out, input, dim, &picks, CLGI_INDEX_SCREENED);
}
