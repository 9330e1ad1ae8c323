/* Choosing a strategy. */
#include "engines/accumulate/accumulate.h"

#include "engines/accumulate/bins.h"
#include "engines/accumulate/bricks.h"
#include "engines/accumulate/direct.h"
#include "engines/accumulate/grouped.h"
#include "engines/accumulate/inlay.h"
#include "engines/accumulate/situation.h"
#include "engines/accumulate/table.h"
#include "engines/map/map.h"
#include "engines/map/order.h"
#include "engines/map/reorder.h"
#include "tensor/scalar.h"

uint64_t clgi_unit_alpha(clg_dtype dtype) {
    uint64_t one = 0;
    clgi_scalar_bits("alpha", clg_int(1), clgi_sum_dtype(dtype), &one);
    return one;
}

/* ---- Where a strategy is right. In a gapped output, only what is hit may be written. ---- */

static bool writes_all(const clgi_plan *plan) {
    return !plan->job.gapped;
}

static bool fills_from_buckets(const clgi_plan *plan) {
    return writes_all(plan) && clgi_can_use_buckets(plan);
}

static bool owns_in_place(const clgi_plan *plan) {
    return writes_all(plan) || !clgi_needs_widening(plan, false);
}

static bool has_atomics(const clgi_plan *plan) {
    return clgi_may_use_atomics(plan) && (writes_all(plan) || !clgi_needs_widening(plan, true));
}

static bool has_bricks(const clgi_plan *plan) {
    return plan->bricks.tasks > 0;
}

static bool lines_share_the_index(const clgi_plan *plan) {
    return clgi_count_batches(plan) == 1 && writes_all(plan);
}

static bool replaces_slices(const clgi_plan *plan) {
    return lines_share_the_index(plan) && clgi_can_inlay(plan);
}

/* ---- Where it pays. ---- */

static bool moves_whole_rows(const clgi_plan *plan) {
    return plan->is.whole_rows;
}

/* The inverse of the index costs what the stores of one line would, and must stay in the cache. */
static bool is_worth_an_inlay(const clgi_plan *plan) {
    enum { RARE = 16 };
    int64_t bound = plan->args.target.bound;
    int64_t room =
        clgi_max(plan->parameters->scatter_bytes, plan->call->parameters->memory.cache_bytes);
    bool stores_touch_less =
        plan->args.count < bound / RARE || (plan->in_place && moves_whole_rows(plan));
    return plan->call->parameters->launch.walk != CLGI_CONTIGUOUS && !plan->is.small &&
           plan->line_count > 1 && bound <= room / 4 && !stores_touch_less;
}

/* An assignment's lines cannot be cut into chunks, so it takes many to fill the device. */
static bool assigns_to_many_tables(const clgi_plan *plan) {
    return clgi_assigns_in_any_order(plan) && plan->is.tables && !plan->is.few_sources &&
           !plan->is.in_rows && plan->line_count >= clgi_busy_groups(plan->call) / 2;
}

static bool has_one_source(const clgi_plan *plan) {
    return plan->args.count == 1 && (plan->is.small || !moves_whole_rows(plan));
}

static bool call_is_small(const clgi_plan *plan) {
    return plan->call->small;
}

static bool assigns_little(const clgi_plan *plan) {
    return call_is_small(plan) && clgi_assigns_in_any_order(plan);
}

/* Whether to copy the input and then assign to it beats bricks. Neighbouring lines that share their
 * index store close together. A CPU is slow at a short loop over a line's sources. */
static bool stores_are_faster(const clgi_plan *plan) {
    int64_t bound = plan->args.target.bound;
    bool few_stores = plan->call->parameters->launch.group_size > 1
                          ? plan->args.count <= (bound + 1) / 2
                          : plan->is.few_sources && plan->args.count == 1;
    return plan->job.reduce == CLGI_ASSIGN &&
           (moves_whole_rows(plan) || (few_stores && lines_share_the_index(plan)));
}

