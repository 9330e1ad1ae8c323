/* Reductions of what is true of each element. */
#include "engines/map/map.h"
#include "ops/implementations.h"
#include "ops/reductions/over_dims.h"
#include "tensor/promotion.h"

static clg_status reduce_nonzero(clgi_call *call, int kind, const clg_tensor *input, clgi_over over,
                                 clg_tensor *out, clg_dtype dtype) {
    const clgi_reduction reduction = {.kind = kind, .term = CLGI_TERM_NONZERO, .input = input};
    return clgi_reduce_to(call, reduction, over, out, dtype);
}

static clg_dtype truth_dtype(const clg_tensor *input, const clg_tensor *out) {
    clg_dtype usual = input->dtype == CLG_UINT8 ? CLG_UINT8 : CLG_BOOL;
    return out && (out->dtype == CLG_BOOL || out->dtype == CLG_UINT8) ? out->dtype : usual;
}

clg_status clgi_op_any(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                       const int64_t *dims, bool keepdim) {
    return reduce_nonzero(call, CLGI_REDUCE_GREATEST, input, (clgi_over){count, dims, keepdim}, out,
                          truth_dtype(input, out));
}

clg_status clgi_op_all(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                       const int64_t *dims, bool keepdim) {
    return reduce_nonzero(call, CLGI_REDUCE_LEAST, input, (clgi_over){count, dims, keepdim}, out,
                          truth_dtype(input, out));
}

clg_status clgi_op_count_nonzero(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                                 const int64_t *dims) {
    return reduce_nonzero(call, CLGI_REDUCE_SUM, input, (clgi_over){count, dims}, out, CLG_INT64);
}

clg_status clgi_op_equal(clgi_call *call, clg_tensor *out, clg_tensor *input, clg_tensor *other) {
    if (!clgi_same_shape(input, other)) {
        clg_tensor result = {.dtype = CLG_BOOL};
        CLGI_TRY(clgi_output(call, out, &result));
        return clgi_map_fill(call, &result, 0);
    }
    clgi_promotion promotion = {0};
    clgi_promote_with(&promotion, input);
    clgi_promote_with(&promotion, other);
    clg_dtype common = clgi_promoted(&promotion);
    if (input->dtype != common)
        CLGI_TRY(clgi_copy_input(call, input, common));
    if (other->dtype != common)
        CLGI_TRY(clgi_copy_input(call, other, common));
    const clgi_reduction all = {
        .kind = CLGI_REDUCE_LEAST, .term = CLGI_TERM_EQUAL, .input = input, .other = other};
    return clgi_reduce_to(call, all, (clgi_over){0}, out, CLG_BOOL);
}
