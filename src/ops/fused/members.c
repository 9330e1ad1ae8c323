#include "ops/fused/members.h"

#include "exec/launch.h"
#include "tensor/overlap.h"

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
    if (status == CLG_OK)
        return status;
    char place[32];
    snprintf(place, sizeof place, "member %d", member);
    return clgi_error_in(place, status);
}

/* A launch would refuse it only once earlier members have run. */
static clg_status require_device(const clgi_call *call, const clgi_evaluation *job) {
    bool needs_float64 = job->working == CLG_FLOAT64;
    for (int k = 0; k < job->formula->outputs; k++)
        needs_float64 |= job->operands[k]->dtype == CLG_FLOAT64;
    for (int i = 0; i < call->input_count; i++)
        needs_float64 |= call->inputs[i].buffer && call->inputs[i].dtype == CLG_FLOAT64;
    return needs_float64 ? clgi_require_float64(call) : CLG_OK;
}

static bool lies_across_an_output(const clgi_evaluation *job, const clg_tensor *input) {
    for (int k = 0; input && k < job->formula->outputs; k++)
        if (!clgi_same_view(input, job->operands[k]) && clgi_may_overlap(input, job->operands[k]))
            return true;
    return false;
}

/* Such an input is copied first, which must wait until the members before it have been enqueued. */
static clg_status evaluate_in_order(clgi_call *call, const clgi_members *members,
                                    const clgi_formula *formula, int count) {
    int each = formula->outputs + formula->inputs, done = 0;
    for (int m = 0; m < count; m++) {
        for (int k = formula->outputs; k < each; k++) {
            if (!lies_across_an_output(&members->jobs[m], members->jobs[m].operands[k]))
                continue;
            clg_tensor *input = &members->tensors[m * each + k];
            CLGI_TRY(clgi_evaluate_each(call, m - done, members->jobs + done));
            CLGI_TRY(clgi_copy_input(call, input, input->dtype));
            done = m;
        }
    }
    return clgi_evaluate_each(call, count - done, members->jobs + done);
}

clg_status clgi_run_members(clgi_call *call, clgi_members *members, const clgi_formula *formula,
                            int count, clgi_member_preparer *prepare, const void *data) {
    if (count == 0)
        return CLG_OK;
    int each = formula->outputs + formula->inputs;
    members->jobs = calloc((size_t)count, sizeof *members->jobs);
    members->tensors = calloc((size_t)count * (size_t)each, sizeof *members->tensors);
    members->outputs = calloc((size_t)count * (size_t)formula->outputs, sizeof *members->outputs);
    if (!members->jobs || !members->tensors || !members->outputs)
        return CLGI_NO_HOST_MEMORY();
    for (int m = 0; m < count; m++) {
        clg_tensor *own = members->tensors + m * each;
        clgi_evaluation *job = &members->jobs[m];
        job->formula = formula;
        CLGI_TRY(blame_member(m, prepare(call, data, m, own, job)));
        CLGI_TRY(blame_member(m, require_device(call, job)));
        keep_member(call, members, job, own);
    }
    return evaluate_in_order(call, members, formula, count);
}

clg_status clgi_end_members(clgi_members *members, clg_status status) {
    clgi_settle_outputs(members->output_count, members->outputs, status);
    free(members->jobs);
    free(members->tensors);
    free(members->outputs);
    return status;
}
