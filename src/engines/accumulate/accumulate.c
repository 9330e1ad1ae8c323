/* Choosing a strategy. */
#include "engines/accumulate/accumulate.h"

#include "engines/accumulate/direct.h"
#include "engines/accumulate/grouped.h"
#include "engines/accumulate/table.h"
#include "tensor/scalar.h"

uint64_t clgi_unit_alpha(clg_dtype dtype) {
    uint64_t one = 0;
    clgi_scalar_bits("alpha", clg_int(1), clgi_sum_dtype(dtype), &one);
    return one;
}

static clgi_situation assess(const clgi_plan *plan) {
    const clgi_accumulate_parameters *p = plan->parameters;
    const clgi_axis *inner = &plan->lines.axis[0];
    int64_t sources = plan->args.count, destinations = plan->args.target.bound;
    int64_t lines = plan->line_count, bands = clgi_table_bands(plan);
    clgi_situation is = {
        .atomics = p->atomics && clgi_may_use_atomics(plan),
        .small = sources * lines <= p->small_elements,
        .few_sources = sources <= destinations / p->sparse_ratio,
        .in_rows = (inner->stride[OUT] < plan->args.out_stride || destinations == 1) &&
                   inner->size * clgi_width(plan->job.out->dtype) >= p->grouped_min_bytes,
    };
    is.sparse = (is.few_sources && plan->in_place) || plan->job.gapped;
    /* Each band reads all of its line's sources. */
    bool rereads_little = bands <= p->table_rereads ||
                          (is.few_sources && bands / p->table_rereads <= destinations / sources);
    is.tables = !is.in_rows && !is.sparse && rereads_little &&
                sources + destinations >= p->table_min_elements;
    /* A table is the one strategy that takes a single launch. */
    is.tables |= bands == 1 && sources + destinations <= p->small_elements / lines &&
                 lines <= clgi_busy_groups(plan->call);
    return is;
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

static bool assigns_in_any_order(const clgi_plan *plan) {
    return plan->job.reduce == CLGI_ASSIGN &&
           (plan->args.count == 1 || plan->job.any_order || !plan->call->deterministic);
}

static bool lines_share_the_index(const clgi_plan *plan) {
    for (int d = 0; d < plan->lines.rank; d++)
        if (plan->lines.axis[d].stride[INDEX] != 0)
            return false;
    return writes_all(plan);
}

/* ---- Where it pays. ---- */

/* An assignment's lines cannot be cut into chunks, so it takes many to fill the device. */
static bool assigns_to_many_tables(const clgi_plan *plan) {
    return assigns_in_any_order(plan) && plan->is.tables && !plan->is.few_sources &&
           !plan->is.in_rows && plan->line_count >= clgi_busy_groups(plan->call) / 2;
}

static bool has_one_source(const clgi_plan *plan) {
    return plan->args.count == 1;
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

static bool moves_whole_rows(const clgi_plan *plan) {
    return plan->is.in_rows && plan->lines.axis[0].stride[INDEX] == 0;
}

static bool moves_few_rows(const clgi_plan *plan) {
    return moves_whole_rows(plan) && plan->is.sparse;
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
#define GROUPED                                                                                    \
    .name = "accumulate.grouped", .choice = CLGI_ACCUMULATE_GROUPED,                               \
    .applies = fills_from_buckets, .run = clgi_accumulate_grouped
#define SPARSELY                                                                                   \
    .name = "accumulate.sparse", .choice = CLGI_ACCUMULATE_SPARSE,                                 \
    .applies = clgi_can_use_buckets, .run = clgi_accumulate_sparsely

static const clgi_strategy strategies[] = {
    {.name = "accumulate.tiles",
     .choice = CLGI_ACCUMULATE_TILES,
     .applies = lines_share_the_index,
     .pays = clgi_never,
     .run = clgi_accumulate_in_tiles},
    {IN_TABLES, .pays = assigns_to_many_tables,
     .reason = "many lines are assigned to, and each is then written in packs"},
    {ATOMICALLY, .applies = assigns_in_any_order,
     .reason = "any source of an assignment may win, so plain stores do"},
    {BY_OWNERS, .pays = has_one_source, .reason = "a line has one source, so none collide"},
    {IN_TABLES, .pays = is_worth_tables, .reason = "a line's destinations fit local memory"},
    {ATOMICALLY, .applies = has_atomics, .pays = is_little_work,
     .reason = "the sources are too few to be worth sorting"},
    {BY_OWNERS, .pays = is_small_without_atomics,
     .reason = "the call is small, and atomics are ruled out"},
    {SPARSELY, .pays = moves_few_rows, .reason = "whole rows go to a few of the destinations"},
    {GROUPED, .pays = moves_whole_rows, .reason = "whole rows share an index"},
    {ATOMICALLY, .applies = has_atomics, .pays = is_dense_with_atomics,
     .reason = "the lines are too long for tables, and have indices of their own"},
    {BY_OWNERS, .pays = has_many_lines, .reason = "there is a line for every work-item"},
    {SPARSELY, .pays = hits_few, .reason = "few lines have few sources, and no atomics will do"},
    {GROUPED, .reason = "the lines are few, and no atomics will do"},
    {.name = "accumulate.owner",
     .reason = "the sources are too many for buckets",
     .run = clgi_accumulate_by_owners},
};

static clg_status run_best(clgi_call *call, const clgi_accumulation *job) {
    clgi_plan plan;
    plan.call = call;
    plan.job = *job;
    clgi_plan_lines(&plan);
    plan.is = assess(&plan);
    return clgi_run_best(call, strategies, plan.parameters->strategy, &plan);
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
    return run_best(call, &job);
}
