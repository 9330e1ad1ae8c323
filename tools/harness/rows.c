#include "harness/rows.h"

#include <float.h>
#include <math.h>

row_layout rows_of(const shape *of, int dim, int dims) {
    row_layout rows = {.count = 1, .length = 1, .side = 1};
    for (int d = 0; d < of->rank; d++) {
        bool is_along = d >= dim && d < dim + dims;
        rows.length *= is_along ? of->size[d] : 1;
        rows.count *= is_along ? 1 : of->size[d];
        rows.side *= d >= dim + dims ? of->size[d] : 1;
    }
    return rows;
}

array *reals_near(trial *t, clg_dtype dtype, shape of, double center, double spread) {
    enum { STEPS = 1 << 30 };
    array *a = zeros(t, dtype, of);
    for (int64_t i = 0, count = count_of(&of); i < count; i++)
        set(a, i, (number){.real = center + spread * (double)between(t, -STEPS, STEPS) / STEPS});
    return a;
}

array *random_parameter(trial *t, shape of, double center) {
    if (one_in(&t->random, 4))
        return NULL;
    return reals_near(t, one_in(&t->random, 4) ? dtype_of_sums(t->dtype) : t->dtype, of, center, 1);
}

clg_tensor *place_if_any(trial *t, array *a) {
    return a ? place(t, a) : NULL;
}

void estimate_at(estimate e, int64_t position, double value, double scale) {
    enum { ULP = 16, FLOAT64_ULP = 256 }; /* the reference's own sums have the latter's errors */
    clg_dtype dtype = e.values->dtype;
    set_estimate(e, position, value, 1, 0);
    e.slack[position] +=
        slack_of(dtype_of_sums(dtype), dtype == CLG_FLOAT64 ? FLOAT64_ULP : ULP, value, scale);
}

outcome outcome_of(trial *t, estimate e, bool needed) {
    bool wanted = needed || !one_in(&t->random, 4);
    return (outcome){
        .out = wanted ? place_output(t, e.values) : NULL, .expected = e.values, .slack = e.slack};
}

double log_sum_below(const array *x, row_layout rows, int64_t row, double *maximum) {
    double sum = 0;
    *maximum = -DBL_MAX;
    for (int64_t j = 0; j < rows.length; j++)
        *maximum = fmax(*maximum, get(x, position_in(rows, row, j)).real);
    for (int64_t j = 0; j < rows.length; j++)
        sum += exp(get(x, position_in(rows, row, j)).real - *maximum);
    return log(sum);
}
