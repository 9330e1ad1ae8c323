#include "engines/map/map.h"
#include "engines/rows/losses.h"
#include "engines/rows/rows.h"
#include "ops/class_losses/samples.h"
#include "ops/implementations.h"
#include "tensor/scalar.h"

#include <math.h>

/* One that is not wanted has no buffer. */
typedef struct {
    clg_tensor out, maximum, log_sum, total_weight;
} results;

static clg_status fill(clgi_call *call, const clg_tensor *result, double value) {
    uint64_t bits;
    CLGI_TRY(clgi_scalar_bits("value", clg_float(value), result->dtype, &bits));
    return result->buffer ? clgi_map_fill(call, result, bits) : CLG_OK;
}

static clg_status make_results(clgi_call *call, const clgi_samples *s, results *r, clg_tensor *out,
                               clg_tensor *maximum, clg_tensor *log_sum, clg_tensor *total_weight) {
    CLGI_TRY(clgi_require_some_output("out", out || maximum || log_sum || total_weight));
    CLGI_TRY(clgi_check_samples(s));
    r->out = s->reduction == CLG_REDUCTION_NONE ? *s->target : (clg_tensor){0};
    r->out.dtype = s->input->dtype;
    r->maximum = r->log_sum = *s->target;
    r->total_weight = (clg_tensor){0};
    r->maximum.dtype = r->log_sum.dtype = r->total_weight.dtype = clgi_sum_dtype(s->input->dtype);
    CLGI_TRY(clgi_wanted_output(call, "out", out, &r->out));
    CLGI_TRY(clgi_wanted_output(call, "maximum", maximum, &r->maximum));
    CLGI_TRY(clgi_wanted_output(call, "log_sum", log_sum, &r->log_sum));
    CLGI_TRY(clgi_wanted_output(call, "total_weight", total_weight, &r->total_weight));
    CLGI_TRY(clgi_screen_target(call, s->target, clgi_class_count(s), s->ignore_index,
                                clg_numel(s->input) == 0));
    bool has_no_total = s->reduction == CLG_REDUCTION_NONE || clg_numel(s->input) == 0;
    return has_no_total ? fill(call, &r->total_weight, 0) : CLG_OK;
}

/* There are no samples, or no classes, so that each target is ignored or bad. */
static clg_status fill_for_no_input(clgi_call *call, const clgi_samples *s, const results *r) {
    CLGI_TRY(fill(call, &r->maximum, -INFINITY));
    CLGI_TRY(fill(call, &r->log_sum, -INFINITY));
    return fill(call, &r->out, s->reduction == CLG_REDUCTION_MEAN ? NAN : 0);
}

/* All but its input. */
static clgi_losses losses_of(const clgi_samples *s, const results *r) {
    static const clg_tensor absent;
    return (clgi_losses){.target = s->target,
                         .weight = s->weight ? s->weight : &absent,
                         .classes = clgi_class_count(s),
                         .ignore_index = s->ignore_index,
                         .reduces = s->reduction != CLG_REDUCTION_NONE,
                         .averages = s->reduction == CLG_REDUCTION_MEAN,
                         .out = &r->out,
                         .total_weight = &r->total_weight};
}

clg_status clgi_op_nll_loss(clgi_call *call, clg_tensor *out, clg_tensor *total_weight,
                            clg_tensor *input, clg_tensor *target, clg_tensor *weight,
                            clg_loss_reduction reduction, int64_t ignore_index) {
    const clgi_samples s = {.input = input,
                            .target = target,
                            .weight = weight,
                            .reduction = reduction,
                            .ignore_index = ignore_index,
                            .label_smoothing = clg_int(0)};
    results r;
    CLGI_TRY(make_results(call, &s, &r, out, NULL, NULL, total_weight));
    if (clg_numel(input) == 0)
        return fill_for_no_input(call, &s, &r);

    clg_tensor firsts = *input;
    clgi_remove_dim(&firsts, clgi_class_dim(&s));
    clgi_losses losses = losses_of(&s, &r);
    losses.input = &firsts;
    losses.picks = true;
    losses.class_step = input->strides[clgi_class_dim(&s)];
    return clgi_run_losses(call, &losses);
}

clg_status clgi_op_cross_entropy(clgi_call *call, clg_tensor *out, clg_tensor *maximum,
                                 clg_tensor *log_sum, clg_tensor *total_weight, clg_tensor *input,
                                 clg_tensor *target, clg_tensor *weight,
                                 clg_loss_reduction reduction, int64_t ignore_index,
                                 clg_scalar label_smoothing) {
    const clgi_samples s = {.input = input,
                            .target = target,
                            .weight = weight,
                            .reduction = reduction,
                            .ignore_index = ignore_index,
                            .label_smoothing = label_smoothing};
    results r;
    CLGI_TRY(make_results(call, &s, &r, out, maximum, log_sum, total_weight));
    if (clg_numel(input) == 0)
        return fill_for_no_input(call, &s, &r);

    clgi_losses losses = losses_of(&s, &r);
    clg_tensor each = r.out;
    if (losses.reduces)
        CLGI_TRY(clgi_scratch(call, &each, r.log_sum.dtype, target->rank, target->shape));
    const clg_tensor row_losses = clgi_with_class_dim(&s, each),
                     row_maxima = clgi_with_class_dim(&s, r.maximum),
                     row_sums = clgi_with_class_dim(&s, r.log_sum),
                     row_targets = clgi_with_class_dim(&s, *target);
    const clgi_rows_job job = {.operation = CLGI_CROSS_ENTROPY,
                               .dim = clgi_class_dim(&s),
                               .dims = 1,
                               .in = input,
                               .weight = weight,
                               .shift = &row_maxima,
                               .scale = &row_sums,
                               .loss = &row_losses,
                               .target = &row_targets,
                               .number = clgi_as_real(label_smoothing),
                               .ignore_index = ignore_index};
    CLGI_TRY(clgi_run_rows(call, &job));
    losses.input = &each;
    return losses.reduces ? clgi_run_losses(call, &losses) : CLG_OK;
}
