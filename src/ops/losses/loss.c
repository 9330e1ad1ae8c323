#include "ops/losses/loss.h"

clg_status clgi_check_loss(clgi_call *call, const clgi_loss *loss, clg_tensor *like) {
    CLGI_REQUIRE((unsigned)loss->reduction <= CLG_REDUCTION_SUM, "reduction %d is not valid",
                 (int)loss->reduction);
    CLGI_TRY(clgi_require_among("input", loss->input->dtype, CLGI_FLOATS));
    const clgi_iterator operands = {
        .inputs = {{.name = "input", .tensor = loss->input, .promoted = true},
                   {.name = "target", .tensor = loss->target, .promoted = true}}};
    clg_dtype dtype = clgi_common_dtype(&operands);
    CLGI_TRY(clgi_broadcast_inputs(call, 2, operands.inputs));
    CLGI_TRY(clgi_describe("the result", like, dtype, loss->input->rank, loss->input->shape));
    if (loss->weight)
        CLGI_TRY(clgi_broadcast("weight", loss->weight, like));
    return loss->boost ? clgi_broadcast("pos_weight", loss->boost, like) : CLG_OK;
}

clg_status clgi_read_beta(clgi_loss *loss, clg_scalar beta) {
    CLGI_TRY(clgi_read_real("beta", beta, &loss->parameter));
    CLGI_REQUIRE(loss->parameter >= 0, "beta is %g, expected 0 or more", loss->parameter);
    return CLG_OK;
}

clg_status clgi_read_delta(clgi_loss *loss, clg_scalar delta) {
    CLGI_TRY(clgi_read_real("delta", delta, &loss->parameter));
    CLGI_REQUIRE(loss->parameter > 0, "delta is %g, expected more than 0", loss->parameter);
    return CLG_OK;
}
