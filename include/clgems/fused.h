/* Your own pointwise formulas, and the AdamW step. docs/fused.md is their manual. */
#ifndef CLGEMS_FUSED_H
#define CLGEMS_FUSED_H

#include "tensor.h"

/* Of a formula: its inputs and outputs together, and the bytes of its body. */
#define CLG_MAX_FUSED_OPERANDS 16
#define CLG_MAX_FUSED_BODY 65536

/* Three texts, which the library copies at their first use in a context. */
typedef struct clg_formula {
    const char *inputs;  /* names with commas between, such as "x, gate" */
    const char *outputs; /* likewise; "keep: bool" gives one a dtype of its own */
    /* Statements of OpenCL C on scalars of the type T, such as "y = silu(gate) * x;". They run on
     * the device unchecked, so they must be code that you trust. */
    const char *body;
} clg_formula;

/* Checks the names and counts them, without a device. Either count may be NULL. */
CLG_API clg_status clg_check_formula(clg_formula formula, int *output_count, int *input_count);

/* Evaluates the formula in one launch. The inputs are tensors or numbers, which broadcast together.
 * Each output is zeroed, to be allocated, or given, as `out` of an operator is. */
CLG_API clg_status clg_fused(clg_context *ctx, clg_formula formula, int output_count,
                             clg_tensor *outputs, int input_count, const clg_tensor *inputs);

/* The same for `count` members, one after another but in few launches. Member m has the outputs
 * from outputs[m * output_count] on, and the inputs from inputs[m * input_count] on. */
CLG_API clg_status clg_fused_each(clg_context *ctx, clg_formula formula, int count,
                                  int output_count, clg_tensor *outputs, int input_count,
                                  const clg_tensor *inputs);

/* A zeroed scalar has PyTorch's default. */
typedef struct clg_adamw_options {
    size_t size;             /* set it to the size of the struct */
    clg_scalar lr;           /* 0.001 */
    clg_scalar beta1, beta2; /* 0.9, 0.999 */
    clg_scalar eps;          /* 1e-8 */
    clg_scalar weight_decay; /* 0.01 */
    bool maximize;
} clg_adamw_options;

/* Step number `step`, from 1, of AdamW. It updates `count` parameters and their averages in place.
 * The tensors of one parameter have one shape, and any floating-point dtypes. `max_exp_avg_sqs` is
 * NULL unless AMSGrad is wanted, and `options` may be NULL. */
CLG_API clg_status clg_adamw_step(clg_context *ctx, int count, const clg_tensor *params,
                                  const clg_tensor *grads, const clg_tensor *exp_avgs,
                                  const clg_tensor *exp_avg_sqs, const clg_tensor *max_exp_avg_sqs,
                                  int64_t step, const clg_adamw_options *options);

#endif
