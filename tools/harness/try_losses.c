/* The losses with a target for each element, against host loops in float64. */
#include "harness/reducing.h"

#include <math.h>

typedef enum { SQUARED, SMOOTH_L1, HUBER, ENTROPY, LOGISTIC } loss_kind;

typedef struct {
    double input, target, weight, parameter;
} element;

static double loss_of(loss_kind kind, element e) {
    double error = fabs(e.input - e.target), p = e.parameter;
    switch (kind) {
    case SQUARED:
        return error * error;
    case SMOOTH_L1:
        return error < p ? error * error / (2 * p) : error - p / 2;
    case HUBER:
        return error < p ? error * error / 2 : p * (error - p / 2);
    case ENTROPY:
        return -e.target * fmax(log(e.input), -100) - (1 - e.target) * fmax(log1p(-e.input), -100);
    default:
        return p * e.target * log1p(exp(-e.input)) + (1 - e.target) * log1p(exp(e.input));
    }
}

static double slope_of(loss_kind kind, element e) {
    double error = e.input - e.target, p = e.parameter;
    switch (kind) {
    case SQUARED:
        return 2 * error;
    case SMOOTH_L1:
        return fabs(error) < p ? error / p : (error > 0) - (error < 0);
    case HUBER:
        return fmin(fmax(error, -p), p);
    case ENTROPY:
        return error / fmax((1 - e.input) * e.input, 1e-12);
    default:
        return (1 - e.target) / (1 + exp(-e.input)) - p * e.target / (1 + exp(e.input));
    }
}

/* An operand that may be absent, and may broadcast. */
typedef struct {
    array *values;
    const clg_tensor *placed;
    double absent;
} operand;

static operand random_operand(trial *t, shape of, int64_t low, int64_t high) {
    array *values = random_reals(t, t->dtype, of, low, high);
    return (operand){.values = values, .placed = place(t, values)};
}

static double value_at(const operand *o, const point *p, int rank) {
    return o->values ? get(o->values, broadcast_position(&o->values->shape, p, rank)).real
                     : o->absent;
}

typedef struct {
    loss_kind kind;
    shape full;
    operand input, target, weight, parameter;
    clg_loss_reduction reduction;
    double divisor;
} loss;

static loss random_loss(trial *t, loss_kind kind) {
    loss l = {.kind = kind, .full = random_shape(t, 0), .weight.absent = 1, .parameter.absent = 1};
    bool is_binary = kind >= ENTROPY;
    l.input = kind == ENTROPY ? random_operand(t, l.full, 0, 1) : random_operand(t, l.full, -8, 8);
    l.target = is_binary ? random_operand(t, l.full, 0, 1)
                         : random_operand(t, random_broadcastable(t, l.full), -8, 8);
    if (is_binary && one_in(&t->random, 3))
        l.weight = random_operand(t, random_broadcastable(t, l.full), 0, 2);
    if (kind == LOGISTIC && one_in(&t->random, 3))
        l.parameter = random_operand(t, random_broadcastable(t, l.full), 0, 3);
    if (kind == SMOOTH_L1 || kind == HUBER)
        l.parameter.absent = (double)between(t, kind == HUBER, 4) * 1.5;
    l.reduction = (clg_loss_reduction)between(t, CLG_REDUCTION_NONE, CLG_REDUCTION_SUM);
    l.divisor = l.reduction == CLG_REDUCTION_MEAN ? (double)count_of(&l.full) : 1;
    return l;
}

static element element_at(const loss *l, const point *p) {
    int rank = l->full.rank;
    return (element){value_at(&l->input, p, rank), value_at(&l->target, p, rank),
                     value_at(&l->weight, p, rank), value_at(&l->parameter, p, rank)};
}

