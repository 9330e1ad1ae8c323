#include "engines/rows/losses.h"
#include "engines/rows/rows.h"
#include "ops/class_losses/samples.h"
#include "ops/implementations.h"
#include "tensor/scalar.h"

/* What the forward gave, and its gradient. */
typedef struct {
    clg_tensor *grad;
    clg_tensor *maximum, *log_sum, *total_weight; /* may be NULL */
} saved;

/* It is like the target, or else one element. */
static clg_status check_saved(const char *name, const clg_tensor *tensor, const clgi_samples *s,
                              bool like_target) {
    CLGI_TRY(clgi_require_among(name, tensor->dtype, CLGI_FLOATS));
    if (like_target)
        return clgi_require_shape(name, tensor, s->target);
    CLGI_REQUIRE(clg_numel(tensor) == 1, "%s has shape %s, expected one element", name,
                 CLGI_SHAPE(tensor));
    return CLG_OK;
}

static clg_status check(const clgi_samples *s, const saved *from) {
    CLGI_TRY(clgi_check_samples(s));
    CLGI_TRY(clgi_require_dtype("grad", from->grad, s->input->dtype));
    bool has_each = s->reduction == CLG_REDUCTION_NONE && s->target->rank > 0;
    CLGI_TRY(check_saved("grad", from->grad, s, has_each));
    if (from->maximum) {
        CLGI_TRY(check_saved("maximum", from->maximum, s, true));
        CLGI_TRY(check_saved("log_sum", from->log_sum, s, true));
    }
    if (s->reduction != CLG_REDUCTION_MEAN)
        return CLG_OK;
    CLGI_REQUIRE(from->total_weight, "total_weight is absent, but a mean needs it");
    return check_saved("total_weight", from->total_weight, s, false);
}

/* `tensor` with an element of `dtype` for each row. If it is NULL, `rows` has no buffer. */
static clg_status for_each_row(clgi_call *call, const clgi_samples *s, clg_tensor *tensor,
                               clg_dtype dtype, clg_tensor *rows) {
    *rows = (clg_tensor){0};
    if (!tensor)
        return CLG_OK;
    if (tensor->dtype != dtype)
        CLGI_TRY(clgi_copy_input(call, tensor, dtype));
    *rows = *tensor;
    rows->rank = clg_numel(tensor) == 1 ? 0 : rows->rank;
    CLGI_TRY(clgi_broadcast("grad", rows, s->target));
    *rows = clgi_with_class_dim(s, *rows);
    return CLG_OK;
}

static clg_status differentiate(clgi_call *call, int operation, clg_tensor *out,
                                const clgi_samples *s, const saved *from) {
    CLGI_TRY(check(s, from));
    clg_tensor result = *s->input, grad, maximum, log_sum, total_weight;
    CLGI_TRY(clgi_updated_output(call, out, &result, s->input, CLGI_WRITE));
    bool is_empty = clg_numel(&result) == 0;
    CLGI_TRY(clgi_screen_target(call, s->target, clgi_class_count(s), s->ignore_index, is_empty));
    if (is_empty)
        return CLG_OK;

    clg_dtype sums = clgi_sum_dtype(result.dtype);
    CLGI_TRY(for_each_row(call, s, from->grad, result.dtype, &grad));
    CLGI_TRY(for_each_row(call, s, from->maximum, sums, &maximum));
    CLGI_TRY(for_each_row(call, s, from->log_sum, sums, &log_sum));
    CLGI_TRY(for_each_row(call, s, s->reduction == CLG_REDUCTION_MEAN ? from->total_weight : NULL,
                          sums, &total_weight));
    const clg_tensor target = clgi_with_class_dim(s, *s->target);
    const clgi_rows_job job = {.operation = operation,
                               .dim = clgi_class_dim(s),
                               .dims = 1,
                               .out = &result,
                               .in = operation == CLGI_NLL_LOSS_BACKWARD ? NULL : s->input,
                               .weight = s->weight,
                               .shift = &maximum,
                               .scale = &log_sum,
                               .total = &total_weight,
                               .loss = &grad,
                               .target = &target,
                               .number = clgi_as_real(s->label_smoothing),
                               .ignore_index = s->ignore_index};
    return clgi_run_rows(call, &job);
}

clg_status clgi_op_nll_loss_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                     clg_tensor *input, clg_tensor *target, clg_tensor *weight,
                                     clg_loss_reduction reduction, int64_t ignore_index,
                                     clg_tensor *total_weight) {
    const clgi_samples s = {.input = input,
                            .target = target,
                            .weight = weight,
                            .reduction = reduction,
                            .ignore_index = ignore_index,
                            .label_smoothing = clg_int(0)};
    const saved from = {.grad = grad, .total_weight = total_weight};
    return differentiate(call, CLGI_NLL_LOSS_BACKWARD, out, &s, &from);
}

clg_status clgi_op_cross_entropy_backward(clgi_call *call, clg_tensor *out, clg_tensor *grad,
                                          clg_tensor *input, clg_tensor *target,
                                          clg_tensor *maximum, clg_tensor *log_sum,
                                          clg_tensor *weight, clg_loss_reduction reduction,
                                          int64_t ignore_index, clg_scalar label_smoothing,
                                          clg_tensor *total_weight) {
    const clgi_samples s = {.input = input,
                            .target = target,
                            .weight = weight,
                            .reduction = reduction,
                            .ignore_index = ignore_index,
                            .label_smoothing = label_smoothing};
    const saved from = {
        .grad = grad, .maximum = maximum, .log_sum = log_sum, .total_weight = total_weight};
    return differentiate(call, CLGI_CROSS_ENTROPY_BACKWARD, out, &s, &from);
}
