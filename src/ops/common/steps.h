/* For operators that are made of reductions and a few formulas of their own. */
#ifndef CLGI_OPS_COMMON_STEPS_H
#define CLGI_OPS_COMMON_STEPS_H

#include "ops/common/formula.h"
#include "tensor/scalar.h"

/* A number as an input of such a formula. It lasts until the end of the block. */
#define CLGI_REAL(value) ((const clg_tensor[]){clg_number(clg_float(value))})

/* Evaluates a formula that has no scalars, in the clgi_sum_dtype of `dtype`. Pass its outputs and
 * inputs with CLGI_TENSORS. Inputs broadcast to the outputs, of which one without a buffer is not
 * wanted. */
clg_status clgi_step(clgi_call *call, const clgi_formula *formula, clg_dtype dtype, int count,
                     const clg_tensor *const *operands);

#endif
