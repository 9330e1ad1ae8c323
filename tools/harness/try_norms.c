#include "harness/references.h"
#include "harness/rows.h"

#include <math.h>

typedef enum { LAYER_NORM, RMS_NORM, ADD_RMS_NORM } norm_kind;

#define EPS 0x1p-10

typedef struct {
    shape full, normalized, kept;
    row_layout rows;
    array *x, *weight, *bias;
} norm;

static norm random_norm(trial *t, norm_kind kind) {
    norm n = {.full = random_shape(t, 1)};
    int dim = t->style == WILD ? (int)between(t, 0, n.full.rank - 1) : n.full.rank - 1;
    n.kept = n.full;
    for (int d = dim; d < n.full.rank; d++) {
        n.normalized.size[n.normalized.rank++] = n.full.size[d];
        n.kept.size[d] = 1;
    }
    n.rows = rows_of(&n.full, dim, n.normalized.rank);
    /* The squares of the far ones overflow float16, and leave no digits for the variance. */
    bool is_far = one_in(&t->random, 2);
    n.x = reals_near(t, t->dtype, n.full, is_far ? 1000 : 0.5, is_far ? 8 : 2);
    n.weight = random_parameter(t, n.normalized, 0.5);
    n.bias = kind == LAYER_NORM ? random_parameter(t, n.normalized, 0) : NULL;
    return n;
}

static void estimate_forward(const norm *n, bool centers, estimate y, estimate mean,
                             estimate rstd) {
    for (int64_t row = 0, length = n->rows.length; row < n->rows.count; row++) {
        double sum = 0, squares = 0;
        for (int64_t j = 0; centers && j < length; j++)
            sum += get(n->x, row * length + j).real;
        double center = length > 0 ? sum / (double)length : 0;
        for (int64_t j = 0; j < length; j++)
            squares += pow(get(n->x, row * length + j).real - center, 2);
        double scale = 1 / sqrt(squares / (double)length + EPS);
        estimate_at(mean, row, center, 1);
        estimate_at(rstd, row, scale, 0);
        for (int64_t j = 0; j < length; j++) {
            double normal = (get(n->x, row * length + j).real - center) * scale;
            estimate_at(y, row * length + j,
                        normal * real_or(n->weight, j, 1) + real_or(n->bias, j, 0),
                        n->x->dtype == CLG_FLOAT64 ? 2 + fabs(center) * scale : 2);
        }
    }
}

static void try_forward(trial *t, norm_kind kind) {
    norm n = random_norm(t, kind);
    bool in_place = one_in(&t->random, 4);
    array *r = kind == ADD_RMS_NORM ? reals_near(t, t->dtype, n.full, 0, 1) : NULL;
    clg_tensor *input = in_place ? place_writable(t, n.x) : place(t, n.x);
    clg_tensor *residual = r && in_place ? place_writable(t, r) : place_if_any(t, r);
    clg_tensor *weight = place_if_any(t, n.weight), *bias = place_if_any(t, n.bias);
    for (int64_t i = 0, count = count_of(&n.full); r && i < count; i++)
        set(n.x, i, (number){.real = get(n.x, i).real + get(r, i).real});

    estimate y = new_estimate(t, t->dtype, n.full);
    estimate mean = new_estimate(t, dtype_of_sums(t->dtype), n.kept);
    estimate rstd = new_estimate(t, dtype_of_sums(t->dtype), n.kept);
    estimate_forward(&n, kind == LAYER_NORM, y, mean, rstd);
    outcome o[3] = {in_place ? (outcome){input, y.values, y.slack} : outcome_of(t, y, true),
                    outcome_of(t, rstd, false)};
    if (kind == LAYER_NORM)
        o[2] = outcome_of(t, mean, false);
    if (kind == ADD_RMS_NORM)
        o[2] =
            in_place ? (outcome){residual, n.x} : outcome_of(t, (estimate){.values = n.x}, false);

    const int64_t *sizes = n.normalized.size;
    int count = n.normalized.rank;
    clg_status status =
        kind == LAYER_NORM ? clg_layer_norm(t->ctx, out_of(o[0]), out_of(o[2]), out_of(o[1]), input,
                                            count, sizes, weight, bias, clg_float(EPS))
        : kind == RMS_NORM
            ? clg_rms_norm(t->ctx, out_of(o[0]), out_of(o[1]), input, count, sizes, weight,
                           clg_float(EPS))
            : clg_add_rms_norm(t->ctx, out_of(o[0]), out_of(o[2]), out_of(o[1]), input, residual,
                               count, sizes, weight, clg_float(EPS));
    expect_outputs(t, status, 3, o);
}

/* The backward's own inputs. The statistics need not be those of x. */
typedef struct {
    array *grad, *grad_sum, *mean, *rstd;
} upstream;

