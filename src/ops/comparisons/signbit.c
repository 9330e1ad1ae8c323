#include "ops/common/formula.h"
#include "ops/implementations.h"

/* A float has its sign where a signed integer does. Converting a NaN may lose it. */
clg_status clgi_op_signbit(clgi_call *call, clg_tensor *out, clg_tensor *input) {
    if (clg_is_floating_point(input->dtype))
        input->dtype = clgi_bits_dtype(input->dtype);
    return clgi_apply_formula(call, CLGI_OP_SIGNBIT, &(clgi_formula_call){.outputs = {out}});
}
