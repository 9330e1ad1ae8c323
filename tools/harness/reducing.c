#include "harness/reducing.h"

#include <math.h>

static unsigned draw_dims(trial *t, reducing *r, dims_rule rule) {
    const shape *of = &r->input->shape;
    if (rule != ONE_DIM && one_in(&t->random, 5))
        return ~0U;
    unsigned dims = 1U << random_dim(t, of);
    if (rule == ANY_DIMS && t->style == WILD)
        dims |= (unsigned)between(t, 0, (1 << of->rank) - 1);
    for (int dim = CLG_MAX_RANK - 1; dim >= 0; dim--)
        if (dims >> dim & 1)
            r->dims[r->count++] = spelled(t, dim, of);
    return dims;
}

reducing reduce_array(trial *t, array *input, dims_rule rule, bool may_keep_dims) {
    reducing r = {.input = input, .placed = place(t, input)};
    unsigned dims = draw_dims(t, &r, rule);
    r.keepdim = may_keep_dims && one_in(&t->random, 2);
    shape kept = input->shape, reduced = input->shape;
    for (int dim = 0; dim < kept.rank; dim++) {
        (dims >> dim & 1 ? &kept : &reduced)->size[dim] = 1;
        if (r.keepdim || !(dims >> dim & 1))
            r.result.size[r.result.rank++] = kept.size[dim];
    }
    r.results = count_of(&kept);
    r.terms = count_of(&reduced);
    r.values = trial_memory(t, sizeof *r.values * (size_t)count_of(&input->shape));
    FOR_EACH_POINT (i, p, input->shape)
        r.values[position_of(&kept, &p) * r.terms + position_of(&reduced, &p)] = get(input, i);
    return r;
}

shape filled_shape(trial *t) {
    shape of = random_shape(t, 0);
    for (int dim = 0; dim < of.rank; dim++)
        of.size[dim] += of.size[dim] == 0;
    return of;
}

array *sprinkled(trial *t, array *a, double value) {
    int64_t count = count_of(&a->shape);
    for (int64_t i = 0; i < count; i += between(t, 1, 400))
        if (clg_is_floating_point(a->dtype) && one_in(&t->random, 2))
            set(a, i, (number){.real = value});
    return a;
}

estimate new_estimate(trial *t, clg_dtype dtype, shape of) {
    return (estimate){.values = zeros(t, dtype, of),
                      .slack = trial_memory(t, sizeof(double) * (size_t)count_of(&of))};
}

void set_estimate(estimate e, int64_t i, double value, int ulp, double scale) {
    set(e.values, i, (number){.real = value});
    e.slack[i] = slack_of(e.values->dtype, ulp, value, scale);
}

array *random_reals(trial *t, clg_dtype dtype, shape of, int64_t low, int64_t high) {
    array *values = zeros(t, dtype, of);
    FOR_EACH_POINT (i, p, of)
        set(values, i, (number){.real = (double)between(t, 16 * low, 16 * high) / 16});
    return values;
}

void add_carefully(careful_sum *sum, double term) {
    double step = term + sum->lost, next = sum->value + step;
    sum->lost = isfinite(next) ? step - (next - sum->value) : 0;
    sum->value = next;
}
