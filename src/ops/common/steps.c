#include "ops/common/steps.h"

clg_status clgi_step(clgi_call *call, const clgi_formula *formula, clg_dtype dtype, int count,
                     const clg_tensor *const *operands) {
    clgi_evaluation job = {.formula = formula, .working = clgi_sum_dtype(dtype)};
    const clg_tensor *wanted = NULL;
    for (int k = 0; k < formula->outputs; k++)
        if (operands[k]->buffer)
            wanted = job.operands[k] = operands[k];
    if (!wanted || clg_numel(wanted) == 0)
        return CLG_OK;

    clg_tensor views[CLGI_MAX_OPERANDS];
    for (int k = formula->outputs; k < count; k++) {
        if (clgi_is_number(operands[k])) {
            job.numbers[k] = clgi_working_bits(clgi_value_of(operands[k]), job.working);
        } else {
            views[k] = *operands[k];
            CLGI_TRY(clgi_broadcast("an operand", &views[k], wanted));
            job.operands[k] = &views[k];
        }
    }
    return clgi_evaluate(call, &job);
}
