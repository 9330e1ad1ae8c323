#include "engines/pointwise/walk.h"

#include "engines/pointwise/source.h"

/* Of a pack, and of all that a work-item holds at once. */
enum { MOST_BYTES = 16, MOST_LANES = 16, MOST_SINGLE_LANES = 8 };

static const clgi_kernel walk_kernel = {.name = "pointwise_walk",
                                        .write = clgi_write_formula,
                                        .traits = {CLGI_WALK_TRAITS},
                                        .exact_ranks = CLGI_BOX_AXES};

static bool is_dense(const clgi_space *space, int k) {
    int64_t positions = 1;
    for (const clgi_axis *axis = space->axis; axis < space->axis + space->rank; axis++) {
        if (axis->stride[k] != positions && axis->size > 1)
            return false;
        positions *= axis->size;
    }
    return true;
}

/* Sets the traits that say how packs of `lanes` lie. */
static void sort_operands(const clgi_plan *plan, int64_t lanes, int64_t *traits) {
    const clgi_space *space = &plan->space;
    const clgi_axis *columns = &space->axis[0];
    bool in_one_row = space->rank == 1 || columns->size % lanes == 0, all_dense = true;
    traits[DENSE] = traits[PACKED] = traits[SPREAD] = 0;
    for (int k = 0; k < space->operands; k++) {
        if (!plan->job->operands[k])
            continue;
        bool is_position = k == plan->tensors;
        bool dense = is_dense(space, k) && (is_position || space->offset[k] % lanes == 0);
        bool packed = in_one_row && lanes > 1 && columns->stride[k] == 1 &&
                      (is_position || clgi_space_steps(space, 1, k) % lanes == 0);
        if (dense)
            traits[DENSE] |= 1 << k;
        else if (packed)
            traits[PACKED] |= 1 << k;
        else if (lanes > 1 && columns->stride[k] == 0)
            traits[SPREAD] |= 1 << k;
        all_dense &= dense;
    }
    traits[ROWS] = in_one_row || all_dense      ? CLGI_ONE_ROW
                   : columns->size >= lanes - 1 ? CLGI_TWO_ROWS
                                                : CLGI_ANY_ROWS;
}

/* Lane by lane, neighbouring work-items would each write a part of every cache line. */
static bool outputs_have_packs(const clgi_plan *plan, const int64_t *traits) {
    for (int k = 0; k < plan->job->formula->outputs; k++)
        if (plan->job->operands[k] && !((traits[DENSE] | traits[PACKED]) >> k & 1))
            return false;
    return true;
}

/* The bytes per position of the operands that are too large to come from the cache. */
static int64_t moved_bytes(const clgi_plan *plan) {
    int64_t bytes = 0;
    for (int k = 0; k < plan->tensors; k++)
        if (plan->job->operands[k] && clgi_extent(plan->job->operands[k]) >= plan->count)
            bytes += clgi_operand_width(plan, k);
    return bytes;
}

/* A long formula leaves fewer work-items waiting for memory, and a gated one skips some of its
 * loads. So then each work-item must ask for more. */
static int64_t wanted_bytes(const clgi_plan *plan) {
    const clgi_formula *formula = plan->job->formula;
    return plan->parameters->item_bytes << (formula->effort + formula->gated);
}

/* The most lanes with which every operand's pack fits a vector. */
static int64_t widest_pack(const clgi_plan *plan, int64_t vector_bytes) {
    int64_t widest = 0;
    for (int k = 0; k < plan->tensors; k++)
        widest = clgi_max(widest, clgi_operand_width(plan, k));
    return clgi_max(clgi_min(vector_bytes, MOST_BYTES) / clgi_max(widest, 1), 1);
}

