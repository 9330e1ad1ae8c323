#include "ops/fused/members.h"

#include <stdio.h>
#include <stdlib.h>

/* Moves a member's tensors out of the call, which the next member needs. */
static void keep_member(clgi_call *call, clgi_members *members, clgi_evaluation *job,
                        clg_tensor *own) {
    const clgi_formula *formula = job->formula;
    for (int k = formula->outputs; k < formula->outputs + formula->inputs; k++) {
        if (job->operands[k]) {
            own[k] = *job->operands[k];
            job->operands[k] = &own[k];
        }
    }
    for (int i = 0; i < call->output_count; i++)
        members->outputs[members->output_count++] = call->outputs[i];
    call->input_count = call->output_count = 0;
}

static clg_status blame_member(int member, clg_status status) {
    char place[32];
    snprintf(place, sizeof place, "member %d", member);
    return clgi_error_in(place, status);
}

clg_status clgi_run_members(clgi_call *call, clgi_members *members, const clgi_formula *formula,
                            int count, clgi_member_preparer *prepare, const void *data) {
    size_t each = (size_t)formula->outputs + (size_t)formula->inputs, room = (size_t)count + 1;
    members->jobs = calloc(room, sizeof *members->jobs);
    members->tensors = calloc(room * each, sizeof *members->tensors);
    members->outputs = calloc(room * (size_t)formula->outputs, sizeof *members->outputs);
    if (!members->jobs || !members->tensors || !members->outputs)
        return CLGI_NO_HOST_MEMORY();
    for (int m = 0; m < count; m++) {
        clg_tensor *own = members->tensors + (size_t)m * each;
        members->jobs[m].formula = formula;
        clg_status status = prepare(call, data, m, own, &members->jobs[m]);
        if (status != CLG_OK)
            return blame_member(m, status);
        keep_member(call, members, &members->jobs[m], own);
    }
    return clgi_evaluate_each(call, count, members->jobs);
}

clg_status clgi_end_members(clgi_members *members, clg_status status) {
    clgi_settle_outputs(members->output_count, members->outputs, status);
    free(members->jobs);
    free(members->tensors);
    free(members->outputs);
    return status;
}
