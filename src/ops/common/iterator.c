#include "ops/common/iterator.h"

#include "tensor/promotion.h"

clg_status clgi_broadcast_inputs(clgi_call *call, int count, const clgi_iterated_input *inputs) {
    clg_tensor common = *inputs[0].tensor;
    for (int i = 1; i < count; i++)
        if (!clgi_same_shape(inputs[i].tensor, &common))
            CLGI_TRY(clgi_broadcast_with(inputs[i].name, inputs[i].tensor, &common));
    CLGI_TRY(clgi_note_walk(call, &common));
    for (int i = 0; i < count; i++)
        CLGI_TRY(clgi_broadcast(inputs[i].name, inputs[i].tensor, &common));
    return CLG_OK;
}

clg_dtype clgi_common_dtype(const clgi_iterator *iterator) {
    clgi_promotion promotion = {CLG_NONE};
    for (const clgi_iterated_input *input = iterator->inputs; input->name; input++)
        if (input->promoted)
            clgi_promote_with(&promotion, input->tensor);
    return clgi_promoted(&promotion);
}

clg_status clgi_iterate(clgi_call *call, const clgi_iterator *iterator, clg_dtype usual) {
    int count = 1, wanted = 0;
    while (iterator->inputs[count].name)
        count++;
    CLGI_TRY(clgi_broadcast_inputs(call, count, iterator->inputs));
    for (const clgi_iterated_output *out = iterator->outputs; out->name; out++) {
        if (!out->given)
            continue;
        const clgi_output_rule rule = {.name = out->name,
                                       .access = CLGI_WRITE,
                                       .pointwise = true,
                                       .leaves_overlap = iterator->leaves_overlap,
                                       .casts = iterator->casts};
        *out->result = *iterator->inputs[0].tensor;
        out->result->dtype = out->dtype == CLG_NONE ? usual : out->dtype;
        CLGI_TRY(clgi_output_by_rule(call, out->given, out->result, rule));
        wanted++;
    }
    CLGI_REQUIRE(wanted, "%s is NULL", iterator->outputs[0].name);
    return CLG_OK;
}
