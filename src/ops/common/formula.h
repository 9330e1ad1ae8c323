/* From a formula and a call's operands to an evaluation, by PyTorch's rules. */
#ifndef CLGI_OPS_COMMON_FORMULA_H
#define CLGI_OPS_COMMON_FORMULA_H

#include "engines/pointwise/forms.h"
#include "ops/common/iterator.h"

enum { CLGI_MOST_OF_A_KIND = 4 };

/* The arguments of a pointwise operator, each kind in the order of its entry in the table. */
typedef struct {
    clg_tensor *outputs[CLGI_MOST_OF_A_KIND];
    const clg_tensor *inputs[CLGI_MOST_OF_A_KIND];
    clg_scalar scalars[CLGI_MOST_OF_A_KIND];
    int choice;
    const clgi_formula *formula; /* with the same operands, in place of the entry's own */
} clgi_formula_call;

/* The whole of a call of operator `number`. */
clg_status clgi_call_formula(clg_context *ctx, int number, const clgi_formula_call *given);

/* The same within a call that has begun. The inputs are the call's own, not those of `given`. */
clg_status clgi_apply_formula(clgi_call *call, int number, const clgi_formula_call *given);

/* Iterates over the operands, and fills in those of `job` and its dtypes. The job has its formula
 * and the dtype `common`; `result` is that of an output that names none. */
clg_status clgi_prepare_evaluation(clgi_call *call, const clgi_iterator *operands,
                                   clgi_number_rule numbers, clg_dtype result,
                                   clgi_evaluation *job);

#endif
