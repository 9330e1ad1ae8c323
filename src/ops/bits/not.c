#include "ops/common/formula.h"
#include "ops/implementations.h"

clg_status clgi_op_bitwise_not(clgi_call *call, clg_tensor *out, clg_tensor *input) {
    return clgi_apply_formula(call,
                              input->dtype == CLG_BOOL ? CLGI_OP_LOGICAL_NOT : CLGI_OP_BITWISE_NOT,
                              &(clgi_formula_call){.outputs = {out}});
}
