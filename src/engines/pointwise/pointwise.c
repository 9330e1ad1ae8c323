#include "engines/pointwise/pointwise.h"

#include "engines/map/map.h"
#include "engines/map/order.h"
#include "engines/map/parameters.h"
#include "engines/map/reorder.h"
#include "engines/pointwise/boxes.h"
#include "engines/pointwise/walk.h"

static bool call_is_small(const clgi_plan *plan) {
    return plan->call->small;
}

static bool boxes_pay(const clgi_plan *plan) {
    return plan->count > plan->parameters->box_elements && !clgi_prefers_spans(plan);
}

static const clgi_strategy strategies[] = {
    {.name = "pointwise.general",
     .choice = CLGI_POINTWISE_GENERAL,
     .pays = call_is_small,
     .reason = "small calls share its program",
     .run = clgi_walk_generally},
    {.name = "pointwise.boxes",
     .choice = CLGI_POINTWISE_BOXES,
     .applies = clgi_formula_suits_boxes,
     .pays = boxes_pay,
     .reason = "an input lies in another order",
     .run = clgi_evaluate_in_boxes},
    {.name = "pointwise.spans",
     .choice = CLGI_POINTWISE_SPANS,
     .pays = clgi_prefers_spans,
     .reason = "a CPU's compiler makes vectors of its loops",
     .run = clgi_walk_in_spans},
    {.name = "pointwise.packs",
     .choice = CLGI_POINTWISE_PACKS,
     .reason = "it suits most layouts",
     .run = clgi_walk_in_packs},
};

/* An evaluation in which copies stand in for some operands. */
typedef struct {
    clgi_evaluation job;
    clg_tensor copies[CLGI_MAX_OPERANDS];
} detour;

static clg_status run(clgi_plan *plan) {
    return clgi_run_best(plan->call, strategies, plan->parameters->strategy, plan);
}

static clg_status run_detour(const clgi_plan *plan, const detour *d) {
    clgi_plan changed;
    clgi_make_plan(&changed, plan->call, &d->job);
    CLGI_TRY(run(&changed));
    for (int k = 0; k < d->job.formula->outputs; k++)
        if (d->job.operands[k] != plan->job->operands[k])
            CLGI_TRY(clgi_map_copy(plan->call, plan->job->operands[k], d->job.operands[k]));
    return CLG_OK;
}

/* A copy costs the input's distinct elements, but at least `reorder_elements`, for its launch. If
 * that is a small part of the call, it is cheaper than boxes. */
static bool is_cheap_to_reorder(const clgi_plan *plan, const clg_tensor *input) {
    enum { LEAST_REPEATS = 8 };
    const clg_tensor distinct = clgi_without_repeats(input);
    int64_t cost =
        clgi_max(clg_numel(&distinct), clgi_map_parameters_of(plan->call)->reorder_elements);
    return cost <= plan->count / LEAST_REPEATS && clgi_orders_disagree(input, plan->out);
}

/* A bit for each input that is best copied to the output's order first. Boxes take two orders, and
 * a walk takes one. */
static unsigned inputs_to_reorder(const clgi_plan *plan) {
    const clgi_evaluation *job = plan->job;
    if (job->formula->one_launch || plan->space.rank < 2 ||
        !clgi_is_worth_reordering(plan->call, plan->out))
        return 0;
    bool in_boxes = boxes_pay(plan) && clgi_formula_suits_boxes(plan);
    const clg_tensor *other = in_boxes ? job->operands[clgi_leading_input(plan)] : NULL;
    unsigned inputs = 0;
    for (int k = job->formula->outputs; k < plan->tensors; k++) {
        const clg_tensor *input = job->operands[k];
        if (!input || plan->space.axis[0].stride[k] == 0)
            continue;
        bool is_staged = other && (input == other || !clgi_orders_disagree(input, other));
        if (is_cheap_to_reorder(plan, input) ||
            (!is_staged && clgi_needs_reordering(plan->call, input, plan->out)))
            inputs |= 1U << k;
    }
    return inputs;
}

static clg_status run_reordered(const clgi_plan *plan, unsigned inputs) {
    detour d = {.job = *plan->job};
    for (int k = 0; k < plan->tensors; k++) {
        if (!(inputs >> k & 1))
            continue;
        d.copies[k] = *d.job.operands[k];
        d.job.operands[k] = &d.copies[k];
        CLGI_TRY(clgi_try_reordering(plan->call, &d.copies[k], plan->out));
    }
    return run_detour(plan, &d);
}

/* Contiguous operands have one axis, however many they are. */
static clg_status run_on_contiguous_copies(const clgi_plan *plan) {
    detour d = {.job = *plan->job};
    for (int k = 0; k < plan->tensors; k++) {
        if (!d.job.operands[k] || clg_is_contiguous(d.job.operands[k]))
            continue;
        d.copies[k] = *d.job.operands[k];
        d.job.operands[k] = &d.copies[k];
        CLGI_TRY(clgi_map_to_scratch(plan->call, &d.copies[k], d.copies[k].dtype));
    }
    return run_detour(plan, &d);
}

clg_status clgi_evaluate(clgi_call *call, const clgi_evaluation *evaluation) {
    clgi_plan plan;
    clgi_make_plan(&plan, call, evaluation);
    if (plan.count == 0)
        return CLG_OK;
    if (plan.space.rank > 2 && clgi_spare_argument_bytes(&plan, plan.tensors) < 0)
        return run_on_contiguous_copies(&plan);
    unsigned inputs = inputs_to_reorder(&plan);
    return inputs ? run_reordered(&plan, inputs) : run(&plan);
}
