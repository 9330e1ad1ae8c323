/* What the pointwise engine's strategies share. */
#ifndef CLGI_ENGINES_POINTWISE_PLAN_H
#define CLGI_ENGINES_POINTWISE_PLAN_H

#include "engines/common/strategy.h"
#include "engines/pointwise/evaluation.h"
#include "engines/pointwise/parameters.h"
#include "exec/launch.h"

struct clgi_plan {
    clgi_call *call;
    const clgi_pointwise_parameters *parameters;
    const clgi_evaluation *job;
    const clg_tensor *out; /* the first output that is wanted, whose order the space has */
    int tensors;           /* the operands but for a position */
    clgi_space space;      /* simplified, unless it is empty */
    int64_t count;         /* of its positions */
};

/* The files of cl/pointwise say what each means. */
enum {
    GENERAL,
    COMMON,
    ROUNDED,
    VECTORIZED,
    ROUGH,
    CHOICE,
    SPANS,
    DENSE,
    PACKED,
    SPREAD,
    AHEAD,
    ROWS,
    MEMBERS,
    STAGED
};

#define CLGI_FORMULA_TRAITS                                                                        \
    CLGI_TRAIT(GENERAL), CLGI_TRAIT(COMMON), CLGI_TRAIT(ROUNDED), CLGI_TRAIT(VECTORIZED),          \
        CLGI_TRAIT(ROUGH), CLGI_TRAIT(CHOICE)
#define CLGI_WALK_TRAITS                                                                           \
    CLGI_FORMULA_TRAITS, CLGI_TRAIT(SPANS), CLGI_TRAIT(DENSE), CLGI_TRAIT(PACKED),                 \
        CLGI_TRAIT(SPREAD), CLGI_TRAIT(AHEAD), CLGI_TRAIT(ROWS)

/* A launch in the making, with all that it points at. */
typedef struct {
    clgi_launch launch;
    cl_mem buffers[CLGI_MAX_LISTED];
    union {
        clgi_formula_args formula; /* which all start with */
        char bytes[4096];
    } args;
} clgi_formula_launch;

void clgi_make_plan(clgi_plan *plan, clgi_call *call, const clgi_evaluation *job);

static inline bool clgi_prefers_spans(const clgi_plan *plan) {
    return plan->call->parameters->launch.walk == CLGI_CONTIGUOUS;
}

/* The bytes of an operand's elements; 0 if it has none. */
static inline int64_t clgi_operand_width(const clgi_plan *plan, int k) {
    return k < plan->tensors && plan->job->operands[k] ? clgi_width(plan->job->operands[k]->dtype)
                                                       : 0;
}

/* The bytes of arguments that a launch may add to those of every launch, if it has that many
 * buffers. Negative if not even those fit. */
int64_t clgi_spare_argument_bytes(const clgi_plan *plan, int64_t buffers);

/* Fills in all that follows from the plan alone. */
void clgi_start_launch(clgi_formula_launch *made, const clgi_plan *plan, const clgi_kernel *kernel);

/* Appends to its arguments. */
void clgi_add_arguments(clgi_formula_launch *made, const void *bytes, size_t size);

#endif