static bool bricks_are_well_filled(const clgi_plan *plan) {
    const clgi_bricks *bricks = &plan->bricks;
    int64_t columns = bricks->extent[CLGI_COLUMNS], bound = plan->args.target.bound;
    bool wide_enough =
        bricks->count[CLGI_COLUMNS].value == 1 || columns >= plan->parameters->brick_min_columns;
    bool several_lines = columns * bricks->extent[CLGI_LAYERS] > 1;
    bool rows_are_faster =
        moves_whole_rows(plan) &&
        plan->line_count * (plan->args.count + 2 * bound) > plan->parameters->brick_elements;
    /* Only a table has copies, which keep many sources from colliding. */
    bool crowded = plan->args.count / 16 > bound;
    return wide_enough && several_lines && !rows_are_faster && !stores_are_faster(plan) &&
           !crowded && plan->is.rewrites && bricks->tasks >= clgi_busy_groups(plan->call) / 4;
}

static bool is_worth_bins(const clgi_plan *plan) {
    enum { SPARSE_RATIO = 8 };
    int64_t bound = plan->args.target.bound,
            bytes = plan->line_count * bound * clgi_slot_bytes(plan);
    /* An assignment is cheaper in bins than a sum is, so it moves there sooner. */
    int64_t room = plan->parameters->scatter_bytes / (plan->job.reduce == CLGI_ASSIGN ? 2 : 1);
    bool atomics_are_fast = bytes <= room && !clgi_needs_widening(plan, true);
    bool touches_little = plan->in_place && plan->args.count < bound / SPARSE_RATIO;
    int64_t columns = clgi_count_columns(plan);
    /* A line takes a group at least. And a row that shares its index is written in one piece
     * anyway, while a frequent one's sources would queue up in one group. */
    bool fills_a_group = columns * bound >= plan->parameters->table_chunk;
    bool in_rows = columns > 2 && plan->lines.axis[0].stride[INDEX] == 0;
    return !plan->is.small && !touches_little && fills_a_group && !in_rows &&
           plan->args.count > 1 && !atomics_are_fast && clgi_bins_have_long_runs(plan);
}

static bool assigns_to_bins(const clgi_plan *plan) {
    return plan->job.reduce == CLGI_ASSIGN && is_worth_bins(plan);
}

static bool is_worth_tables(const clgi_plan *plan) {
    return plan->is.tables;
}

static bool is_little_work(const clgi_plan *plan) {
    return plan->is.atomics && !clgi_needs_widening(plan, true) &&
           (plan->is.sparse || plan->is.small);
}

static bool has_many_lines(const clgi_plan *plan) {
    return plan->line_count >= plan->parameters->owner_min_lines &&
           !(plan->is.sparse && clgi_needs_widening(plan, false));
}

static bool is_small_without_atomics(const clgi_plan *plan) {
    return has_many_lines(plan) && plan->is.small && !plan->is.few_sources && !plan->is.atomics;
}

static bool moves_few_rows(const clgi_plan *plan) {
    return moves_whole_rows(plan) && plan->is.sparse;
}

/* Buckets take several launches to fill. Narrow sums need two more for atomics, which pays only
 * where the output is small and the index long. */
static bool rows_are_too_few_for_buckets(const clgi_plan *plan) {
    enum { FEW_COLLISIONS = 16, LONG_INDEX = 8192 };
    int64_t most = plan->parameters->atomic_row_elements;
    int64_t count = plan->args.count, bound = plan->args.target.bound;
    bool widens_little = count >= LONG_INDEX && plan->line_count * bound <= most / 3;
    return plan->is.atomics && plan->job.reduce == CLGI_SUM && moves_whole_rows(plan) &&
           plan->line_count * count <= most && count / FEW_COLLISIONS <= bound &&
           (!clgi_needs_widening(plan, true) || widens_little);
}

static bool is_dense_with_atomics(const clgi_plan *plan) {
    return plan->is.atomics && !plan->is.sparse;
}

static bool hits_few(const clgi_plan *plan) {
    return plan->is.sparse || plan->is.few_sources;
}

#define ATOMICALLY                                                                                 \
    .name = "accumulate.atomic", .choice = CLGI_ACCUMULATE_ATOMIC, .run = clgi_accumulate_atomically
