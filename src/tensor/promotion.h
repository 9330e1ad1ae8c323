/* PyTorch's type promotion, worked out from the table of dtypes. */
#ifndef CLGI_TENSOR_PROMOTION_H
#define CLGI_TENSOR_PROMOTION_H

#include "tensor/dtype.h"

/* The dtypes so far of each kind of operand, from the kind that has the most say. Starts zeroed. */
typedef struct {
    clg_dtype with_dims, without_dims, numbers;
} clgi_promotion;

/* The operand's dtype must be valid. */
void clgi_promote_with(clgi_promotion *promotion, const clg_tensor *operand);

/* CLG_NONE if there was no operand. */
clg_dtype clgi_promoted(const clgi_promotion *promotion);

/* Whether PyTorch writes a result of one dtype to an output of another. */
static inline bool clgi_can_cast(clg_dtype from, clg_dtype to) {
    return clgi_facts_of(from)->category <= clgi_facts_of(to)->category;
}

#endif
