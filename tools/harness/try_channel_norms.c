/* batch_norm, group_norm and weight_norm against host loops in float64. */
#include "base/integers.h"
#include "harness/reducing.h"

#include <math.h>

/* Results are sums and differences of terms up to SCALE in size. */
enum { ULP = 32, SCALE = 8 };
#define EPS 0.25

typedef struct {
    array *values;
    const clg_tensor *placed;
} operand;

static operand placed(trial *t, array *values) {
    return (operand){.values = values, .placed = place(t, values)};
}

static double value_or(operand o, int64_t i, double absent) {
    return o.values ? get(o.values, i).real : absent;
}

static double *doubles(trial *t, int64_t count) {
    return trial_memory(t, sizeof(double) * (size_t)count);
}

static clg_dtype wide_dtype(const trial *t) {
    return t->dtype == CLG_FLOAT64 ? CLG_FLOAT64 : CLG_FLOAT32;
}

/* An output whose expected values are to be set. */
typedef struct {
    estimate e;
    clg_tensor *out;
} result;

static result new_result(trial *t, clg_dtype dtype, shape of, bool wanted) {
    result r = {.e = new_estimate(t, dtype, of)};
    r.out = wanted ? place_output(t, r.e.values) : NULL;
    return r;
}

static outcome outcome_of(result r) {
    return (outcome){r.out, r.e.values, r.e.slack};
}

/* A call of batch_norm, which has no groups, or of group_norm. */
typedef struct {
    shape full, statistics;
    int64_t groups, group_size, count; /* the last: of elements per statistic */
    operand input, weight;
    clg_dtype parameters;
    double *mean, *var;
} norm;

static int64_t statistic_of(const norm *n, const point *p) {
    return n->groups ? p->at[0] * n->groups + p->at[1] / n->group_size : p->at[1];
}

static norm random_norm(trial *t, bool in_groups) {
    norm n = {.full = random_shape(t, 2),
              .parameters = one_in(&t->random, 2) ? t->dtype : wide_dtype(t)};
    n.full.rank -= n.full.rank == CLG_MAX_RANK;
    int64_t channels = n.full.size[1];
    n.full.size[0] += !in_groups && count_of(&n.full) == channels;
    n.groups = in_groups ? between(t, 1, channels + !channels) : 0;
    while (in_groups && channels % n.groups)
        n.groups--;
    n.group_size = in_groups ? clgi_max(channels / n.groups, 1) : 1;
    n.statistics = in_groups ? matrix_of(n.full.size[0], n.groups) : vector_of(channels);
    int64_t count = count_of(&n.statistics);
    n.count = count ? count_of(&n.full) / count : 0;
    n.input = placed(t, random_reals(t, t->dtype, n.full, -1, 3));
    if (!one_in(&t->random, 4))
        n.weight = placed(t, random_reals(t, n.parameters, vector_of(channels), -2, 2));

    n.mean = doubles(t, count);
    n.var = doubles(t, count);
    FOR_EACH_POINT (i, p, n.full)
        n.mean[statistic_of(&n, &p)] += get(n.input.values, i).real;
    for (int64_t s = 0; s < count; s++) {
        n.mean[s] /= (double)n.count;
        n.var[s] = NAN; /* of no elements */
    }
    careful_sum *squares = trial_memory(t, sizeof *squares * (size_t)count);
    FOR_EACH_POINT (i, p, n.full) {
        int64_t s = statistic_of(&n, &p);
        add_carefully(&squares[s], pow(get(n.input.values, i).real - n.mean[s], 2));
        n.var[s] = squares[s].value / (double)n.count;
    }
    return n;
}

static double rstd_of(const norm *n, int64_t statistic) {
    return 1 / sqrt(n->var[statistic] + EPS);
}

static double normalized(const norm *n, int64_t i, const point *p) {
    int64_t s = statistic_of(n, p);
    return (get(n->input.values, i).real - n->mean[s]) * rstd_of(n, s);
}

/* Outside training, these take the place of the input's own statistics. */
static void draw_running(trial *t, norm *n, bool training, operand running[2]) {
    for (int k = 0; k < 2; k++) {
        array *values = random_reals(t, n->parameters, n->statistics, 0, 2);
        running[k] = (operand){.values = values, .placed = place_writable(t, values)};
        for (int64_t s = 0; !training && s < n->statistics.size[0]; s++)
            (k ? n->var : n->mean)[s] = get(values, s).real;
    }
}