void clgi_choose_packs(const clgi_plan *plan, int64_t vector_bytes, clgi_launch *launch) {
    int64_t lanes = plan->call->unaligned ? 1 : widest_pack(plan, vector_bytes);
    sort_operands(plan, lanes, launch->traits);
    if (lanes > 1 && !outputs_have_packs(plan, launch->traits)) {
        lanes = 1;
        sort_operands(plan, lanes, launch->traits);
    }
    int64_t ahead = clgi_divide_up(wanted_bytes(plan), lanes * clgi_max(moved_bytes(plan), 1));
    launch->pack.lanes = lanes;
    launch->traits[AHEAD] =
        clgi_floor_pow2(clgi_min(ahead, lanes > 1 ? MOST_LANES / lanes : MOST_SINGLE_LANES));
}

int64_t clgi_pack_tasks(const clgi_launch *launch, int64_t count) {
    int64_t per_task = launch->traits[AHEAD] * launch->pack.lanes, round = CLGI_TEAM * per_task;
    return count / round * CLGI_TEAM + count % round;
}

clg_status clgi_walk_in_packs(clgi_plan *plan) {
    clgi_formula_launch made;
    clgi_start_launch(&made, plan, &walk_kernel);
    clgi_choose_packs(plan, plan->call->parameters->memory.vector_bytes, &made.launch);
    made.launch.label = "pointwise.packs";
    made.launch.schedule = clgi_item_tasks(clgi_pack_tasks(&made.launch, plan->count));
    made.launch.schedule.group =
        (clgi_group_shape){.width = (uint16_t)plan->parameters->group_size, .height = 1};
    return clgi_enqueue(plan->call, &made.launch);
}

void clgi_choose_spans(const clgi_plan *plan, clgi_launch *launch) {
    launch->traits[SPANS] = true;
    for (int k = 0; k < plan->space.operands; k++) {
        int64_t stride = plan->count > 1 ? plan->space.axis[0].stride[k] : 1;
        if (plan->job->operands[k] && (stride == 0 || stride == 1))
            launch->traits[stride ? PACKED : SPREAD] |= 1 << k;
    }
}

int64_t clgi_span_share(const clgi_plan *plan, int64_t count) {
    enum { WHOLE_VECTORS = 64 };
    int64_t workers = clgi_busy_groups(plan->call) * plan->call->parameters->launch.group_size;
    return clgi_max(clgi_round_up(clgi_divide_up(count, workers), WHOLE_VECTORS),
                    plan->parameters->task_elements);
}

clg_status clgi_walk_in_spans(clgi_plan *plan) {
    clgi_formula_launch made;
    int64_t share = clgi_span_share(plan, plan->count);
    clgi_start_launch(&made, plan, &walk_kernel);
    made.args.formula.share = share;
    clgi_choose_spans(plan, &made.launch);
    made.launch.label = "pointwise.spans";
    made.launch.schedule = clgi_item_tasks(clgi_divide_up(plan->count, share));
    return clgi_enqueue(plan->call, &made.launch);
}

clg_status clgi_walk_generally(clgi_plan *plan) {
    clgi_formula_launch made;
    clgi_launch *launch = &made.launch;
    bool spans = clgi_prefers_spans(plan);
    int64_t share = spans ? clgi_span_share(plan, plan->count) : 1;
    clgi_start_launch(&made, plan, &walk_kernel);
    made.args.formula.share = share;
    /* Only a program that needs float64 may ask the device for that. */
    for (int k = 0; k < plan->tensors; k++)
        if (launch->operands[k].dtype != CLG_FLOAT64 || launch->arithmetic == CLG_FLOAT64)
            launch->operands[k].dtype = CLG_NONE;
    launch->traits[COMMON] = launch->traits[ROUNDED] = 0;
    launch->traits[GENERAL] = launch->traits[AHEAD] = 1;
    launch->traits[SPANS] = spans;
    launch->label = "pointwise.general";
    launch->schedule = clgi_item_tasks(clgi_divide_up(plan->count, share));
    return clgi_enqueue(plan->call, launch);
}
