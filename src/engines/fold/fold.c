#include "engines/fold/fold.h"

#include "engines/common/packs.h"
#include "engines/common/strategy.h"
#include "engines/fold/parameters.h"
#include "engines/map/reorder.h"

enum { FOLDED, FOLDS };

static const clgi_kernel rows_kernel = {
    .name = "fold_rows",
    .label = "fold.rows",
    .operands = {{"OUT"}, {"IN"}},
    .traits = {CLGI_TRAIT(FOLDED), CLGI_TRAIT(FOLDS)},
    .edges = true,
};
static const clgi_kernel flat_kernel = {
    .name = "fold_flat",
    .label = "fold.flat",
    .operands = {{"OUT"}, {"IN"}},
    .traits = {CLGI_TRAIT(FOLDED)},
    .edges = true,
};
static const clgi_kernel columns_kernel = {
    .name = "fold_columns",
    .label = "fold.columns",
    .operands = {{"OUT"}, {"IN"}},
    .traits = {CLGI_TRAIT(FOLDED), CLGI_TRAIT(FOLDS)},
    .edges = true,
};

struct clgi_plan {
    clgi_call *call;
    const clgi_fold_parameters *parameters;
    const clg_tensor *out, *grad;
    int edge, folds;
    clgi_space *space;
    int64_t lanes;
};

static clg_status walk(const clgi_plan *plan, const clgi_kernel *kernel, clgi_pack pack,
                       clgi_walk how) {
    how.items = plan->parameters->items;
    const clgi_launch launch = {
        .kernel = kernel,
        .operands = {clgi_numbers_of(plan->out), clgi_numbers_of(plan->grad)},
        .traits = {[FOLDED] = plan->edge, [FOLDS] = plan->folds},
        .space = plan->space,
        .pack = pack,
        .schedule = {.kind = CLGI_WALK, .walk = how},
    };
    return clgi_enqueue(plan->call, &launch);
}

static bool is_one_dense_fold(const clgi_plan *plan) {
    const clgi_space *space = plan->space;
    return plan->folds == 1 && space->rank <= 2 && space->axis[0].stride[CLGI_IN] == 1 &&
           clgi_can_flatten(space);
}

static bool rows_are_short(const clgi_plan *plan) {
    return !plan->call->small &&
           plan->space->axis[0].size < plan->parameters->short_row_packs * plan->lanes;
}

static clg_status flat(clgi_plan *plan) {
    clgi_space_flatten(plan->space);
    int64_t steps = clgi_pack_steps(plan->space, CLGI_OUT);
    return walk(plan, &flat_kernel, clgi_pack_of(plan->call, plan->lanes, steps, plan->out),
                (clgi_walk){.own_axes = plan->space->rank - 1});
}

static clg_status by_rows(clgi_plan *plan) {
    const clgi_axis *columns = &plan->space->axis[0];
    /* Edges are written element by element, so only long rows are streamed. */
    bool long_rows = columns->size >= 8 * plan->lanes * plan->call->parameters->memory.align_packs;
    const clgi_pack pack =
        clgi_pack_of(plan->call, clgi_fitting_lanes(plan->space, plan->lanes),
                     clgi_copy_steps(plan->space) | columns->shift | columns->length,
                     long_rows ? plan->out : NULL);
    return walk(plan, &rows_kernel, pack, (clgi_walk){0});
}

static bool has_slices(const clgi_plan *plan) {
    return plan->space->rank > plan->folds;
}

/* A row's edges cost most in `rows`, so the wider its pads, the longer it may be. */
static bool slices_are_narrow_and_many(const clgi_plan *plan) {
    enum { SHORT_ROW = 8, WIDEST_PADS = 16, MANY_SLICES = 8 };
    const clgi_axis *columns = &plan->space->axis[0];
    return plan->call->parameters->launch.walk == CLGI_CONTIGUOUS && !plan->call->small &&
           columns->size <= SHORT_ROW + clgi_min(columns->length - columns->size, WIDEST_PADS) &&
           plan->space->axis[plan->folds].size >= MANY_SLICES;
}

static clg_status by_columns(clgi_plan *plan) {
    enum { LARGEST_PANEL = 128 };
    int64_t slices = plan->space->axis[plan->folds].size;
    int64_t panel = clgi_divide_up(slices, clgi_divide_up(slices, LARGEST_PANEL));
    clgi_space_insert(plan->space, 0, clgi_space_remove(plan->space, plan->folds));
    return walk(plan, &columns_kernel, (clgi_pack){.lanes = 1},
                (clgi_walk){.own_axes = 1, .panel_columns = panel});
}

static const clgi_strategy strategies[] = {
    {.name = "fold.flat",
     .choice = CLGI_FOLD_FLAT,
     .applies = is_one_dense_fold,
     .pays = rows_are_short,
     .reason = "most packs of such short rows would touch an edge",
     .run = flat},
    {.name = "fold.columns",
     .choice = CLGI_FOLD_COLUMNS,
     .applies = has_slices,
     .pays = slices_are_narrow_and_many,
     .reason = "the rows are short, and many slices have the same terms",
     .run = by_columns},
    {.name = "fold.rows",
     .choice = CLGI_FOLD_ROWS,
     .reason = "it copies all but the edges in packs",
     .run = by_rows},
};

clg_status clgi_fold(clgi_call *call, const clg_tensor *out, const clg_tensor *grad, int edge,
                     int folds, const int64_t *before) {
    if (clg_numel(out) == 0)
        return CLG_OK;
    clg_tensor ordered = *grad;
    CLGI_TRY(clgi_reorder(call, &ordered, out, CLGI_IN_ORDER));
    /* The kernels deal with the padded axes themselves, so the space has no mode of edges. */
    clgi_space space;
    clgi_space_init(&space, out, CLGI_TENSORS(out, &ordered));
    for (int d = 0; d < folds; d++) {
        space.axis[d].shift = before[d];
        space.axis[d].length = grad->shape[grad->rank - 1 - d];
        /* A mirror image lies up to three sizes along. */
        call->wide |= space.axis[d].size > INT32_MAX / 4;
    }
    clgi_space_simplify(&space, folds);
    clgi_plan plan = {
        .call = call,
        .parameters = clgi_fold_parameters_of(call),
        .out = out,
        .grad = &ordered,
        .edge = edge,
        .folds = folds,
        .space = &space,
        .lanes = clgi_vector_lanes(call, out->dtype),
    };
    return clgi_run_best(call, strategies, plan.parameters->strategy, &plan);
}