static clg_status call_forward(trial *t, const loss *l, clg_tensor *out) {
    const clg_tensor *x = l->input.placed, *y = l->target.placed;
    clg_scalar parameter = clg_float(l->parameter.absent);
    switch (l->kind) {
    case SQUARED:
        return clg_mse_loss(t->ctx, out, x, y, l->reduction);
    case SMOOTH_L1:
        return clg_smooth_l1_loss(t->ctx, out, x, y, l->reduction, parameter);
    case HUBER:
        return clg_huber_loss(t->ctx, out, x, y, l->reduction, parameter);
    case ENTROPY:
        return clg_binary_cross_entropy(t->ctx, out, x, y, l->weight.placed, l->reduction);
    default:
        return clg_binary_cross_entropy_with_logits(t->ctx, out, x, y, l->weight.placed,
                                                    l->parameter.placed, l->reduction);
    }
}

static void try_forward(trial *t, loss_kind kind) {
    const loss l = random_loss(t, kind);
    bool each = l.reduction == CLG_REDUCTION_NONE;
    estimate e = new_estimate(t, t->dtype, each ? l.full : (shape){.rank = 0});
    careful_sum sum = {0};
    double scale = kind == LOGISTIC ? 8 : 0; /* two terms of that size may cancel */
    FOR_EACH_POINT (i, p, l.full) {
        const element at = element_at(&l, &p);
        add_carefully(&sum, at.weight * loss_of(kind, at));
        if (each)
            set_estimate(e, i, at.weight * loss_of(kind, at), 8, scale);
    }
    if (!each)
        set_estimate(e, 0, sum.value / l.divisor, 32, scale);
    clg_tensor *out = place_output(t, e.values);
    expect_near(t, call_forward(t, &l, out), out, e.values, e.slack);
}

static clg_status call_backward(trial *t, const loss *l, clg_tensor *out, const clg_tensor *grad) {
    const clg_tensor *x = l->input.placed, *y = l->target.placed;
    clg_scalar parameter = clg_float(l->parameter.absent);
    switch (l->kind) {
    case SQUARED:
        return clg_mse_loss_backward(t->ctx, out, grad, x, y, l->reduction);
    case SMOOTH_L1:
        return clg_smooth_l1_loss_backward(t->ctx, out, grad, x, y, l->reduction, parameter);
    case HUBER:
        return clg_huber_loss_backward(t->ctx, out, grad, x, y, l->reduction, parameter);
    case ENTROPY:
        return clg_binary_cross_entropy_backward(t->ctx, out, grad, x, y, l->weight.placed,
                                                 l->reduction);
    default:
        return clg_binary_cross_entropy_with_logits_backward(
            t->ctx, out, grad, x, y, l->weight.placed, l->parameter.placed, l->reduction);
    }
}

static void try_backward(trial *t, loss_kind kind) {
    const loss l = random_loss(t, kind);
    const operand grad =
        random_operand(t, l.reduction == CLG_REDUCTION_NONE ? l.full : (shape){.rank = 0}, -4, 4);
    estimate e = new_estimate(t, t->dtype, l.full);
    FOR_EACH_POINT (i, p, l.full) {
        const element at = element_at(&l, &p);
        double factor = at.weight * value_at(&grad, &p, l.full.rank) / l.divisor;
        set_estimate(e, i, slope_of(kind, at) * factor, 16, kind == LOGISTIC ? 3 * factor : 0);
    }
    clg_tensor *out = place_output(t, e.values);
    expect_near(t, call_backward(t, &l, out, grad.placed), out, e.values, e.slack);
}

void try_mse_loss(trial *t) {
    try_forward(t, SQUARED);
}

void try_mse_loss_backward(trial *t) {
    try_backward(t, SQUARED);
}

void try_smooth_l1_loss(trial *t) {
    try_forward(t, SMOOTH_L1);
}

void try_smooth_l1_loss_backward(trial *t) {
    try_backward(t, SMOOTH_L1);
}

void try_huber_loss(trial *t) {
    try_forward(t, HUBER);
}

void try_huber_loss_backward(trial *t) {
    try_backward(t, HUBER);
}

void try_binary_cross_entropy(trial *t) {
    try_forward(t, ENTROPY);
}

void try_binary_cross_entropy_backward(trial *t) {
    try_backward(t, ENTROPY);
}

void try_binary_cross_entropy_with_logits(trial *t) {
    try_forward(t, LOGISTIC);
}

void try_binary_cross_entropy_with_logits_backward(trial *t) {
    try_backward(t, LOGISTIC);
}
