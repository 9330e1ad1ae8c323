/* What the attention engine's strategies share. */
#ifndef CLGI_ENGINES_ATTENTION_PLAN_H
#define CLGI_ENGINES_ATTENTION_PLAN_H

#include "attention/args.h"
#include "engines/attention/job.h"
#include "engines/attention/parameters.h"
#include "engines/common/packs.h"
#include "engines/common/strategy.h"

/* There is at least one query and one key, but a head's size may be zero in a forward. */
struct clgi_plan {
    clgi_call *call;
    const clgi_attention_parameters *parameters;
    clgi_attention_problem problem;

    /* By CLGI_QUERY and so on. Each has four dimensions, or no buffer if it is absent. */
    const clg_tensor *operands;
    clgi_head_layout layouts[CLGI_ATTENTION_OPERANDS];
    clg_dtype dtype, working; /* of the query; of scores and sums */
    /* A power of two that divides this divides the head sizes and the start of every row, and the
     * rows are then contiguous. That leaves out the mask and logsumexp. */
    int64_t steps;
};

/* The traits that all kernels have. A strategy numbers its own from CLGI_OWN_TRAITS on. */
enum { WORKING, TIDY, CLGI_OWN_TRAITS };

/* The operands of a forward kernel, in the job's order. */
#define CLGI_FORWARD_OPERANDS                                                                      \
    .operands = {{"OUT"}, {"LOGSUMEXP"}, {"QUERY"}, {"KEY"}, {"VALUE"}, {"MASK"}}

void clgi_plan_attention(clgi_plan *plan, clgi_call *call, const clgi_attention_job *job);

/* The work-items of a GPU's work-group. */
static inline int64_t clgi_attention_group(const clgi_plan *plan) {
    return clgi_min(plan->parameters->group_size, plan->call->parameters->launch.group_size);
}

/* Of an operand that has four dimensions, or is zeroed. */
clgi_head_layout clgi_head_layout_of(const clg_tensor *operand);

/* The lanes of a pack, if each takes `width` bytes. */
int64_t clgi_attention_lanes(const clgi_plan *plan, int64_t width);

/* A launch with those operands and the common traits, and the arguments to go with it. */
clgi_launch clgi_attention_launch(const clgi_plan *plan, const clgi_kernel *kernel, int64_t lanes);
clgi_attention_args clgi_attention_args_of(const clgi_plan *plan);

/* For a backward: each query's sum of grad * out, as a contiguous [batch, heads, queries] in the
 * working dtype. */
clg_status clgi_attention_deltas(const clgi_plan *plan, cl_mem *deltas);

/* The strategies. */
clg_status clgi_attend_in_tiles(clgi_plan *plan);
clg_status clgi_attend_backward_in_tiles(clgi_plan *plan);

bool clgi_can_attend_serially(const clgi_plan *plan);
clg_status clgi_attend_serially(clgi_plan *plan);
bool clgi_can_attend_backward_serially(const clgi_plan *plan);
clg_status clgi_attend_backward_serially(clgi_plan *plan);

bool clgi_can_decode(const clgi_plan *plan);
clg_status clgi_decode(clgi_plan *plan);
bool clgi_can_decode_by_mma(const clgi_plan *plan);
clg_status clgi_decode_by_mma(clgi_plan *plan);
bool clgi_can_decode_serially(const clgi_plan *plan);
clg_status clgi_decode_serially(clgi_plan *plan);

#endif
