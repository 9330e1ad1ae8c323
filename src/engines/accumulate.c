/* Choosing a strategy, from shapes and strides alone, and preparing `out` for it. */
#include "engines/accumulate_plan.h"
#include "engines/map.h"

uint64_t clg_unit_alpha(clg_dtype dtype) {
    uint64_t one = 0;
    clg_scalar_bits("alpha", clg_int(1), clg_sum_dtype(dtype), &one);
    return one;
}

static int64_t stride_along(const clg_tensor *tensor, int dim) {
    return tensor->shape[dim] > 1 ? tensor->strides[dim] : 0;
}

static void make_plan(const clg_call *call, const clg_accumulation *job,
                      clg_accumulate_plan *plan) {
    int dim = job->dim;
    int64_t bound = job->out->shape[dim];
    plan->job = *job;
    plan->in_place = job->base && clg_same_view(job->base, job->out);
    clg_space_init(&plan->lines, job->source, job->out, job->source, job->index, job->base);
    clg_space_remove(&plan->lines, clg_axis_of(&plan->lines, dim));
    clg_space_sort(&plan->lines, 0, CLG_OUT);
    clg_space_merge(&plan->lines, 0, CLG_EDGE_NONE);
    plan->line_count = clg_space_count(&plan->lines, 0);
    plan->args = (clg_accumulate_args){
        .target = clg_target_of(call, bound, job->rule),
        .alpha = job->alpha,
        .has_base = job->base != NULL,
        .count = job->source->shape[dim],
        .out_stride = stride_along(job->out, dim),
        .base_stride = job->base ? stride_along(job->base, dim) : 0,
        .source_stride = stride_along(job->source, dim),
        .index_stride = stride_along(job->index, dim),
    };
    /* Bools are combined as uint8, to which each source is cast as 0 or 1. */
    bool moves_bits = job->reduce == CLG_ASSIGN;
    plan->variant = (clg_variant){
        .out = moves_bits || job->out->dtype == CLG_BOOL ? clg_bits_dtype(job->out->dtype)
                                                         : job->out->dtype,
        .in = moves_bits ? clg_bits_dtype(job->source->dtype) : job->source->dtype,
        .index = job->index->dtype,
        .reduce = (uint16_t)job->reduce,
        .wraps = job->rule == CLG_INDEX_WRAPS,
    };
}

/* Gives `out` its starting values, so that the rest is done in place. */
static clg_status start_output(clg_call *call, clg_accumulation *job) {
    CLG_TRY(job->base ? clg_map_copy(call, job->out, job->base) : clg_map_fill(call, job->out, 0));
    job->base = job->out;
    return CLG_OK;
}

/* Whether `out` is too narrow to be updated source by source: there are no atomics under 32 bits,
 * and a 16-bit float would be rounded each time. */
static bool needs_widening(const clg_accumulate_plan *plan, bool atomic) {
    clg_dtype dtype = plan->job.out->dtype;
    int reduce = plan->job.reduce;
    bool rounds = clg_is_float(dtype) && (reduce == CLG_SUM || reduce == CLG_PRODUCT);
    return clg_width(dtype) < 4 && reduce != CLG_ASSIGN &&
           (atomic || (rounds && plan->args.count > 1));
}

static clg_status start_and_update(clg_call *call, clg_accumulate_plan *plan, int64_t strategy) {
    clg_accumulation job = plan->job;
    const clg_tensor *out = job.out;
    clg_tensor wide;
    bool widened = needs_widening(plan, strategy == CLG_ACCUMULATE_ATOMIC);
    if (widened && job.gapped)
        return CLG_FAIL(CLG_ERROR_UNSUPPORTED,
                        "a 16-bit sum through these indices spans too many elements");
    if (widened) {
        CLG_TRY(clg_scratch(call, &wide, clg_sum_dtype(out->dtype), out->rank, out->shape));
        job.out = &wide;
    }
    CLG_TRY(start_output(call, &job));
    make_plan(call, &job, plan);
    CLG_TRY(clg_accumulate_directly(call, plan, strategy));
    return widened ? clg_map_copy(call, out, &wide) : CLG_OK;
}

static clg_status accumulate_sparsely(clg_call *call, clg_accumulate_plan *plan) {
    clg_accumulation job = plan->job;
    CLG_TRY(start_output(call, &job));
    make_plan(call, &job, plan);
    return clg_accumulate_in_groups(call, plan, true);
}

bool clg_may_use_atomics(const clg_call *call, const clg_accumulate_plan *plan) {
    return !call->deterministic &&
           (clg_width(plan->job.out->dtype) < 8 || plan->job.reduce == CLG_ASSIGN ||
            call->parameters->device.atomics64);
}

static bool applies(const clg_call *call, const clg_accumulate_plan *plan, int64_t strategy) {
    bool direct = strategy == CLG_ACCUMULATE_ATOMIC || strategy == CLG_ACCUMULATE_OWNER;
    if (plan->job.gapped && strategy != CLG_ACCUMULATE_SPARSE &&
        (!direct || needs_widening(plan, strategy == CLG_ACCUMULATE_ATOMIC)))
        return false;
    if (strategy == CLG_ACCUMULATE_ATOMIC)
        return clg_may_use_atomics(call, plan);
    if (strategy == CLG_ACCUMULATE_GROUPED || strategy == CLG_ACCUMULATE_SPARSE)
        return clg_can_group(plan);
    for (int d = 0; strategy == CLG_ACCUMULATE_TILES && d < plan->lines.rank; d++)
        if (plan->lines.axis[d].stride[CLG_INDEX] != 0)
            return false;
    return strategy != CLG_AUTO;
}

