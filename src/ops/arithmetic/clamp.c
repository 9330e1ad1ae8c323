#include "ops/common/formula.h"
#include "ops/implementations.h"

clg_status clgi_op_clamp(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *min,
                         clg_tensor *max) {
    (void)input;
    CLGI_REQUIRE(min->dtype != CLG_NONE || max->dtype != CLG_NONE, "min and max are both absent");
    return clgi_apply_formula(call, CLGI_OP_CLAMP, &(clgi_formula_call){.outputs = {out}});
}
