#include "ops/common/casts.h"

#include "engines/map/map.h"
#include "ops/common/formula.h"
#include "tensor/scalar.h"

clg_status clgi_cast_operand(clgi_call *call, clg_tensor *operand, clg_dtype dtype) {
    if (clgi_is_number(operand)) {
        /* A 16-bit float comes by way of float32, as in PyTorch. */
        clg_dtype working = clg_is_floating_point(dtype) ? clgi_sum_dtype(dtype) : dtype;
        uint64_t bits = clgi_working_bits(clgi_value_of(operand), working);
        CLGI_TRY(clgi_constant(call, operand, bits, working, &(clg_tensor){.rank = 0}));
    }
    return operand->dtype == dtype ? CLG_OK : clgi_copy_input(call, operand, dtype);
}