/* What the choice of a strategy turns on. */
typedef struct {
    bool atomics;     /* they are allowed, and wanted */
    bool small;       /* launches cost more than the work */
    bool few_sources; /* most destinations get none */
    bool visit_few;   /* and in place, where those need not be touched */
    bool in_rows;     /* neighbouring lines lie side by side in the output */
    bool tables;      /* a line is worth a table */
} situation;

static situation assess(const clg_call *call, const clg_accumulate_plan *plan) {
    const clg_parameters *p = call->parameters;
    const clg_axis *inner = &plan->lines.axis[0];
    int64_t sources = plan->args.count, destinations = plan->args.target.bound;
    int64_t lines = plan->line_count, slices = clg_table_slices(call, plan);
    situation s = {
        .atomics = p->accumulate.atomics && clg_may_use_atomics(call, plan),
        .small = sources * lines <= p->accumulate.small_elements,
        .few_sources = sources <= destinations / p->accumulate.sparse_ratio,
        .in_rows =
            (inner->stride[CLG_OUT] < plan->args.out_stride || destinations == 1) &&
            inner->size.value * clg_width(plan->job.out->dtype) >= p->accumulate.grouped_min_bytes,
    };
    s.visit_few = s.few_sources && plan->in_place;
    /* Each slice reads all of its line's sources. */
    bool rereads_little =
        slices <= p->accumulate.table_rereads ||
        (s.few_sources && slices / p->accumulate.table_rereads <= destinations / sources);
    s.tables = !s.in_rows && !s.visit_few && rereads_little &&
               sources + destinations >= p->accumulate.table_min_elements;
    /* A table is the one strategy that takes a single launch. */
    s.tables |= slices == 1 && sources + destinations <= p->accumulate.small_elements / lines &&
                lines <= clg_busy_groups(call);
    s.tables &= !plan->job.gapped;
    return s;
}

static int64_t choose(const clg_call *call, const clg_accumulate_plan *plan) {
    const clg_parameters *p = call->parameters;
    if (applies(call, plan, p->accumulate.strategy))
        return p->accumulate.strategy;
    const situation s = assess(call, plan);
    bool one_source = plan->args.count == 1;
    if (plan->job.reduce == CLG_ASSIGN &&
        (one_source || plan->job.any_order || !call->deterministic)) {
        /* An assignment's lines cannot be cut into chunks, so it takes many to fill the device. */
        bool many_lines = plan->line_count >= clg_busy_groups(call) / 2;
        return s.tables && many_lines && !s.few_sources && !s.in_rows ? CLG_ACCUMULATE_TABLE
                                                                      : CLG_ACCUMULATE_ATOMIC;
    }
    if (one_source)
        return CLG_ACCUMULATE_OWNER;
    if (s.tables)
        return CLG_ACCUMULATE_TABLE;

    bool can_group = clg_can_group(plan), sparse = s.visit_few || plan->job.gapped;
    if (s.atomics && !needs_widening(plan, true) && (sparse || s.small))
        return CLG_ACCUMULATE_ATOMIC;
    bool owners = plan->line_count >= p->accumulate.owner_min_lines &&
                  !(sparse && needs_widening(plan, false));
    if (owners && s.small && !s.few_sources && !s.atomics)
        return CLG_ACCUMULATE_OWNER;
    if (can_group && s.in_rows && plan->lines.axis[0].stride[CLG_INDEX] == 0)
        return sparse ? CLG_ACCUMULATE_SPARSE : CLG_ACCUMULATE_GROUPED;
    if (s.atomics && !sparse)
        return CLG_ACCUMULATE_ATOMIC;
    if (owners || !can_group)
        return CLG_ACCUMULATE_OWNER;
    return sparse || s.few_sources ? CLG_ACCUMULATE_SPARSE : CLG_ACCUMULATE_GROUPED;
}

static clg_status run_best(clg_call *call, const clg_accumulation *job) {
    clg_accumulate_plan plan;
    make_plan(call, job, &plan);
    int64_t strategy = choose(call, &plan);
    switch (strategy) {
    case CLG_ACCUMULATE_SPARSE:
        return accumulate_sparsely(call, &plan);
    case CLG_ACCUMULATE_TABLE:
        return clg_accumulate_in_tables(call, &plan);
    case CLG_ACCUMULATE_GROUPED:
        return clg_accumulate_in_groups(call, &plan, false);
    default:
        return start_and_update(call, &plan, strategy);
    }
}

clg_status clg_accumulate(clg_call *call, const clg_accumulation *given) {
    clg_accumulation job = *given;
    int64_t bound = job.out->shape[job.dim];
    bool nothing_arrives = clg_numel(job.source) == 0 || bound == 0;
    if (job.out->dtype == CLG_BOOL && job.reduce == CLG_SUM) {
        job.reduce = CLG_MAXIMUM;
        nothing_arrives |= job.alpha == 0;
    }
    CLG_TRY(clg_screen_index(call, job.index, bound, job.rule, nothing_arrives));
    if (nothing_arrives)
        return start_output(call, &job);

    /* Lines of `out` that have no sources only get their starting values. */
    clg_tensor reached = *job.out;
    for (int d = 0; d < reached.rank; d++)
        if (d != job.dim)
            reached.shape[d] = job.source->shape[d];
    if (!clg_same_shape(&reached, job.out)) {
        CLG_TRY(start_output(call, &job));
        job.out = job.base = &reached;
    }
    return run_best(call, &job);
}
