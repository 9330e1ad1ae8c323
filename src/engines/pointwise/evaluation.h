/* What the pointwise engine is given: a formula, and its operands. */
#ifndef CLGI_ENGINES_POINTWISE_EVALUATION_H
#define CLGI_ENGINES_POINTWISE_EVALUATION_H

#include "exec/call.h"
#include "pointwise/args.h"

/* Statements of OpenCL C on values of the type T. They call an operator, such as exp, as
 * clgi_fn_exp. Programs are told apart by the struct's address, so it must outlast the context. */
typedef struct clgi_formula {
    const char *names; /* of the outputs, the inputs and the scalars, with spaces between */
    const char *body;
    int outputs, inputs, scalars;
    int effort;       /* 0 for a few instructions, 1 for as many as exp takes, 2 for far more */
    bool positioned;  /* the body has an integer `position` too */
    bool gated;       /* and needs its inputs only where that is 0 or more */
    bool chooses;     /* the body has an int `choice` */
    bool updates;     /* each output starts as the element that it replaces, not as 0 */
    bool approximate; /* its results have a bound in ulp, so 16 bits may take shorter functions */
    bool has_arrays;  /* or pointers: its variables may have to lie in memory */
    bool one_launch;  /* no operand is copied merely to save time */
} clgi_formula;

/* One use of a formula. */
typedef struct {
    const clgi_formula *formula;
    int choice;
    clg_dtype working; /* T: the clgi_sum_dtype of some dtype */
    /* A dtype of T's kind, and a bit for each operand whose values are rounded to it on the way. */
    clg_dtype common;
    unsigned rounded;
    /* The outputs, the inputs, and for a `position` a view whose offsets are that. All have one
     * shape, and an input overlaps an output only if it is the same view. NULL is an output that is
     * not wanted, or an input that is a number. */
    const clg_tensor *operands[CLGI_MAX_OPERANDS];
    /* The bits of those numbers and of the scalars, in the working dtype. */
    uint64_t numbers[CLGI_MAX_OPERANDS], scalars[CLGI_MAX_SCALARS];
} clgi_evaluation;

static inline void clgi_set_operands(clgi_evaluation *evaluation, int count,
                                     const clg_tensor *const *operands) {
    for (int k = 0; k < count; k++)
        evaluation->operands[k] = operands[k];
}

#endif
