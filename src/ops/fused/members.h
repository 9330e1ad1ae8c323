/* The members of a list, each a set of operands of one formula. All are checked before any runs. */
#ifndef CLGI_OPS_FUSED_MEMBERS_H
#define CLGI_OPS_FUSED_MEMBERS_H

#include "ops/common/formula.h"

enum { CLGI_MOST_MEMBERS = 1 << 20 };

/* Starts zeroed. */
typedef struct {
    clgi_evaluation *jobs;
    clg_tensor *tensors; /* that the jobs point at */
    clgi_call_output *outputs;
    int64_t output_count;
} clgi_members;

/* Fills in one member's job, with the call's inputs and outputs to itself. `results` has room for
 * the formula's outputs. It copies no input, since an earlier member may yet write that. */
typedef clg_status clgi_member_preparer(clgi_call *call, const void *data, int member,
                                        clg_tensor *results, clgi_evaluation *job);

/* Prepares `count` members, and evaluates them. */
clg_status clgi_run_members(clgi_call *call, clgi_members *members, const clgi_formula *formula,
                            int count, clgi_member_preparer *prepare, const void *data);

/* Follows the call's end, whatever its status, and passes that on. */
clg_status clgi_end_members(clgi_members *members, clg_status status);

#endif
