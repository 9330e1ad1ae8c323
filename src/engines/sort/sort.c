#include "engines/sort/sort.h"

#include "engines/map/map.h"
#include "engines/sort/merge.h"
#include "engines/sort/radix.h"
#include "engines/sort/select.h"

static bool lines_fit(const clgi_plan *plan) {
    return plan->elements <= clgi_merge_capacity(plan);
}

static bool lines_are_short(const clgi_plan *plan) {
    return plan->elements <= plan->parameters->merge_line || plan->call->small;
}

static bool kept_entries_fit(const clgi_plan *plan) {
    return 2 * clgi_entries_to_keep(plan) <= clgi_min(clgi_merge_capacity(plan), plan->elements);
}

static bool is_large(const clgi_plan *plan) {
    return plan->job.lines * plan->elements >= plan->parameters->select_elements;
}

/* A heat that leaves more than a quarter is slower than a selection. */
static bool few_are_kept(const clgi_plan *plan) {
    bool shrinks_fast =
        plan->group == 1 || 4 * clgi_entries_to_keep(plan) <= clgi_merge_capacity(plan);
    return (shrinks_fast || !is_large(plan)) &&
           clgi_entries_to_keep(plan) <= plan->elements / plan->parameters->keep_ratio;
}

/* A merge would take a whole work-group for the line too. */
static bool very_few_are_kept(const clgi_plan *plan) {
    enum { LEAST_RATIO = 64 };
    return is_large(plan) && 2 * plan->elements > clgi_merge_capacity(plan) &&
           LEAST_RATIO * clgi_entries_to_keep(plan) <= plan->elements && few_are_kept(plan);
}

/* For several ranks it adds its launches to those of a sort. */
static bool few_are_wanted(const clgi_plan *plan) {
    enum { LEAST_RATIO = 4 };
    return plan->job.count == 1 ||
           (plan->job.count <= plan->elements / LEAST_RATIO && is_large(plan));
}

#define BY_TOURNAMENT                                                                              \
    .name = "sort.tournament", .choice = CLGI_SORT_TOURNAMENT, .applies = kept_entries_fit,        \
    .run = clgi_sort_by_tournament

static const clgi_strategy strategies[] = {
    {BY_TOURNAMENT, .pays = very_few_are_kept,
     .reason = "only the very first of many lines are wanted"},
    {.name = "sort.merge",
     .choice = CLGI_SORT_MERGE,
     .applies = lines_fit,
     .pays = lines_are_short,
     .reason = "a line fits local memory",
     .run = clgi_sort_by_merging},
    {BY_TOURNAMENT, .pays = few_are_kept, .reason = "only the first few of a long line are wanted"},
    {.name = "sort.select",
     .choice = CLGI_SORT_SELECT,
     .pays = few_are_wanted,
     .reason = "most of a long line is not wanted",
     .run = clgi_sort_by_selection},
    {.name = "sort.radix",
     .choice = CLGI_SORT_RADIX,
     .reason = "the lines are long",
     .run = clgi_sort_by_radix},
};

/* A radix sort does not know whether a line has a NaN, so it is never taken where one would win. */
static int64_t forced_strategy(const clgi_plan *plan) {
    int64_t asked = plan->parameters->strategy;
    bool nan_wins = plan->job.rule.infinity && !plan->job.rule.nan_key;
    return asked == CLGI_SORT_RADIX && nan_wins ? CLGI_AUTO : asked;
}

/* What a merge holds depends on its group. If the driver grants a smaller one than was planned
 * with, another strategy may be the best. */
static clg_status run_best(clgi_plan *plan) {
    for (;;) {
        int64_t planned = plan->group;
        const clgi_strategy *best =
            clgi_choose(plan->call, strategies, forced_strategy(plan), plan);
        if (best->choice == CLGI_SORT_MERGE || best->choice == CLGI_SORT_TOURNAMENT)
            CLGI_TRY(clgi_fit_merging_group(plan, best->choice == CLGI_SORT_TOURNAMENT));
        if (plan->group == planned)
            return best->run(plan);
    }
}

