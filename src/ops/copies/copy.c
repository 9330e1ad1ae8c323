#include "engines/map/map.h"
#include "ops/implementations.h"

clg_status clgi_op_copy(clgi_call *call, clg_tensor *out, clg_tensor *source) {
    if (!clgi_is_zeroed(out)) {
        CLGI_TRY(clgi_check_layout("out", out));
        CLGI_TRY(clgi_broadcast("source", source, out));
    }
    clg_tensor result = clgi_is_zeroed(out) ? *source : *out;
    const clgi_output_rule rule = {.name = "out", .access = CLGI_WRITE, .pointwise = true};
    CLGI_TRY(clgi_output_by_rule(call, out, &result, rule));
    return clgi_map_copy(call, &result, source);
}

clg_status clgi_op_fill(clgi_call *call, const clg_tensor *out, clg_scalar value) {
    clg_tensor result;
    uint64_t bits;
    CLGI_TRY(clgi_admit_written(call, "out", out, CLGI_WRITE, &result));
    CLGI_TRY(clgi_scalar_bits("value", value, out->dtype, &bits));
    return clgi_map_fill(call, &result, bits);
}