#define BY_OWNERS                                                                                  \
    .name = "accumulate.owner", .choice = CLGI_ACCUMULATE_OWNER, .applies = owns_in_place,         \
    .run = clgi_accumulate_by_owners
#define IN_TABLES                                                                                  \
    .name = "accumulate.table", .choice = CLGI_ACCUMULATE_TABLE, .applies = writes_all,            \
    .run = clgi_accumulate_in_tables
#define IN_BRICKS                                                                                  \
    .name = "accumulate.bricks", .choice = CLGI_ACCUMULATE_BRICKS, .applies = has_bricks,          \
    .run = clgi_accumulate_in_bricks
#define IN_BINS                                                                                    \
    .name = "accumulate.bins", .choice = CLGI_ACCUMULATE_BINS, .applies = clgi_bins_fit,           \
    .run = clgi_accumulate_in_bins,                                                                \
    .reason = "tables do not suit the lines, and sorted writes cost less"
#define GROUPED                                                                                    \
    .name = "accumulate.grouped", .choice = CLGI_ACCUMULATE_GROUPED,                               \
    .applies = fills_from_buckets, .run = clgi_accumulate_grouped
#define SPARSELY                                                                                   \
    .name = "accumulate.sparse", .choice = CLGI_ACCUMULATE_SPARSE,                                 \
    .applies = clgi_can_use_buckets, .run = clgi_accumulate_sparsely

static const clgi_strategy strategies[] = {
    {ATOMICALLY, .applies = assigns_little,
     .reason = "small assignments share the programs of small moves"},
    {IN_BRICKS, .pays = call_is_small, .reason = "small calls share its program"},
    {.name = "accumulate.tiles",
     .choice = CLGI_ACCUMULATE_TILES,
     .applies = lines_share_the_index,
     .pays = clgi_never,
     .run = clgi_accumulate_in_tiles},
    {.name = "accumulate.inlay",
     .choice = CLGI_ACCUMULATE_INLAY,
     .applies = replaces_slices,
     .pays = is_worth_an_inlay,
     .reason = "many slices are replaced, and one pass writes both them and the rest",
     .run = clgi_accumulate_by_inlay},
    {IN_BRICKS, .pays = bricks_are_well_filled,
     .reason = "the destinations of several lines fit local memory"},
    {IN_TABLES, .pays = assigns_to_many_tables,
     .reason = "many lines are assigned to, and each is then written in packs"},
    {IN_BINS, .pays = assigns_to_bins},
    {ATOMICALLY, .applies = clgi_assigns_in_any_order,
     .reason = "any source of an assignment may win, so plain stores do"},
    {BY_OWNERS, .pays = has_one_source, .reason = "a line has one source, so none collide"},
    {IN_TABLES, .pays = is_worth_tables, .reason = "a line's destinations fit local memory"},
    {IN_BINS, .pays = is_worth_bins},
    {ATOMICALLY, .applies = has_atomics, .pays = is_little_work,
     .reason = "the sources are too few to be worth sorting"},
    {BY_OWNERS, .pays = is_small_without_atomics,
     .reason = "the call is small, and atomics are ruled out"},
    {ATOMICALLY, .applies = has_atomics, .pays = rows_are_too_few_for_buckets,
     .reason = "to put these rows in buckets would cost more than their atomics"},
    {SPARSELY, .pays = moves_few_rows, .reason = "whole rows go to a few of the destinations"},
    {GROUPED, .pays = moves_whole_rows, .reason = "whole rows share an index"},
    {ATOMICALLY, .applies = has_atomics, .pays = is_dense_with_atomics,
     .reason = "tables do not suit the lines, which have indices of their own"},
    {BY_OWNERS, .pays = has_many_lines, .reason = "there is a line for every work-item"},
    {SPARSELY, .pays = hits_few, .reason = "few lines have few sources, and no atomics will do"},
    {GROUPED, .reason = "the lines are few, and no atomics will do"},
    {.name = "accumulate.owner",
     .reason = "the sources are too many for buckets",
     .run = clgi_accumulate_by_owners},
};

