/* The trial of any operator whose entry in the table has a formula. */
#include "harness/formulas.h"
#include "harness/references.h"

#include <math.h>

typedef struct {
    const clgi_formal *formals; /* those after the outputs */
    int outputs, count;
    clgi_argument *arguments;
    array *values[CLGI_MAX_ARGUMENTS]; /* of each of those */
    clg_tensor numbers[CLGI_MAX_ARGUMENTS];
    bool mixes; /* the operands may differ in dtype, or be numbers */
    clg_dtype common;
} formula_call;

static array *only(trial *t, clg_dtype dtype, number value) {
    array *a = zeros(t, dtype, (shape){.rank = 0});
    set(a, 0, value);
    return a;
}

/* One that every dtype holds, and that takes no shortcut of pow with other special values. */
static array *random_number(trial *t, bool is_real, int least, clg_scalar *scalar) {
    number value = whole_number(least + between(t, 0, 1));
    value.real -= is_real ? 0.75 : 0;
    *scalar = is_real ? clg_float(value.real) : clg_int(value.integer);
    return only(t, is_real ? CLG_FLOAT64 : CLG_INT64, value);
}

static clg_dtype another_dtype(trial *t) {
    clg_dtype dtype = random_dtype(t);
    return clgi_is_among(dtype, t->op->dtypes) && dtype != CLG_BOOL ? dtype : t->dtype;
}

/* The first has the whole shape and the trial's dtype. Others may be numbers, or of any dtype. */
static void draw_operand(trial *t, formula_call *c, int i, shape full, bool is_first) {
    bool differs = !is_first && c->mixes;
    if (differs && one_in(&t->random, 4)) {
        clg_scalar scalar;
        c->values[i] = random_number(t, clg_is_floating_point(t->dtype), 2, &scalar);
        c->numbers[i] = clg_number(scalar);
        c->arguments[i].tensor = &c->numbers[i];
        return;
    }
    clg_dtype dtype = differs && one_in(&t->random, 2) ? another_dtype(t) : t->dtype;
    const shape own = is_first ? full : random_broadcastable(t, full);
    /* Mixed operands may be computed in floats, where a large integer would round at steps where
     * the host's float64 does not. */
    c->values[i] = c->mixes && !clg_is_floating_point(dtype)
                       ? random_integers(t, dtype, own, dtype == CLG_UINT8 ? 0 : -9, 9)
                       : random_operands(t, dtype, own);
    c->arguments[i].tensor = place(t, c->values[i]);
}

static void draw_arguments(trial *t, formula_call *c, shape full) {
    clg_tensor operands[CLGI_MAX_ARGUMENTS];
    int found = 0;
    bool needs_floats = t->op->promote == CLGI_TO_FLOAT;
    for (int i = 0; i < c->count; i++) {
        clgi_argument *argument = &c->arguments[i];
        if (c->formals[i].type == CLGI_TYPE_OPERAND) {
            draw_operand(t, c, i, full, found == 0);
            operands[found++] = *argument->tensor;
        } else if (c->formals[i].type == CLGI_TYPE_SCALAR) {
            /* No later one is smaller, since two may be the ends of a range. */
            c->values[i] = random_number(t, clg_is_floating_point(t->dtype), i, &argument->scalar);
        } else {
            argument->integer =
                between(t, 0, c->formals[i].choices ? c->formals[i].choices - 1 : 1);
            if (t->dtype == CLG_BOOL) /* which has no rounded quotients */
                argument->integer = 0;
            c->values[i] = only(t, CLG_INT64, whole_number(argument->integer));
            needs_floats |= t->op->promote == CLGI_TO_QUOTIENT && argument->integer == 0;
        }
    }
    c->common = clg_result_type(found, operands);
    if (needs_floats && !clg_is_floating_point(c->common))
        c->common = CLG_FLOAT32;
}

static number value_at(const trial *t, const formula_call *c, int i, const point *p, int rank) {
    const array *a = c->values[i];
    number value = get(a, broadcast_position(&a->shape, p, rank));
    bool is_operand = c->formals[i].type == CLGI_TYPE_OPERAND;
    bool stays_wide = a->shape.rank == 0 && clg_is_floating_point(c->common) &&
                      c->common != CLG_FLOAT64 && t->op->numbers == CLGI_WIDE_NUMBERS;
    return is_operand ? cast_number(value, a->dtype, stays_wide ? CLG_FLOAT32 : c->common) : value;
}

/* Sets element `at` of the expected result, and returns how far off it may be. */
static double work_out(const trial *t, const formula_call *c, int output, array *expected,
                       int64_t at) {
    int op = (int)(t->op - clgi_operators);
    const point p = point_of(&expected->shape, at);
    double reals[CLGI_MAX_ARGUMENTS];
    int64_t integers[CLGI_MAX_ARGUMENTS];
    for (int i = 0; i < c->count; i++) {
        const number value = value_at(t, c, i, &p, expected->shape.rank);
        reals[i] = value.real;
        integers[i] = value.integer;
    }
    if (!clg_is_floating_point(c->common)) {
        set(expected, at, whole_number(integer_result(op, output, integers)));
        return 0;
    }
    double result = real_result(op, output, reals);
    set(expected, at, (number){.integer = result != 0, .real = result});
    for (int i = 0; i < c->count; i++) /* an output need not depend on all that its scale does */
        reals[i] = isfinite(reals[i]) ? reals[i] : 1;
    return slack_of(c->common, t->op->ulp, result, error_scale(op, reals));
}

void try_formula(trial *t) {
    clgi_argument arguments[CLGI_MAX_ARGUMENTS] = {{0}};
    formula_call c = {.mixes = t->style == WILD && t->dtype != CLG_BOOL && one_in(&t->random, 2)};
    while (t->op->formals[c.outputs].type == CLGI_TYPE_OUTPUT)
        c.outputs++;
    c.formals = t->op->formals + c.outputs;
    c.arguments = arguments + c.outputs;
    while (c.formals[c.count].name)
        c.count++;
    const shape full = random_shape(t, t->hint == TRANSPOSED ? 2 : 0);
    draw_arguments(t, &c, full);

    int output = (int)between(t, 0, c.outputs - 1); /* the others are not wanted */
    array *expected = zeros(t, t->op->promote == CLGI_TO_BOOL ? CLG_BOOL : c.common, full);
    double *slack = trial_memory(t, sizeof *slack * (size_t)count_of(&full));
    for (int64_t i = 0, count = count_of(&full); i < count; i++)
        slack[i] = work_out(t, &c, output, expected, i);
    clg_tensor *out = arguments[output].out = place_output(t, expected);
    expect_near(t, t->op->invoke(t->ctx, arguments), out, expected, slack);
}
