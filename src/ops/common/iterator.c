#include "ops/common/iterator.h"

clg_status clgi_broadcast_inputs(clgi_call *call, int count, const clgi_iterated_input *inputs) {
    clg_tensor common = *inputs[0].tensor;
    for (int i = 1; i < count; i++)
        CLGI_TRY(clgi_broadcast_with(inputs[i].name, inputs[i].tensor, &common));
    CLGI_TRY(clgi_note_walk(call, &common));
    for (int i = 0; i < count; i++)
        CLGI_TRY(clgi_broadcast(inputs[i].name, inputs[i].tensor, &common));
    return CLG_OK;
}

/* Before the broadcast, since a 0-d input has less of a say. */
static clg_dtype common_dtype(int count, const clgi_iterated_input *inputs) {
    clg_tensor promoted[CLGI_MAX_OPERANDS];
    int found = 0;
    for (int i = 0; i < count; i++)
        if (inputs[i].promoted)
            promoted[found++] = *inputs[i].tensor;
    return found ? clg_result_type(found, promoted) : CLG_NONE;
}

clg_status clgi_iterate(clgi_call *call, const clgi_iterator *iterator) {
    const clgi_iterated_input *inputs = iterator->inputs;
    int count = 1, outputs = 1;
    while (count < CLGI_MAX_OPERANDS && inputs[count].name)
        count++;
    while (outputs < CLGI_MAX_OUTPUTS && iterator->outputs[outputs].name)
        outputs++;
    CLGI_REQUIRE(count + outputs <= CLGI_MAX_OPERANDS,
                 "there are %d inputs and outputs, expected at most %d", count + outputs,
                 CLGI_MAX_OPERANDS);
    clg_dtype common = common_dtype(count, inputs);
    CLGI_TRY(clgi_broadcast_inputs(call, count, inputs));

    for (int i = 0; i < outputs; i++) {
        const clgi_iterated_output *out = &iterator->outputs[i];
        const clgi_output_rule rule = {.name = out->name, .access = CLGI_WRITE, .pointwise = true};
        *out->result = *inputs[0].tensor;
        out->result->dtype = out->dtype == CLG_NONE ? common : out->dtype;
        CLGI_TRY(clgi_output_by_rule(call, out->given, out->result, rule));
    }
    for (int i = 0; i < count; i++)
        if (inputs[i].promoted && inputs[i].tensor->dtype != common)
            CLGI_TRY(clgi_copy_input(call, inputs[i].tensor, common));
    return CLG_OK;
}