static void make_plan(clgi_plan *plan, clgi_call *call, const clgi_accumulation *job) {
    plan->call = call;
    plan->job = *job;
    clgi_plan_lines(plan);
    plan->is = clgi_assess(plan);
    plan->bricks = clgi_plan_bricks(plan);
}

static clg_status run_best(clgi_plan *plan) {
    clgi_call *call = plan->call;
    const clgi_accumulation *job = &plan->job;
    const clgi_strategy *best = clgi_choose(call, strategies, plan->parameters->strategy, plan);
    /* Only an inlay takes a constant as an argument. The others read it from memory. */
    clg_tensor stored;
    if (job->constant && best->choice != CLGI_ACCUMULATE_INLAY) {
        CLGI_TRY(clgi_constant(call, &stored, *job->constant, job->source->dtype, job->source));
        plan->job.source = &stored;
    }
    return best->run(plan);
}

static bool is_out_of_order(const clgi_call *call, const clg_tensor *tensor,
                            const clg_tensor *out) {
    return tensor && clgi_is_worth_reordering(call, tensor) && clgi_orders_disagree(tensor, out);
}

static bool goes_in_bricks(const clgi_plan *plan) {
    return plan->parameters->strategy == CLGI_AUTO && bricks_are_well_filled(plan);
}

/* Whether some operand lies in another order than the output, and bricks cannot read it so. */
static bool needs_copies(const clgi_plan *plan) {
    const clgi_accumulation *job = &plan->job;
    bool disordered = is_out_of_order(plan->call, job->base, job->out) ||
                      is_out_of_order(plan->call, job->source, job->out) ||
                      is_out_of_order(plan->call, job->index, job->out);
    return disordered && !(goes_in_bricks(plan) && clgi_bricks_have_long_runs(plan));
}

static clg_status run_on_copies(clgi_plan *plan) {
    clgi_call *call = plan->call;
    clgi_accumulation job = plan->job;
    if (job.base && clgi_walks_badly(call, job.base, job.out))
        CLGI_TRY(clgi_start_output(call, &job));
    /* Bricks and buckets do not take the sources in the output's order, and a table would fetch a
     * cache line for each. Where the lines do not merge, the strategies that suit them best do not
     * apply. */
    bool in_order = plan->lines.rank == 1 && !goes_in_bricks(plan) && !moves_whole_rows(plan) &&
                    !assigns_to_many_tables(plan);
    clgi_read_order reading = in_order ? CLGI_IN_ORDER : CLGI_IN_ANY_ORDER;
    clg_tensor source = *job.source, index = *job.index;
    CLGI_TRY(clgi_reorder(call, &source, job.out, reading));
    CLGI_TRY(clgi_reorder(call, &index, job.out, reading));
    job.source = &source;
    job.index = &index;
    make_plan(plan, call, &job);
    return run_best(plan);
}

clg_status clgi_accumulate(clgi_call *call, const clgi_accumulation *given) {
    clgi_accumulation job = *given;
    int64_t bound = job.out->shape[job.dim];
    bool nothing_arrives = clg_numel(job.source) == 0 || bound == 0;
    if (job.out->dtype == CLG_BOOL && job.reduce == CLGI_SUM) {
        job.reduce = CLGI_MAXIMUM;
        nothing_arrives |= job.alpha == 0;
    }
    CLGI_TRY(clgi_screen_index(call, job.index, bound, job.rule, nothing_arrives));
    if (nothing_arrives)
        return clgi_start_output(call, &job);

    /* Lines of `out` that have no sources only get their starting values. */
    clg_tensor reached = *job.out;
    for (int d = 0; d < reached.rank; d++)
        if (d != job.dim)
            reached.shape[d] = job.source->shape[d];
    if (!clgi_same_shape(&reached, job.out)) {
        CLGI_TRY(clgi_start_output(call, &job));
        job.out = job.base = &reached;
    }
    clgi_plan plan;
    make_plan(&plan, call, &job);
    return needs_copies(&plan) ? run_on_copies(&plan) : run_best(&plan);
}
