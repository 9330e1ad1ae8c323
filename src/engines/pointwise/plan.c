#include "engines/pointwise/plan.h"

#include "exec/grid.h"

#include <string.h>

_Static_assert(CLGI_MAX_OPERANDS *CLGI_DTYPE_BITS <= 64 && CLG_FLOAT64 < 1 << CLGI_DTYPE_BITS,
               "clgi_formula_types has no room");

void clgi_make_plan(clgi_plan *plan, clgi_call *call, const clgi_evaluation *job) {
    const clgi_formula *formula = job->formula;
    const clg_tensor *operands[CLGI_MAX_OPERANDS];
    memcpy(operands, job->operands, sizeof operands);
    for (int k = 1; !operands[CLGI_OUT]; k++) /* a space has the order of its first operand */
        operands[CLGI_OUT] = operands[k];
    plan->call = call;
    plan->parameters = clgi_pointwise_parameters_of(call);
    plan->job = job;
    plan->out = operands[CLGI_OUT];
    plan->tensors = formula->outputs + formula->inputs;
    clgi_space_init(&plan->space, plan->out, plan->tensors + formula->positioned, operands);
    plan->count = clgi_space_count(&plan->space, 0);
    if (plan->count > 0)
        clgi_space_simplify(&plan->space, 0);
    for (int k = formula->outputs; k < plan->tensors; k++)
        if (!operands[k])
            plan->space.offset[k] = (int64_t)job->numbers[k];
}

static size_t formula_args_size(const clgi_formula *formula) {
    return offsetof(clgi_formula_args, scalar) +
           sizeof(uint64_t) * (size_t)clgi_max(formula->scalars, 1);
}

int64_t clgi_spare_argument_bytes(const clgi_plan *plan, int64_t buffers) {
    const clgi_variant variant = {.kernel = &(clgi_kernel){.edges = false},
                                  .operands = (uint8_t)plan->space.operands,
                                  .wide = plan->call->wide};
    size_t used = (size_t)buffers * sizeof(uint64_t) + formula_args_size(plan->job->formula) +
                  clgi_grid_bytes(&variant, (int)clgi_max(plan->space.rank, 2));
    return (int64_t)plan->call->ctx->device.max_argument_bytes - (int64_t)used;
}

static bool may_be_rough(const clgi_plan *plan) {
    const clgi_evaluation *job = plan->job;
    return plan->parameters->rough && job->formula->approximate && job->working == CLG_FLOAT32 &&
           clgi_width(job->common) == 2 && !clgi_prefers_spans(plan);
}

void clgi_start_launch(clgi_formula_launch *made, const clgi_plan *plan,
                       const clgi_kernel *kernel) {
    const clgi_evaluation *job = plan->job;
    clgi_formula_args args = {.types = {.common = job->rounded ? (int32_t)job->common : 0,
                                        .rounded = (int32_t)job->rounded}};
    made->launch = (clgi_launch){
        .kernel = kernel,
        .subject = job->formula,
        .arithmetic = job->working,
        .listed_buffers = made->buffers,
        .listed_count = plan->tensors,
        .traits = {[COMMON] = args.types.common,
                   [ROUNDED] = args.types.rounded,
                   [VECTORIZED] = clgi_prefers_spans(plan),
                   [ROUGH] = may_be_rough(plan),
                   [CHOICE] = job->choice},
        .space = &plan->space,
        .args = made->args.bytes,
    };
    for (int k = 0; k < plan->tensors; k++) {
        const clg_tensor *operand = job->operands[k];
        made->buffers[k] = operand ? operand->buffer : NULL;
        made->launch.operands[k].dtype = operand ? operand->dtype : CLG_NONE;
        args.types.dtypes |= (uint64_t)made->launch.operands[k].dtype << CLGI_DTYPE_BITS * k;
    }
    memcpy(args.scalar, job->scalars, sizeof args.scalar);
    clgi_add_arguments(made, &args, formula_args_size(job->formula));
}

void clgi_add_arguments(clgi_formula_launch *made, const void *bytes, size_t size) {
    memcpy(made->args.bytes + made->launch.args_size, bytes, size);
    made->launch.args_size += size;
}
