#include "harness/references.h"
#include "harness/rows.h"

#include <math.h>

typedef struct {
    bool from_logits;
    row_layout rows;
    array *x, *target, *weight;
    clg_tensor *placed_x, *placed_target, *placed_weight;
    clg_loss_reduction reduction;
    int64_t ignore_index;
    double smoothing;
} samples;

static samples random_samples(trial *t, bool from_logits, bool writable) {
    shape of = random_shape(t, 1);
    if (t->style != WILD && t->hint == ANY_LAYOUT && one_in(&t->random, 2))
        of = with_dim(of, 0, between(t, 1, 2)); /* so that the rows lie side by side */
    int dim = of.rank > 1 ? 1 : 0;
    of.size[dim] += of.size[dim] == 0;
    samples s = {.from_logits = from_logits, .rows = rows_of(&of, dim, 1)};
    s.x = reals_near(t, t->dtype, of, from_logits ? 3 : -4, 4);
    s.target = random_integers(t, t->index_dtype, without_dim(of, dim), 0, s.rows.length - 1);
    s.weight = random_parameter(t, vector_of(s.rows.length), 1.5);
    s.reduction = (clg_loss_reduction)between(t, CLG_REDUCTION_NONE, CLG_REDUCTION_SUM);
    s.ignore_index = one_in(&t->random, 2) ? -100 : between(t, 0, s.rows.length);
    s.smoothing = from_logits && one_in(&t->random, 2) ? 0.125 : 0;
    for (int64_t row = 0; row < s.rows.count; row++)
        if (one_in(&t->random, 5))
            set(s.target, row, whole_number(s.ignore_index));
    s.placed_x = writable ? place_writable(t, s.x) : place(t, s.x);
    s.placed_target = place(t, s.target);
    s.placed_weight = place_if_any(t, s.weight);
    return s;
}

/* What a class's log probability counts in a row's loss. */
static double share_of(const samples *s, int64_t row, int64_t column) {
    int64_t target = get(s->target, row).integer;
    double share = (column == target) * (1 - s->smoothing) + s->smoothing / (double)s->rows.length;
    return target == s->ignore_index ? 0 : share * real_or(s->weight, column, 1);
}

static void try_forward(trial *t, bool from_logits) {
    samples s = random_samples(t, from_logits, false);
    bool reduces = s.reduction != CLG_REDUCTION_NONE;
    estimate losses = new_estimate(t, t->dtype, reduces ? (shape){0} : s.target->shape);
    estimate maxima = new_estimate(t, dtype_of_sums(t->dtype), s.target->shape);
    estimate sums = new_estimate(t, dtype_of_sums(t->dtype), s.target->shape);
    estimate total = new_estimate(t, dtype_of_sums(t->dtype), (shape){0});
    double all = 0, weights = 0;
    for (int64_t row = 0; row < s.rows.count; row++) {
        double maximum = 0, loss = 0;
        double log_sum = from_logits ? log_sum_below(s.x, s.rows, row, &maximum) : 0;
        for (int64_t j = 0; j < s.rows.length; j++)
            loss += share_of(&s, row, j) *
                    (maximum + log_sum - get(s.x, position_in(s.rows, row, j)).real);
        int64_t target = get(s.target, row).integer;
        weights += target == s.ignore_index ? 0 : real_or(s.weight, target, 1);
        all += loss;
        estimate_at(maxima, row, maximum, 0);
        estimate_at(sums, row, log_sum, 1);
        if (!reduces)
            estimate_at(losses, row, loss, 1);
    }
    if (reduces)
        estimate_at(losses, 0, s.reduction == CLG_REDUCTION_MEAN ? all / weights : all, 1);
    estimate_at(total, 0, reduces ? weights : 0, 0);

    const outcome o[] = {outcome_of(t, losses, true), outcome_of(t, total, false),
                         from_logits ? outcome_of(t, maxima, false) : (outcome){0},
                         from_logits ? outcome_of(t, sums, false) : (outcome){0}};
    clg_status status =
        from_logits ? clg_cross_entropy(t->ctx, out_of(o[0]), out_of(o[2]), out_of(o[3]),
                                        out_of(o[1]), s.placed_x, s.placed_target, s.placed_weight,
                                        s.reduction, s.ignore_index, clg_float(s.smoothing))
                    : clg_nll_loss(t->ctx, out_of(o[0]), out_of(o[1]), s.placed_x, s.placed_target,
                                   s.placed_weight, s.reduction, s.ignore_index);
    expect_outputs(t, status, 4, o);
}

/* The saved sums need not be those of the logits. */
static void try_backward(trial *t, bool from_logits) {
    bool in_place = one_in(&t->random, 4);
    samples s = random_samples(t, from_logits, in_place);
    bool reduces = s.reduction != CLG_REDUCTION_NONE;
    array *g = reals_near(t, t->dtype, reduces ? (shape){0} : s.target->shape, 0.5, 2);
    array *maxima = reals_near(t, dtype_of_sums(t->dtype), s.target->shape, 6, 1);
    array *sums = reals_near(t, dtype_of_sums(t->dtype), s.target->shape, 2, 1);
    array *total = reals_near(t, dtype_of_sums(t->dtype), (shape){0}, 3, 1);
    clg_tensor *grad = place(t, g), *maximum = place(t, maxima), *log_sum = place(t, sums),
               *total_weight = place(t, total);

    estimate gradient = new_estimate(t, t->dtype, s.x->shape);
    for (int64_t row = 0; row < s.rows.count; row++) {
        double scale = get(g, reduces ? 0 : row).real, shares = 0;
        scale /= s.reduction == CLG_REDUCTION_MEAN ? get(total, 0).real : 1;
        for (int64_t j = 0; from_logits && j < s.rows.length; j++)
            shares += share_of(&s, row, j);
        for (int64_t j = 0; j < s.rows.length; j++) {
            int64_t at = position_in(s.rows, row, j);
            double spread =
                shares * exp(get(s.x, at).real - get(maxima, row).real - get(sums, row).real);
            estimate_at(gradient, at, scale * (spread - share_of(&s, row, j)), 2 * scale * spread);
        }
    }
    clg_tensor *out = in_place ? s.placed_x : place_output(t, gradient.values);
    clg_status status =
        from_logits
            ? clg_cross_entropy_backward(t->ctx, out, grad, s.placed_x, s.placed_target, maximum,
                                         log_sum, s.placed_weight, s.reduction, s.ignore_index,
                                         clg_float(s.smoothing), total_weight)
            : clg_nll_loss_backward(t->ctx, out, grad, s.placed_x, s.placed_target, s.placed_weight,
                                    s.reduction, s.ignore_index, total_weight);
    expect_near(t, status, out, gradient.values, gradient.slack);
}

void try_cross_entropy(trial *t) {
    try_forward(t, true);
}

void try_nll_loss(trial *t) {
    try_forward(t, false);
}

void try_cross_entropy_backward(trial *t) {
    try_backward(t, true);
}

void try_nll_loss_backward(trial *t) {
    try_backward(t, false);
}