static clg_tensor with_dim_last(const clg_tensor *tensor, int dim) {
    clg_tensor view = clgi_at_least_1d(tensor);
    int64_t size = view.shape[dim], stride = view.strides[dim];
    clgi_remove_dim(&view, dim);
    clgi_insert_dim(&view, view.rank, size, stride);
    return view;
}

/* Whether the lines along the last dim are contiguous and evenly spaced, as the kernels need. */
static bool find_starts(clg_tensor view, clgi_line_starts *starts) {
    int last = view.rank - 1;
    bool contiguous = view.shape[last] == 1 || view.strides[last] == 1;
    *starts = (clgi_line_starts){.offset = view.offset};
    if (!contiguous || !clgi_try_merge(&view, 0, last))
        return false;
    starts->stride = view.shape[0] > 1 ? view.strides[0] : 0;
    return true;
}

/* A result with its dim last, and what the kernels write: that, or else scratch memory. */
typedef struct {
    clg_tensor given, written;
} result;

static clg_status prepare_result(clgi_call *call, const clg_tensor *tensor, int dim, result *r,
                                 clgi_line_starts *starts) {
    r->given = r->written = with_dim_last(tensor, dim);
    if (tensor->buffer && !find_starts(r->written, starts)) {
        CLGI_TRY(clgi_scratch(call, &r->written, tensor->dtype, r->given.rank, r->given.shape));
        find_starts(r->written, starts);
    }
    return CLG_OK;
}

static clg_status finish_result(clgi_call *call, const result *r) {
    return r->written.buffer == r->given.buffer ? CLG_OK
                                                : clgi_map_copy(call, &r->given, &r->written);
}

clg_status clgi_sort(clgi_call *call, const clgi_sorting *sorting) {
    if (clg_numel(sorting->values) == 0)
        return CLG_OK;
    clg_tensor in = with_dim_last(sorting->in, sorting->dim);
    int64_t length = in.shape[in.rank - 1];
    clgi_sort_job job = {
        .rule = clgi_key_rule_for(in.dtype, sorting->descending),
        .lines = clg_numel(&in) / length,
        .length = length,
        .first = sorting->first,
        .wants_values = sorting->values->buffer != NULL,
        .wants_indices = sorting->indices->buffer != NULL,
    };
    job.count = clg_numel(sorting->values) / job.lines;
    if (sorting->nan_wins)
        job.rule.nan_key = 0;

    result values, indices;
    CLGI_TRY(clgi_require_sortable(length));
    if (!find_starts(in, &job.in)) {
        CLGI_TRY(clgi_map_to_scratch(call, &in, in.dtype));
        find_starts(in, &job.in);
    }
    CLGI_TRY(prepare_result(call, sorting->values, sorting->dim, &values, &job.values));
    CLGI_TRY(prepare_result(call, sorting->indices, sorting->dim, &indices, &job.indices));
    clgi_plan plan = {
        .call = call,
        .parameters = clgi_sort_parameters_of(call),
        .in = clgi_bits_of(&in),
        .values = values.written.buffer,
        .indices = indices.written.buffer,
        .job = job,
        .elements = length,
        .group = call->parameters->launch.group_size,
    };
    CLGI_TRY(run_best(&plan));
    CLGI_TRY(finish_result(call, &values));
    return finish_result(call, &indices);
}

clg_status clgi_sort_to_scratch(clgi_call *call, clg_tensor *vector, clg_tensor *order) {
    const clg_tensor in = *vector;
    clg_tensor unwanted;
    CLGI_TRY(clgi_require_sortable(in.shape[0]));
    CLGI_TRY(clgi_scratch(call, vector, in.dtype, 1, in.shape));
    CLGI_TRY(order ? clgi_scratch(call, order, CLG_INT64, 1, in.shape)
                   : clgi_describe("scratch", &unwanted, CLG_INT64, 1, in.shape));
    return clgi_sort(
        call, &(clgi_sorting){.values = vector, .indices = order ? order : &unwanted, .in = &in});
}
