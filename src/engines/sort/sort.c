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

static bool few_are_kept(const clgi_plan *plan) {
    return clgi_entries_to_keep(plan) <= plan->elements / plan->parameters->keep_ratio;
}

/* For several ranks it adds its launches to those of a sort. */
static bool few_are_wanted(const clgi_plan *plan) {
    enum { LEAST_RATIO = 4 };
    return plan->job.count == 1 ||
           (plan->job.count <= plan->elements / LEAST_RATIO &&
            plan->job.lines * plan->elements >= plan->parameters->select_elements);
}

static const clgi_strategy strategies[] = {
    {.name = "sort.merge",
     .choice = CLGI_SORT_MERGE,
     .applies = lines_fit,
     .pays = lines_are_short,
     .reason = "a line fits local memory",
     .run = clgi_sort_by_merging},
    {.name = "sort.tournament",
     .choice = CLGI_SORT_TOURNAMENT,
     .applies = kept_entries_fit,
     .pays = few_are_kept,
     .reason = "only the first few of a long line are wanted",
     .run = clgi_sort_by_tournament},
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
    };
    CLGI_TRY(clgi_run_best(call, strategies, plan.parameters->strategy, &plan));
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
