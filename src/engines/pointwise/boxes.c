#include "engines/pointwise/boxes.h"

#include "engines/map/order.h"
#include "engines/map/parameters.h"
#include "engines/map/staging.h"
#include "engines/pointwise/source.h"

/* A work-item holds CLGI_BOX_ITEMS values of each in its registers. */
enum { MOST_INPUTS = 4 };

static const clgi_kernel boxes_kernel = {.name = "pointwise_boxes",
                                         .label = "pointwise.boxes",
                                         .write = clgi_write_formula,
                                         .traits = {CLGI_FORMULA_TRAITS, CLGI_TRAIT(STAGED)},
                                         .exact_ranks = CLGI_BOX_AXES};

/* A walk takes turns at so many long rows of an input, and the cache keeps a line of each. */
static bool is_a_few_strands(const clgi_space *space, int k) {
    enum { FEW = 48, LONG = 64 };
    int64_t strands = 1;
    for (int d = 0; d < space->rank && strands <= FEW; strands *= space->axis[d++].size)
        if (space->axis[d].stride[k] == 1)
            return space->axis[d].size >= LONG;
    return false;
}

/* An element that serves a whole row is read once for it, wherever it lies. */
static bool is_out_of_order(const clgi_plan *plan, int k) {
    const clg_tensor *input = plan->job->operands[k];
    return input && plan->space.axis[0].stride[k] != 0 && clgi_orders_disagree(input, plan->out) &&
           (plan->parameters->strategy == CLGI_POINTWISE_BOXES ||
            !is_a_few_strands(&plan->space, k));
}

int clgi_leading_input(const clgi_plan *plan) {
    int leader = 0;
    int64_t most = 0;
    for (int k = plan->job->formula->outputs; k < plan->tensors && plan->space.rank > 1; k++) {
        if (!is_out_of_order(plan, k))
            continue;
        const clg_tensor distinct = clgi_without_repeats(plan->job->operands[k]);
        int64_t bytes = clg_numel(&distinct) * clgi_operand_width(plan, k);
        leader = bytes > most ? k : leader;
        most = clgi_max(bytes, most);
    }
    return leader;
}

static bool works_in_place(const clgi_plan *plan) {
    const clgi_evaluation *job = plan->job;
    for (int out = 0; out < job->formula->outputs; out++)
        for (int k = job->formula->outputs; k < plan->tensors && job->operands[out]; k++)
            if (job->operands[k] && clgi_same_view(job->operands[k], job->operands[out]))
                return true;
    return job->formula->updates;
}

bool clgi_formula_suits_boxes(const clgi_plan *plan) {
    if (plan->space.rank < 2 || plan->call->parameters->launch.group_size == 1)
        return false;
    int inputs = 0;
    for (int k = plan->job->formula->outputs; k < plan->tensors; k++)
        inputs += plan->job->operands[k] != NULL;
    size_t bytes = sizeof(clgi_formula_boxes) + sizeof(clgi_box_steps) * plan->space.operands;
    return inputs <= MOST_INPUTS && clgi_leading_input(plan) && !works_in_place(plan) &&
           clgi_suits_boxes(&plan->space) &&
           clgi_spare_argument_bytes(plan, plan->tensors + 1) >= (int64_t)bytes;
}

static clgi_box_steps steps_of(const clgi_box_pass *pass, bool of_slots) {
    clgi_box_steps steps;
    for (int d = 0; d < CLGI_BOX_AXES; d++)
        steps.digit[d] = of_slots ? pass->digit[d].step.slot : pass->digit[d].step.offset;
    for (int i = 0; i < CLGI_BOX_ITEMS; i++)
        steps.item[i] = of_slots ? pass->item[i].slot : pass->item[i].offset;
    return steps;
}

static clgi_shared_pass share_pass(const clgi_staged_box *staged, const clgi_order *order) {
    const clgi_box_pass pass = clgi_plan_pass(staged, order, CLGI_OUT);
    clgi_shared_pass shared = {
        .members = pass.members, .items = pass.items, .slots = steps_of(&pass, true)};
    for (int d = 0; d < CLGI_BOX_AXES; d++) {
        shared.size[d] = pass.digit[d].size;
        shared.reciprocal[d] = pass.digit[d].reciprocal;
    }
    return shared;
}

clg_status clgi_evaluate_in_boxes(clgi_plan *plan) {
    const clgi_common_parameters *common = plan->call->parameters;
    int64_t staged_inputs = 0, count = 0;
    for (int k = plan->job->formula->outputs; k < plan->tensors; k++) {
        if (is_out_of_order(plan, k)) {
            staged_inputs |= 1 << k;
            count++;
        }
    }
    const clgi_box_limits limits = {.volume = clgi_map_parameters_of(plan->call)->box_size,
                                    .members = common->launch.group_size};
    const clgi_staged_box staged = clgi_stage_box(&plan->space, clgi_leading_input(plan), limits,
                                                  clgi_width(plan->job->working),
                                                  common->memory.local_bytes / clgi_max(count, 1));
    const clgi_box *box = &staged.box;
    const clgi_formula_boxes shared = {.boxes = clgi_boxes_like(box),
                                       .reading = share_pass(&staged, &box->reading),
                                       .writing = share_pass(&staged, &box->writing),
                                       .box_bytes = (int32_t)staged.bytes};
    clgi_formula_launch made;
    clgi_start_launch(&made, plan, &boxes_kernel);
    clgi_add_arguments(&made, &shared, sizeof shared);
    for (int k = 0; k < plan->space.operands; k++) {
        const clgi_order *order = staged_inputs >> k & 1 ? &box->reading : &box->writing;
        const clgi_box_pass pass = clgi_plan_pass(&staged, order, k);
        const clgi_box_steps steps = steps_of(&pass, false);
        clgi_add_arguments(&made, &steps, sizeof steps);
    }
    made.launch.traits[STAGED] = staged_inputs;
    made.launch.schedule = clgi_group_tasks(shared.boxes.count);
    made.launch.local_bytes = staged.bytes * count;
    return clgi_enqueue(plan->call, &made.launch);
}
