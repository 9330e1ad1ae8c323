#include "engines/map.h"
#include "ops/operands.h"

static clg_status copy(clg_call *call, clg_tensor *out, const clg_tensor *given_source) {
    clg_tensor source;
    CLG_TRY(clg_input(call, "source", given_source, &source));
    if (!clg_is_zeroed(out)) {
        CLG_TRY(clg_check_layout("out", out));
        CLG_TRY(clg_broadcast("source", &source, out));
    }
    clg_tensor result = clg_is_zeroed(out) ? source : *out;
    CLG_TRY(clg_pointwise_output(call, out, &result));
    return clg_map_copy(call, &result, &source);
}

clg_status clg_copy(clg_context *ctx, clg_tensor *out, const clg_tensor *source) {
    CLG_CALL(ctx, "copy", copy(call, out, source));
}

static clg_status fill(clg_call *call, const clg_tensor *out, clg_scalar value) {
    clg_tensor result;
    uint64_t bits;
    CLG_TRY(clg_destination(call, "out", out, CLG_WRITE, &result));
    CLG_TRY(clg_scalar_bits("value", value, out->dtype, &bits));
    return clg_map_fill(call, &result, bits);
}

clg_status clg_fill(clg_context *ctx, const clg_tensor *out, clg_scalar value) {
    CLG_CALL(ctx, "fill", fill(call, out, value));
}
