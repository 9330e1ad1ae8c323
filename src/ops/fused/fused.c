#include "ops/fused/definition.h"
#include "ops/fused/members.h"

typedef struct {
    const clgi_definition *definition;
    int output_count, input_count; /* of each member */
    clg_tensor *outputs;
    const clg_tensor *inputs;
    bool is_list;
} request;

static clg_status define(clgi_call *call, const clg_formula *formula, int count, request *r) {
    if (call->record && formula->body)
        clgi_record_formula(call->record, formula->body);
    CLGI_TRY(clgi_define(call->ctx, formula, &r->definition));
    const clgi_names *names = &r->definition->names;
    CLGI_REQUIRE(r->output_count == names->outputs, "the formula has %d outputs, but got %d",
                 names->outputs, r->output_count);
    CLGI_REQUIRE(r->input_count == names->inputs, "the formula has %d inputs, but got %d",
                 names->inputs, r->input_count);
    CLGI_TRY(clgi_require_list("outputs", count, r->outputs, CLGI_MOST_MEMBERS));
    return clgi_require_list("inputs", count, r->inputs, CLGI_MOST_MEMBERS);
}

static clg_status find_common(const clgi_definition *d, const clgi_iterator *operands,
                              clg_dtype *common) {
    *common = clgi_common_dtype(operands);
    if (d->needs.needs_floats && !clg_is_floating_point(*common))
        *common = CLG_FLOAT32;
    CLGI_REQUIRE(!d->needs.needs_integers || !clg_is_floating_point(*common),
                 "the body calls %s, which takes integers, but it computes in %s",
                 d->needs.needs_integers, clg_dtype_name(clgi_sum_dtype(*common)));
    return CLG_OK;
}

static clg_status prepare(clgi_call *call, const void *data, int member, clg_tensor *results,
                          clgi_evaluation *job) {
    const request *r = data;
    const clgi_names *names = &r->definition->names;
    clgi_iterator operands = {.casts = true, .leaves_overlap = r->is_list};
    for (int k = 0; k < names->outputs; k++)
        operands.outputs[k] =
            (clgi_iterated_output){.name = names->name[k],
                                   .given = &r->outputs[member * names->outputs + k],
                                   .dtype = names->dtype[k],
                                   .result = &results[k]};
    for (int i = 0; i < names->inputs; i++) {
        clgi_iterated_input *input = &operands.inputs[i];
        *input = (clgi_iterated_input){.name = names->name[names->outputs + i], .promoted = true};
        CLGI_TRY(clgi_input(call, input->name, CLGI_TYPE_OPERAND,
                            &r->inputs[member * names->inputs + i], &input->tensor));
    }
    CLGI_TRY(find_common(r->definition, &operands, &job->common));
    return clgi_prepare_evaluation(call, &operands, CLGI_KEPT_NUMBERS, job->common, job);
}

static clg_status run_one(clgi_call *call, const clg_formula *formula, request *r) {
    CLGI_TRY(define(call, formula, 1, r));
    clg_tensor results[CLGI_MAX_OPERANDS];
    clgi_evaluation job = {.formula = &r->definition->formula};
    CLGI_TRY(prepare(call, r, 0, results, &job));
    return clgi_evaluate(call, &job);
}

clg_status clg_fused(clg_context *ctx, clg_formula formula, int output_count, clg_tensor *outputs,
                     int input_count, const clg_tensor *inputs) {
    request r = {.output_count = output_count,
                 .input_count = input_count,
                 .outputs = outputs,
                 .inputs = inputs};
    CLGI_CALL(ctx, "fused", run_one(call, &formula, &r));
}

static clg_status run_each(clgi_call *call, const clg_formula *formula, int count, request *r,
                           clgi_members *members) {
    CLGI_TRY(define(call, formula, count, r));
    return clgi_run_members(call, members, &r->definition->formula, count, prepare, r);
}

static clg_status call_each(clg_context *ctx, const clg_formula *formula, int count, request *r,
                            clgi_members *members) {
    CLGI_CALL(ctx, "fused", run_each(call, formula, count, r, members));
}

clg_status clg_fused_each(clg_context *ctx, clg_formula formula, int count, int output_count,
                          clg_tensor *outputs, int input_count, const clg_tensor *inputs) {
    request r = {.output_count = output_count,
                 .input_count = input_count,
                 .outputs = outputs,
                 .inputs = inputs,
                 .is_list = true};
    clgi_members members = {.output_count = 0};
    return clgi_end_members(&members, call_each(ctx, &formula, count, &r, &members));
}
