/* The greatest and the least elements, and their positions. */
#include "ops/implementations.h"
#include "ops/reductions/over_dims.h"

static clgi_over among(int count, const int64_t *dims, bool keepdim) {
    return (clgi_over){.count = count, .dims = dims, .keepdim = keepdim, .needs_terms = true};
}

clg_status clgi_op_amax(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                        const int64_t *dims, bool keepdim) {
    return clgi_reduce_to(call, (clgi_reduction){.kind = CLGI_REDUCE_GREATEST, .input = input},
                          among(count, dims, keepdim), out, input->dtype);
}

clg_status clgi_op_amin(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                        const int64_t *dims, bool keepdim) {
    return clgi_reduce_to(call, (clgi_reduction){.kind = CLGI_REDUCE_LEAST, .input = input},
                          among(count, dims, keepdim), out, input->dtype);
}

clg_status clgi_op_aminmax(clgi_call *call, clg_tensor *min, clg_tensor *max, clg_tensor *input,
                           int count, const int64_t *dims, bool keepdim) {
    return clgi_reduce_over(call, (clgi_reduction){.kind = CLGI_REDUCE_RANGE, .input = input},
                            among(count, dims, keepdim), (clgi_result){"min", min, input->dtype},
                            (clgi_result){"max", max, input->dtype});
}

static clg_status find(clgi_call *call, int kind, clg_tensor *values, clg_tensor *indices,
                       const clg_tensor *input, clgi_over over) {
    return clgi_reduce_over(call, (clgi_reduction){.kind = kind, .input = input}, over,
                            (clgi_result){"values", values, input->dtype},
                            (clgi_result){"indices", indices, CLG_INT64});
}

clg_status clgi_op_max(clgi_call *call, clg_tensor *values, clg_tensor *indices, clg_tensor *input,
                       int64_t dim, bool keepdim) {
    return find(call, CLGI_REDUCE_FIRST_GREATEST, values, indices, input, among(1, &dim, keepdim));
}

clg_status clgi_op_min(clgi_call *call, clg_tensor *values, clg_tensor *indices, clg_tensor *input,
                       int64_t dim, bool keepdim) {
    return find(call, CLGI_REDUCE_FIRST_LEAST, values, indices, input, among(1, &dim, keepdim));
}

static clg_status find_position(clgi_call *call, int kind, clg_tensor *out, const clg_tensor *input,
                                clgi_over over) {
    CLGI_TRY(clgi_require_list("dims", over.count, over.dims, 1));
    return clgi_reduce_over(call, (clgi_reduction){.kind = kind, .input = input}, over,
                            (clgi_result){"out", NULL, input->dtype},
                            (clgi_result){"out", out, CLG_INT64});
}

clg_status clgi_op_argmax(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                          const int64_t *dims, bool keepdim) {
    return find_position(call, CLGI_REDUCE_FIRST_GREATEST, out, input, among(count, dims, keepdim));
}

clg_status clgi_op_argmin(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                          const int64_t *dims, bool keepdim) {
    return find_position(call, CLGI_REDUCE_FIRST_LEAST, out, input, among(count, dims, keepdim));
}
