/* From operands in any layout to a space that the kernels can walk. */
#include "engines/map/map.h"
#include "engines/map/reorder.h"
#include "engines/rows/plan.h"

/* A grid of more axes would not fit among a kernel's arguments. */
enum { MOST_AXES = 5 };

static const clg_tensor *given(const clgi_rows_job *job, int operand) {
    const clg_tensor *all[OPERANDS] = {job->out,    job->in,     job->other, job->sum,
                                       job->weight, job->bias,   job->shift, job->scale,
                                       job->loss,   job->target, job->total};
    return all[operand] && all[operand]->buffer ? all[operand] : NULL;
}

static bool is_result(const clgi_plan *plan, int operand) {
    return plan->operation.results >> operand & 1;
}

/* The dimension whose elements are neighbours in memory, or -1. */
static int unit_dim(const clg_tensor *tensor) {
    for (int d = tensor->rank - 1; d >= 0; d--)
        if (tensor->strides[d] == 1 && tensor->shape[d] > 1)
            return d;
    return -1;
}

static clg_status to_scratch(clgi_plan *plan, int operand, const clg_tensor *order) {
    const clg_tensor *tensor = given(plan->job, operand);
    clg_tensor *copy = &plan->tensors[operand];
    CLGI_TRY(clgi_scratch_in_order(plan->call, copy, tensor, order));
    if (!is_result(plan, operand))
        CLGI_TRY(clgi_map_copy(plan->call, copy, tensor));
    clgi_try_merge(copy, plan->job->dim, plan->job->dims);
    return CLG_OK;
}

/* Merges a row's dimensions into one. The operand is copied if its strides do not allow that, or if
 * it moves in packs and is not contiguous along `unit`. */
static clg_status take_operand(clgi_plan *plan, int operand, const clg_tensor *order, int unit) {
    clg_tensor *tensor = &plan->tensors[operand];
    *tensor = *given(plan->job, operand);
    bool merges = plan->job->dims == 1 || clgi_try_merge(tensor, plan->job->dim, plan->job->dims);
    bool needs_packs = operand <= SUM && !plan->strided;
    if (merges && (!needs_packs || tensor->shape[unit] == 1 || tensor->strides[unit] == 1))
        return CLG_OK;
    return to_scratch(plan, operand, order);
}

static clg_status take_vector(clgi_plan *plan, int operand, const clg_tensor *like) {
    clg_tensor vector = *given(plan->job, operand);
    if (!plan->strided && vector.shape[0] > 1 && vector.strides[0] != 1)
        CLGI_TRY(clgi_map_to_scratch(plan->call, &vector, vector.dtype));
    plan->tensors[operand] = clgi_along_dim(&vector, plan->job->dim, like);
    return CLG_OK;
}

/* Axis 1 is that of `unit`, if packs lie across the rows. Spaces of two axes get a third, so that
 * one program serves both. */
static void make_space(clgi_plan *plan, int leader, int unit) {
    const clg_tensor *operands[OPERANDS];
    for (int k = 0; k < OPERANDS; k++)
        operands[k] = clgi_has_operand(plan, k) ? &plan->tensors[k] : NULL;
    operands[OUT] = operands[leader]; /* its strides order the axes */

    clgi_space *space = &plan->space;
    clgi_space_init(space, operands[OUT], OPERANDS, operands);
    const clgi_axis along = *clgi_axis_of(space, plan->job->dim), side = *clgi_axis_of(space, unit);
    *clgi_axis_of(space, plan->job->dim) = *clgi_axis_of(space, unit) = clgi_plain_axis(1);
    clgi_space_simplify(space, 0);
    plan->length = along.size;
    plan->across = unit != plan->job->dim;
    if (plan->across) {
        clgi_space_insert(space, 0, side);
        clgi_space_merge(space, 0);
    }
    clgi_space_insert(space, 0, along);
    if (space->rank == 2)
        clgi_space_insert(space, 2, clgi_plain_axis(1));
    for (int d = 0; leader != OUT && d < space->rank; d++)
        space->axis[d].stride[OUT] = space->offset[OUT] = 0;
}

/* A CPU takes tiny rows one element at a time, unless many lie side by side. To copy them so that
 * they do, and to copy the results back, costs less. */
static bool is_better_transposed(const clgi_plan *plan, const clg_tensor *leader) {
    enum { TINY = 12, MANY = 256 };
    int64_t length = leader->shape[plan->job->dim];
    int unit = unit_dim(leader);
    return clgi_works_alone(plan) && !plan->strided && !plan->operation.is_norm && length < TINY &&
           clg_numel(leader) >= MANY * length && (unit < 0 || leader->shape[unit] < TINY);
}

/* Contiguous, but for `dim`, which is outermost. */
static void put_outermost(clg_tensor *tensor, int dim) {
    int64_t size = tensor->shape[dim];
    tensor->shape[dim] = 1;
    clgi_set_contiguous_strides(tensor);
    tensor->strides[dim] = clg_numel(tensor);
    tensor->shape[dim] = size;
}

static clg_status arrange(clgi_plan *plan, bool copies_all) {
    int leader = given(plan->job, OUT) ? OUT : IN;
    clg_tensor order = *given(plan->job, leader);
    bool transposes = is_better_transposed(plan, &order);
    if (transposes)
        put_outermost(&order, plan->job->dim);
    else if (copies_all || plan->operation.is_norm || unit_dim(&order) < 0)
        clgi_set_contiguous_strides(&order);
    bool stays_along = plan->strided || plan->operation.is_norm || unit_dim(&order) < 0;
    int unit = stays_along ? plan->job->dim : unit_dim(&order);

    for (int k = 0; k < OPERANDS; k++) {
        bool copies = copies_all || (transposes && k <= SUM);
        if (given(plan->job, k) && k != WEIGHT && k != BIAS)
            CLGI_TRY(copies ? to_scratch(plan, k, &order) : take_operand(plan, k, &order, unit));
    }
    for (int k = WEIGHT; k <= BIAS; k++)
        if (given(plan->job, k))
            CLGI_TRY(take_vector(plan, k, &plan->tensors[leader]));
    make_space(plan, leader, unit);
    return CLG_OK;
}

clg_status clgi_arrange_rows(clgi_plan *plan) {
    plan->strided = plan->call->small;
    CLGI_TRY(arrange(plan, false));
    return plan->space.rank <= MOST_AXES ? CLG_OK : arrange(plan, true);
}

clg_status clgi_deliver_rows(const clgi_plan *plan) {
    for (int k = 0; k < OPERANDS; k++) {
        const clg_tensor *result = given(plan->job, k);
        clg_tensor written = plan->tensors[k];
        if (!result || !is_result(plan, k) || written.buffer == result->buffer)
            continue;
        clgi_try_reshape(&written, result->rank, result->shape);
        CLGI_TRY(clgi_map_copy(plan->call, result, &written));
    }
    return CLG_OK;
}