static double normalized(const norm *n, const upstream *u, int64_t row, int64_t column) {
    double x = get(n->x, row * n->rows.length + column).real;
    return (x - real_or(u->mean, row, 0)) * get(u->rstd, row).real;
}

static void estimate_input_gradient(const norm *n, const upstream *u, estimate gradient) {
    for (int64_t row = 0, length = n->rows.length; row < n->rows.count; row++) {
        double level = 0, slope = 0, size = 0, rstd = get(u->rstd, row).real;
        for (int64_t j = 0; j < length; j++) {
            double term = get(u->grad, row * length + j).real * real_or(n->weight, j, 1);
            level += u->mean ? term / (double)length : 0;
            slope += term * normalized(n, u, row, j) / (double)length;
            size += fabs(term * normalized(n, u, row, j)) / (double)length;
        }
        for (int64_t j = 0; j < length; j++) {
            int64_t at = row * length + j;
            double term = get(u->grad, at).real * real_or(n->weight, j, 1);
            double normal = normalized(n, u, row, j);
            estimate_at(gradient, at,
                        (term - level - normal * slope) * rstd + real_or(u->grad_sum, at, 0),
                        (2 + fabs(normal) * size) * rstd);
        }
    }
}

static estimate parameter_gradient(trial *t, const norm *n, const upstream *u, bool of_weight) {
    const array *parameter = of_weight ? n->weight : n->bias;
    estimate gradient = new_estimate(t, parameter ? parameter->dtype : t->dtype, n->normalized);
    for (int64_t j = 0; j < n->rows.length; j++) {
        double sum = 0, size = 0;
        for (int64_t row = 0; row < n->rows.count; row++) {
            double term = get(u->grad, row * n->rows.length + j).real;
            term *= of_weight ? normalized(n, u, row, j) : 1;
            sum += term;
            size += fabs(term);
        }
        estimate_at(gradient, j, sum, size);
    }
    return gradient;
}

static void try_backward(trial *t, norm_kind kind) {
    norm n = random_norm(t, kind);
    clg_dtype sums = dtype_of_sums(t->dtype);
    double center = count_of(&n.full) ? get(n.x, 0).real : 0;
    bool adds = kind == ADD_RMS_NORM && !one_in(&t->random, 4);
    const upstream u = {
        .grad = reals_near(t, t->dtype, n.full, 0.25, 1),
        .grad_sum = adds ? reals_near(t, t->dtype, n.full, 0, 1) : NULL,
        .mean = kind == LAYER_NORM ? reals_near(t, sums, n.kept, center, 1) : NULL,
        .rstd = reals_near(t, sums, n.kept, kind == LAYER_NORM || center < 100 ? 0.5 : 1e-3, 1e-4)};
    bool in_place = one_in(&t->random, 4);
    clg_tensor *grad = in_place ? place_writable(t, u.grad) : place(t, u.grad), *x = place(t, n.x);
    clg_tensor *grad_sum = place_if_any(t, u.grad_sum);
    clg_tensor *mean = place_if_any(t, u.mean), *rstd = place(t, u.rstd);
    clg_tensor *weight = place_if_any(t, n.weight), *bias = place_if_any(t, n.bias);

    estimate gradient = new_estimate(t, t->dtype, n.full);
    estimate_input_gradient(&n, &u, gradient);
    outcome o[3] = {in_place ? (outcome){grad, gradient.values, gradient.slack}
                             : outcome_of(t, gradient, false)};
    o[1] = outcome_of(t, parameter_gradient(t, &n, &u, true), !o[0].out);
    if (kind == LAYER_NORM)
        o[2] = outcome_of(t, parameter_gradient(t, &n, &u, false), false);

    const int64_t *sizes = n.normalized.size;
    int count = n.normalized.rank;
    clg_status status =
        kind == LAYER_NORM
            ? clg_layer_norm_backward(t->ctx, out_of(o[0]), out_of(o[1]), out_of(o[2]), grad, x,
                                      count, sizes, mean, rstd, weight, bias)
        : kind == RMS_NORM ? clg_rms_norm_backward(t->ctx, out_of(o[0]), out_of(o[1]), grad, x,
                                                   count, sizes, rstd, weight)
                           : clg_add_rms_norm_backward(t->ctx, out_of(o[0]), out_of(o[1]), grad, x,
                                                       count, sizes, rstd, weight, grad_sum);
    expect_outputs(t, status, 3, o);
}

void try_layer_norm(trial *t) {
    try_forward(t, LAYER_NORM);
}

void try_rms_norm(trial *t) {
    try_forward(t, RMS_NORM);
}

void try_add_rms_norm(trial *t) {
    try_forward(t, ADD_RMS_NORM);
}

void try_layer_norm_backward(trial *t) {
    try_backward(t, LAYER_NORM);
}

void try_rms_norm_backward(trial *t) {
    try_backward(t, RMS_NORM);
}

void try_add_rms_norm_backward(trial *t) {
    try_backward(t, ADD_RMS_NORM);
}