static void try_forward(trial *t, bool in_groups) {
    norm n = random_norm(t, in_groups);
    bool training = in_groups || !one_in(&t->random, 3);
    operand running[2] = {{0}}, bias = {0};
    if (!training || (!in_groups && !one_in(&t->random, 4)))
        draw_running(t, &n, training, running);
    if (!one_in(&t->random, 4))
        bias = placed(t, random_reals(t, n.parameters, vector_of(n.full.size[1]), -2, 2));

    const result out = new_result(t, t->dtype, n.full, true);
    const result mean = new_result(t, wide_dtype(t), n.statistics, !one_in(&t->random, 4));
    const result rstd = new_result(t, wide_dtype(t), n.statistics, !one_in(&t->random, 4));
    const estimate moved[2] = {new_estimate(t, n.parameters, n.statistics),
                               new_estimate(t, n.parameters, n.statistics)};
    FOR_EACH_POINT (i, p, n.full)
        set_estimate(out.e, i,
                     normalized(&n, i, &p) * value_or(n.weight, p.at[1], 1) +
                         value_or(bias, p.at[1], 0),
                     ULP, SCALE);
    FOR_EACH_POINT (s, p, n.statistics) {
        set_estimate(mean.e, s, n.mean[s], ULP, 1);
        set_estimate(rstd.e, s, rstd_of(&n, s), ULP, 1);
        const double own[] = {n.mean[s], n.var[s] * (double)n.count / (double)(n.count - 1)};
        for (int k = 0; k < 2; k++) {
            double old = value_or(running[k], s, 0);
            set_estimate(moved[k], s, training && n.count ? old + (own[k] - old) / 4 : old, ULP, 1);
        }
    }
    clg_status status =
        in_groups ? clg_group_norm(t->ctx, out.out, mean.out, rstd.out, n.input.placed, n.groups,
                                   n.weight.placed, bias.placed, clg_float(EPS))
                  : clg_batch_norm(t->ctx, out.out, mean.out, rstd.out, n.input.placed,
                                   n.weight.placed, bias.placed, running[0].placed,
                                   running[1].placed, training, clg_float(0.25), clg_float(EPS));
    const outcome outcomes[] = {outcome_of(out),
                                outcome_of(mean),
                                outcome_of(rstd),
                                {running[0].placed, moved[0].values, moved[0].slack},
                                {running[1].placed, moved[1].values, moved[1].slack}};
    expect_outputs(t, status, 5, outcomes);
}

static void work_out_gradients(trial *t, const norm *n, const array *grad, bool training,
                               const result grads[3]) {
    int64_t channels = n->full.size[1], count = count_of(&n->statistics);
    double *of_weight = doubles(t, channels), *of_bias = doubles(t, channels),
           *sizes = doubles(t, channels);
    double *slope = doubles(t, count), *shift = doubles(t, count);
    FOR_EACH_POINT (i, p, n->full) {
        double dy = get(grad, i).real,
               weighted = dy * value_or(n->weight, p.at[1], 1) * training / (double)n->count;
        of_weight[p.at[1]] += dy * normalized(n, i, &p);
        of_bias[p.at[1]] += dy;
        sizes[p.at[1]] += SCALE * SCALE;
        slope[statistic_of(n, &p)] += weighted * normalized(n, i, &p);
        shift[statistic_of(n, &p)] += weighted;
    }
    FOR_EACH_POINT (i, p, n->full) {
        int64_t s = statistic_of(n, &p);
        double weighted = get(grad, i).real * value_or(n->weight, p.at[1], 1);
        set_estimate(grads[0].e, i,
                     (weighted - shift[s] - normalized(n, i, &p) * slope[s]) * rstd_of(n, s), ULP,
                     SCALE);
    }
    for (int64_t c = 0; c < channels; c++) {
        bool is_wide = clg_dtype_size(grads[1].e.values->dtype) > 2;
        set_estimate(grads[1].e, c, of_weight[c], ULP, is_wide ? sqrt(sizes[c]) : 1);
        set_estimate(grads[2].e, c, of_bias[c], 1, 0);
    }
}

