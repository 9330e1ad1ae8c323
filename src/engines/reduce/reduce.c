#include "engines/reduce/reduce.h"

#include "engines/map/map.h"
#include "engines/map/parameters.h"
#include "engines/map/reorder.h"
#include "engines/reduce/spans.h"
#include "engines/reduce/teams.h"
#include "tensor/scalar.h"

#include <math.h>

static bool works_alone(const clgi_plan *plan) {
    return plan->call->parameters->launch.group_size == 1 && !plan->call->small;
}

static const clgi_strategy strategies[] = {
    {.name = "reduce.spans",
     .choice = CLGI_REDUCE_SPANS,
     .pays = works_alone,
     .reason = "a work-group is one work-item",
     .run = clgi_reduce_in_spans},
    {.name = "reduce.rows",
     .choice = CLGI_REDUCE_ROWS,
     .applies = clgi_terms_form_rows,
     .pays = clgi_rows_are_long,
     .reason = "the terms are contiguous, and fill packs",
     .run = clgi_reduce_rows},
    {.name = "reduce.columns",
     .choice = CLGI_REDUCE_COLUMNS,
     .applies = clgi_results_form_packs,
     .pays = clgi_columns_are_long,
     .reason = "the results lie side by side, in aligned packs",
     .run = clgi_reduce_columns},
    {.name = "reduce.elements",
     .choice = CLGI_REDUCE_ELEMENTS,
     .reason = "the call is small, or its packs are too few or not aligned",
     .run = clgi_reduce_elements},
};

static bool finds_position(const clgi_reduction *r) {
    return r->kind == CLGI_REDUCE_FIRST_GREATEST || r->kind == CLGI_REDUCE_FIRST_LEAST;
}

static clg_dtype working_dtype(const clgi_reduction *r) {
    return clgi_sum_dtype(r->term == CLGI_TERM_EQUAL ? r->input->dtype : r->out->dtype);
}

/* The size of the kernels' state_t. */
static int64_t state_bytes(const clgi_reduction *r, int64_t terms) {
    int64_t width = clgi_width(working_dtype(r));
    if (finds_position(r))
        return 2 * clgi_max(width, clgi_width(clgi_position_dtype(terms)));
    if (r->kind == CLGI_REDUCE_MOMENTS || r->kind == CLGI_REDUCE_COMOMENTS)
        return width * (r->kind == CLGI_REDUCE_MOMENTS ? 3 : 4);
    return width * (r->kind <= CLGI_REDUCE_LEAST ? 1 : 2);
}

static clgi_reduce_numbers numbers_for(const clgi_reduction *r, int64_t terms) {
    clg_dtype working = working_dtype(r), given = r->input->dtype;
    double left = (double)terms - r->correction, divisor = !r->averages ? 1 : left > 0 ? left : 0;
    uint64_t sign = (uint64_t)clg_is_floating_point(given) << (8 * clgi_width(given) - 1);
    return (clgi_reduce_numbers){
        .parameter = r->term == CLGI_TERM_NONZERO
                         ? ~sign
                         : clgi_working_bits(clg_float(r->parameter), working),
        .divisor = clgi_working_bits(clg_float(divisor), working),
        .inverse = clgi_working_bits(clg_float(divisor > 0 ? 1 / divisor : INFINITY), working),
        .one = clgi_working_bits(clg_float(1), working),
        .takes_root = r->takes_root,
    };
}

/* A kernel that never looks at an operand's values takes any dtype of its width. */
static void describe_launch(const clgi_reduction *r, const clgi_plan *plan, clgi_launch *launch) {
    const clg_tensor *second = r->second ? r->second : &(clg_tensor){.dtype = CLG_BOOL};
    *launch = (clgi_launch){
        .operands = {[IN] = clgi_bits_of(r->input),
                     [OTHER] = {.buffer = r->other ? r->other->buffer : NULL},
                     [OUT] = clgi_bits_of(r->out),
                     [SECOND] = clgi_bits_of(second)},
        .traits = {[REDUCTION] = r->kind,
                   [TERM] = r->term,
                   [WORKING] = working_dtype(r),
                   [IN_FORMAT] = r->term == CLGI_TERM_NONZERO ? CLG_NONE : r->input->dtype,
                   [OUT_FORMAT] = r->out->dtype,
                   [SECOND_FORMAT] = r->second ? second->dtype : CLG_NONE,
                   [LONG_POSITIONS] = finds_position(r) && plan->terms >= INT32_MAX,
                   [RUNS] = plan->runs.size > 1 || plan->call->small},
        .arithmetic = working_dtype(r),
        .space = plan->kept,
        CLGI_ARGS(*plan->args),
    };
}

/* Whether the reduced dims, in their own order, merge into one axis. */
static bool is_one_line(clgi_space space, const clgi_reduction *r) {
    for (int dim = 0; dim < r->input->rank; dim++)
        if (!(r->dims >> dim & 1))
            *clgi_axis_of(&space, dim) = clgi_plain_axis(1);
    clgi_space_merge(&space, 0);
    return space.rank == 1;
}

/* Returns whether kernels can take the terms: along two axes, or along one if they count
 * positions. */
