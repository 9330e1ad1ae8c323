/* The trials of users' formulas and of AdamW. Each runs a list of members. */
#include "harness/cases.h"

#include <math.h>

enum { MEMBERS = 3 };

/* The last member is checked. The others write to tensors of their own, before it. */
static clg_tensor spare_like(trial *t, int member) {
    clg_tensor spare = {0};
    if (clg_empty(t->ctx, &spare, t->dtype, 1, &(int64_t){member * 700 + 1}) != CLG_OK ||
        clg_fill(t->ctx, &spare, clg_int(1)) != CLG_OK)
        trial_fail(t, "%s", clg_last_error());
    return spare;
}

void try_fused(trial *t) {
    const clg_formula formula = {.inputs = "x, y, factor",
                                 .outputs = "z",
                                 .body = "T larger = maximum(x, y);\nz = mul(larger, factor);"};
    const shape full = random_shape(t, 0);
    array *x = random_operands(t, t->dtype, full);
    array *y = random_operands(t, t->dtype, random_broadcastable(t, full));
    clg_tensor inputs[MEMBERS][3], outputs[MEMBERS];
    for (int m = 0; m < MEMBERS; m++) {
        bool last = m == MEMBERS - 1;
        inputs[m][0] = outputs[m] = last ? *place(t, x) : spare_like(t, m);
        inputs[m][1] = last ? *place(t, y) : outputs[m];
        inputs[m][2] = clg_number(clg_int(2));
    }
    array *expected = copy_of(t, x);
    FOR_EACH_POINT (i, p, full) {
        number a = get(x, i), b = get(y, broadcast_position(&y->shape, &p, full.rank));
        bool first = clg_is_floating_point(t->dtype) ? a.real > b.real || isnan(a.real)
                                                     : a.integer > b.integer;
        set(expected, i, multiply_numbers(first ? a : b, whole_number(2), t->dtype));
    }
    clg_tensor *out = place_output(t, expected);
    outputs[MEMBERS - 1] = *out;
    clg_status status = clg_fused_each(t->ctx, formula, MEMBERS, 1, outputs, 3, inputs[0]);
    *out = outputs[MEMBERS - 1];
    expect_values(t, status, out, expected);
    for (int m = 0; m < MEMBERS - 1; m++)
        clg_release(&outputs[m]);
}

/* The averages start at zero, so the first step moves a parameter by the rate, against its
 * gradient. */
void try_adamw_step(trial *t) {
    enum { PARAMS, GRADS, AVERAGES, SQUARES, KINDS };
    const shape full = random_shape(t, 0);
    array *param = random_addends(t, t->dtype, full), *grad = random_addends(t, t->dtype, full);
    clg_tensor *out = place_writable(t, param), lists[KINDS][MEMBERS] = {{{0}}};
    for (int m = 0; m < MEMBERS - 1; m++)
        for (int kind = 0; kind < KINDS; kind++)
            lists[kind][m] = spare_like(t, m);
    for (int kind = AVERAGES; kind < KINDS; kind++) {
        clg_tensor *state = &lists[kind][MEMBERS - 1];
        if (clg_empty(t->ctx, state, t->dtype, full.rank, full.size) != CLG_OK ||
            clg_fill(t->ctx, state, clg_int(0)) != CLG_OK)
            trial_fail(t, "%s", clg_last_error());
    }
    lists[PARAMS][MEMBERS - 1] = *out;
    lists[GRADS][MEMBERS - 1] = *place(t, grad);

    array *expected = copy_of(t, param);
    double *slack = trial_memory(t, sizeof *slack * (size_t)count_of(&full));
    FOR_EACH_POINT (i, p, full) {
        double g = get(grad, i).real, decayed = get(param, i).real * (1 - 0.5 * 0.01);
        set(expected, i, (number){.real = decayed - 0.5 * g / (fabs(g) + 1e-8)});
        slack[i] = slack_of(t->dtype, 16, decayed, 1);
    }
    const clg_adamw_options options = {.size = sizeof options, .lr = clg_float(0.5)};
    expect_near(t,
                clg_adamw_step(t->ctx, MEMBERS, lists[PARAMS], lists[GRADS], lists[AVERAGES],
                               lists[SQUARES], NULL, 1, &options),
                out, expected, slack);
    for (int kind = 0; kind < KINDS; kind++)
        for (int m = 0; m < (kind < AVERAGES ? MEMBERS - 1 : MEMBERS); m++)
            clg_release(&lists[kind][m]);
}