static void try_backward(trial *t, bool in_groups) {
    norm n = random_norm(t, in_groups);
    bool training = in_groups || !one_in(&t->random, 3);
    operand running[2] = {{0}};
    if (!training)
        draw_running(t, &n, training, running);
    array *mean = zeros(t, wide_dtype(t), n.statistics), *rstd = copy_of(t, mean);
    FOR_EACH_POINT (s, p, n.statistics) {
        set(mean, s, (number){.real = n.mean[s]});
        set(rstd, s, (number){.real = rstd_of(&n, s)});
    }
    const clg_tensor *means = place_writable(t, mean), *rstds = place_writable(t, rstd);
    const operand grad = placed(t, random_reals(t, t->dtype, n.full, -2, 2));

    int64_t unwanted = between(t, 0, 7);
    clg_dtype dtype = n.weight.values ? n.parameters : t->dtype;
    result grads[3];
    for (int k = 0; k < 3; k++)
        grads[k] = new_result(t, k ? dtype : t->dtype, k ? vector_of(n.full.size[1]) : n.full,
                              k != unwanted);
    work_out_gradients(t, &n, grad.values, training, grads);
    clg_status status =
        in_groups
            ? clg_group_norm_backward(t->ctx, grads[0].out, grads[1].out, grads[2].out, grad.placed,
                                      n.input.placed, means, rstds, n.weight.placed)
            : clg_batch_norm_backward(t->ctx, grads[0].out, grads[1].out, grads[2].out, grad.placed,
                                      n.input.placed, n.weight.placed, running[0].placed,
                                      running[1].placed, means, rstds, training, clg_float(EPS));
    expect_outputs(
        t, status, 3,
        (const outcome[]){outcome_of(grads[0]), outcome_of(grads[1]), outcome_of(grads[2])});
}

void try_batch_norm(trial *t) {
    try_forward(t, false);
}

void try_batch_norm_backward(trial *t) {
    try_backward(t, false);
}

void try_group_norm(trial *t) {
    try_forward(t, true);
}

void try_group_norm_backward(trial *t) {
    try_backward(t, true);
}

static void try_weights(trial *t, bool backward) {
    shape full = random_shape(t, 1), kept = full;
    int dim = random_dim(t, &full);
    for (int d = 0; d < full.rank; d++)
        kept.size[d] = d == dim ? full.size[d] : 1;
    const operand v = placed(t, random_reals(t, t->dtype, full, 1, 3)),
                  g = placed(t, random_reals(t, t->dtype, kept, -2, 2));
    const operand grad = placed(t, random_reals(t, t->dtype, full, -2, 2));
    double *squares = doubles(t, full.size[dim]), *dots = doubles(t, full.size[dim]);
    FOR_EACH_POINT (i, p, full) {
        squares[p.at[dim]] += pow(get(v.values, i).real, 2);
        dots[p.at[dim]] += get(v.values, i).real * get(grad.values, i).real;
    }

    const result out = new_result(t, t->dtype, full, true);
    const result second =
        new_result(t, backward ? t->dtype : wide_dtype(t), kept, !one_in(&t->random, 4));
    array *norms = zeros(t, wide_dtype(t), kept);
    FOR_EACH_POINT (s, p, kept) {
        set(norms, s, (number){.real = sqrt(squares[s])});
        set_estimate(second.e, s, backward ? dots[s] / sqrt(squares[s]) : sqrt(squares[s]), ULP, 1);
    }
    FOR_EACH_POINT (i, p, full) {
        int64_t s = p.at[dim];
        double gain = get(g.values, s).real / sqrt(squares[s]), x = get(v.values, i).real;
        set_estimate(out.e, i,
                     gain * (backward ? get(grad.values, i).real - x * dots[s] / squares[s] : x),
                     ULP, 2 * gain);
    }
    clg_status status =
        backward
            ? clg_weight_norm_backward(t->ctx, out.out, second.out, grad.placed, v.placed, g.placed,
                                       place_writable(t, norms), spelled(t, dim, &full))
            : clg_weight_norm(t->ctx, out.out, second.out, v.placed, g.placed,
                              spelled(t, dim, &full));
    expect_outputs(t, status, 2, (const outcome[]){outcome_of(out), outcome_of(second)});
}

void try_weight_norm(trial *t) {
    try_weights(t, false);
}

void try_weight_norm_backward(trial *t) {
    try_weights(t, true);
}