static bool split(const clgi_reduction *r, clgi_space *kept, clgi_space *reduced) {
    clgi_space_init(kept, r->input, CLGI_TENSORS(r->input, r->other, r->out, r->second));
    bool lacks_line = finds_position(r) && !is_one_line(*kept, r);
    clgi_space_split(kept, r->dims, reduced);
    return !lacks_line && reduced->rank <= 2;
}

/* Points `tensor` at a copy in which the reduced dims come last, and so merge into one axis. */
static clg_status gather_terms(clgi_call *call, clg_tensor *tensor, unsigned dims) {
    clg_tensor copy;
    CLGI_TRY(clgi_scratch(call, &copy, tensor->dtype, tensor->rank, tensor->shape));
    int64_t stride = 1;
    for (int reduced = 1; reduced >= 0; reduced--) {
        for (int dim = tensor->rank - 1; dim >= 0; dim--) {
            if ((int)(dims >> dim & 1) == reduced) {
                copy.strides[dim] = stride;
                stride *= tensor->shape[dim];
            }
        }
    }
    CLGI_TRY(clgi_map_copy(call, &copy, tensor));
    *tensor = copy;
    return CLG_OK;
}

static clg_status reduce(clgi_call *call, const clgi_reduction *r, clgi_space *kept,
                         const clgi_space *reduced) {
    clgi_launch launch;
    clgi_reduce_args args;
    int64_t terms = clgi_space_count(reduced, 0);
    clgi_plan plan = {
        .call = call,
        .parameters = clgi_reduce_parameters_of(call),
        .kept = kept,
        .along = terms > 0 ? reduced->axis[0] : clgi_plain_axis(1),
        .runs = terms > 0 && reduced->rank > 1 ? reduced->axis[1] : clgi_plain_axis(1),
        .results = clgi_space_count(kept, 0),
        .terms = terms,
        .lanes = clgi_vector_lanes(call, r->input->dtype),
        .state_bytes = state_bytes(r, terms),
        .has_other = r->other != NULL,
        .launch = &launch,
        .args = &args,
    };
    args = (clgi_reduce_args){
        .numbers = numbers_for(r, terms),
        .terms = {.count = terms,
                  .run_size = clgi_divisor_of(plan.along.size),
                  .stride = {plan.along.stride[IN], plan.along.stride[OTHER]},
                  .run_stride = {plan.runs.stride[IN], plan.runs.stride[OTHER]}},
        .results = plan.results,
        .third_offset = r->third_offset,
    };
    describe_launch(r, &plan, &launch);
    return clgi_run_best(call, strategies, plan.parameters->strategy, &plan);
}

static clg_status reduce_any_dims(clgi_call *call, const clgi_reduction *reduction) {
    clgi_space kept, reduced;
    if (split(reduction, &kept, &reduced) || clg_numel(reduction->input) == 0)
        return reduce(call, reduction, &kept, &reduced);

    clgi_reduction gathered = *reduction;
    clg_tensor input = *reduction->input, other;
    CLGI_TRY(gather_terms(call, &input, reduction->dims));
    gathered.input = &input;
    if (reduction->other) {
        other = *reduction->other;
        CLGI_TRY(gather_terms(call, &other, reduction->dims));
        gathered.other = &other;
    }
    split(&gathered, &kept, &reduced);
    return reduce(call, &gathered, &kept, &reduced);
}

/* Results are written in the input's order. If that is not the output's, each takes a sector of the
 * cache to itself, which costs more than a few terms do. */
static bool is_scattered(const clgi_call *call, const clgi_reduction *r, const clg_tensor *result) {
    enum { FEW_BYTES = 64, NEAR = 8 };
    const clg_tensor *in = r->input;
    int64_t count = clg_numel(r->out), apart = 1;
    if (!result || !result->buffer || r->third_offset || call->small ||
        count <= clgi_map_parameters_of(call)->reorder_elements ||
        clg_numel(in) / count * clgi_width(in->dtype) > FEW_BYTES)
        return false;
    clgi_space space;
    clgi_space_init(&space, result, CLGI_TENSORS(in, result));
    clgi_space_simplify(&space, 0);
    for (int d = 0; d < space.rank; apart *= space.axis[d++].size)
        if (space.axis[d].stride[1] == 1)
            return apart >= NEAR;
    return false;
}

clg_status clgi_reduce(clgi_call *call, const clgi_reduction *reduction) {
    if (clg_numel(reduction->out) == 0)
        return CLG_OK;
    const clg_tensor *const given[] = {reduction->out, reduction->second};
    clgi_reduction own = *reduction;
    const clg_tensor **written[] = {&own.out, &own.second};
    clg_tensor in_order[2];
    for (int i = 0; i < 2; i++) {
        if (is_scattered(call, reduction, given[i])) {
            CLGI_TRY(clgi_scratch_in_order(call, &in_order[i], given[i], reduction->input));
            *written[i] = &in_order[i];
        }
    }
    CLGI_TRY(reduce_any_dims(call, &own));
    for (int i = 0; i < 2; i++)
        if (*written[i] != given[i])
            CLGI_TRY(clgi_map_copy(call, given[i], *written[i]));
    return CLG_OK;
}
